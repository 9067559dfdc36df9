model_sources += files(
  'nonet-catalogue.c',
  'nonet-grades.c',
  'nonet-list-item.c',
  'nonet-list.c',
  'nonet-pick.c',
  'nonet-query.c',
  'nonet-selection.c',
  'nonet-shelf.c',
  'nonet-sieve.c',
)
