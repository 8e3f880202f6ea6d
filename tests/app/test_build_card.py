"""What the window says of a build: the page for a new run, and the pause and death cards."""
import tap
from pad import Pad
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

ITEMS = ["feta", "emmental", "feta", "quark", "croissant", "camembert", "goat", "magpie", "butter",
         "cloche", "cowbell", "rennet", "cheddar", "limburger", "own"]
OWN = {"own": {"title": "<b>Mine</b>", "description": "Salt & %s",
               "changes": [{"stat": "damage", "times": 2}]}}
LAST_ROW = r"Puddles: .*"


class BuildCardTest(WindowCase):
    def play(self, sketch, env=None, **keys):
        game = self.launch(write_dungeon(self.home / "sketch.json", sketch, items=OWN,
                                         start={"weapon": "rind", "items": ITEMS}, **keys), env=env)
        self.desktop.xdotool("windowsize", "--sync", game.window, 800, 600)
        game.begin()
        return game

    def assert_comes_into_view(self, game, name):
        def is_in_view():
            x, y, width, height = game.find(name, "list item").box
            return x >= 0 and x + width <= 800 and y >= 0 and y + height <= 600

        wait_for(f"{name} in view", is_in_view)

    def test_the_pause_card_explains_the_build_to_a_keyboard(self):
        game = self.play(floor("S......E"))
        game.press("Escape")
        for row in ("Rind: .*", "Cheese Bomb: .*", r"Cluster Crumble: Emmental \+ Feta",
                    "Feta ×2: Shots crumble.*", "<b>Mine</b>: Salt & %s", r"Damage: \d+.*"):
            game.find(row, "list item")

        self.assertGreater(game.find(LAST_ROW, "list item").box[1], 600)
        game.press("Right", *["Down"] * 40)
        self.assert_comes_into_view(game, LAST_ROW)
        game.press("Escape")
        game.wait_frames(5)
        game.close()

    def test_the_death_card_explains_it_to_a_gamepad(self):
        pad = Pad(self.home)
        self.addCleanup(pad.close)
        killer = {"based_on": "chaser", "health": 100000, "damage": 1000}
        game = self.play(floor("Sc.....E"), env=pad.env, enemy_kinds={"chaser": killer})
        pad.send("plug")
        game.find("You Have Gone Off")
        game.settle()
        # The card heeds no press for half a second, which these taps must not prolong.
        pad.press(*["dpright"] * 8, *["dpdown"] * 32)
        self.assert_comes_into_view(game, LAST_ROW)
        game.press("Shift_L")
        game.settle()
        self.assert_comes_into_view(game, LAST_ROW)
        game.close()

    def test_a_new_run_offers_every_character_and_weapon(self):
        self.write_settings("open-everything=true")
        game = self.launch()
        self.desktop.xdotool("windowsize", "--sync", game.window, 800, 600)
        game.click("New Run…")
        details = game.find(r"One true wedge.*\s.*", "label")
        game.click("The Creamery")
        wait_for("no choice of weapon", lambda: not details.is_sensitive)
        game.click("The Endless Cave")
        game.click("Monk")
        game.find(r"Health 100 .*\s+Vespers: .*", "label")
        game.click("Fondue Fork")
        game.click("Start")
        game.begin()
        game.press("Escape")
        game.click("Save and Leave")
        game.find("Fondue Fork", "label")
        player = self.state_of(1)["player"]
        self.assertEqual((player["character"], player["weapon"]), ("monk", "fondue-fork"))
        game.close()

    def test_a_dungeon_with_a_start_leaves_no_other_choice(self):
        write_dungeon(self.slots / "slot-1" / "dungeons" / "fixed.json", floor("S......E"),
                      start={"character": "rat", "items": ["feta", "goat"]})
        game = self.launch()
        game.click("Dungeons")
        game.click("Play")
        game.find("You begin with: Feta, Goat")
        game.find("Rat", "button")
        game.find("Baguette", "button")
        self.assertEqual(list(game.matches("Caver", "button")), [])
        game.close()


if __name__ == "__main__":
    tap.main()
