"""Puts a PNG file on the clipboard, as another program would, and prints a line once it has."""
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Gdk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

Gtk.init()
display = Gdk.Display.get_default()
display.get_clipboard().set_content(
    Gdk.ContentProvider.new_for_bytes("image/png", GLib.Bytes(Path(sys.argv[1]).read_bytes())))
display.sync()
print(flush=True)
GLib.MainLoop().run()
