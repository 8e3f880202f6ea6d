"""Watching, passing on, racing and rewinding runs."""
import json

import tap
from editor_steps import choose_file
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

NAME = "<b>%s & 🧀"
SEED = str(2 ** 64 - 1)
FLOORS = (floor("S.....E"), floor("S...E"))


def place_of(game):
    """The seek bar's, in ticks."""
    return round(60 * game.find("Time", "slider").call(
        "org.freedesktop.DBus.Properties.Get", "(ss)", "org.a11y.atspi.Value", "CurrentValue"))


def wait_for_place(game, tick):
    wait_for(f"tick {tick}", lambda: place_of(game) == tick)


class ReplaysTest(WindowCase):
    recorded = None

    def walk_until(self, game, heading):
        self.desktop.xdotool("keydown", "d")
        game.find(heading)
        self.desktop.xdotool("keyup", "d")

    def play_through(self):
        game = self.launch(write_dungeon(self.home / "a.json", *FLOORS, name=NAME), "--seed", SEED,
                           "--slot", 3)
        game.wait_frames(5)
        self.walk_until(game, "You Got Out")
        wait_for("the replay", game.slot_path(3, "replays", "last.json").exists)
        ReplaysTest.recorded = game.slot_path(3, "replays", "last.json").read_text()
        return game

    def write_replay(self, path):
        """Of one run, which the tests share. Returns what is in it."""
        if self.recorded is None:
            self.play_through().close()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.recorded)
        return json.loads(self.recorded)

    def test_a_finished_run_is_watched_sought_in_and_exported(self):
        game = self.play_through()
        ticks = game.read(3, "records.json")["runs"][0]["ticks"]
        game.click("Watch Replay")
        game.find("Won · floor 2 · 0 kills.*")
        game.find(f"Seed {SEED}")
        wait_for_place(game, ticks)
        game.find("Play the Replay", "button")
        self.assert_draws_nothing(game)

        game.press("comma", "comma", "period")
        wait_for_place(game, ticks - 1)
        game.press("Home", "Page_Down")
        wait_for("the second floor", lambda: 0 < place_of(game) < ticks - 1)
        game.press("F3")
        game.find("Particles")
        game.press("Page_Up")
        wait_for_place(game, 0)
        game.press("minus", "minus", "minus")
        game.find("0.25×")
        game.press(*["plus"] * 6, "space")
        game.find("8×")
        wait_for_place(game, ticks)

        game.click("Export…")
        choose_file(game, "Export Replay", self.home / "out.json")
        game.find("Replay exported")
        self.assertEqual(json.loads((self.home / "out.json").read_text())["recording"],
                         json.loads(self.recorded)["recording"])
        game.click("Back")
        game.find("Last Run")
        game.find(NAME, "list item", index=1)
        game.close()

    def test_a_file_is_shown_to_a_gamepad_and_raced_after_a_question(self):
        ticks = self.write_replay(self.home / "friend.json")["result"]["ticks"]
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.launch("--slot", 1, "--seed", 77, env=pad.env)
        game.wait_frames(5)
        self.desktop.start(game.process.args[0], self.home / "friend.json").wait()
        wait_for_place(game, ticks)

        pad.send("plug")
        pad.press("leftshoulder", "leftshoulder", "leftshoulder")
        wait_for_place(game, 0)
        pad.press("start")
        wait_for_place(game, ticks)

        game.click("Race")
        game.answer("Replace the Run in Progress\\?", "Escape")
        self.assertEqual(game.read(1, "run.json")["seed"], "77")
        game.press("ctrl+r")
        game.answer("Replace the Run in Progress\\?", "alt+r")
        game.find("Slot 1 · Racing a ghost")
        game.wait_for_no_dialog()
        self.walk_until(game, "You Got Out")
        game.find(r"The ghost’s run ends on floor 2, at 0:\d\d")
        game.press("r")
        game.wait_until_gone("You Got Out")
        game.close()
        again = game.read(1, "run.json")
        self.assertEqual((again["seed"], "ghost" in again), (SEED, True))

    def test_import_damage_and_delete_with_undo(self):
        self.write_replay(self.home / "friend.json")
        (self.home / "torn.json").write_text('{"format": "cave-aged/replay", "version": 1}')
        shelf = self.slots / "slot-1" / "replays"
        game = self.launch("--slot", 1)
        game.click("Records")
        game.click("Replays", "tab")
        game.find("No Replays Yet")

        self.desktop.start(game.process.args[0], self.home / "torn.json").wait()
        game.find(".*torn.json: .*")
        game.answer("Could Not Open the Replay", "Escape")

        shelf.mkdir(parents=True)
        (shelf / "last.json").write_text("{ <torn")
        game.click("Import a Replay…")
        choose_file(game, "Import Replay", self.home / "friend.json")
        game.find(NAME, "list item")
        game.find(".*last.json: line 1, column 3.*")

        game.click("Delete")
        game.wait_until_gone(NAME)
        game.click("Undo")
        game.click("Watch")
        game.find(f"Seed {SEED}")
        game.close()
        self.assertEqual((shelf / "last.json").read_text(), "{ <torn")

    def test_other_rules_leave_its_result_and_its_ghost(self):
        replay = self.write_replay(self.home / "old.json")
        replay["rules_revision"] += 1
        replay["character"] = "wader"
        (self.home / "old.json").write_text(json.dumps(replay))
        game = self.launch(self.home / "old.json")
        game.find(".*revision.*")
        game.find("Won · floor 2.*")
        wait_for_place(game, replay["result"]["ticks"])
        game.close()

    def test_a_typed_seed_is_checked_and_used(self):
        game = self.launch()
        game.click("New Run…")
        game.click("Seed", "text box")
        game.type(str(2 ** 64))
        game.find("A seed is a whole number.*")
        self.assertFalse(game.find("Start", "button").is_sensitive)
        game.press("Return", "BackSpace", "5", "Return")
        game.wait_frames(5)
        game.press("Escape")
        game.find(f"Seed {SEED}")
        game.close()

    def test_a_playtest_is_rewound_and_played_on(self):
        game = self.launch(write_dungeon(self.home / "a.json", floor("S..!!!!E")), "--edit")
        game.find("Floor canvas")
        game.press("F5")
        game.find("Playtest · .*")
        self.walk_until(game, "You Have Gone Off")

        game.press("BackSpace")
        game.click("Cancel")
        game.find("You Have Gone Off")
        game.click("Rewind")
        wait_for("the rewind", lambda: game.find("Time", "slider").is_sensitive)
        game.press("Home", "period", "period")
        wait_for_place(game, 2)
        game.press("Return")
        game.wait_until_gone("Play from Here")
        game.wait_frames(5)
        game.press("F5")
        game.find(r"Last playtest here: \d:\d\d, unhurt")
        game.close()


if __name__ == "__main__":
    tap.main()
