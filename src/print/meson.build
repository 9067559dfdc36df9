print_deps = [core_dep, gio_dep, pangocairo_dep, dependency('cairo-pdf'), dependency('cairo-svg')]

print_lib = static_library('nonet-print',
  'nonet-figure.c',
  'nonet-page.c',
  'nonet-paper.c',
  'nonet-print.c',
  dependencies: print_deps,
)

print_dep = declare_dependency(link_with: print_lib, include_directories: '.', dependencies: print_deps)
