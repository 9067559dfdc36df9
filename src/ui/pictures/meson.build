ui_sources += files(
  'nonet-adjusting.c',
  'nonet-corners-dialog.c',
  'nonet-corners-view.c',
  'nonet-crop-view.c',
  'nonet-key-legend.c',
  'nonet-picture-view.c',
  'nonet-review-card.c',
  'nonet-reviewing.c',
)
