"""Speakers, and exits that lead to a chosen floor, in the real window."""
import tap
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for


class StoryTest(WindowCase):
    def test_talking_opens_the_way_to_another_floor_and_back(self):
        hub = floor("S......E")
        hub["objects"][1]["to_floor"] = 3
        hub["objects"] += [
            {"type": "speaker", "id": "cow", "x": 2, "y": 1, "name": "<b>%s", "portrait": "cow",
             "pages": [{"text": "Moo & <i>more</i>"}, {"text": "Go on, then."}]},
            {"type": "gate", "when": ["cow"], "x": 5, "y": 1}]
        wing = floor("T.S....E")
        wing["objects"][2]["to_floor"] = 1
        game = self.launch(write_dungeon(self.home / "hub.json", hub, floor("S.E"), wing))
        game.wait_frames(3)
        self.addCleanup(self.desktop.xdotool, "keyup", "e")
        self.desktop.xdotool("keydown", "e")
        game.play_for(0.3)
        self.desktop.xdotool("keyup", "e", "keydown", "d")
        wait_for("the way back", lambda: game.read(1, "run.json").get("jumps") == 2)
        game.play_for(1.5)
        self.desktop.xdotool("keyup", "d")
        game.close()

        state = self.state_of(1)
        self.assertEqual((state["floor"], state["signals"]), (1, {"cow": False}))
        self.assertLess(state["player"]["x"], 5, "the gate is shut again")
        self.assertEqual(game.read(1, "run.json")["deepest"], 3)


if __name__ == "__main__":
    tap.main()
