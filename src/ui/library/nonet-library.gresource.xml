<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/nonet/Nonet/library">
    <file>nonet-collection-bar.ui</file>
    <file>nonet-list-page.ui</file>
    <file>nonet-list-row.ui</file>
    <file>nonet-list.css</file>
    <file>parts/add-menu.ui</file>
    <file>parts/empty.ui</file>
    <file>parts/loading.ui</file>
    <file>parts/no-results.ui</file>
    <file>parts/row-menu.ui</file>
    <file>parts/searching.ui</file>
    <file>parts/selection-bar.ui</file>
    <file>parts/trouble.ui</file>
  </gresource>
</gresources>
