logic_lib = static_library('nonet-logic',
  'nonet-repair.c',
  'nonet-repair-clash.c',
  'nonet-repair-looks.c',
  'nonet-repair-slips.c',
  'nonet-repair-symmetry.c',
  'nonet-repair-words.c',
  dependencies: [solver_dep, math_dep],
)

logic_dep = declare_dependency(link_with: logic_lib, include_directories: '.', dependencies: [solver_dep, math_dep])
