"""Two at one window: joining with a pad, the shared keyboard or a bot, and leaving."""
import tap
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase


class TogetherTest(WindowCase):
    def play(self, env=None):
        game = self.launch(write_dungeon(self.home / "two.json", floor("S..........E")), env=env)
        self.desktop.xdotool("windowsize", "--sync", game.window, 800, 600)
        game.begin()
        return game

    def test_a_second_pad_joins_and_a_third_does_not(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        game = self.play(pad.env)
        pad.send("2 plug", "3 plug", "plug")
        pad.press("x", "2 start")
        game.find("Join")
        pad.press("2 a", "3 a")
        game.find("Two are playing already.*")
        pad.send("2 unplug")
        game.find("Player 2 Leaves")
        game.close()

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
