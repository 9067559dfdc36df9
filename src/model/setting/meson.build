model_sources += files(
  'nonet-aids-words.c',
  'nonet-aids.c',
  'nonet-pattern.c',
  'nonet-survey.c',
)
