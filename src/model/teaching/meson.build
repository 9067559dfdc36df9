model_sources += files(
  'nonet-hint-session.c',
  'nonet-singles-filling.c',
  'nonet-step-list.c',
)
