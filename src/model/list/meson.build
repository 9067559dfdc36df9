model_sources += files(
  'nonet-catalogue.c',
  'nonet-shelf.c',
)
