model_folders = ['booklet', 'library', 'list', 'output', 'setting', 'teaching']
model_includes = include_directories('.', model_folders)

model_sources = files(
  'nonet-analysis.c',
  'nonet-board.c',
  'nonet-cage-ways.c',
  'nonet-cell-words.c',
  'nonet-clock.c',
  'nonet-confirmations.c',
  'nonet-contents.c',
  'nonet-cursor.c',
  'nonet-document-shelf.c',
  'nonet-document.c',
  'nonet-editor-answers.c',
  'nonet-editor-edits.c',
  'nonet-editor-selection.c',
  'nonet-editor-typing.c',
  'nonet-editor.c',
  'nonet-fingerprint.c',
  'nonet-game.c',
  'nonet-history.c',
  'nonet-job.c',
  'nonet-jpeg.c',
  'nonet-lighting.c',
  'nonet-load.c',
  'nonet-mender.c',
  'nonet-mending.c',
  'nonet-pointer.c',
  'nonet-properties.c',
  'nonet-reading.c',
  'nonet-review-words.c',
  'nonet-review.c',
  'nonet-save.c',
  'nonet-sketch.c',
  'nonet-slot.c',
  'nonet-status.c',
  'nonet-storage.c',
  'nonet-toolbox.c',
  'nonet-wait.c',
)
foreach folder : model_folders
  subdir(folder)
endforeach

model_lib = static_library('nonet-model', model_sources,
  include_directories: model_includes,
  dependencies: [io_dep, logic_dep, scan_dep, sqlite_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: model_includes,
  dependencies: [io_dep, logic_dep, scan_dep, sqlite_dep],
)
