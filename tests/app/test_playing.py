import signal
from array import array

import tap
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

HALL = floor("S" + "." * 60 + "E")


class PlayingTest(WindowCase):
    def play(self, *floors, **keys):
        game = self.launch(write_dungeon(self.home / "sketch.json", *floors, **keys))
        game.wait_frames(5)
        wait_for("the first save", game.slot_path(1, "run.json").exists)
        return game

    def test_move_shoot_quit_and_continue(self):
        game = self.launch()
        game.click("Play", index=1)
        wait_for("the save", game.slot_path(2, "run.json").exists)
        start = self.state_of(2)

        game.move_to(20, 100)
        self.desktop.xdotool("mousedown", 1)
        self.desktop.xdotool("keydown", "d", "keydown", "s")
        game.play_for(0.3)
        game.close()
        self.desktop.xdotool("keyup", "d", "keyup", "s", "mouseup", 1)

        left = self.state_of(2)
        player = game.read(2, "run.json")["world"]["player"]
        self.assertGreater(left["player"]["x"], start["player"]["x"])
        self.assertGreater(left["player"]["y"], start["player"]["y"])
        self.assertLess(player["since_shot"], 18)
        self.assertNotEqual(player["aim_x"], 1)
        self.assertFalse(game.slot_path(1).exists())

        game = self.launch()
        game.find("Year 1")
        game.find(r"0:\d\d played")
        game.click("Continue")
        game.find("Paused")
        self.assert_draws_nothing(game)
        game.click("Save and Leave")
        game.click("Continue")
        game.find("Paused")
        self.assertEqual(self.state_of(2), left)

        game.press("Escape")
        game.begin()
        game.close()
        self.assertGreater(self.state_of(2)["tick"], left["tick"])

    def test_f3_shows_and_hides_the_readout(self):
        game = self.play(floor("ccccccc#kkk#S" + "." * 20 + "E"))
        self.assertFalse(any(game.matches("Enemies")))
        game.press("F3")
        game.find(r"\d+\.\d\d ms", index=2)
        game.find("7")
        game.find("3")
        game.press("Escape")
        game.find("Paused")
        self.assert_draws_nothing(game)
        game.press("F3")
        game.wait_until_gone("Enemies")
        game.close()

    def test_an_action_that_is_already_bound_to_f3_keeps_it(self):
        self.write_settings("bindings={'right': ['key-69', '', '', '']}")
        game = self.play(HALL)
        start = self.state_of(1)["player"]["x"]
        self.desktop.xdotool("keydown", "F3")
        game.play_for(0.2)
        self.desktop.xdotool("keyup", "F3")
        self.assertFalse(any(game.matches("Enemies")))
        game.close()
        self.assertGreater(self.state_of(1)["player"]["x"], start)

    def test_music_plays_and_the_effects_have_a_volume_of_their_own(self):
        def is_sounding():
            samples = array("f", capture.read_bytes()[-4096:] if capture.exists() else b"")
            return any(abs(sample) > 0.001 for sample in samples)

        capture = self.home / "sound.raw"
        sketch = write_dungeon(self.home / "sketch.json", HALL)
        game = self.launch(sketch, env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": capture})
        wait_for("music", is_sounding)
        game.press("ctrl+comma")
        with game.dialog("Preferences"):
            game.click("Music", "slider")
            game.press("Home")
            wait_for("silence", lambda: not is_sounding())
        game.click("Resume")
        wait_for("silence", lambda: not is_sounding())
        self.desktop.xdotool("mousedown", 1)
        wait_for("shots", is_sounding)
        game.close()

    def test_it_plays_without_sdl(self):
        (self.home / "libSDL2-2.0.so.0").touch()
        sketch = write_dungeon(self.home / "sketch.json", HALL)
        game = self.launch(sketch, env={"LD_LIBRARY_PATH": self.home, "LD_PRELOAD": ""})
        game.begin()
        game.play_for(0.5)
        game.close()
        self.assertEqual(game.log.read_text().count("without sound or gamepads"), 1)
        self.assertGreater(self.state_of(1)["tick"], 0)

    def test_the_pointer_aims_a_kill(self):
        game = self.play(floor("c..........S..........E"))
        game.move_to(30, 423)
        self.desktop.xdotool("mousedown", 1)
        game.play_for(2)
        game.press("space")
        game.find("Paused")
        game.close()
        self.assertEqual(self.state_of(1)["player"]["kills"], 1)

    def test_losing_the_focus_pauses_and_lets_go_of_the_keys(self):
        game = self.play(HALL)
        self.desktop.xdotool("keydown", "d")
        game.play_for(0.3)
        other = self.desktop.start("xev")
        game.find("Paused")
        self.desktop.xdotool("keyup", "d")
        self.assert_draws_nothing(game)

        other.terminate()
        wait_for("the focus", game.has_focus)
        game.click("Resume")
        game.play_for(0.5)
        game.close()
        player = game.read(1, "run.json")["world"]["player"]
        self.assertGreater(player["x"], 2)
        self.assertLess(player["x"], 60)
        self.assertEqual(player.get("velocity_x", 0), 0)

    def test_a_tap_with_caps_lock_counts_and_shift_dashes(self):
        game = self.play(HALL)
        self.desktop.xdotool("key", "--delay", 0, "Caps_Lock", "40", "Caps_Lock")
        game.wait_frames(5)
        game.move_to(1250, 425)
        game.wait_frames(5)
        game.press("Shift_L")
        game.play_for(0.5)
        game.process.send_signal(signal.SIGTERM)
        game.wait_for_exit()
        self.assertTrue(4.5 < self.state_of(1)["player"]["x"] < 6, self.state_of(1))

    def test_death_goes_into_the_records_and_r_starts_afresh(self):
        game = self.play(floor("Sc.E", depth=50))
        game.press("e")
        first_seed = game.find(r"Seed \d+").name.split()[1]
        game.find("You Have Gone Off")
        game.find(".*Cause of death: Chaser")
        wait_for("the save to go", lambda: not game.slot_path(1, "run.json").exists())
        self.assert_draws_nothing(game)

        game.press("r")
        game.wait_frames(5)
        game.press("e")
        wait_for("a second death", lambda: len(game.read(1, "records.json")["runs"]) == 2)
        game.click("Leave")
        game.click("Records")
        game.find("Only Wins")
        game.close()
        seeds = [run["seed"] for run in game.read(1, "records.json")["runs"]]
        self.assertEqual(seeds[0], first_seed)
        self.assertNotEqual(seeds[1], first_seed)

    def test_ten_years_earn_the_ending_and_the_way_on(self):
        game = self.play(floor("SE"), endless=True)
        self.desktop.xdotool("keydown", "d")
        game.find("You Are Cave Aged")
        self.desktop.xdotool("keyup", "d")
        game.close()

        game = self.launch("--play")
        game.click("Go Deeper")
        wait_for("year 11", lambda: game.read(1, "run.json")["floor"] == 11)
        game.close()
        self.assertEqual([run["won"] for run in game.read(1, "records.json")["runs"]], [True])

    def test_choose_an_outfit_enter_a_battle_and_continue_it(self):
        game = self.launch()
        game.click("New Run…")
        for choice in ("The Vault", "Wader", "Wheel", "Start"):
            game.click(choice)
        game.find("Under the bank.*")
        self.assert_draws_nothing(game)
        game.click("Begin")
        self.desktop.xdotool("keydown", "d")
        game.play_for(3.5)
        game.close()
        self.desktop.xdotool("keyup", "d")

        state = self.state_of(1)
        self.assertEqual((state["player"]["character"], state["player"]["weapon"]),
                         ("wader", "wheel"))
        self.assertEqual({door["x"] for door in state["doors"] if door["locked"]}, {16, 35})

        game = self.launch()
        game.click("Continue")
        game.find("Wader · Wheel, level 1")
        game.click("Save and Leave")
        game.click("Play")
        game.wait_frames(5)
        game.close()
        self.assertEqual(self.state_of(1), state)
        self.assertEqual(self.state_of(2)["player"]["weapon"], "wheel")

    def test_use_opens_a_door_and_a_chest_and_the_treasure_ends_the_story(self):
        game = self.play(floor("Sk.L.C..T"), ending="<b>The</b>\nend & all")
        self.desktop.xdotool("keydown", "d", "keydown", "e")
        self.addCleanup(self.desktop.xdotool, "keyup", "e")
        game.find("The Treasure Is Yours")
        game.find("<b>The</b> end & all")
        self.desktop.xdotool("keyup", "d", "keyup", "e")
        game.click("Continue")
        game.click("See the Ending")
        game.find("<b>The</b> end & all")
        game.close()
        run, = game.read(1, "records.json")["runs"]
        self.assertEqual((run["won"], run["coins"]), (True, 50))

    def test_a_failed_save_keeps_the_file_and_the_run(self):
        game = self.play(HALL)
        path = game.slot_path(1, "run.json")
        old = path.read_bytes()
        path.chmod(0o444)
        game.begin()
        game.press("Escape")
        game.find("The run could not be saved. .*")
        game.press("alt+F4")
        game.wait_for_dialog("Could Not Save the Run")
        game.find(".*slot-1/run.json: Permission denied")
        self.assertEqual(path.read_bytes(), old)

        path.chmod(0o644)
        game.press("Return")
        game.wait_for_exit()
        self.assertGreater(self.state_of(1)["tick"], 0)


if __name__ == "__main__":
    tap.main()
