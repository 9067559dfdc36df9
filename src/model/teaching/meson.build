model_sources += files(
  'nonet-hint-session.c',
)
