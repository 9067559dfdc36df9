<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/nonet/Nonet/setting">
    <file>nonet-aids-controls.ui</file>
  </gresource>
</gresources>
