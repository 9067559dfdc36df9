model_lib = static_library('nonet-model',
  'nonet-analysis.c',
  'nonet-autosave.c',
  'nonet-board.c',
  'nonet-contents.c',
  'nonet-cursor.c',
  'nonet-document.c',
  'nonet-draft.c',
  'nonet-editor.c',
  'nonet-hint-session.c',
  'nonet-history.c',
  'nonet-job.c',
  'nonet-properties.c',
  'nonet-recovery.c',
  'nonet-save.c',
  'nonet-storage.c',
  dependencies: [io_dep, logic_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: [io_dep, logic_dep],
)
