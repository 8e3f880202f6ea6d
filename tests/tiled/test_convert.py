"""The tool's convert, to and from Tiled's maps, and through the real Tiled."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from sketches import run_tool, write_dungeon

OBJECTS = [
    {"type": "spawn", "x-note": {"a": [1, None]}, "b": "", "other_keys": 1},
    {"type": "enemy", "kind": "wall", "wave": 2, "loot": "rats", "route": [[3, 0], [0, 1], [9, 9]]},
    {"type": "enemy", "kind": "gunner", "x-wave": "last", "route": [[1, 1]]},
    {"type": "enemy", "kind": "unheard-of", "route": []},
    {"type": "tint", "width": 3, "height": 2, "colour": "#0080ff"},
    {"type": "pickup", "item": "key"},
    {"type": "chest", "locked": True, "coins": 1000000},
    {"type": "darts", "facing": "up", "every": 0.1 + 0.2, "delay": 1.5},
    {"type": "stand", "item": "heal", "price": 0},
    *({"type": "lever", "id": f"l{number}"} for number in range(10)),
    {"type": "teleporter", "to": "l3", "when": [f"l{9 - number}" for number in range(10)]},
    {"type": "speaker", "pages": [{"text": "Hi", "when": ["l0"], "invert": True}]},
    *({"type": "sign", "text": text, "names_keys": True}
      for text in (' <"Café">\n & \\ 洞窟 😀\n', "", "\n", "a\tb\r\x01\uffff", "007")),
]
FLOOR = {
    "view": "side", "gravity": 33.5, "title": "true", "theme": "mine", "depth": 4,
    "exit_kills": 0.25, "reroll_on_load": True, "spawning": {"enemy_every": 15, "z": 1},
    "tiles": ["#.~^!*-", ".......", "#######"], "zebra": 1, "apple": 2,
    "rooms": [{"kind": "shop", "x": 1, "y": 0, "width": 4, "height": 2, "x-who": "me"}],
    "objects": [{"x": index % 8, "y": index // 8, **keys} for index, keys in enumerate(OBJECTS)],
    "painted_from": {"type": "ledges", "seed": str(2**64 - 1)},
    "locked_areas": [{"x": 2, "y": 1, "width": 1, "height": 1}],
}
DUNGEON = {
    "author": "A & B", "description": "One\nTwo", "endless": True, "x-own": [True],
    "loot_tables": {"rats": {"fair": True, "entries": [{"item": "coin", "weight": 3}]}},
    "enemy_kinds": {"wall": {"based_on": "runner", "speed": 1 / 3}},
}
UNNAMED = """<map width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="town"><tile id="2" type="Pond"/></tileset>
<layer><data encoding="csv">1,2,3,4</data></layer></map>"""


class ConvertTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_dungeon(cls.folder / "full.json", FLOOR, **DUNGEON)
        for name in ("full.tmx", "full.tmj"):
            run_tool("convert", "full.json", name, cwd=cls.folder, check=True)

    def convert(self, *arguments, status=0):
        done = run_tool("convert", *arguments, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def rewritten(self, name, *options):
        self.convert(name, "out.json", *options)
        return (self.folder / "out.json").read_text()

    def run_tiled(self, *arguments):
        places = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
        subprocess.run(arguments, cwd=self.folder, check=True, capture_output=True, timeout=120,
                       env={**os.environ, **dict.fromkeys(places, str(self.folder)),
                            "QT_QPA_PLATFORM": "offscreen"})

    def test_an_export_imports_back_unchanged(self):
        for name in ("full.tmx", "full.tmj"):
            self.assertEqual(self.rewritten(name), self.rewritten("full.json"))

    @unittest.skipUnless(shutil.which("tiled"), "Tiled is not installed")
    def test_it_is_unchanged_after_tiled_has_saved_it(self):
        for source in ("full.tmx", "full.tmj"):
            for form, name in (("tmx", "again.tmx"), ("json", "again.tmj")):
                self.run_tiled("tiled", "--export-map", form, source, name)
                self.assertEqual(self.rewritten(name), self.rewritten("full.json"), (source, name))

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")
    def test_tiled_draws_each_tile_differently(self):
        self.run_tiled("tmxrasterizer", "--show-layer", "tiles", "full.tmj", "drawn.ppm")
        _, size, _, pixels = (self.folder / "drawn.ppm").read_bytes().split(b"\n", 3)
        self.assertEqual(size, b"336 144")
        starts = [[3 * (336 * y + 48 * x) for y in range(48)] for x in range(7)]
        tiles = {b"".join(pixels[at:at + 3 * 48] for at in tile) for tile in starts}
        self.assertEqual(len(tiles), 7)

    def test_a_map_from_the_release_is_migrated_as_its_dungeon_is(self):
        released = Path(__file__).resolve().parent.parent / "data" / "release-0.1"
        dungeon = json.loads(self.rewritten(released / "dungeon-odd.json"))
        self.assertIn("is kept as “x-wave”", self.convert(released / "map-odd.tmx", "out.json"))
        self.assertEqual(json.loads((self.folder / "out.json").read_text()),
                         {**dungeon, "floors": dungeon["floors"][:1]})

    def test_a_designer_can_edit_properties(self):
        text = (self.folder / "full.tmx").read_text()
        edited = text.replace('"1000000"', '"5"').replace('"mine"', '"desert"')
        (self.folder / "edited.tmx").write_text(edited, encoding="utf-16")
        floor = json.loads(self.rewritten("edited.tmx"))["floors"][0]
        self.assertEqual((floor["theme"], floor["objects"][6]["coins"]), ("desert", 5))

    def test_a_generated_floor_is_painted_first(self):
        where = ("--floor", 3, "--seed", 7)
        self.convert("endless-cave", "third.TMJ", *where)
        painted = json.loads(run_tool("generate", "endless-cave", *where).stdout)
        self.assertEqual(json.loads(self.rewritten("third.TMJ"))["floors"], painted["floors"])

    def test_map_says_what_tiles_are(self):
        (self.folder / "town.tmx").write_text(UNNAMED)
        self.assertIn("town:0, town:1, town:2 (Pond), town:3", self.convert("town.tmx", "out.json"))
        made = json.loads(self.rewritten("town.tmx", "--map", "town:0, town:1=Wall",
                                         "--map", "Pond=water"))
        self.assertEqual((made["name"], made["floors"][0]["tiles"]), ("town", ["##~."]))
        self.assertIn("does not use “town:9”",
                      self.convert("town.tmx", "out.json", "--map", "town:9=wall"))
        for arguments, words in [(["town.tmx", "--map", "town:0=hedge"], "wall, open"),
                                 (["town.tmx", "--floor", 2], "no floor 2"),
                                 (["full.json", "--map", "a=wall"], "--map")]:
            self.assertIn(words, self.convert(*arguments, "refused.json", status=2))
        self.assertFalse((self.folder / "refused.json").exists())

    def test_a_map_is_known_whatever_it_is_called(self):
        for source, name in [("full.tmj", "map.json"), ("full.tmx", "map.xml"),
                             ("full.json", "dungeon.tmj")]:
            shutil.copy(self.folder / source, self.folder / name)
            made = json.loads(self.rewritten(name))
            self.assertEqual(made["floors"], json.loads(self.rewritten("full.json"))["floors"])
        self.assertIn("another name", self.convert("map.json", "map.json", status=2))
        self.assertIn("this is a Tiled map", run_tool("check", self.folder / "map.json").stderr)

    def test_an_ldtk_project_is_sent_to_its_tiled_export(self):
        for name in ("world.ldtk", "world.json"):
            (self.folder / name).write_text('{"__header__": {"app": "LDtk"}, "levels": []}')
            self.assertRegex(self.convert(name, "out.json", status=2), "LDtk.*Tiled export")
            self.assertRegex(run_tool("check", self.folder / name).stderr, "LDtk.*Tiled export")


if __name__ == "__main__":
    tap.main()
