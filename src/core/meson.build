core_lib = static_library('nonet-core',
  'nonet-checkpoint.c',
  'nonet-conflict.c',
  'nonet-grid.c',
  'nonet-marking.c',
  'nonet-play.c',
  'nonet-puzzle.c',
  'nonet-validator.c',
  dependencies: glib_dep,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: glib_dep)
