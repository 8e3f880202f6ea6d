"""Runs the real game. It reads widgets over AT-SPI, and acts with real keys and clicks."""
import json
import os
import re
import signal
import time
from ast import literal_eval
from collections import Counter, namedtuple
from contextlib import contextmanager, suppress
from itertools import count, islice

from gi.repository import GLib

from desktop import PATIENCE, wait_for

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
CACHE = ("/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems")
WINDOW_COORDINATES = 1
INNER_DIALOGS = os.environ.get("CAVE_INNER_DIALOGS") == "true"
DIALOG_DEPTH = 5
WHEEL_STEP = 70
LONGEST_LAYOUT = 5
PRESSED = 1 << 20
SENSITIVE = 1 << 24
COMPLAINT = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error")
# Reading the cache as text is ten times as quick as taking it apart through PyGObject.
CACHED_ITEM = re.compile(r"""\(\('[^']*', '([^']*)'\), \([^)]*\), \('[^']*', '([^']*)'\), """
                         r"""(-?\d+), (-?\d+), \[[^]]*\], ('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")

Cached = namedtuple("Cached", "name parent place count")


def tidy(name):
    """GTK 4.8 says a button's label twice, once with its mnemonic."""
    return re.sub(r"^(.+) \1$", r"\1", name.replace("_", ""))


class Widget:
    def __init__(self, desktop, owner, path):
        self.desktop, self.owner, self.path = desktop, owner, path

    def call(self, method, *arguments):
        return self.desktop.call(self.owner, self.path, method, *arguments)[0]

    @property
    def name(self):
        return tidy(self.call("org.freedesktop.DBus.Properties.Get", "(ss)", ACCESSIBLE, "Name"))

    @property
    def parent(self):
        return Widget(self.desktop, *self.call(
            "org.freedesktop.DBus.Properties.Get", "(ss)", ACCESSIBLE, "Parent"))

    @property
    def role(self):
        return self.call(ACCESSIBLE + ".GetRoleName")

    @property
    def box(self):
        return self.call("org.a11y.atspi.Component.GetExtents", "(u)", WINDOW_COORDINATES)

    @property
    def is_sensitive(self):
        return bool(self.call(ACCESSIBLE + ".GetState")[0] & SENSITIVE)

    @property
    def is_pressed(self):
        return bool(self.call(ACCESSIBLE + ".GetState")[0] & PRESSED)

    def ancestors(self):
        """Up to the first that has no box, such as a page of a stack; and those that clip that."""
        parent = self.parent
        if parent.has_box():
            yield parent
            yield from parent.ancestors()
        elif parent.role != "application" and parent.parent.has_box():
            yield from (each for each in parent.ancestors() if each.box[3] < self.box[3])

    def children(self):
        return [Widget(self.desktop, *child) for child in self.call(ACCESSIBLE + ".GetChildren")]

    def is_under(self, root):
        """A stack's page is the parent of what it holds, but the stack lists that as its child."""
        if self.path == root.path:
            return True
        parent = self.parent
        for _ in range(2):
            if not parent.owner or parent.path.endswith("/null"):
                return False
            if self.path in [child.path for child in parent.children()] and (
                    parent.path == root.path or parent.has_box()):
                return parent.is_under(root)
            parent = parent.parent
        # A newer libadwaita's pages also disagree with their children.
        return INNER_DIALOGS and self.path in (each.path for each in root.walk())

    def has_box(self):
        return "org.a11y.atspi.Component" in self.call(ACCESSIBLE + ".GetInterfaces")

    def walk(self):
        for child in self.children():
            yield child
            yield from child.walk()


class Game:
    def __init__(self, desktop, program, home, *arguments, env=None):
        self.desktop, self.home = desktop, home
        self.found, self.cache = {}, {}
        self.log = home / "log"
        with self.log.open("w") as log:
            self.process = desktop.start(program, *arguments, stdout=log, stderr=log, env={
                "XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(home / "config"),
                "XDG_STATE_HOME": str(home / "state"),
                # GTK keeps much until the end, so leaks are left to the C tests.
                "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
                "LD_PRELOAD": os.environ.get("CAVE_PRELOAD", ""),
                "CAVE_SYNC_FOLDER": str(desktop.folder),
                "G_MESSAGES_DEBUG": "cave-aged", **(env or {})})
        # Asked nicely, it might stay to ask about unsaved work.
        desktop.callback(self.process.kill)
        self.window = self.main_window = wait_for("the window", lambda: desktop.xdotool(
            "search", "--onlyvisible", "--name", "^Cave Aged$")).split()[0]
        self.root = wait_for("the accessible tree", self.find_root)
        wait_for("the focus", self.has_focus)
        # A newer GTK measures from inside the window's frame.
        self.corner = wait_for("the window's box", lambda: self.root.children()[0].box)[:2]

    def find_root(self):
        registry = Widget(self.desktop, *REGISTRY)
        return registry.children()[-1] if registry.children() else None

    def widget_at(self, path):
        return Widget(self.desktop, self.root.owner, path)

    def has_focus(self):
        return self.desktop.xdotool("getactivewindow") in self.desktop.xdotool(
            "search", "--class", "cave-aged").split()

    def read_cache(self):
        """From the path of each widget that has been asked for to its name, parent, place in that
        and count of children. One call gives them all, where a walk takes two for each."""
        cache = self.desktop.bus.call_sync(self.root.owner, *CACHE, None, None, 0, -1,
                                           None).get_child_value(0)
        items = CACHED_ITEM.findall(cache.print_(False))
        assert len(items) == cache.n_children()
        return {path: Cached(literal_eval(name) if "\\" in name else name[1:-1], parent, int(place),
                             int(count)) for path, parent, place, count, name in items}

    def fill_cache(self):
        """Asks for the widgets that are new."""
        def explore(widget):
            for child in widget.children():
                if child.path not in cache:
                    yield child
                    yield from explore(child)

        cache = self.read_cache()
        known = Counter(item.parent for item in cache.values() if item.place >= 0)
        parents = [self.root, *(self.widget_at(path) for path, item in cache.items()
                                if item.count not in (0, known[path]))]
        return self.read_cache() if [new for each in parents for new in explore(each)] else cache

    def list_parents(self, path):
        parent = self.cache[path].parent if path in self.cache else None
        return [parent, *self.list_parents(parent)] if parent else []

    def matches(self, name, role=""):
        """In the order of the tree."""
        def places(path):
            return [*places(cache[path].parent), cache[path].place] if path in cache else []

        cache = self.cache = self.fill_cache()
        paths = [path for path, item in cache.items()
                 if re.fullmatch(name, tidy(item.name), re.DOTALL)]
        widgets = map(self.widget_at, sorted(paths, key=places))
        return (widget for widget in widgets if widget.role.endswith(role) and widget.has_box()
                and widget.box[2] > 0 and widget.is_under(self.root))

    def find(self, name, role="", index=0):
        """Waits for a widget whose name matches the pattern."""
        def look():
            # The cache misses a widget that has taken the place of one that is now hidden.
            found = list(islice(self.matches(name, role), index + 4))
            if has_rivals(found) or (not found and next(tries) % 6 == 5):
                list(self.root.walk())
                found = list(islice(self.matches(name, role), index + 1))
            return found[index] if index < len(found) else None

        def has_rivals(found):
            """A button's own label, or the button inside a menu button, is none."""
            return any(found[0].path not in self.list_parents(each.path) for each in found[1:])

        tries = count()
        return wait_for(f"“{name}”", look)

    def find_again(self, name, memo):
        """As find, but first tries the widget that was last found under this memo."""
        def is_still_it():
            return memo in self.found and re.fullmatch(name, self.found[memo].name)

        with suppress(GLib.Error):
            for _ in range(10):
                if is_still_it():
                    return self.found[memo]
                time.sleep(0.02)
        self.found[memo] = self.find(name)
        return self.found[memo]

    def wait_until_gone(self, name):
        wait_for(f"“{name}” to go", lambda: not any(self.matches(name)))

    def move_to(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self.window, int(x - self.corner[0]),
                             int(y - self.corner[1]))

    def scroll_to(self, widget):
        """Turns the wheel over the pane that hides the widget's middle, if one does."""
        def is_in_view():
            _, y, _, height = widget.box
            middle = y + height // 2
            for pane in widget.ancestors():
                left, top, _, room = pane.box
                margin = min(room // 10, height // 2, 12)
                above, below = top + margin - middle, middle + margin - top - room
                if max(above, below) > 0:
                    self.move_to(left + 10, top + room / 2)
                    self.desktop.xdotool("click", "--repeat", max(above, below) // WHEEL_STEP + 1,
                                         "--delay", 5, 4 if above > 0 else 5)
                    self.settle()
                    return False
            return True

        wait_for("the widget to come into view", is_in_view)

    def point_at(self, widget):
        def is_on_it():
            """Its pane may still be gliding to where the focus went."""
            self.scroll_to(widget)
            x, y, width, height = box = widget.box
            self.move_to(x + width / 2, y + height / 2)
            self.sync()
            return widget.box == box

        wait_for("the widget to come to rest", is_on_it)

    def click(self, name, role="button", index=0):
        self.point_at(self.find(name, role, index))
        self.click_here()

    def click_here(self):
        """Held as a hand would. After a layout GTK makes up a motion from the pointer's state, and
        one that falls between an instant press and release cancels the click."""
        self.desktop.xdotool("mousedown", 1, "sleep", 0.1, "mouseup", 1)

    def drag_to(self, x, y):
        """From where the pointer is, slowly enough for a drag and drop."""
        self.desktop.xdotool("mousedown", 1, "sleep", 0.2, "mousemove_relative", 20, 0,
                             "sleep", 0.2, "mousemove_relative", 5, 0, "sleep", 0.2)
        for nudge in (2, 1, 0):
            self.move_to(x + nudge, y)
            self.settle()
        self.desktop.xdotool("mouseup", 1)

    def drag_onto(self, widget, target):
        x, y, width, height = target.box
        self.point_at(widget)
        self.drag_to(x + width / 2, y + height / 2)

    def press(self, *keys):
        self.desktop.xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 30, "--", text)

    def find_dialog(self):
        """The topmost, or None. It is a window that has the focus, or lies inside the game's."""
        if not INNER_DIALOGS:
            is_up = self.desktop.xdotool("getactivewindow") not in ("", self.main_window)
            return self.root.children()[-1] if is_up else None
        level = self.root.children()
        for _ in range(DIALOG_DEPTH):
            dialogs = [each for each in level if each.role.endswith("dialog")]
            if dialogs:
                return dialogs[-1]
            level = [child for each in level for child in each.children()]
        return None

    def answer(self, heading, *keys):
        """Waits for an alert, presses keys in it, and waits for it to go."""
        dialog = self.wait_for_dialog(heading)
        self.press(*keys)
        wait_for(f"“{heading}” to go", lambda: dialog.path not in [
            each.path for each in (*self.root.children(), self.find_dialog()) if each])

    def wait_for_dialog(self, heading):
        wait_for("a dialog", self.find_dialog)
        self.find(heading)
        self.settle()
        return self.find_dialog()

    def wait_for_no_dialog(self):
        wait_for("the dialog to go", lambda: not self.find_dialog()
                 and self.desktop.xdotool("getactivewindow") == self.main_window)
        self.settle()

    def wait_for_window(self, title):
        wait_for(f"“{title}”", lambda: self.desktop.xdotool(
            "getactivewindow", "getwindowname") == title)
        self.settle()

    @contextmanager
    def dialog(self, title):
        """Meanwhile, widgets are found and clicked in that dialog. Then it is closed."""
        self.wait_for_dialog(title)
        self.settle()
        self.window = self.desktop.xdotool("getactivewindow")
        yield
        self.press("Escape")
        self.window = self.main_window
        self.wait_for_no_dialog()

    def settle(self):
        """Returns once the game has had time for the events sent so far."""
        end = time.monotonic() + 0.2
        self.sync()
        time.sleep(max(end - time.monotonic(), 0))
        self.root.children()

    def sync(self):
        """Returns once the game has taken those events in, and has been laid out again. A window
        that is hidden meanwhile never answers, and one in a sandbox cannot be asked."""
        answers = self.desktop.folder / f"sync-{self.process.pid}"
        if not answers.exists():
            return
        before, deadline = answers.stat().st_size, time.monotonic() + LONGEST_LAYOUT
        self.process.send_signal(signal.SIGUSR2)
        while (answers.stat().st_size == before and self.process.poll() is None
               and time.monotonic() < deadline):
            time.sleep(0.005)

    def is_sound(self):
        return self.process.poll() in (None, 0) and not COMPLAINT.search(self.log.read_text())

    def count_frames(self):
        return self.log.read_text().count("Drew a frame")

    def wait_frames(self, frames):
        goal = self.count_frames() + frames
        wait_for(f"{frames} frames", lambda: self.count_frames() >= goal)

    def play_for(self, seconds):
        """At least this much game time; a slow frame is worth 0.05 s and no more."""
        goal = time.monotonic() + seconds
        self.wait_frames(seconds / 0.05)
        time.sleep(max(goal - time.monotonic(), 0))

    def begin(self):
        """A run waits for the player. Use starts it, and moves nobody."""
        self.wait_frames(3)
        self.press("e")
        self.wait_frames(3)

    def slot_path(self, slot, *parts):
        return self.home.joinpath("data", "cave-aged", f"slot-{slot}", *parts)

    def read(self, slot, *parts):
        return json.loads(self.slot_path(slot, *parts).read_text())

    def close(self):
        """Closes the window as its title bar's button would."""
        self.press("alt+F4")
        self.wait_for_exit()

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        assert not COMPLAINT.search(self.log.read_text()), self.complaints()
        assert status == 0, f"the game exited with {status}"

    def complaints(self):
        return "".join(line for line in self.log.read_text().splitlines(True)
                       if "Drew a frame" not in line)
