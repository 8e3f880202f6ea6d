"""No way of stopping the game loses a run or an edit."""
import json
import os
import re
import sys
from pathlib import Path

import tap
from desktop import PATIENCE, Desktop
from driver import Game
from session_manager import NAMES
from sketches import floor, run_tool, write_dungeon
from window_case import WindowCase, wait_for

HALL = floor("S" + "." * 60 + "E")
# A newer GTK knows of sessions only through the portal.
HAS_OLD_GTK = os.environ.get("CAVE_INNER_DIALOGS") != "true"


class KeepingTest(WindowCase):
    def play(self, sketch=HALL, **keys):
        game = self.launch(write_dungeon(self.home / "sketch.json", sketch, **keys), env=self.env)
        wait_for("the first save", game.slot_path(1, "run.json").exists)
        game.wait_frames(5)
        return game

    def setUp(self):
        super().setUp()
        self.env = {}

    def saved_tick(self):
        return json.loads((self.slots / "slot-1" / "run.json").read_text())["tick"]

    def kill(self, game):
        game.process.kill()
        game.process.wait()

    def start_session(self, kind):
        log = self.home / "session"
        with log.open("w") as output:
            session = self.desktop.start(sys.executable, Path(__file__).with_name(
                "session_manager.py"), kind, stdout=output)
        self.addCleanup(session.wait)
        self.addCleanup(session.kill)
        wait_for("the session", lambda: "Ready" in log.read_text())
        self.env = {"GDK_DEBUG": "portals"} if kind == "portal" and not HAS_OLD_GTK else {}
        return log

    def announce(self, kind, signal):
        self.desktop.call(NAMES[kind], "/", "test.Session.Announce", "(s)", signal)

    def end_session(self, kind, game):
        self.announce(kind, "EndSession")
        game.process.wait(PATIENCE)
        # GTK 4.8 trips over the portal's word by itself, in any program.
        game.log.write_text(re.sub(r".*('GtkApplicationImplX11'|g_application_quit: ).*", "",
                                   game.log.read_text()))
        game.wait_for_exit()

    def log_out_in_a_run(self, kind):
        log = self.start_session(kind)
        game = self.play()
        game.begin()
        self.announce(kind, "QueryEndSession")
        wait_for("the answer", lambda: "Response" in log.read_text())
        asked_at = self.saved_tick()
        self.assertGreater(asked_at, 0)

        # The logout is called off, and the next one comes without a question.
        game.click("Resume")
        game.play_for(0.3)
        self.end_session(kind, game)
        self.assertGreater(self.saved_tick(), asked_at)

    def test_a_logout_by_the_session_manager_saves_the_run(self):
        if not HAS_OLD_GTK:
            self.skipTest("this GTK does not talk to the session manager")
        self.log_out_in_a_run("gnome")

    def test_a_logout_by_the_portal_saves_the_run(self):
        self.log_out_in_a_run("portal")

    def test_a_logout_keeps_the_last_edit(self):
        self.start_session("portal")
        game = self.launch(write_dungeon(self.home / "a.json", floor("S...E")), "--edit",
                           env=self.env)
        game.find("Floor canvas")
        game.press("space")
        game.find("Unsaved changes")
        self.end_session("portal", game)
        copy, = self.home.glob("state/cave-aged/recovery/*.json")
        self.assertEqual(json.loads(copy.read_text())["floors"][0]["tiles"][1], "#..#..#")

    def test_a_run_waits_for_the_first_move_and_a_pause_saves_it_from_a_kill(self):
        self.write_settings("auto-fire=true")
        game = self.play(floor("S.......c.......E"))
        game.move_to(300, 300)
        game.play_for(0.5)
        game.close()
        self.assertEqual(self.saved_tick(), 0)

        game = self.launch("--play")
        game.click("Resume")
        game.begin()
        game.press("Escape")
        wait_for("the save", lambda: self.saved_tick() > 0)
        self.kill(game)
        left_at = self.saved_tick()

        game = self.launch("--play")
        game.click("Resume")
        game.play_for(1)
        game.close()
        self.assertEqual(self.saved_tick(), left_at)

    def test_losing_the_focus_saves(self):
        game = self.play()
        game.begin()
        other = self.desktop.start("xev")
        self.addCleanup(other.wait)
        self.addCleanup(other.terminate)
        wait_for("the save", lambda: self.saved_tick() > 0)
        self.assertLess(self.saved_tick(), 600)

    def test_a_lost_display_costs_ten_seconds_at_most(self):
        with Desktop() as self.desktop:
            game = self.play()
            game.begin()
            wait_for("the save", lambda: self.saved_tick() > 0)
            self.desktop.display.terminate()
            game.process.wait(PATIENCE)
        self.assertEqual(self.state_of(1)["tick"], 600)

    def test_a_beaten_boss_stays_beaten_and_a_retry_is_counted(self):
        arena = floor("S.....c.....E", reroll_on_load=True,
                      rooms=[{"x": 1, "y": 1, "width": 13, "height": 1}])
        arena["objects"][1]["kind"] = "boss"
        game = self.play(arena, enemy_kinds={"boss": {
            "based_on": "rat-king", "health": 40, "health_per_depth": 0, "radius": 0.4, "speed": 0,
            "carries": "weapon-level",
            "damage": 0.1, "goals": ["idle"], "phases": [{"below": 0.1, "goals": ["idle"]}]}})
        game.begin()
        game.press("Escape")
        game.find("If you leave now, this floor starts anew.")
        game.close()

        game = self.launch("--play")
        game.find("1 retry")
        game.click("Resume")
        game.move_to(1200, 423)
        self.desktop.xdotool("mousedown", 1)
        game.play_for(2)
        game.close()
        self.desktop.xdotool("mouseup", 1)

        state = self.state_of(1)
        self.assertEqual((state["player"]["kills"], state["enemies"]), (1, []))
        self.assertEqual(state["player"]["weapon_level"], 2)
        game = self.launch("--play")
        game.find("Good cheese cannot be hurried.")
        game.click("Resume")
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        game.find("1 retry")
        game.click("Leave")
        game.click("Records")
        game.find(".*\n1 retry")
        game.close()

    def test_a_second_instance_keeps_out_of_a_slot_that_is_being_played(self):
        first = self.play()
        with Desktop() as elsewhere:
            first.log = first.log.rename(self.home / "first-log")
            second = Game(elsewhere, os.environ["CAVE_AGED"], self.home, "vault", "--slot", 1)
            second.answer("This Slot Is in Use", "Escape")
            self.assertEqual(first.read(1, "run.json")["dungeon"]["name"], "Sketch")

            first.press("Escape")
            first.click("Save and Leave")
            first.click("New Run…")
            first.click("Start")
            first.answer("Replace the Run in Progress\\?", "Escape")
            second.click("Continue")
            second.find("Paused")
            first.click("Back")
            first.click("Continue")
            first.answer("This Slot Is in Use", "Escape")
            second.close()
        first.close()

    def test_a_deletion_that_a_kill_cut_short_is_undone(self):
        path = write_dungeon(self.slots / "slot-1" / "dungeons" / "a.json", floor("SE"))
        game = self.launch()
        game.click("Dungeons")
        game.click("More")
        game.settle()
        game.press("d")
        game.find("Undo")
        self.kill(game)

        game = self.launch()
        game.find("A deletion was cut short.*/a.json")
        game.close()
        self.assertEqual(run_tool("check", path).returncode, 0)


if __name__ == "__main__":
    tap.main()
