"""Dungeons that are dear to draw. A walk over thousands of widgets is slow, so keys do the work."""
import re
from pathlib import Path

import costly_art
import tap
from window_case import WindowCase, wait_for

MOST_MEGABYTES = 500


class CostlyArtTest(WindowCase):
    def open(self, dungeon, flag):
        return self.launch(costly_art.write(self.home / "costly.json", dungeon), flag)

    def close_within_budget(self, game):
        status = Path(f"/proc/{game.process.pid}/status").read_text()
        self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024, MOST_MEGABYTES)
        game.close()

    def play(self, dungeon):
        game = self.open(dungeon, "--play")
        game.wait_frames(3)
        game.press("s")
        game.wait_frames(10)
        self.close_within_budget(game)

    def edit(self, dungeon, *keys):
        game = self.open(dungeon, "--edit")
        wait_for("the canvas", game.count_frames)
        for key in keys:
            frames = game.count_frames()
            game.press(key)
            wait_for(f"a frame after {key}", lambda: game.count_frames() > frames)
        self.close_within_budget(game)

    def test_enemies_of_every_look_and_size_play(self):
        self.play(costly_art.many_looks(2000))

    def test_shots_of_every_look_and_size_play(self):
        self.play(costly_art.many_shots())

    def test_wide_charges_play(self):
        self.play(costly_art.many_charges())

    def test_a_heap_of_things_plays(self):
        self.play(costly_art.heap("torch", "vent", "chest", "exit", "shopkeeper"))

    def test_prices_play(self):
        self.play(costly_art.many_prices())

    def test_tints_play(self):
        self.play(costly_art.many_tints())

    def test_rooms_and_doors_play(self):
        self.play(costly_art.many_rooms())

    def test_a_crowd_opens_in_the_editor(self):
        self.edit(costly_art.many_looks(costly_art.MOST_OBJECTS), "ctrl+plus")

    def test_routes_open_in_the_editor(self):
        self.edit(costly_art.many_routes(), "ctrl+plus")

    def test_rough_ground_opens_in_the_editor(self):
        self.edit(costly_art.rough_ground(64), "ctrl+plus")

    def test_floors_and_definitions_open_in_the_editor(self):
        self.edit(costly_art.many_floors(), "Next")

    def test_problems_open_in_the_editor(self):
        self.edit(costly_art.many_problems(), "Next")

    def test_a_map_of_many_tiles_opens(self):
        game = self.launch(costly_art.write_many_tiles(self.home, 2048), "--edit")
        game.find("65000 tiles have no meaning yet.*")
        self.close_within_budget(game)

    def test_long_names_leave_the_editor_its_size(self):
        dungeon = costly_art.long_words(costly_art.WIDE * 3 + "\n\x1b")
        game = self.open(dungeon, "--edit")
        game.find("Floor canvas")
        self.desktop.xdotool("windowsize", "--sync", game.window, 800, 600)
        for page in ("Loot", "Enemies", "Dungeon"):
            game.click(page, "")
            game.settle()
            self.assertIn("800x600", self.desktop.xdotool("getwindowgeometry", game.window))
        game.close()


if __name__ == "__main__":
    tap.main()
