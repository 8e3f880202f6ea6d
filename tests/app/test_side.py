"""The side view, in the real window."""
import tap
from editor_steps import drag, fill_in, point_at_tile, save
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

AIR = "." * 30


class SideViewTest(WindowCase):
    def hold(self, game, key, seconds):
        self.desktop.xdotool("keydown", key)
        game.play_for(seconds)
        self.desktop.xdotool("keyup", key)

    def leave_and_look(self, game):
        """Returns the saved state, with the run paused again."""
        game.press("Escape")
        game.click("Save and Leave")
        game.click("Continue")
        game.find("Paused")
        return self.state_of(1)

    def test_the_start_of_the_tutorial(self):
        game = self.launch("abyss")
        game.find("Run: A D")
        game.click("Begin")

        self.hold(game, "d", 3)
        player = self.leave_and_look(game)["player"]
        self.assertEqual((player["x"], player["y"]), (16.6, 20.6), "the first step stops a run")

        game.press("Escape")
        game.play_for(1)
        self.desktop.xdotool("keydown", "d")
        for key in ("space", "w", "space", "w", "space", "w"):
            self.hold(game, key, 0.5)
            game.play_for(0.1)
        self.desktop.xdotool("keyup", "d")
        self.assertGreater(self.leave_and_look(game)["player"]["x"], 22, "jumps climb both steps")

        game.click("Back to the Checkpoint")
        game.play_for(1.2)
        game.close()
        self.assertEqual(self.state_of(1)["player"]["x"], 2.5)

    def test_a_mixed_dungeon_resumes_in_each_view(self):
        side = floor(AIR, AIR, "S.........#..................E", view="side")
        path = write_dungeon(self.home / "mixed.json", floor("SC.....E"), side,
                             floor("S" + 4 * AIR + "E"))
        game = self.launch(path)
        game.wait_frames(5)
        self.addCleanup(self.desktop.xdotool, "keyup", "e")
        self.desktop.xdotool("keydown", "e", "keydown", "d")
        wait_for("the side view", lambda: game.read(1, "run.json")["floor"] == 2)
        game.play_for(2.5)
        self.desktop.xdotool("keyup", "e", "keyup", "d")
        game.close()
        state = self.state_of(1)
        self.assertEqual([state["player"][key] for key in ("x", "y", "coins")], [10.6, 3.6, 50])

        game = self.launch("--play")
        game.find("Run: A D")
        game.click("Resume")
        self.desktop.xdotool("keydown", "d")
        game.play_for(1)
        self.hold(game, "space", 0.4)
        wait_for("the view from above", lambda: game.read(1, "run.json")["floor"] == 3)
        self.desktop.xdotool("keyup", "d")
        game.play_for(0.8)
        game.press("space")
        game.find("Move: W A S D")
        game.close()
        state = self.state_of(1)

        game = self.launch("--play")
        game.click("Resume")
        self.hold(game, "d", 1.2)
        game.close()
        player = self.state_of(1)["player"]
        self.assertGreater(player["x"], state["player"]["x"])
        self.assertEqual((player["y"], player["coins"]), (1.5, 50))

    def test_the_editor_knows_what_is_within_reach(self):
        size = {"columns": 32}
        game = self.launch("--edit")
        game.click("Add Floor")
        game.press("s")
        game.find("Gravity")
        point_at_tile(game, 26, 11, **size)
        game.find("26, 11 · Air · within reach")

        game.click("Ice")
        drag(game, (22, 1), (22, 11), **size)
        game.find("1 Problem")
        point_at_tile(game, 26, 11, **size)
        game.find("26, 11 · Air · out of reach")

        drag(game, (22, 5), button=3, **size)
        game.find("No Problems")
        fill_in(game, "Gravity", "100", "Return")
        game.find("1 Problem")
        game.click("Ledge")
        for x, y in ((18, 10), (19, 8), (20, 6)):
            drag(game, (x, y), **size)
        game.find("No Problems")

        game.click("Tint")
        drag(game, (3, 12), (6, 13), **size)
        game.find("Colour")
        game.click("Show Reach and Jumps")
        point_at_tile(game, 26, 11, **size)
        game.find("26, 11 · Air")

        painted = save(game)["floors"][1]
        self.assertEqual((painted["view"], painted["gravity"]), ("side", 100))
        self.assertEqual(painted["objects"][-1], {"type": "tint", "x": 3, "y": 12, "width": 4,
                                                  "height": 2, "colour": "#ffb02e"})
        game.close()


if __name__ == "__main__":
    tap.main()
