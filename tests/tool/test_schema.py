"""Holds the JSON Schema, the shipped dungeons and the format's page to one another."""
import copy
import json
import unittest
from pathlib import Path

import tap
from sketches import run_tool

try:
    from jsonschema import Draft202012Validator
except ImportError as error:
    tap.skip_all(f"needs jsonschema: {error}")

ROOT = Path(__file__).resolve().parents[2]
TEXT = (ROOT / "data" / "dungeon.schema.json").read_text()
SCHEMA = json.loads(TEXT)


def keys_of(schema):
    for record in (schema, *schema["$defs"].values()):
        for variant in record.get("oneOf", record.get("anyOf", [record])):
            yield from variant.get("properties", {}).items()


def keys_by_path(schema, shape, path=()):
    """Each key's shape, by the keys and the types of record that lead to it."""
    if "$ref" in shape:
        shape = schema["$defs"][shape["$ref"].split("/")[-1]]
    for variant in shape.get("oneOf", []):
        yield from keys_by_path(schema, variant, (*path, variant["properties"]["type"]["const"]))
    for inner in shape.get("items"), shape.get("additionalProperties"):
        if isinstance(inner, dict):
            yield from keys_by_path(schema, inner, path)
    for key, inner in shape.get("properties", {}).items():
        yield (*path, key), inner
        yield from keys_by_path(schema, inner, (*path, key))


class SchemaTest(unittest.TestCase):
    def assert_valid(self, dungeon):
        self.assertEqual([error.json_path for error in
                          Draft202012Validator(SCHEMA).iter_errors(dungeon)], [])

    def test_the_file_is_what_the_tool_prints(self):
        self.assertEqual(TEXT, run_tool("schema").stdout,
                         "run: cave-aged-tool schema > data/dungeon.schema.json")
        Draft202012Validator.check_schema(SCHEMA)

    def test_the_shipped_dungeons_keep_to_it(self):
        paths = sorted((ROOT / "data" / "dungeons").glob("*.json"))
        self.assertEqual(len(paths), 6)
        for path in paths:
            self.assert_valid(json.loads(path.read_text()))
            self.assert_valid(json.loads(run_tool("generate", path.stem).stdout))

    def test_it_refuses_mistakes_and_lets_foreign_keys_be(self):
        sound = {"format": "cave-aged/dungeon", "version": 2, "x-mine": 1, "floors": [
            {"tiles": ["#.~^!*-"], "objects": [{"type": "door", "x": 1, "y": 0}]},
            {"generator": {"width": 9}}], "enemy_kinds": {"a": {"goals": ["idle"]}}}
        self.assert_valid(sound)
        for path, key, value in [
                ((), "nmae", "a"), ((), "floors", []), (("floors", 0), "tiles", ["?"]),
                (("floors", 0), "gravity", 5), (("floors", 0, "objects", 0), "coins", 1),
                (("floors", 1, "generator"), "rooms", [1, 2]),
                (("floors", 1, "generator"), "seed", 7), (("enemy_kinds", "a"), "goals", ["fly"])]:
            spoilt = record = copy.deepcopy(sound)
            for step in path:
                record = record[step]
            record[key] = value
            self.assertFalse(Draft202012Validator(SCHEMA).is_valid(spoilt), key)

    def test_a_key_that_the_release_would_have_kept_has_a_since(self):
        released = json.loads((ROOT / "tests/data/release-0.1/dungeon.schema.json").read_text())
        old = dict(keys_by_path(released, released))
        records = {path[:-1] for path in old}
        self.assertIn(("floors", "objects", "enemy"), records)
        for path, shape in keys_by_path(SCHEMA, SCHEMA):
            if path[:-1] in records:
                self.assertEqual("x-since" in shape, path not in old, path)

    def test_every_key_is_described_there_and_in_the_manual(self):
        page = "".join((ROOT / "docs" / f"{name}.md").read_text()
                       for name in ("format", "enemies", "looks", "templates"))
        self.assertEqual([key for key, shape in keys_of(SCHEMA)
                          if not {"title", "description"} & set(shape)], [])
        self.assertEqual(sorted({key for key, _ in keys_of(SCHEMA) if f"`{key}`" not in page}), [])


if __name__ == "__main__":
    tap.main()
