"""A dungeon's own weapons, items and characters, in the window."""
import tap
from editor_steps import pick, save
from sketches import write_outfitted_dungeon
from window_case import WindowCase


class DefinitionsTest(WindowCase):
    def test_they_are_listed_in_the_editor_and_offered_for_a_run(self):
        game = self.launch("--edit", write_outfitted_dungeon(
            self.slots / "slot-1" / "dungeons" / "dungeon-1.json"))
        game.find("Red Ruby")
        game.click("Loot", "tab")
        game.find("Red Ruby: 100% of rolls, 1 a roll on average")
        pick(game, "What It Drops", "Key")
        game.find("Key came up in 1000 rolls")
        self.assertEqual(save(game)["characters"]["Giant"]["health"], 300)

        game.click("Back")
        game.click("Play")
        for choice in ("Giant", "Long <Tom>", "Start"):
            game.click(choice)
        game.wait_frames(5)
        game.close()
        player = self.state_of(1)["player"]
        self.assertEqual((player["character"], player["weapon"]), ("giant", "sniper"))


if __name__ == "__main__":
    tap.main()
