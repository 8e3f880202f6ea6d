<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/card">
    <file>logo.svg</file>
  </gresource>
</gresources>
