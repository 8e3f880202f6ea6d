"""A dungeon's own weapons, items and characters, through the tool."""
import json
import tempfile
import unittest
from pathlib import Path

import tap
from sketches import run_tool, write_outfitted_dungeon


class OwnDefinitionsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.dungeon = write_outfitted_dungeon(self.folder / "own.json")

    def succeed(self, *arguments):
        done = run_tool(*arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_they_can_be_chosen(self):
        script = self.folder / "script.json"
        script.write_text('[{"ticks": 40, "move": [1, 0]}]')
        outfit = ("--character", "GIANT", "--weapon", "sniper")
        player = json.loads(
            self.succeed("simulate", self.dungeon, "--inputs", script, *outfit))["player"]
        self.assertEqual([player[key] for key in ("character", "health", "damage", "coins")],
                         ["giant", 300, 100, 50])
        report = json.loads(self.succeed("playtest", self.dungeon, "--runs", 1, "--json", *outfit))
        self.assertEqual((report["character"], report["weapon"]), ("giant", "sniper"))

        refusal = run_tool("simulate", self.dungeon, "--inputs", script, "--weapon", "bow")
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("sniper, launcher", refusal.stderr)

    def test_a_table_drops_its_own_item(self):
        self.assertIn("ruby", self.succeed("loot", self.dungeon, "hoard", "--json"))

    def test_tiled_carries_them(self):
        self.succeed("convert", self.dungeon, self.folder / "plain.json")
        for name in ("own.tmx", "own.tmj"):
            self.succeed("convert", self.dungeon, self.folder / name)
            self.succeed("convert", self.folder / name, self.folder / "back.json")
            self.assertEqual((self.folder / "back.json").read_text(),
                             (self.folder / "plain.json").read_text())

    def test_an_item_is_drawn_by_its_look(self):
        def draw(**changes):
            picture = self.folder / "floor.png"
            self.succeed("render", write_outfitted_dungeon(self.dungeon, **changes), "-o", picture)
            return picture.read_bytes()

        self.assertEqual(draw(), draw(look="coin"))
        self.assertEqual(len({draw(), draw(look="key"), draw(look="../no such art")}), 3)


if __name__ == "__main__":
    tap.main()
