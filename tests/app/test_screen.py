"""The picture of a run: its scale, its renderers, its pointer, and keeping the monitor awake."""
import ctypes
import json
import threading

import tap
from pad import Pad
from sketches import floor, run_tool, write_dungeon
from window_case import WindowCase, wait_for

from gi.repository import Gio, GLib

FIELD = floor(*["." * 12] * 3, "S" + "." * 10 + "E", *["." * 12] * 3)
IDLE = 8
# A newer GTK passes over a portal that the bus could not have started.
USE_PORTAL = {"GDK_DEBUG": "portals"}
PORTAL, REQUEST = "/org/freedesktop/portal/desktop", "/org/freedesktop/portal/desktop/request/1/1"
PORTAL_NAME = "org.freedesktop.portal.Desktop"
INHIBIT, CLOSE = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces


class CursorImage(ctypes.Structure):
    """The start of XFixesCursorImage."""
    _fields_ = [("place", ctypes.c_short * 2), ("width", ctypes.c_ushort),
                ("height", ctypes.c_ushort), ("hot_spot", ctypes.c_ushort * 2),
                ("serial", ctypes.c_ulong), ("pixels", ctypes.POINTER(ctypes.c_ulong))]


def pointer_shows(display_name):
    xlib, xfixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xfixes.XFixesGetCursorImage.restype = ctypes.POINTER(CursorImage)
    display = ctypes.c_void_p(xlib.XOpenDisplay(display_name.encode()))
    found = xfixes.XFixesGetCursorImage(display)
    image = found.contents
    shows = any(pixel >> 24 for pixel in image.pixels[:image.width * image.height])
    xlib.XFree(found)
    xlib.XCloseDisplay(display)
    return shows


class ScreenTest(WindowCase):
    def mock_portal(self):
        """Returns a function that says whether anything keeps the session from going idle."""
        def answer(bus, sender, path, interface, method, arguments, call):
            if method == "Inhibit":
                inhibitors.append(arguments[1])
            elif method == "Close":
                inhibitors.pop()
            call.return_value(None if method == "Close" else GLib.Variant("(o)", [REQUEST]))

        inhibitors = []
        bus, loop = self.desktop.bus, GLib.MainLoop()
        for path, interface in ((PORTAL, INHIBIT), (REQUEST, CLOSE)):
            self.addCleanup(bus.unregister_object, bus.register_object(
                path, interface, answer, lambda *_: GLib.Variant("u", 3)))
        self.ask_bus("RequestName", "(su)", PORTAL_NAME, 0)
        self.addCleanup(self.ask_bus, "ReleaseName", "(s)", PORTAL_NAME)
        threading.Thread(target=loop.run, daemon=True).start()
        self.addCleanup(loop.quit)
        return lambda: IDLE in inhibitors

    def ask_bus(self, method, *arguments):
        self.desktop.call("org.freedesktop.DBus", "/", f"org.freedesktop.DBus.{method}", *arguments)

    def test_a_replay_keeps_the_monitor_awake_until_it_is_paused_or_left(self):
        is_awake = self.mock_portal()
        (self.home / "inputs.json").write_text(json.dumps([{"ticks": 36000}]))
        run_tool("simulate", write_dungeon(self.home / "field.json", FIELD), "--inputs",
                 self.home / "inputs.json", "--record", self.home / "replay.json", check=True)
        game = self.launch(self.home / "replay.json", env=USE_PORTAL)
        wait_for("wakefulness", is_awake)
        game.press("space")
        wait_for("the pause to end it", lambda: not is_awake())
        game.press("space")
        wait_for("wakefulness again", is_awake)
        game.press("Escape")
        wait_for("leaving to end it", lambda: not is_awake())
        game.close()

    def test_a_gamepad_keeps_the_monitor_awake_and_keys_leave_that_to_the_desktop(self):
        is_awake = self.mock_portal()
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.launch(write_dungeon(self.home / "field.json", FIELD), env=pad.env | USE_PORTAL)
        game.wait_frames(5)
        self.assertFalse(is_awake())
        pad.send("plug")
        pad.press("b")
        wait_for("wakefulness", is_awake)
        pad.press("start")
        wait_for("the pause to end it", lambda: not is_awake())
        game.close()

    def test_the_pointer_aims_at_twice_the_scale_on_a_gpus_renderer(self):
        """The player is in the middle, so a pointer that was not scaled would aim up and left."""
        self.write_settings("window-size=(660, 440)")
        hall = floor("E" + "." * 8, "." * 9, "....S...c", *["." * 9] * 2)
        game = self.launch(write_dungeon(self.home / "hall.json", hall),
                           env={"GDK_SCALE": "2", "GSK_RENDERER": "opengl"})
        game.wait_frames(5)
        self.desktop.xdotool("mousemove", "--window", game.window, 2 * 620, 2 * 243, "mousedown", 1)
        game.play_for(1.5)
        self.desktop.xdotool("mouseup", 1)
        game.close()
        self.assertEqual(self.state_of(1)["player"]["kills"], 1)

    def test_the_systems_pointer_goes_while_the_game_runs(self):
        display = self.desktop.env["DISPLAY"]
        game = self.launch(write_dungeon(self.home / "field.json", FIELD))
        game.wait_frames(3)
        self.desktop.xdotool("mousemove", "--window", game.window, 60, 300)
        wait_for("the pointer to go", lambda: not pointer_shows(display))
        game.press("Escape")
        wait_for("the pointer to come back", lambda: pointer_shows(display))
        game.press("Escape")
        wait_for("the pointer to go again", lambda: not pointer_shows(display))
        game.close()


if __name__ == "__main__":
    tap.main()
