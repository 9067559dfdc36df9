# Rating is many short loops and small clearings. GCC's inline memset is a slow string instruction.
logic_args = cc.get_supported_arguments('-fno-builtin-memset')
if get_option('optimization') == '2'
  logic_args += '-O3'
endif

logic_includes = include_directories('.', 'generate', 'hints', 'repair', 'techniques')

logic_lib = static_library('nonet-logic',
  'generate/nonet-generator.c',
  'hints/nonet-diagram-layout.c',
  'hints/nonet-diagram.c',
  'hints/nonet-hint.c',
  'hints/nonet-lesson.c',
  'hints/nonet-path.c',
  'hints/nonet-premises.c',
  'hints/nonet-rating.c',
  'hints/nonet-score.c',
  'hints/nonet-step-batch.c',
  'hints/nonet-step-words.c',
  'repair/nonet-clash.c',
  'repair/nonet-plausibility.c',
  'repair/nonet-repair-words.c',
  'repair/nonet-repair.c',
  'repair/nonet-slips.c',
  'repair/nonet-symmetry.c',
  'techniques/nonet-candidate-grid.c',
  'techniques/nonet-chains.c',
  'techniques/nonet-colouring.c',
  'techniques/nonet-combinations.c',
  'techniques/nonet-finder.c',
  'techniques/nonet-fish.c',
  'techniques/nonet-forcing.c',
  'techniques/nonet-graph.c',
  'techniques/nonet-intersections.c',
  'techniques/nonet-set-wings.c',
  'techniques/nonet-singles.c',
  'techniques/nonet-subsets.c',
  'techniques/nonet-technique-table.c',
  'techniques/nonet-trial.c',
  'techniques/nonet-turbots.c',
  'techniques/nonet-uniqueness.c',
  'techniques/nonet-wings.c',
  'techniques/nonet-words.c',
  c_args: logic_args,
  include_directories: logic_includes,
  dependencies: [solver_dep, math_dep],
)

logic_dep = declare_dependency(link_with: logic_lib, include_directories: logic_includes,
  dependencies: [solver_dep, math_dep])
