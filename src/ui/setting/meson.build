ui_sources += files(
  'nonet-aids-controls.c',
  'nonet-aids-overlay.c',
  'nonet-aids-painter.c',
  'nonet-aids-panel.c',
  'nonet-setting.c',
)
ui_sources += gnome.compile_resources('nonet-setting-resources', 'nonet-setting.gresource.xml',
  c_name: 'nonet_setting')
