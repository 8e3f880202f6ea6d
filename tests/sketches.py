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
    path.write_text(json.dumps({"format": "cave-aged/dungeon", "version": 1, "name": "Sketch",
                                "floors": floors, **keys}))
    return path


def run_tool(*arguments, **options):
    return subprocess.run([os.environ["CAVE_AGED_TOOL"], *map(str, arguments)],
                          capture_output=True, text=True, timeout=120, **options)
