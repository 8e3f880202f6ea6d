"""Writes what a slot remembers of its finished runs."""
import json
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"


def result(dungeon, floor, won=False, **more):
    return {"dungeon": dungeon, "seed": "1", "won": won, "floor": floor, "kills": 9 * floor,
            "coins": 7 * floor, "ticks": 9000 * floor, "date": "2026-03-01T12:00:00Z", **more}


def write_records(slot, results):
    slot.mkdir(parents=True, exist_ok=True)
    (slot / "records.json").write_text(json.dumps(
        {"format": "cave-aged/records", "version": 2, "runs": results}))


def write_progress(slot, share=1.0, **feats):
    """The book has that share of the enemies, items and weapons, and of the combos."""
    book = {"enemy_kinds": [], "items": [], "weapons": []}
    for name in ("rules.json", "library.json"):
        definitions = json.loads((DATA / name).read_text())
        for chapter, names in book.items():
            names += definitions[chapter]
    book["combos"] = [combo["title"].lower() for item in definitions["items"].values()
                      for combo in item.get("combos", [])]

    slot.mkdir(parents=True, exist_ok=True)
    (slot / "progress.json").write_text(json.dumps({
        "format": "cave-aged/progress", "version": 1,
        "book": {chapter: names[:round(share * len(names))] for chapter, names in book.items()},
        "feats": [{"name": name.replace("_", "-"), "best": best} for name, best in feats.items()]}))
