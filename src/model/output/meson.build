model_sources += files(
  'nonet-output.c',
)
