model_sources += files(
  'nonet-output.c',
  'nonet-series.c',
)
