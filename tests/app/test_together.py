"""Two at one window: joining with a pad, the shared keyboard or a bot, and leaving."""
import tap
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

# Only the lower lane ends in lava, and the target stands still.
LANES = floor("E############", "......S.....#", "c...........!")
TARGET = {"chaser": {"based_on": "chaser", "speed": 0, "health": 20}}


class TogetherTest(WindowCase):
    def play(self, level=floor("S..........E"), env=None, **keys):
        game = self.launch(write_dungeon(self.home / "two.json", level, **keys), env=env)
        self.desktop.xdotool("windowsize", "--sync", game.window, 800, 600)
        game.begin()
        return game

    def make_pad(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        return pad

    def pick_up(self, game, pad, *plugs):
        """In a menu, whose legend shows that the first pad has been found."""
        pad.send(*plugs)
        wait_for("the pad", lambda: pad.press("x") or any(game.matches("Choose")))

    def play_until(self, game, pad, what, is_so, *moves):
        """Holds sticks and triggers until that is true of the players, who are read from the save
        that a pause makes. Returns them."""
        def look():
            before = game.read(1, "run.json")["tick"]
            game.wait_frames(15)
            pad.press("start")
            wait_for("the save", lambda: game.read(1, "run.json")["tick"] > before)
            players = self.state_of(1)["players"]
            if is_so(*players):
                pad.send(*(move.rsplit(" ", 1)[0] + " 0" for move in moves))
            pad.press("start")
            return is_so(*players) and players

        pad.send(*moves)
        return wait_for(what, look)

    def continue_with(self, pad, *plugs):
        pad.sent = 0
        game = self.launch(env=pad.env)
        game.find("Continue")
        self.pick_up(game, pad, *plugs)
        pad.press("a")
        game.find("Paused")
        return game

    def test_two_pads_play_a_run_through_unplugging_and_quitting(self):
        pad = self.make_pad()
        game = self.play(LANES, pad.env, enemy_kinds=TARGET)
        pad.send("2 plug", "3 plug", "plug")
        game.find("Press Start on the other gamepad to join")
        pad.press("x", "2 start")
        game.find("Join")
        pad.press("2 a", "3 a")

        first, second = self.play_until(game, pad, "a kill", lambda _, second: second["kills"],
                                        "2 lefty 1", "2 rightx -1", "2 righttrigger 1")
        self.assertEqual((first["kills"], first["x"], first["y"]), (0, 7.5, 2.5))
        rumbles = pad.count_rumbles(2)
        self.play_until(game, pad, "a fall", lambda _, second: second["down"], "2 leftx 1")
        self.assertGreater(pad.count_rumbles(2), rumbles)
        self.assertEqual(pad.count_rumbles(3), 0)
        first, second = self.play_until(game, pad, "a rescue", lambda _, two: not two["down"],
                                        "leftx 1")
        self.assertEqual(second["health"], 30)

        # If it went by who pressed first, the first player's pad would now be the second's.
        pad.send("3 unplug", "2 unplug")
        game.find("Paused")
        pad.send("unplug", "2 plug", "plug")
        pad.press("start")
        game.wait_until_gone("Paused")
        _, still = self.play_until(game, pad, "a step", lambda one, _: one["x"] < first["x"],
                                   "leftx -1")
        self.assertEqual(still["x"], second["x"])
        game.close()

        game = self.continue_with(pad, "2 plug", "plug")
        pad.press("start")
        self.play_until(game, pad, "a step", lambda _, two: two["x"] < second["x"], "2 leftx -1")
        game.close()

        game = self.continue_with(pad, "plug")
        game.find("Player 2 sits this out.*")
        pad.press("start")
        self.play_until(game, pad, "one alone", lambda *players: len(players) == 1, "leftx -1")
        pad.send("2 plug")
        game.find("Press Start on the other gamepad to join")
        pad.press("2 start")
        game.find("Your hero is waiting for you.")
        pad.press("2 a")
        _, back = self.play_until(game, pad, "a return", lambda *players: len(players) == 2,
                                  "2 lefty 1")
        self.assertEqual((back["health"], back["kills"]), (30, 1))
        game.close()

    def test_a_spare_pad_joins_before_the_start(self):
        pad = self.make_pad()
        game = self.launch(env=pad.env)
        self.pick_up(game, pad, "3 plug", "2 plug", "plug")
        game.click("Fondue for Two")
        game.find("Needs two players.*")
        pad.press("2 start")
        game.find("Join")
        pad.press("2 a")
        game.find("Player 2: Caver · Gamepad")
        pad.press("x", "start")
        game.find("Begin")
        pad.press("start")
        game.wait_until_gone("Begin")
        pad.press("3 a")
        game.find("Two are playing already.*")
        game.close()
        self.assertEqual(len(self.state_of(1)["players"]), 2)

    def test_the_keyboard_is_shared_and_given_back(self):
        game = self.play()
        game.press("Escape")
        game.click("Add Player 2…")
        game.click("Join")
        game.press("Right", "period", "Escape")
        game.click("Player 2’s Build")
        game.click("Player 2 Leaves")
        game.press("Escape")
        game.click("Add Player 2…")
        game.find("Your hero is waiting for you.")
        game.close()

    def test_a_bot_plays_on_after_the_run_is_saved(self):
        game = self.play()
        game.press("Escape")
        game.click("Add Player 2…")
        game.find("Join")
        game.press("Up", "Up", "Up", "Return", "Down", "Return")
        game.click("Join")
        game.press("d")
        game.wait_frames(20)
        game.press("Escape")
        game.find("Dismiss Bot")
        game.click("Save and Leave")
        game.click("Continue")
        game.click("Dismiss Bot")
        game.close()


if __name__ == "__main__":
    tap.main()
