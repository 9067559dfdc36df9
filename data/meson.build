datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: f'@app_id@.desktop.in',
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: f'@app_id@.metainfo.xml.in',
  output: f'@app_id@.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: f'@app_id@.mime.xml.in',
  output: f'@app_id@.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

schema_file = files(f'@app_id@.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0/schemas')

install_subdir('icons', install_dir: datadir)
install_data('../COPYING', install_dir: datadir / 'licenses' / app_id)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

install_man('nonet-cli.1')
install_data('nonet-cli.bash', rename: 'nonet-cli', install_dir: datadir / 'bash-completion/completions')
