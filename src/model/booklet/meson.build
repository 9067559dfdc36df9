model_sources += files(
  'nonet-checklist.c',
  'nonet-grid-stream.c',
  'nonet-intake.c',
  'nonet-page-link.c',
  'nonet-scanned-slot.c',
)
