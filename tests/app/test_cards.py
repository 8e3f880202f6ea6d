"""What outlasts a run: the last card, Restart and the records."""
import json

import tap
from editor_steps import pick
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

# Six blows, and quickly.
BITER = {"chaser": {"based_on": "chaser", "damage": 18, "attack_every": 0.1}}


class CardsTest(WindowCase):
    def play(self, *floors, env=None, **keys):
        game = self.launch(write_dungeon(self.home / "sketch.json", *floors, **keys), env=env)
        game.begin()
        return game

    def wait_for_run(self, game, is_it):
        path = game.slot_path(1, "run.json")
        wait_for("the new run", lambda: path.exists() and is_it(game.read(1, "run.json")))

    def test_a_first_death_opens_the_monk_for_a_later_run(self):
        game = self.play(floor("Sc.E", title="<b>Pantry"), enemy_kinds=BITER)
        game.find("Cause of death: Chaser")
        game.find(r"The way you came\n1 · <b>Pantry · 0:0\d")
        game.find("Your first run here.*")
        game.find("The Other Cheek · .* · New character: Monk", "list item")

        game.press("r")
        game.wait_until_gone("You Have Gone Off")
        game.begin()
        game.find("Your best here: Floor 1 · 0 kills")
        self.assertFalse(any(game.matches("The Other Cheek.*")))

        game.click("New Run…")
        game.click("Monk")
        game.click("Start")
        self.wait_for_run(game, lambda run: run["character"] == "monk")
        game.close()

    def test_restart_records_the_run_and_a_daily_one_is_practice_from_then_on(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.launch(env=pad.env)
        game.click("Today’s Run.*")
        game.wait_frames(1)
        self.wait_for_run(game, lambda run: "daily" in run["tally"])
        scored = game.read(1, "run.json")
        pad.send("plug")

        for terms in ("scored try", "practice"):
            # The Expedition begins on its card.
            if any(game.matches("Begin")):
                game.click("Begin")
            game.begin()
            pad.press("x", "start")
            game.find(f"Daily: {terms}.*")
            pad.press("dpdown", "dpleft", "a")
            game.answer(r"Restart the Run\?", "alt+r")
            game.wait_until_gone("Paused")
            game.wait_for_no_dialog()

        self.wait_for_run(game, lambda run: run["tick"] == 0)
        game.close()
        again = game.read(1, "run.json")
        for key in ("seed", "character", "weapon", "dungeon"):
            self.assertEqual(again[key], scored[key], key)
        self.assertEqual((again["tally"]["is_daily"], "daily" in again["tally"]), (True, False))
        self.assertEqual(["daily" in run for run in game.read(1, "records.json")["runs"]],
                         [True, False])

    def test_records_are_sorted_and_filtered_and_lead_to_a_replay_and_a_seed(self):
        runs = [{"dungeon": "The Vault", "seed": "11", "floor": 1, "ticks": 60, "kills": 9},
                {"dungeon": "Gone", "seed": "12", "won": True, "floor": 1, "ticks": 6000,
                 "character": "rat", "weapon": "wheel", "ripeness": 2, "daily": "2026-01-01"}]
        self.slots.joinpath("slot-1").mkdir(parents=True)
        self.slots.joinpath("slot-1", "records.json").write_text(
            json.dumps({"format": "cave-aged/records", "version": 2, "runs": runs}))
        game = self.play(floor("Sc.E"), enemy_kinds=BITER)
        game.click("Dismiss")
        game.click("Leave")
        game.click("Records")
        game.find(r".*\nCaver · Launcher · Cause of death: Chaser\nSeed \d+")

        def assert_listed(*dungeons):
            wait_for(str(dungeons), lambda: dungeons == tuple(
                row.name.split(" · ")[0] for row in game.matches(".* · .*", "list item")))

        pick(game, "Dungeon", "All Dungeons")
        assert_listed("Gone", "The Vault", "Sketch")
        pick(game, "Order", "Newest First")
        assert_listed("Sketch", "Gone", "The Vault")
        game.click("Only Wins")
        assert_listed("Gone")
        pick(game, "Character", "Caver")
        game.find("No run is like that yet")
        game.click("Only Wins")
        assert_listed("Sketch")

        seed = game.read(1, "records.json")["runs"][-1]["seed"]
        game.click("Watch")
        game.find(f"Seed {seed}")
        game.press("Escape")
        game.click("Play Again")
        self.wait_for_run(game, lambda run: run["seed"] == seed)
        game.close()


if __name__ == "__main__":
    tap.main()
