<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/nonet/Nonet/library">
    <file>nonet-collection-bar.ui</file>
  </gresource>
</gresources>
