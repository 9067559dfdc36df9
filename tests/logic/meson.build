slips_dep = declare_dependency(
  link_with: static_library('test-slips', 'test-slips.c', dependencies: logic_dep),
  include_directories: '.',
  dependencies: logic_dep,
)
test('repair', executable('test-repair', 'test-repair.c', dependencies: [slips_dep, support_dep]),
  suite: 'logic', kwargs: gtest_options)
