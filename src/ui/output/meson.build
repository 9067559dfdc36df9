ui_sources += files(
  'nonet-exporter.c',
  'nonet-output-form.c',
  'nonet-printing.c',
)
