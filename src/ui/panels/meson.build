ui_sources += files(
  'nonet-assistance.c',
  'nonet-check-panel.c',
  'nonet-hint-panel.c',
  'nonet-panel.c',
  'nonet-progress.c',
  'nonet-singles-panel.c',
  'nonet-step-rows.c',
  'nonet-steps-panel.c',
  'nonet-typo-panel.c',
  'nonet-undetermined-panel.c',
)
