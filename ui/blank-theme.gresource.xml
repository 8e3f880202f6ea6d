<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/theme">
    <file alias="Default/gtk.css">blank-theme.css</file>
    <file alias="Default/gtk-dark.css">blank-theme.css</file>
  </gresource>
</gresources>
