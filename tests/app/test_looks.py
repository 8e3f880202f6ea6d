"""A dungeon's own pictures and themes, given to it through the window."""
import base64
import shutil
from pathlib import Path

import tap
from editor_steps import choose_file, drop_file, name_it, pick, point_at_tile, save
from window_case import WindowCase, wait_for

TOAD = Path(__file__).parent.parent / "data" / "picture-toad.png"


class LooksTest(WindowCase):
    def test_a_png_dropped_on_the_spawn_dresses_the_character(self):
        toad = shutil.copy(TOAD, self.home / "Old Toad.png")
        game = self.launch("--edit")
        source = drop_file(self, game, toad, *point_at_tile(game, 2, 7))
        game.find(".* wears this picture on every floor")
        source.kill()
        wait_for("the focus", game.has_focus)

        dungeon = save(game)
        self.assertEqual(base64.b64decode(dungeon["pictures"]["Old Toad"]), TOAD.read_bytes())
        self.assertEqual(dungeon["characters"]["caver"]["picture"], "old toad")
        game.click("Dungeon", "tab")
        game.click("Pictures", "tab")
        game.find("16 × 13 pixels, .*")
        game.find("Used in 1 Place")
        game.press("ctrl+z")
        self.assertFalse({"pictures", "characters"} & set(save(game)))

    def test_a_sheet_goes_out_and_comes_back_and_a_theme_is_derived(self):
        sheet = self.home / "sheet.png"
        game = self.launch("--edit")
        game.click("Dungeon", "tab")
        game.click("Themes", "tab")
        game.click("Derive a Theme")
        name_it(game, "New Theme", "swamp")
        pick(game, "Based on", "Hive")

        game.click("Enemies", "tab")
        game.click("Derive a Kind")
        name_it(game, "New Enemy Kind", "toad")
        game.click("Export the Sheet to Paint Over")
        choose_file(game, "Export the Sheet", sheet)
        wait_for("the sheet", sheet.exists)
        game.click("Choose a PNG, or Drop One Here")
        choose_file(game, "Choose a Picture", sheet)

        dungeon = save(game)
        self.assertEqual(dungeon["enemy_kinds"]["toad"]["picture"], "sheet")
        self.assertEqual([dungeon["pictures"]["sheet"][key] for key in ("columns", "rows")], [4, 5])
        self.assertEqual(dungeon["themes"], {"swamp": {"based_on": "hive"}})
        self.assertEqual(dungeon["floors"][0]["own_theme"], "swamp")


if __name__ == "__main__":
    tap.main()
