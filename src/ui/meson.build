ui_includes = include_directories('.', 'files', 'grid', 'library', 'output', 'panels', 'pictures')

ui_sources = files(
  'nonet-actions.c',
  'nonet-adaptive-layout.c',
  'nonet-application.c',
  'nonet-compat.c',
  'nonet-editing.c',
  'nonet-form.c',
  'nonet-generating.c',
  'nonet-menus.c',
  'nonet-preferences.c',
  'nonet-shell.c',
  'nonet-shortcuts.c',
  'nonet-window.c',
  'files/nonet-clipboard.c',
  'files/nonet-files.c',
  'files/nonet-opener.c',
  'files/nonet-portal.c',
  'files/nonet-saver.c',
  'grid/nonet-cell-view.c',
  'grid/nonet-diagram-legend.c',
  'grid/nonet-diagram-overlay.c',
  'grid/nonet-diagram-symbols.c',
  'grid/nonet-grid-view.c',
  'grid/nonet-keys.c',
  'grid/nonet-offers.c',
  'grid/nonet-pad.c',
  'grid/nonet-status-line.c',
  'library/nonet-keeping.c',
  'panels/nonet-assistance.c',
  'panels/nonet-check-panel.c',
  'panels/nonet-hint-panel.c',
  'panels/nonet-panel.c',
  'panels/nonet-progress.c',
  'panels/nonet-typo-panel.c',
  'panels/nonet-undetermined-panel.c',
  'pictures/nonet-corners-dialog.c',
  'pictures/nonet-corners-view.c',
  'pictures/nonet-picture-view.c',
  'pictures/nonet-review-card.c',
  'pictures/nonet-reviewing.c',
)
subdir('library')
subdir('output')

ui_lib = static_library('nonet-ui', ui_sources,
  gnome.compile_resources('nonet-resources', 'nonet.gresource.xml', c_name: 'nonet',
    source_dir: '../../data'),
  c_args: '-DNONET_RESOURCES="/io/github/nonet/Nonet/"',
  include_directories: ui_includes,
  dependencies: [model_dep, scan_dep, drawing_dep, gtk_dep, adw_dep, math_dep],
)

# Linked whole, as nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: ui_includes,
  dependencies: [model_dep, scan_dep, drawing_dep, gtk_dep, adw_dep, math_dep],
)

blank_theme = gnome.compile_resources('nonet-blank-theme', 'blank-theme.gresource.xml',
  c_name: 'nonet_blank_theme', extra_args: '--manual-register')

nonet = executable('nonet', 'main.c', 'nonet-launch.c', blank_theme,
  dependencies: [ui_dep, on_demand_dep], install: true)

# With a compiled schema of its own, the program runs from the build folder and from any prefix.
schema = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  install: true,
  install_dir: get_option('datadir') / 'nonet',
)
