"""Keyboards of any layout, gamepads, and the options that change them."""
import time

import tap
from editor_steps import pick
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

W, A, S, D, F, T, C, CAPS_LOCK, FIRE_LEFT = 25, 38, 39, 40, 41, 28, 54, 66, 46
DOUBLE_CLICK = 0.5
FIELD = floor(*["." * 30 + "E"] * 9, "." * 15 + "S" + "." * 15, *["." * 31] * 9)


class ControlsTest(WindowCase):
    def play(self, sketch, env=None):
        game = self.launch(write_dungeon(self.home / "sketch.json", sketch), env=env)
        game.wait_frames(5)
        return game

    def make_pad(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        return pad

    def hold(self, game, *keycodes, seconds=0.15):
        for verb in ("keydown", "keyup"):
            self.desktop.xdotool(*[word for keycode in keycodes for word in (verb, keycode)])
            game.play_for(seconds if verb == "keydown" else 0.05)

    def wait_for_size(self, game, size):
        wait_for(size, lambda: size in self.desktop.xdotool("getwindowgeometry", game.window))
        game.settle()

    def leave_and_look(self, game):
        game.press("Escape")
        game.click("Save and Leave")
        game.click("Continue")
        game.find("Paused")
        player = self.state_of(1)["player"]
        game.click("Resume")
        game.wait_frames(3)
        return player["x"], player["y"]

    def test_wasd_goes_by_place_in_french_in_russian_and_under_caps_lock(self):
        self.addCleanup(lambda: self.desktop.start("setxkbmap", "us").wait())
        game = self.play(FIELD)
        x, y = 16.5, 10.5

        for layout, names, caps_lock in (("fr", "Z Q S D", []), ("ru", "Ц Ф Ы В", [CAPS_LOCK])):
            self.desktop.start("setxkbmap", layout).wait()
            game.press(*caps_lock, T)
            self.hold(game, W, A)
            there = self.leave_and_look(game)
            self.assertTrue(there[0] < x - 0.3 and there[1] < y - 0.3, (layout, there))

            self.hold(game, S, D)
            x, y = self.leave_and_look(game)
            self.assertTrue(x > there[0] + 0.3 and y > there[1] + 0.3, (layout, x, y))
            game.press(*caps_lock, "Escape")
            game.find(f"Move: {names}")
            game.press("Escape")
        game.close()

    def test_a_rebinding_shows_its_conflict_and_survives_a_restart(self):
        game = self.launch()
        game.press("ctrl+comma")
        with game.dialog("Preferences"):
            game.click("Keyboard", "tab")
            game.click("Move Right: D")
            game.press("Control_L")
            game.find("Move Right: Not That Key")
            game.press("e")
            game.find("E is also set to Use")
            game.find("E is also set to Move Right")
            game.click("Move Right: E")
            time.sleep(DOUBLE_CLICK)
            game.click_here()
            game.find("Move Right: Left Click")
            time.sleep(DOUBLE_CLICK)
            game.click("Move Right: Left Click")
            game.press("t")
            game.find("Move Right: T")
            game.wait_until_gone("E is also set to .*")
        game.close()

        game = self.play(floor("c......S.......E"))
        self.hold(game, D)
        self.hold(game, FIRE_LEFT, seconds=1)
        self.assertEqual(self.leave_and_look(game), (8.5, 1.5))
        self.hold(game, T)
        game.press("Escape")
        game.find("Move: W A S T")
        game.close()
        player = self.state_of(1)["player"]
        self.assertGreater(player["x"], 9)
        self.assertEqual(player["kills"], 1, "the keyboard alone aims and fires")

    def test_the_ability_takes_a_spare_key_and_the_wheel_swaps_weapons(self):
        self.write_settings("bindings={'use': ['key-41', '', '', '']}")
        wish = {"triggers": [{"on": "ability", "do": "coins", "amount": 7}]}
        hall = floor("S.......E")
        hall["objects"].append({"type": "stand", "weapon": "grater", "price": 0, "x": 2, "y": 1})
        game = self.launch(write_dungeon(
            self.home / "sketch.json", hall, items={"wish": wish},
            characters={"caver": {"ability": "wish"}}))
        game.wait_frames(5)
        self.hold(game, C)
        self.hold(game, D, seconds=0.05)
        self.hold(game, F)
        self.desktop.xdotool("mousemove", "--window", game.window, 400, 400,
                             "click", "--repeat", 2, "--delay", 5, 5)
        game.play_for(0.2)
        game.press("Escape")
        game.find("Ability: C")
        game.find("Swap Weapons: Q")
        game.close()
        player = self.state_of(1)["player"]
        self.assertEqual((player["coins"], player["weapon"], player["spare_weapon"]),
                         (7, "launcher", "grater"))

    def test_settings_out_of_range_fall_back_and_assists_mark_the_record(self):
        self.write_settings("window-size=(-4, 99999)", "game-speed=5", "shake=101", "hud-size='x'",
                            "damage-taken=50", "bindings={'right': ['key-0', '', '', '']}")
        game = self.play(floor("S..E"))
        self.wait_for_size(game, "1280x800")
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        self.desktop.xdotool("keyup", "d")
        game.click("Leave")
        game.click("Records")
        game.find(".*\nAssisted: 50% damage")

        self.desktop.xdotool("windowsize", game.window, 900, 700)
        self.wait_for_size(game, "900x700")
        game.press("F11")
        self.wait_for_size(game, "1400x900")
        game.close()

        game = self.launch()
        self.wait_for_size(game, "1400x900")
        game.press("F11")
        self.wait_for_size(game, "900x700")
        game.close()

    def test_the_world_is_played_at_the_resolution_that_is_chosen(self):
        game = self.play(floor("S..E"))
        game.press("ctrl+comma")
        with game.dialog("Preferences"):
            pick(game, "World Resolution", "Half")
            wait_for("the setting", lambda: self.settings.exists()
                     and "world-resolution='half'" in self.settings.read_text())
        game.click("Resume")
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        self.desktop.xdotool("keyup", "d")

    def test_a_gamepad_moves_aims_fires_and_is_unplugged_and_plugged_again(self):
        pad = self.make_pad()
        game = self.play(floor("...c", *["...."] * 5, "...S", "E..."), env=pad.env)
        pad.send("plug", "leftx 0.03")
        pad.send("unplug")
        game.wait_frames(5)
        pad.send("plug")
        pad.set(righty=-1, righttrigger=1)
        game.play_for(1.5)
        pad.set(righty=0, leftx=-1)
        game.play_for(0.6)
        pad.send("unplug")
        game.find("Paused")
        game.find("Fire: Left Click")

        pad.send("plug")
        pad.press("a")
        game.wait_frames(3)
        pad.set(lefty=-1)
        pad.press("b")
        game.play_for(0.3)
        pad.press("start")
        game.find("Fire: RT")
        game.close()

        player = self.state_of(1)["player"]
        self.assertEqual(player["kills"], 1)
        self.assertLess(player["x"], 1.5)
        self.assertLess(player["y"], 4)
        self.assertGreater(pad.count_rumbles(), 0)
        self.assertRegex(self.settings.read_text(), r"lessons-learned=.*'fire', 'dash'")

    def test_a_gamepad_alone_goes_to_a_run_through_its_options_and_back(self):
        pad = self.make_pad()
        game = self.launch(env=pad.env)
        pad.send("plug")
        pad.press("dpright", "a")
        game.find("Start", "button")
        for button in ("dpleft", "a", *["dpup"] * 4, *["dpleft"] * 3, "a", "dpup", "a", "start"):
            pad.press(button)
            game.settle()
        game.find("Under the bank.*")
        pad.press("a")
        game.wait_frames(5)
        pad.press("x")

        pad.press("start", "dpdown", "a")
        game.wait_for_dialog("Preferences")
        pad.press("rightshoulder", "dpleft", "dpleft", "rightshoulder", "rightshoulder")
        pad.press(*["dpdown"] * 4, "a", "y")
        game.find("Move Up, second choice: Y")
        pad.press("b")
        game.wait_for_no_dialog()

        pad.press("b")
        game.wait_frames(5)
        pad.press("start")
        game.find("Assisted: 90% speed")
        pad.press("dpleft", "a")
        game.find("Continue")
        pad.press("dpdown", "a")
        game.find("Your Dungeons")
        pad.press("rightshoulder")
        game.find("No Records Yet")
        pad.press("leftshoulder", "leftshoulder", "dpright", "a")
        game.find("Look in offers.*")
        pad.press("dpdown", "b")
        game.find("Continue")

        pad.press("dpright", "a")
        game.find("Start", "button")
        pad.press("a")
        game.wait_for_dialog(r"Replace the Run in Progress\?")
        pad.press("dpright", "a")
        game.wait_for_no_dialog()
        pad.press("start", "dpleft", "a")
        game.find("Continue")
        pad.press("start", *["dpdown"] * 6)
        pad.set(a=1)
        game.wait_for_exit()

        self.assertEqual(game.read(1, "records.json")["runs"][0]["assist_slowdown"], 10)
        self.assertEqual(self.state_of(1)["player"]["character"], "wader")


if __name__ == "__main__":
    tap.main()
