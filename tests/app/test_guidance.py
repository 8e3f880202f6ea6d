"""The palette's search, the steps of a first dungeon, and the manual."""
import tap
from editor_steps import choose, drag, save
from window_case import WindowCase, wait_for


def take(game, search):
    game.press("ctrl+f")
    game.type(search)
    game.press("Return")


class GuidanceTest(WindowCase):
    def test_a_first_dungeon_is_taught_once_and_built_by_searching(self):
        self.write_settings("first-steps-shown=false")
        game = self.launch("--edit")
        game.find("To do: Build a room")
        game.press("h")
        drag(game, (10, 0), (19, 14))
        for search, tile in (("fireballs", (14, 4)), ("locked d", (10, 7)), ("key", (4, 4))):
            take(game, search)
            drag(game, tile)
        game.find("Done: Give it a key")

        # Each of these letters is a tool's key.
        game.press("ctrl+f")
        game.type("hvbz")
        game.find("Nothing Found")
        self.assertTrue(game.find("Recent: Key", "button").is_pressed)
        game.press("Escape")
        game.click("Recent: Gunner")
        game.find("Sits still and spits fireballs", "label")
        drag(game, (15, 10))

        game.press("F5")
        game.find("Playtest · .*")
        game.press("F5")
        game.find("Done: Try it out")
        objects = save(game)["floors"][0]["objects"]
        self.assertEqual([each.get("kind") or each.get("item") or each.get("locked")
                          for each in objects[2:]], ["gunner", True, "key", "gunner"])
        game.click("Finish")
        game.wait_until_gone("Finish")

        game.click("Back")
        game.click("New Dungeon")
        game.find("Not saved yet")
        self.assertFalse(any(game.matches("Skip")))
        choose(game, "Menu", "i")
        game.click("Skip")
        game.wait_until_gone("Skip")
        game.close()

    def test_the_manual_is_searched_followed_and_closed_with_the_game(self):
        game = self.launch("--edit")
        game.press("F1")
        game.wait_for_window("Help")
        game.settle()
        game.type("first puzzle")
        game.find("A lever will open a gate.*")
        # The search may show the topic before its last letters, and then again.
        game.settle()
        game.settle()
        game.window = self.desktop.xdotool("getactivewindow")
        game.click("Next: .*", "label")
        game.wait_until_gone("A lever will open a gate.*")
        game.press("alt+Left")
        game.find("A lever will open a gate.*")
        game.press("Escape", "Escape")
        wait_for("the editor", lambda: self.desktop.xdotool("getactivewindow") == game.main_window)

        game.press("F1")
        game.wait_for_window("Help")
        self.desktop.xdotool("windowactivate", "--sync", game.main_window)
        game.close()


if __name__ == "__main__":
    tap.main()
