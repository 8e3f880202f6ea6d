"""What the editor's bot tells a designer: badges, jumps, tuning and cheap ways."""
import json

import tap
from editor_steps import fill_in, pick, point_at_tile
from sketches import floor, write_dungeon
from window_case import WindowCase

SIZE = {"columns": 9, "rows": 5}


def write_battle(path):
    hall = floor(".#...gg", "S.....E", ".#....g", rooms=[{"x": 3, "y": 1, "width": 5, "height": 3}])
    hall["objects"].append({"type": "door", "x": 2, "y": 2})
    # Small blows, so that the win rate falls smoothly.
    return write_dungeon(path, hall, enemy_kinds={"gunner": {"based_on": "gunner", "damage": 2}})


class AdviceTest(WindowCase):
    def test_tuning_changes_a_badge_and_is_undone_in_one_step(self):
        path = write_battle(self.home / "a.json")
        game = self.launch(path, "--edit", "--seed", 1)
        point_at_tile(game, 4, 4, **SIZE)
        before = game.find(r".*Costs the bot \d+ ± \d+% of its health · Won: .*").name
        self.assert_draws_nothing(game)

        game.click("Playtest Report")
        game.find("Floor", "tab")
        game.click("Tuning", "tab")
        fill_in(game, r"Bot’s wins \(%\)", "40", "Tab")
        game.click("Find a Difficulty")
        game.find(r"With a difficulty of .* in place of 1, the bot won [345]\d% of 200 fresh .*")
        game.find("Saved")
        game.click("Apply")
        game.find("Applied", "button")
        point_at_tile(game, 4, 4, **SIZE)
        game.find(r".*Costs the bot .* · \+\d\d ± \d+ since before · Won.*")
        game.press("ctrl+s")
        game.find("Saved")
        self.assertGreater(json.loads(path.read_text())["difficulty"], 1)

        game.press("ctrl+z", "ctrl+s")
        game.find("Apply", "button")
        point_at_tile(game, 5, 4, **SIZE)
        self.assertIn(before.split(" · ")[2], game.find(".* · −.* since before · Won: .*").name)
        self.assertNotIn("difficulty", json.loads(path.read_text()))
        game.close()

    def test_cheap_ways_have_replays_and_reports_are_compared(self):
        self.write_settings("report-plays=10")
        game = self.launch(write_dungeon(self.home / "a.json", floor("....g....", "S.......E"),
                                         difficulty=5), "--edit")
        game.press("F6")
        game.find("Wins: 10 · .*")
        game.click("Playtest Report", "list item")
        game.settle()
        pick(game, "Skill", "Novice")
        game.click("Playtest Report", "list item")
        game.press("F6")
        game.find(r"100% won · now \+0")
        self.assertIn("report-skill='novice'", self.settings.read_text())

        game.click("Cheap Ways", "tab")
        game.click("Look for Cheap Ways")
        game.find("Fights can be skipped at no cost.*")
        game.click("Rusher", "list item")
        game.find("The Bot’s Replay")
        game.close()

    def test_the_tightest_jump_is_named(self):
        rows = ["*" * 27, *["*" + "." * 25 + "*"] * 11, "#" * 7 + "." * 13 + "#" * 7]
        ends = [{"type": "spawn", "x": 1, "y": 11}, {"type": "exit", "x": 25, "y": 11}]
        path = write_dungeon(self.home / "a.json", {"view": "side", "tiles": rows, "objects": ends})
        game = self.launch(path, "--edit")
        game.find(r"27 × 13 · Tightest jump: 2\d\d ms, from \d, 11 \(Double jump and dash\)")
        game.close()


if __name__ == "__main__":
    tap.main()
