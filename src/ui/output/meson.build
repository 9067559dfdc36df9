ui_sources += files(
  'nonet-booklet-form.c',
  'nonet-exporter.c',
  'nonet-output-form.c',
  'nonet-page-rows.c',
  'nonet-printing.c',
)
