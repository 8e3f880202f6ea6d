"""The editor's playtest report."""
import json

import tap
from editor_steps import drag, fill_in, point_at_tile
from sketches import floor, run_tool, write_dungeon
from window_case import WindowCase

SIZE = {"columns": 12, "rows": 3}


class ReportTest(WindowCase):
    def test_a_death_in_the_report_opens_its_replay(self):
        path = write_dungeon(self.home / "a.json", floor("S.C.E"), floor("Scccccc..E", depth=200))
        expected = json.loads(run_tool("playtest", path, "--json").stdout)["mishaps"]
        game = self.launch(path, "--edit", "--seed", 1)
        game.click("Playtest Report")
        game.find("Wins: 0 · Deaths: 100 · Stuck: 0")
        game.find("Allowing for luck: 0 to 4%")
        game.find("Not proven.*")
        game.find("Earned: 50 · Spent: 0")

        game.click("Death: Chaser’s blows", "list item", 1)
        game.find("The Bot’s Replay")
        game.find("Seed 2")
        game.press("Escape")

        # Back in the editor, the same from the heat map; a click beside a mark still paints.
        game.press("Next")
        point_at_tile(game, 9, 1, **SIZE)
        left, top, width, height = game.find("Floor canvas").box
        tile = min(width // 13, 56)
        game.move_to(left + width / 2 + (expected[0]["x"] - 6) * tile,
                     top + height / 2 + (expected[0]["y"] - 1.5) * tile)
        game.find("Death: Chaser’s blows · Click to watch")
        game.click_here()
        game.find("The Bot’s Replay")
        game.press("Escape")
        game.find("Saved")
        drag(game, (9, 1), **SIZE)
        game.find("The dungeon has changed since this report.")
        game.press("ctrl+z")
        game.wait_until_gone("The dungeon has changed.*")
        game.close()

    def test_a_pair_plays_by_choice(self):
        path = write_dungeon(self.home / "a.json", {"generator": {"enemies": 1}})
        game = self.launch(path, "--edit", "--seed", 1)
        game.press("F6")
        game.find("Wins: .*")
        game.click("Playtest Report", "list item")
        game.settle()
        game.click("As a Pair", "list item")
        game.find(".* · As a Pair")
        game.close()

    def test_a_generated_floor_is_judged_over_many_layouts_and_mapped_in_one(self):
        path = write_dungeon(self.home / "a.json", {"generator": {"enemies": 6}, "depth": 12})
        varied, kept = (json.loads(run_tool("playtest", path, "--json", *options).stdout)["wins"]
                        for options in ([], ["--same-layouts"]))
        self.assertNotEqual(varied, kept)
        game = self.launch(path, "--edit", "--seed", 1)
        game.press("F6")
        game.find(f"Wins: {varied} · .*")
        game.find("With new layouts in every play")
        game.find("The map is of 25 extra plays.*")

        game.click("Playtest Report", "list item")
        game.settle()
        game.click("Same Layouts", "list item")
        game.find(".* · Same Layouts")
        game.press("F6")
        game.find(f"Wins: {kept} · .*")
        game.find("With one layout of each generated floor")
        game.wait_until_gone("The map is of.*")
        game.close()

    def test_odds_that_were_measured_say_so(self):
        path = write_dungeon(self.home / "a.json", floor("SE"), loot_tables={
            "heap": {"entries": [{"table": "pile", "count": 9}]},
            "pile": {"entries": [{"item": "coin", "count": 90}, {"item": "heal"}]}})
        game = self.launch(path, "--edit")
        game.click("Loot", "tab")
        game.scroll_to(game.find("These odds cannot be worked out.*"))
        game.close()

    def test_a_long_report_shows_progress_and_is_cancelled(self):
        game = self.launch("vault", "--edit")
        game.press("F6")
        game.find("Wins: 100 · .*")
        game.click("Playtest Report", "list item")
        fill_in(game, "Plays", "10000", "Tab")
        game.press("F6")
        game.click("Cancel")
        game.find("Let the Bot Play", "button")
        game.find("Wins: 100 · .*")
        self.assert_draws_nothing(game)

        game.press("F6")
        game.find("Plays Done", "progress bar")
        game.close()

    def test_the_report_lists_what_was_taken(self):
        shop = floor("S.....E")
        shop["objects"].append({"type": "stand", "x": 3, "y": 1, "item": "emmental", "price": 0})
        game = self.launch(write_dungeon(self.home / "a.json", shop), "--edit")
        game.press("F6")
        game.find("Wins: 100 · .*")
        game.click("Items and Weapons")
        game.find("Different builds: 1 of 100")
        game.find("Taken: 100 of 100 · Won: 100 of 100")
        game.close()

    def test_a_dungeon_that_cannot_be_played_says_why(self):
        game = self.launch(write_dungeon(self.home / "a.json", floor("..E")), "--edit")
        game.press("F6")
        game.find("The bot cannot start.*no spawn")
        game.close()


if __name__ == "__main__":
    tap.main()
