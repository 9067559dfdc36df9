ui_folders = ['files', 'finishing', 'grid', 'library', 'output', 'panels', 'pictures', 'setting']
ui_includes = include_directories('.', ui_folders)

ui_sources = files(
  'nonet-actions.c',
  'nonet-adaptive-layout.c',
  'nonet-application.c',
  'nonet-compat.c',
  'nonet-editing.c',
  'nonet-form.c',
  'nonet-generating.c',
  'nonet-kind-row.c',
  'nonet-menus.c',
  'nonet-preferences.c',
  'nonet-rule-actions.c',
  'nonet-shell.c',
  'nonet-shortcuts.c',
  'nonet-toast.c',
  'nonet-window.c',
  'library/nonet-keeping.c',
)
foreach folder : ui_folders
  subdir(folder)
endforeach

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
