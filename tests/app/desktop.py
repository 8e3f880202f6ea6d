"""A private desktop: its own X server, window manager, bus and home folder."""
import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import Gio, GLib

PATIENCE = 30
PROGRAMS = ("Xvfb", "openbox", "xdotool", "dbus-daemon", "xev")
REGISTRY_FOLDERS = "/usr/libexec:/usr/lib/at-spi2-core:/usr/lib/at-spi2:/usr/lib"

# No service folders, so that nothing of the user's is ever started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

WINDOW_MANAGER_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
  </context></mouse>
</openbox_config>"""


def find_registry():
    return shutil.which("at-spi2-registryd", path=REGISTRY_FOLDERS)


def missing_programs():
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    return missing if find_registry() else [*missing, "at-spi2-registryd"]


class GaveUp(AssertionError):
    pass


def wait_for(what, probe):
    """Returns the first true thing that probe() gives."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(GLib.Error):  # A widget can go while it is being read.
            found = probe()
            if found:
                return found
        time.sleep(0.05)
    raise GaveUp(f"gave up waiting for {what}")


class Desktop(contextlib.ExitStack):
    def __init__(self, size="1400x900"):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="cave-")))
        self.env = {name: value for name, value in os.environ.items()
                    if name in ("PATH", "LD_LIBRARY_PATH", "UBSAN_OPTIONS", "G_SLICE",
                                "XDG_DATA_DIRS")}
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8",
                        GDK_BACKEND="x11", GSK_RENDERER="cairo", GIO_USE_VFS="local",
                        GSETTINGS_BACKEND="keyfile", SDL_AUDIODRIVER="none")
        try:
            self.start_services(size)
        except BaseException:
            self.close()
            raise

    def start_services(self, size):
        self.display = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                  "-screen", "0", f"{size}x24", stdout=subprocess.PIPE)
        self.env["DISPLAY"] = ":" + self.display.stdout.readline().strip()

        (self.folder / "bus.conf").write_text(BUS_CONFIG.format(folder=self.folder))
        bus = self.start("dbus-daemon", "--config-file", self.folder / "bus.conf", "--nofork",
                         "--print-address", stdout=subprocess.PIPE)
        address = bus.stdout.readline().strip()
        self.env.update(DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address)
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION, None, None)

        (self.folder / "wm.xml").write_text(WINDOW_MANAGER_CONFIG)
        ready = self.folder / "wm-ready"
        self.start("openbox", "--config-file", self.folder / "wm.xml", "--startup",
                   f"touch {ready}")
        self.start(find_registry())
        wait_for("the window manager", ready.exists)
        wait_for("the accessibility registry", lambda: self.call(
            "org.a11y.atspi.Registry", "/", "org.freedesktop.DBus.Peer.Ping") == ())

    def start(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=None):
        process = self.enter_context(subprocess.Popen(
            [str(part) for part in command], env={**self.env, **(env or {})}, cwd=self.folder,
            stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, text=True))
        self.callback(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()

    def call(self, owner, path, method, signature=None, *arguments):
        interface, name = method.rsplit(".", 1)
        parameters = GLib.Variant(signature, arguments) if signature else None
        return self.bus.call_sync(owner, path, interface, name, parameters, None,
                                  Gio.DBusCallFlags.NONE, PATIENCE * 1000, None).unpack()
