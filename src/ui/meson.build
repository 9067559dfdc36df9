ui_includes = include_directories('.', 'files', 'grid', 'panels', 'pictures')

ui_lib = static_library('nonet-ui',
  'nonet-adaptive-layout.c',
  'nonet-application.c',
  'nonet-compat.c',
  'nonet-editing.c',
  'nonet-form.c',
  'nonet-generating.c',
  'nonet-menus.c',
  'nonet-shortcuts.c',
  'nonet-styles.c',
  'nonet-window.c',
  'files/nonet-clipboard.c',
  'files/nonet-collection-bar.c',
  'files/nonet-exporting.c',
  'files/nonet-files.c',
  'files/nonet-opening.c',
  'files/nonet-output.c',
  'files/nonet-printing.c',
  'files/nonet-saving.c',
  'grid/nonet-cell-view.c',
  'grid/nonet-diagram-legend.c',
  'grid/nonet-diagram-overlay.c',
  'grid/nonet-drawing.c',
  'grid/nonet-grid-view.c',
  'grid/nonet-keys.c',
  'grid/nonet-pad.c',
  'grid/nonet-diagram-symbols.c',
  'grid/nonet-status.c',
  'panels/nonet-answers.c',
  'panels/nonet-hint-panel.c',
  'panels/nonet-panel.c',
  'panels/nonet-progress.c',
  'panels/nonet-rating-panel.c',
  'panels/nonet-typo-panel.c',
  'panels/nonet-undetermined-panel.c',
  'pictures/nonet-corners-dialog.c',
  'pictures/nonet-corners-view.c',
  'pictures/nonet-picture-view.c',
  'pictures/nonet-review-card.c',
  'pictures/nonet-review.c',
  gnome.compile_resources('nonet-resources', 'nonet.gresource.xml', c_name: 'nonet',
    source_dir: '../../data'),
  include_directories: ui_includes,
  dependencies: [model_dep, scan_dep, drawing_dep, gtk_dep, adw_dep, math_dep],
)

# Linked whole, as nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: ui_includes,
  dependencies: [model_dep, scan_dep, drawing_dep, gtk_dep, adw_dep, math_dep],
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
