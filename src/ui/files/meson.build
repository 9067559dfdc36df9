ui_sources += files(
  'nonet-clipboard.c',
  'nonet-files.c',
  'nonet-opener.c',
  'nonet-portal.c',
  'nonet-saver.c',
)
