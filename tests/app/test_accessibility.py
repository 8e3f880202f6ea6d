"""Walks every view over AT-SPI, and then with the Tab key."""
import os
import re

from gi.repository import Gio, GLib

import tap
from editor_steps import choose, drag, name_it
from sketches import floor, write_dungeon, write_map
from window_case import WindowCase, wait_for

CONTROLS = ("button", "check box", "radio", "switch", "slider", "combo box", "text box", "entry",
            "search box", "menu item", "tab", "link")
# GTK 4.8 calls a widget without a name by its type.
NO_NAME = re.compile(r"\s*|(Gtk|Adw|Cave)[A-Z]\w+")


class AccessibilityTest(WindowCase):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.audited = set()
        # A newer GTK says where the focus goes only if someone has asked.
        self.desktop.call("org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                          "org.a11y.atspi.Registry.RegisterEvent", "(sass)",
                          "object:state-changed:focused", [], "")

    def list_controls(self, game, top):
        """Those that show, can be used and are new, each with the paths of its parts."""
        def under(path):
            for child in children.get(path, []):
                yield child
                yield from under(child)

        game.settle()
        list(top.walk())
        children = {}
        for path, item in game.read_cache().items():
            children.setdefault(item.parent, []).append(path)
        widgets = [game.widget_at(path) for path in under(top.path) if path not in self.audited]
        self.audited.update(each.path for each in widgets if not each.role.endswith(CONTROLS))
        controls = [each for each in widgets if each.path not in self.audited and each.box[2] > 0
                    and each.is_under(top) and each.is_sensitive]
        self.audited.update(control.path for control in controls)
        return {control: {control.path, *under(control.path)} for control in controls}

    def list_unreached(self, game, controls):
        """Presses Tab until each has had the focus, or the focus has been all the way round."""
        def on_state_changed(bus, owner, path, interface, signal, parameters):
            if parameters[1]:
                focused.add(path)

        focused, before = set(), None
        unreached = [each for each in controls if not self.has_other_keys(each)]
        watch = self.desktop.bus.signal_subscribe(
            game.root.owner, "org.a11y.atspi.Event.Object", "StateChanged", None, "focused",
            Gio.DBusSignalFlags.NONE, on_state_changed)
        while unreached and len(focused) != before:
            before = len(focused)
            game.root.children()
            self.desktop.xdotool("key", "--delay", 4, *["Tab"] * 24)
            game.settle()
            while GLib.MainContext.default().iteration(False):
                pass
            unreached = [each for each in unreached if not controls[each] & focused]
        self.desktop.bus.signal_unsubscribe(watch)
        return [each.name for each in unreached]

    def audit(self, game, view, at_least, tabs=True):
        controls = self.list_controls(game, game.find_dialog() or game.root.children()[0])
        unnamed = [(each.role, each.box) for each in controls if NO_NAME.fullmatch(each.name)]
        unreached = self.list_unreached(game, controls) if tabs else []
        self.assertEqual((unnamed, unreached), ([], []), view)
        self.assertGreaterEqual(len(controls), at_least, view)

    def has_other_keys(self, control):
        """The arrows step a spin button and go from tab to tab, and the desktop has keys for a
        window's own buttons. An entry row of libadwaita 1.2 takes the focus without saying so."""
        return (control.parent.role in ("spin button", "tab list")
                or control.name in ("Close", "Minimize", "Maximize")
                or (control.role, control.parent.role) == ("text box", "list"))

    def test_the_menus_the_game_and_its_windows(self):
        game = self.launch(write_dungeon(self.slots / "slot-1" / "dungeons" / "a.json",
                                         floor("S....c.....E", depth=50), intro="Once."))
        game.find("Begin")
        self.audit(game, "the card", 5)
        game.click("Begin")
        game.wait_frames(3)
        game.press("e")
        game.find("You Have Gone Off")
        self.audit(game, "the last card", 2)
        game.click("Watch Replay")
        game.find("Play the Replay", "button")
        self.audit(game, "a replay", 7)
        game.press("Escape")
        game.find("Last Run")
        self.audit(game, "replays", 7)
        game.click("Back")
        self.audit(game, "home", 21)
        game.press("F10")
        self.audit(game, "the main menu", 4, tabs=False)
        game.press("Escape")
        game.click("New Run…")
        self.audit(game, "the choices for a run", 14)
        game.click("Back")
        game.click("Dungeons")
        self.audit(game, "dungeons", 20)
        game.click("Records", "tab")
        game.find("Only Wins")
        self.audit(game, "records", 7)
        game.click("Cellar Book", "tab")
        game.find("Chaser", "label")
        self.audit(game, "the cellar book", 4)

        for keys, title, pages in (
                ("ctrl+comma", "Preferences",
                 {"General": 12, "Assists": 4, "Keyboard": 30, "Gamepad": 30}),
                ("ctrl+question", "Keyboard Shortcuts", {"Game": 3})):
            game.press(keys)
            with game.dialog(title):
                for page, at_least in pages.items():
                    game.click(page, "tab")
                    self.audit(game, page, at_least)

        game.click("Back")
        choose(game, "Main Menu", "a")
        game.wait_for_dialog("The Cave Aged developers")
        self.audit(game, "about", 1)
        game.press("Escape")
        game.wait_for_no_dialog()
        game.close()

    def test_the_editor(self):
        game = self.launch("--edit")
        game.click("Gunner")
        drag(game, (9, 3))
        self.audit(game, "an enemy", 80)

        game.click("Loot", "tab")
        self.audit(game, "no tables", 1)
        game.click("Add a Table")
        game.wait_for_dialog("New Loot Table")
        self.audit(game, "a question", 3)
        game.answer("New Loot Table", "Escape")
        game.click("Add a Table")
        name_it(game, "New Loot Table", "purse")
        game.click("Count and Depths")
        self.audit(game, "a table", 8)

        game.click("Enemies", "tab")
        self.audit(game, "no kinds", 1)
        game.click("Derive a Kind")
        name_it(game, "New Enemy Kind", "marksman")
        game.click("Change “Volley 1”")
        self.audit(game, "a kind", 20)

        game.click("Gear", "tab")
        self.audit(game, "no weapons", 1)
        game.click("Items", "tab")
        self.audit(game, "no items", 1)
        game.click("Derive an Item")
        name_it(game, "New Item", "tithe")
        for button in ("Add a Change", "Add a Combo", "Add “Companion”"):
            game.click(button)
        self.audit(game, "an item", 20)

        game.press("F6")
        game.find("The best run")
        game.click("Playtest Report", "list item")
        self.audit(game, "a report", 8)
        game.click("Playtest Report")

        game.click("Dungeon", "tab")
        self.audit(game, "the dungeon", 4)

        game.press("ctrl+t")
        self.audit(game, "the templates", 4)
        choose(game, "New Template", "a")
        name_it(game, "New Template", "den")
        self.audit(game, "a template", 8)
        choose(game, "Add Floor", "f")
        game.click("Add a Node")
        game.find("Node c")
        self.audit(game, "a node", 8)
        game.press("ctrl+z", "ctrl+z")

        choose(game, "Add Floor", "r")
        game.click("Floor", "tab")
        game.click("Gallery of Seeds")
        game.find("Seed 1: .*")
        self.audit(game, "a generator", 20)
        game.press("F5")
        game.find("Playtest · .*")
        game.begin()
        game.press("BackSpace")
        wait_for("the rewind", lambda: game.find("Time", "slider").is_sensitive)
        self.audit(game, "a rewind", 6)
        game.press("F5")
        wait_for("the editor", lambda: game.find("Hide the Path", "button").box[2] > 0)
        self.audit(game, "a playtest's path", 1)
        game.press("ctrl+s")
        game.find("Saved")

        self.desktop.start(os.environ["CAVE_AGED"], write_map(self.home / "map"), "--edit")
        game.find("Meaning")
        self.audit(game, "a Tiled map", 3)
        game.close()


if __name__ == "__main__":
    tap.main()
