core_includes = include_directories('.', 'rules')

core_lib = static_library('nonet-core',
  'nonet-cell-set.c',
  'nonet-checkpoint.c',
  'nonet-conflict.c',
  'nonet-grid.c',
  'nonet-marking.c',
  'nonet-palette.c',
  'nonet-play.c',
  'nonet-puzzle.c',
  'nonet-validator.c',
  'rules/nonet-areas.c',
  'rules/nonet-diagonal.c',
  'rules/nonet-hyper.c',
  'rules/nonet-jigsaw.c',
  'rules/nonet-killer.c',
  'rules/nonet-rule-table.c',
  'rules/nonet-rules.c',
  'rules/nonet-sums.c',
  include_directories: core_includes,
  dependencies: [glib_dep, dependency('threads')],
)

core_dep = declare_dependency(link_with: core_lib, include_directories: core_includes,
  dependencies: [glib_dep, dependency('threads')])
