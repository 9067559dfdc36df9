ui_sources += files(
  'nonet-browsing.c',
  'nonet-collection-bar.c',
)
ui_sources += gnome.compile_resources('nonet-library-resources', 'nonet-library.gresource.xml',
  c_name: 'nonet_library')
