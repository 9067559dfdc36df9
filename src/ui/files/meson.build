ui_sources += files(
  'nonet-booklets.c',
  'nonet-clipboard.c',
  'nonet-copying.c',
  'nonet-files.c',
  'nonet-opener.c',
  'nonet-portal.c',
  'nonet-saver.c',
  'nonet-unchecked-toast.c',
)
