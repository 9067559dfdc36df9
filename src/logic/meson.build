# Rating is many short loops and small clearings. GCC's inline memset is a slow string instruction.
logic_args = cc.get_supported_arguments('-fno-builtin-memset')
if get_option('optimization') == '2'
  logic_args += '-O3'
endif

logic_includes = include_directories('.', 'hints')

logic_lib = static_library('nonet-logic',
  'hints/nonet-diagram.c',
  'nonet-chains.c',
  'nonet-colouring.c',
  'nonet-combinations.c',
  'nonet-finder.c',
  'nonet-fish.c',
  'nonet-forcing.c',
  'nonet-generator.c',
  'nonet-graph.c',
  'nonet-harvest.c',
  'nonet-hint.c',
  'nonet-intersections.c',
  'nonet-position.c',
  'nonet-rating.c',
  'nonet-repair.c',
  'nonet-repair-clash.c',
  'nonet-repair-looks.c',
  'nonet-repair-slips.c',
  'nonet-repair-symmetry.c',
  'nonet-repair-words.c',
  'nonet-score.c',
  'nonet-set-wings.c',
  'nonet-singles.c',
  'nonet-step.c',
  'nonet-subsets.c',
  'nonet-technique.c',
  'nonet-trial.c',
  'nonet-turbots.c',
  'nonet-uniqueness.c',
  'nonet-wings.c',
  'nonet-words.c',
  c_args: logic_args,
  include_directories: logic_includes,
  dependencies: [solver_dep, math_dep],
)

logic_dep = declare_dependency(link_with: logic_lib, include_directories: logic_includes, dependencies: [solver_dep, math_dep])
