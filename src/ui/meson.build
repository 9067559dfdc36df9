ui_lib = static_library('nonet-ui',
  'nonet-answers.c',
  'nonet-application.c',
  'nonet-cell.c',
  'nonet-clipboard.c',
  'nonet-collection-bar.c',
  'nonet-compat.c',
  'nonet-corners-dialog.c',
  'nonet-corners-view.c',
  'nonet-drawing.c',
  'nonet-editing.c',
  'nonet-files.c',
  'nonet-grid-view.c',
  'nonet-keys.c',
  'nonet-menus.c',
  'nonet-opening.c',
  'nonet-pad.c',
  'nonet-panel.c',
  'nonet-picture-view.c',
  'nonet-progress.c',
  'nonet-rating-panel.c',
  'nonet-review.c',
  'nonet-review-card.c',
  'nonet-saving.c',
  'nonet-shortcuts.c',
  'nonet-stage.c',
  'nonet-status.c',
  'nonet-styles.c',
  'nonet-typo-panel.c',
  'nonet-undetermined-panel.c',
  'nonet-window.c',
  gnome.compile_resources('nonet-resources', 'nonet.gresource.xml', c_name: 'nonet'),
  dependencies: [model_dep, scan_dep, print_dep, gtk_dep, adw_dep, math_dep],
)

# Linked whole, as nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: '.',
  dependencies: [model_dep, scan_dep, print_dep, gtk_dep, adw_dep, math_dep],
)

nonet = executable('nonet', 'main.c', dependencies: [ui_dep, graphics_dep], install: true)

# With a compiled schema of its own, the program runs from the build folder and from any prefix.
schema = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  install: true,
  install_dir: get_option('datadir') / 'nonet',
)
