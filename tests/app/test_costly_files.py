"""Files that are slow to read, and many of them, leave the window answering and able to close."""
import json
import os
import re
from pathlib import Path

import tap
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

MOST_BYTES = 500e6
EMPTY_TABLES = {"a": {"entries": [{"table": "b", "count": 99}]},
                "b": {"entries": [{"table": "c", "count": 99}]},
                "c": {"fair": True, "entries": [{}] * 256}}


class CostlyFilesTest(WindowCase):
    def assert_small(self, game):
        process = Path(f"/proc/{game.process.pid}")
        peak = int(re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]) * 1024
        if "libasan" not in (process / "maps").read_text():
            self.assertLess(peak, MOST_BYTES)

    def test_a_file_that_never_ends_can_be_given_up_or_closed_on(self):
        os.mkfifo(self.home / "pipe.json")
        game = self.launch(self.home / "pipe.json")
        game.find("Opening…")
        game.click("Cancel")
        game.click("Records")
        game.find("No Records Yet")

        self.desktop.start(game.process.args[0], self.home / "pipe.json", "--edit").wait()
        game.find("Cancel")
        game.close()

    def test_rows_are_made_as_they_come_into_view_and_slow_loot_can_be_deleted(self):
        folder = self.slots / "slot-1" / "dungeons"
        slow = write_dungeon(folder / "slow.json", {"generator": {
            "type": "cave", "width": 200, "height": 200, "pickups": 4000, "pickup_loot": "a"}},
            name="A Slow One", loot_tables=EMPTY_TABLES)
        for number in range(200):
            write_dungeon(folder / f"{199 - number}.json", floor("SE"), name=f"Number {number:03}")

        game = self.launch()
        game.click("Dungeons")
        game.find("Number 005", "list item")
        self.assertFalse(any(game.matches("Number 100")))
        game.click("More")
        game.settle()
        game.press("d")
        wait_for("the deletion", lambda: not slow.exists())
        game.wait_until_gone("A Slow One")

        game.scroll_to(game.find("Included"))
        game.find("Number 199", "list item")
        self.assert_small(game)
        game.close()

    def test_slow_files_are_listed_before_all_are_read_and_do_not_outlast_the_window(self):
        folder = self.slots / "slot-1" / "dungeons"
        # Reading them all would outlast the wait. By this name, those that are read stay on top.
        large = write_dungeon(self.home / "large.json", *[floor(*["." * 1000] * 1000)] * 15,
                              name="0")
        folder.mkdir(parents=True)
        for number in range(1000):
            (folder / f"{number:04}.json").hardlink_to(large)

        game = self.launch()
        game.click("Dungeons")
        game.find("0", "list item")
        game.close()

    def test_the_largest_files_open_play_and_save(self):
        crowd = floor(*["." * 1000] * 400)
        crowd["objects"] = [{"type": "spawn", "x": 1, "y": 1}, {"type": "exit", "x": 2, "y": 1}] + [
            {"type": "torch", "x": 1 + i % 1000, "y": 9 + i // 1000} for i in range(19998)]
        cave = {"generator": {"type": "cave", "width": 1024, "height": 1024, "fill": 0.9}}
        path = write_dungeon(self.home / "large.json", crowd, cave, *[crowd] * 10)
        game = self.launch(path)
        wait_for("the first save", game.slot_path(1, "run.json").exists)
        game.wait_frames(5)
        self.desktop.xdotool("keydown", "d")
        wait_for("the second floor", lambda: re.search(
            r'"floor": 2,', game.slot_path(1, "run.json").read_text()[:400]))
        self.desktop.xdotool("keyup", "d")
        self.assert_small(game)
        game.close()

        game = self.launch()
        game.click("Continue")
        game.find("Paused")
        self.assert_small(game)
        game.close()

    def test_a_padded_save_and_replay_are_read_in_little_memory(self):
        def pad(sample, path, filler):
            text = json.dumps(json.loads((samples / sample).read_text()))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'{text[:-1]}, "x-pad": [{",".join(filler)}]}}')
            return path

        samples = Path(__file__).parent.parent / "data" / "release-0.1"
        pad("save-side.json", self.slots / "slot-1" / "run.json", ["{}"] * 3900000)
        replay = pad("replay-won-twice.json", self.home / "replay.json",
                     ['{"a":' * 25 + "{}" + "}" * 25] * 150000)
        game = self.launch()
        game.find("The Abyss")
        self.desktop.start(game.process.args[0], replay).wait()
        game.find("Won · floor 1 .* 1 retry")
        self.assert_small(game)
        game.close()


if __name__ == "__main__":
    tap.main()
