"""A slot's dungeons: finding one among many, importing another version, and a double click."""
import json
import os
import shutil
from pathlib import Path

import tap
from careers import result, write_records
from editor_steps import choose_file
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

RELEASED = Path(__file__).parent.parent / "data" / "release-0.1"


class CollectionTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.folder = self.slots / "slot-1" / "dungeons"

    def wait_for_first_row(self, game, name):
        def look():
            rows = game.matches(".+", "list item")
            return next((row.name for row in rows), None) == name

        wait_for(f"“{name}” to come first", look)

    def test_a_thousand_are_searched_and_sorted_by_keys_and_by_a_gamepad(self):
        for number in range(1000):
            write_dungeon(self.folder / f"{number * 7 % 1000}.json", floor("SE"),
                          name=f"Hall {number}", author="Anaïs" if number == 900 else "Zed")
        os.utime(write_dungeon(self.folder / "z.cavedungeon", floor("SE"), name="Zenith"),
                 (4e9, 4e9))
        write_records(self.folder.parent, [result("Hall 777", 3)])
        self.write_settings("window-size=(800, 600)")
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.launch(env=pad.env)
        game.click("Dungeons")
        game.find("Hall 2", "list item")
        game.wait_until_gone("Read .*")

        game.press("ctrl+f")
        game.type("anai")
        game.find("1 of 1001")
        game.find("By Anaïs · 1 floor · .*")
        game.press("Escape")
        self.wait_for_first_row(game, "Hall 0")

        pad.send("plug")
        pad.press("dpright", "dpright")
        for line, first in enumerate(("Zenith", "Hall 900", "Hall 777"), 1):
            pad.press("a")
            game.settle()
            # Versions of GTK differ in which line has the focus.
            pad.press(*["dpup"] * (line - 1), *["dpdown"] * line, "a")
            self.wait_for_first_row(game, first)
        game.find("Floor 3")

        pad.press("dpleft", "a")
        game.find("n", "button")
        pad.press("dpdown", *["dpright"] * 3, "a", "dpup", *["dpright"] * 5, "a", "b")  # "ni"
        self.wait_for_first_row(game, "Zenith")
        game.close()
        self.assertIn("dungeon-order='best'", self.settings.read_text())

    def test_another_version_replaces_or_joins_and_the_same_one_does_neither(self):
        def hand_over(path):
            self.desktop.start(game.process.args[0], "--open", path).wait()
            game.answer("By Ann · . floors?", "alt+i")

        def count_floors(folder):
            return sorted(len(json.loads(path.read_text())["floors"])
                          for path in (self.folder.parent / folder).glob("*.json"))

        mine = write_dungeon(self.folder / "a.json", floor("S..E"), author="Ann")
        written = mine.read_text()
        theirs = write_dungeon(self.home / "b.cavedungeon", floor("S.cE"), floor("SE"),
                               author="Ann")
        game = self.launch("--open", shutil.copy(mine, self.home / "same.cavedungeon"))
        game.answer("By Ann · 1 floor", "alt+i")
        game.find("You already have “Sketch”, and nothing differs")

        hand_over(theirs)
        game.find("Floor 1: Chaser added")
        game.find("Floor 2 is new")
        game.answer("You Have Another Version", "alt+r")
        game.find("Replaced Versions")
        self.assertEqual((count_floors("dungeons"), count_floors("replaced")), ([2], [1]))

        game.click("Undo")
        wait_for("the undo", lambda: mine.read_text() == written)
        game.find("Sketch", "list item", index=1)
        game.settle()
        game.click("Bring Back")
        game.answer("You Have Another Version", "alt+k")
        game.wait_until_gone("Replaced Versions")
        self.assertEqual((count_floors("dungeons"), count_floors("replaced")), ([1, 2], []))

        game.click("More")
        game.settle()
        game.press("e")
        choose_file(game, "Export Dungeon", self.home / "out")
        wait_for("the export", (self.home / "out.cavedungeon").exists)
        game.close()

    def test_a_double_click_plays_a_replay_and_asks_about_a_dungeon(self):
        replay = shutil.copy(RELEASED / "replay-won-twice.json", self.home / "a.cavereplay")
        dungeon = write_dungeon(self.home / "a.cavedungeon", floor("S..E"), intro="Handed.")
        game = self.launch("--open", replay)
        game.find("Won · floor 1 .* 1 retry")

        self.desktop.start(game.process.args[0], "--open", dungeon).wait()
        game.answer("Sketch", "Return")
        self.assert_no_slot_is_used()
        game.click("Start")
        game.find("Handed.")
        game.close()


if __name__ == "__main__":
    tap.main()
