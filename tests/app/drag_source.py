"""A small window from which one file can be dragged."""
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = GLib.Bytes((GLib.filename_to_uri(sys.argv[1]) + "\r\n").encode())
label = Gtk.Label(label="File")
label.add_controller(Gtk.DragSource(
    content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
Gtk.Window(title="Drag Source", child=label, default_width=120, default_height=120).present()
GLib.MainLoop().run()
