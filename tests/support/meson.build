support_dep = declare_dependency(
  link_with: static_library('test-support', 'test-support.c', dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)
