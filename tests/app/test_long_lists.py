"""A long list is whole, and its far rows can be reached and chosen."""
import json

import tap
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for


def crowd(count, kind):
    """Enemies in rows of 20, from 1, 2."""
    room = floor("S" + "." * 18 + "E", *["." * 20] * 20)
    room["objects"] += [{"type": "enemy", "kind": kind, "x": 1 + i % 20, "y": 2 + i // 20}
                        for i in range(count)]
    return room


class LongListsTest(WindowCase):
    def scroll_down_to(self, game, name):
        """With the wheel, over what is under the pointer."""
        def look():
            self.desktop.xdotool("click", "--repeat", 30, "--delay", 10, 5)
            game.settle()
            return any(game.matches(name))

        wait_for(f"“{name}”", look)

    def test_every_problem_can_be_reached_by_keys_and_by_a_gamepad(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.launch(write_dungeon(self.home / "a.json", crowd(400, "nobody")), "--edit",
                           env=pad.env)
        game.click("400 Problems")
        game.click("Floor 1 at 2, 2: .*", "list item")
        game.find("2, 2 · .*")

        game.press("Tab", "End", "Return")
        game.find("20, 21 · .*")
        game.press("Delete")
        game.find("399 Problems")

        game.settle()
        game.press("Tab", "Home")
        game.settle()
        pad.send("plug")
        pad.press(*["dpdown"] * 9, "a")
        game.find("10, 2 · .*")  # A row that was out of view.
        game.press("ctrl+z")
        game.find("Saved")
        game.close()

    def test_every_use_of_a_kind_is_listed(self):
        game = self.launch(write_dungeon(self.home / "a.json", crowd(70, "owl"),
                                         enemy_kinds={"owl": {"based_on": "chaser"}}), "--edit")
        game.click("Enemies", "tab")
        game.find("Used in 70 Places")
        left, top, _, height = game.find("Enemy Kind", "combo box").box
        game.move_to(left - 5, top + height)
        self.scroll_down_to(game, ".*10, 5.*")
        game.click(".*10, 5.*", "list item")
        game.find("10, 5 · .*")
        game.close()

    def test_every_run_is_in_the_records(self):
        runs = [{"dungeon": "The Hall", "seed": "1", "won": True, "floor": 1, "ticks": 60 * (i + 1),
                 "date": "2026-01-01T12:00:00Z"} for i in range(90)]
        (self.slots / "slot-1").mkdir(parents=True)
        (self.slots / "slot-1" / "records.json").write_text(
            json.dumps({"format": "cave-aged/records", "version": 1, "runs": runs}))
        game = self.launch()
        game.click("Dungeons")
        game.click("Records", "tab")
        game.point_at(game.find("Only Wins"))
        self.assertFalse(any(game.matches("89")))
        self.scroll_down_to(game, "89")
        game.close()


if __name__ == "__main__":
    tap.main()
