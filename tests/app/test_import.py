"""The page on which a Tiled map is given its meanings."""
import json

import tap
from editor_steps import choose, choose_file, save, search
from sketches import floor, write_dungeon, write_map
from window_case import WindowCase, wait_for

RING = ["#####", "#...#", "#####"]


def write_foreign_map(path):
    """Another game's, as JSON: grass, a hedge round it, and two objects that differ by name."""
    def thing(name, x, **properties):
        return {"name": name, "gid": 4, "x": 16 * x, "y": 32, "properties": properties}

    kinds = {"mole": {"based_on": "runner"}}
    path.write_text(json.dumps({
        "width": 5, "height": 3, "tilewidth": 16, "tileheight": 16,
        "properties": {"depth": "deep", "dungeon.enemy_kinds": json.dumps(kinds)},
        "tilesets": [{"firstgid": 1, "name": "garden", "tileproperties": {"2": {"wet": True}}}],
        "layers": [
            {"name": "Grass", "data": [1] * 7 + [3] + [1] * 7},
            {"name": "Hedge", "data": [2 * (tile == "#") for tile in "".join(RING)]},
            {"name": "Things", "type": "objectgroup",
             "objects": [thing("Hero", 1), {**thing("Mole", 3, kind="mole"), "type": "enemy"}]}]}))
    return path


class ImportTest(WindowCase):
    def test_a_json_map_is_given_meanings_by_layer_property_and_name(self):
        game = self.launch(write_foreign_map(self.home / "garden.json"))
        game.find("1 Warning")
        game.press("Down", "Return")
        game.settle()
        game.press("Home", "Down", "Down", "Return")
        game.find("Wall", "label")
        game.click("Property “wet”", "label")
        search(game, "Meaning", "River")
        game.click("Things", "label")
        game.click(r"Hero, used 1 time: \?", "image")
        search(game, "Meaning", "Spawn")
        game.find("1 tile has no meaning yet.*")
        game.press("alt+s", "alt+i")
        game.find("Unsaved changes")
        made = save(game)["floors"][0]
        self.assertEqual((made["view"], made["tiles"]), ("side", ["#####", "#.~.#", "#####"]))
        self.assertEqual(made["objects"][0], {"type": "spawn", "x": 1, "y": 1})
        game.close()

    def test_a_map_joins_unsaved_work_as_one_step(self):
        path = write_dungeon(self.home / "mine.json", floor("S...E"))
        game = self.launch(path, "--edit")
        game.press("space")
        game.find("Unsaved changes")

        game.press("ctrl+o")
        choose_file(game, "Open Dungeon", write_map(self.home / "map"))
        game.find("Add as Floor")
        game.press("alt+Left")
        game.find("Unsaved changes")

        choose(game, "Menu", "m")
        choose_file(game, "Import a Tiled Map", write_foreign_map(self.home / "garden.json"))
        game.click("Add as Floor")
        game.find("Unsaved changes")
        game.press("ctrl+s")
        game.find("Saved")
        both = json.loads(path.read_text())
        self.assertEqual(both["floors"][1]["objects"][0]["kind"], "mole")
        self.assertIn("mole", both["enemy_kinds"])
        self.assertNotEqual(both["floors"][0]["tiles"], floor("S...E")["tiles"])

        game.press("ctrl+z", "ctrl+s")
        wait_for("the undoing", lambda: "mole" not in path.read_text())
        self.assertEqual(json.loads(path.read_text())["floors"], both["floors"][:1])
        game.close()

    def test_an_ldtk_project_is_sent_to_its_tiled_export(self):
        (self.home / "world.json").write_text('{"jsonVersion": "1.5.3", "levels": []}')
        game = self.launch()
        game.click("Dungeons.*")
        game.click("Import.*")
        choose_file(game, "Import Dungeon", self.home / "world.json")
        game.find(".*LDtk project.*Tiled export.*")
        game.answer("Could Not Import the Dungeon", "Escape")
        game.close()


if __name__ == "__main__":
    tap.main()
