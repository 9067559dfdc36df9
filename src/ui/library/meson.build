ui_sources += files(
  'nonet-browsing.c',
  'nonet-collection-bar.c',
  'nonet-filter-bar.c',
  'nonet-list-adding.c',
  'nonet-list-dragging.c',
  'nonet-list-editing.c',
  'nonet-list-input.c',
  'nonet-list-keys.c',
  'nonet-list-page.c',
  'nonet-list-parts.c',
  'nonet-list-row.c',
  'nonet-list-view.c',
  'nonet-thumbnail.c',
  'nonet-undo-offer.c',
)
ui_sources += gnome.compile_resources('nonet-library-resources', 'nonet-library.gresource.xml',
  c_name: 'nonet_library')
