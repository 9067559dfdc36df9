solver_lib = static_library('nonet-solver', 'nonet-solver.c', dependencies: core_dep)

solver_dep = declare_dependency(link_with: solver_lib, include_directories: '.', dependencies: core_dep)
