formats_dep = declare_dependency(include_directories: '.', dependencies: core_dep)
