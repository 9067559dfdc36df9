ui_sources += files(
  'nonet-ending.c',
  'nonet-timer.c',
)
