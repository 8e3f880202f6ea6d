"""Small dungeons for the tests that work from outside."""
import json
import os
import subprocess

MARKS = {"S": {"type": "spawn"}, "E": {"type": "exit"}, "T": {"type": "treasure"},
         "c": {"type": "enemy", "kind": "chaser"}, "g": {"type": "enemy", "kind": "gunner"},
         "k": {"type": "pickup", "item": "key"}, "L": {"type": "door", "locked": True},
         "C": {"type": "chest", "coins": 50}}


def floor(*rows, **keys):
    """Puts a wall round the rows. The letters in MARKS become objects."""
    wall = "#" * (len(rows[0]) + 2)
    rows = [wall, *(f"#{row}#" for row in rows), wall]
    return {"tiles": ["".join("." if mark in MARKS else mark for mark in row) for row in rows],
            "objects": [{**MARKS[mark], "x": x, "y": y} for y, row in enumerate(rows)
                        for x, mark in enumerate(row) if mark in MARKS], **keys}


def write_dungeon(path, *floors, **keys):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"format": "cave-aged/dungeon", "version": 2, "name": "Sketch",
                                "floors": floors, **keys}))
    return path


def write_outfitted_dungeon(path, **changes):
    """It has a weapon, an item and a character of its own. `changes` are to the item."""
    hall = floor("S.....E")
    hall["objects"] += [{"type": "rack", "weapon": "sniper", "x": 2, "y": 1},
                        {"type": "pickup", "item": "ruby", "x": 4, "y": 1},
                        {"type": "stand", "stock": "hoard", "x": 5, "y": 1}]
    return write_dungeon(
        path, hall, loot_tables={"hoard": {"entries": [{"item": "ruby", "weight": 1}]}},
        weapons={"sniper": {"based_on": "wheel", "title": "Long <Tom>", "damage": 100}},
        items={"ruby": {"based_on": "coin", "title": "Red Ruby", "amount": 50, **changes}},
        characters={"Giant": {"based_on": "wader", "description": "Tall & wet", "health": 300}})


def write_map(folder):
    """A room of Tiled's in which no tile has a class: 1 is its floor, 2 and 3 are its walls."""
    rows = ["2,3,2,3,2", "3,1,1,1,3", "2,3,2,3,2"]
    folder.mkdir(exist_ok=True)
    (folder / "stone.tsx").write_text(
        '<tileset name="stone" tilewidth="16" tileheight="16" tilecount="3" columns="3">'
        '<image source="stone.ppm" width="48" height="16"/></tileset>')
    (folder / "stone.ppm").write_bytes(b"P6 48 16 255\n" + (
        b"\xc0\xa0\x70" * 16 + b"\x50\x50\x70" * 16 + b"\x30\x60\x50" * 16) * 16)
    (folder / "room.tmx").write_text(
        '<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="stone.tsx"/><layer width="5" height="3">'
        f'<data encoding="csv">{",".join(rows)}</data></layer><objectgroup>'
        '<object type="start" x="16" y="16" width="16" height="16"/></objectgroup></map>')
    return folder / "room.tmx"


def run_tool(*arguments, **options):
    return subprocess.run([os.environ["CAVE_AGED_TOOL"], *map(str, arguments)],
                          capture_output=True, text=True, timeout=120, **options)
