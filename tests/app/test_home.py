"""The home view, and what outlasts a run: locks, ripeness, feats, the book and the daily run."""
import shutil
from pathlib import Path

import tap
from careers import result, write_progress, write_records
from window_case import WindowCase, wait_for

RELEASED_SLOT = Path(__file__).resolve().parent.parent / "data" / "release-0.1" / "slot"
REPLACE = r"Replace the Run in Progress\?"


class HomeTest(WindowCase):
    def leave(self, game):
        game.wait_frames(3)
        game.press("Escape")
        game.click("Save and Leave")

    def outfit_in(self, slot):
        player = self.state_of(slot)["player"]
        return player["character"], player["weapon"]

    def test_create_leads_to_a_saved_dungeon_in_the_chosen_slot(self):
        game = self.launch()
        game.click("Slot 3")
        game.click("Create")
        game.find("Gunner", "button")
        game.press("ctrl+s")
        wait_for("the file", game.slot_path(3, "dungeons", "dungeon-1.json").exists)
        game.close()

    def test_the_daily_run_has_one_scored_try(self):
        def set_clock(time):
            (self.home / "next").write_text(time)
            (self.home / "next").rename(self.home / "date")

        def start(key):
            game.click("Today’s Run")
            game.answer(REPLACE, key)

        set_clock("2026-12-30T23:59:59Z")
        game = self.launch("--seed", 77, env={"CAVE_DATE_FILE": str(self.home / "date")})
        game.click("Back")
        game.find("2026-12-30")
        set_clock("2026-12-31T00:00:00Z")
        game.find("The Endless Cave · Monk · Fondue · Ripeness 2")

        start("Escape")
        self.assertFalse(game.slot_path(1, "progress.json").exists())
        start("alt+r")
        self.leave(game)
        self.assertEqual(self.outfit_in(1), ("monk", "fondue"))
        game.find("Your scored try is under way.*")
        game.click("Today’s Run")
        game.click("Save and Leave")

        for button in ("The Endless Cave", "Start"):
            game.find("Seed" if button == "Start" else "Create")
            game.click(button)
        game.answer(REPLACE, "alt+r")
        self.leave(game)
        game.find("Your score: Year 1. Now it is practice.")
        start("alt+r")
        self.leave(game)
        game.find("Your score: .*")
        self.assertNotIn('"daily"', game.slot_path(1, "run.json").read_text())
        self.assertEqual([run.get("daily") for run in game.read(1, "records.json")["runs"]],
                         [None, "2026-12-31", None])

        set_clock("2026-12-29T12:00:00Z")
        game.find("One scored try.*")
        game.close()

    def test_locks_hold_until_a_feat_or_the_preference_opens_them(self):
        self.write_settings("character='monk'", "weapon='mortar'")
        write_records(self.slots / "slot-1", [result("The Endless Cave", 10, won=True)])
        game = self.launch()
        game.find("Between Runs")
        game.find("Last: Won · year 10 · The Endless Cave")
        game.click("Play")
        self.leave(game)
        self.assertEqual(self.outfit_in(1), ("caver", "mortar"))
        self.assertNotIn('"green-moon": {', game.slot_path(1, "run.json").read_text())

        game.click("New Run…")
        game.click("Rat")
        game.find("Locked until the feat “Rat Run”: .*0/3.*")
        game.find("Caver · Mortar")
        game.find("0/1")

        game.press("ctrl+comma")
        with game.dialog("Preferences"):
            game.click("Assists", "tab")
            game.click("Open Everything", "label")
            game.find("0/10")
        game.click("Rat")
        game.click("Ripeness", "slider")
        game.press("End")
        game.find("Second Helpings: .*")
        game.click("Start")
        game.answer(REPLACE, "alt+r")
        game.wait_frames(3)
        game.close()
        self.assertEqual(self.outfit_in(1), ("rat", "mortar"))
        self.assertEqual(game.read(1, "run.json")["dungeon"]["carried"]["ripeness"]["level"], 10)
        self.assertIn('"green-moon": {', game.slot_path(1, "run.json").read_text())

    def test_a_released_slot_opens_and_damaged_progress_can_be_restored(self):
        shutil.copytree(RELEASED_SLOT, self.slots / "slot-1")
        for slot in (2, 3):
            path = self.slots / f"slot-{slot}" / "progress.json"
            write_progress(path.parent, rat_run=3)
            path.rename(f"{path}.previous")
            path.write_text("{ torn")

        game = self.launch()
        game.find("Continue")
        game.click("Feats")
        game.find("1/5")
        game.click("Back")

        game.click("Slot 2")
        game.find(".*slot-2/progress.json: line 1, column 3.*")
        game.click("Restore…")
        game.answer("The Feats and the Cellar Book Cannot Be Read", "Return")
        game.wait_until_gone(".*slot-2/progress.json: line 1, column 3.*")
        self.assertEqual(game.read(2, "progress.json")["feats"][0]["name"], "rat-run")
        game.click("Dismiss")
        game.click("Cellar Book")
        game.click("Weapons 12/12")
        game.click("Grater", "label")
        game.find("12×7")
        game.click("Back")

        game.click("Play", index=1)
        game.wait_frames(3)
        game.close()
        self.assertEqual(self.state_of(3)["status"], "playing")


if __name__ == "__main__":
    tap.main()
