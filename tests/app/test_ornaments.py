"""Scenery, laid out through the window alone."""
import tap
from editor_steps import drag, pick, save
from window_case import WindowCase


class OrnamentTest(WindowCase):
    def test_a_statue_goes_on_a_wall_and_leaves_it_standing(self):
        game = self.launch("--edit")
        game.click("Ornament")
        drag(game, (6, 0))
        pick(game, "Look", "Statue")
        drag(game, (9, 3), (11, 9))

        floor = save(game)["floors"][0]
        self.assertEqual([(each["look"], each["x"], each["y"], each["width"], each["height"])
                          for each in floor["objects"] if each["type"] == "ornament"],
                         [("statue", 6, 0, 1, 1), ("statue", 9, 3, 3, 7)])
        self.assertEqual(floor["tiles"][0][6], "#")


if __name__ == "__main__":
    tap.main()
