"""The editor's pages for weapons, items and characters."""
import tap
from editor_steps import fill_in, name_it, pick, save, search
from window_case import WindowCase


class GearTest(WindowCase):
    def open_page(self, page):
        game = self.launch("--edit")
        game.click("Gear", "tab")
        game.click(page, "tab")
        return game

    def test_a_weapon_is_derived_changed_and_tried_on_the_range(self):
        game = self.open_page("Weapons")
        game.click("Derive a Weapon")
        name_it(game, "New Weapon", "Cannon")
        game.find(r"\d+ damage a second on the firing range")
        fill_in(game, "Damage", "3000", "Tab")
        game.find(r"\d{4,} damage a second on the firing range")
        game.click("Show the Firing Range")
        game.wait_until_gone(".* on the firing range")
        game.click("Change “Volley”")
        fill_in(game, "Spread \\(°\\)", "40", "Tab")
        weapon = save(game)["weapons"]["Cannon"]
        self.assertEqual((weapon["based_on"], weapon["damage"], weapon["volley"]["spread"]),
                         ("launcher", 3000, 40))

        game.click("Inherit “Volley” Again")
        self.assertNotIn("volley", save(game)["weapons"]["Cannon"])
        game.press("ctrl+z")
        self.assertEqual(save(game)["weapons"]["Cannon"], weapon)

    def test_an_item_is_made_from_nothing_and_starts_a_run(self):
        game = self.open_page("Items")
        game.click("Derive an Item")
        name_it(game, "New Item", "tithe")
        game.click("Add a Trigger")
        pick(game, "Set off by", "Killing an enemy")
        pick(game, "Action", "Give or take coins")
        game.find("Killing an enemy → Give or take coins")
        game.click("Add “Companion”")
        game.click("Add a Combo")
        game.click("Price and Tags")
        game.click("Tags", "", index=1)
        game.type("Coin, pet,")

        game.click("Dungeon", "tab")
        game.click("Add “Starting gear”")
        search(game, "Items", "tithe")
        search(game, "Items", "Feta")
        game.find("Remove “Feta”")
        dungeon = save(game)
        item = dungeon["items"]["tithe"]
        self.assertEqual((item["triggers"], item["tags"], item["companion"]),
                         ([{"on": "kill", "do": "coins"}], ["coin", "pet"], {}))
        self.assertEqual(dungeon["start"], {"items": ["tithe", "feta"]})
        game.find("No Problems")

    def test_a_character_borrows_a_look_and_an_ability(self):
        game = self.open_page("Characters")
        game.click("Derive a Character")
        name_it(game, "New Character", "abbot")
        pick(game, "Look", "Monk")
        search(game, "Ability", "Vespers")
        self.assertEqual(save(game)["characters"]["abbot"],
                         {"based_on": "caver", "look": "monk", "ability": "vespers"})

    def test_a_table_drops_a_weapon(self):
        game = self.launch("--edit")
        game.click("Loot", "tab")
        game.click("Add a Table")
        name_it(game, "New Loot Table", "arms")
        search(game, "What It Drops", "Weapon: Grater")
        self.assertEqual(save(game)["loot_tables"]["arms"]["entries"][0]["weapon"], "grater")


if __name__ == "__main__":
    tap.main()
