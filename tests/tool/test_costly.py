"""Files within the limits that are made to be costly. The caps are far above what each needs."""
import json
import os
import resource
import tempfile
import unittest
from pathlib import Path

import tap
from sketches import floor, run_tool, write_dungeon

MIB = 1 << 20
CROWD = 19990
LOOT = {"a": {"entries": [{"table": "b", "count": 99}]},
        "b": {"entries": [{"table": "rare", "count": 99}]},
        "rare": {"fair": True, "entries": [{}] * 255 + [{"item": "coin", "weight": 1e-4}]}}


def hall(side, *objects, **keys):
    inside = floor("S" + "." * (side - 3), *["." * (side - 2)] * (side - 4),
                   "." * (side - 3) + "E", **keys)
    return {**inside, "objects": inside["objects"] + list(objects)}


def heap(what, x, y, **keys):
    return [{"type": what, "x": x, "y": y, **keys}] * CROWD


def harmless(**keys):
    return {"based_on": "chaser", "damage": 0, "damage_per_depth": 0, **keys}


class CostlyTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("wait.json", '[{"ticks": 60}]')

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def tool(self, *arguments, status=0, seconds=6, megabytes=200, env=None):
        def cap():
            # The sanitizers reserve terabytes, and are several times slower.
            if os.environ["CAVE_SANITIZED"] == "false":
                resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MIB,) * 2)
                resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

        done = run_tool(*arguments, cwd=self.folder, preexec_fn=cap, env=env)
        self.assertEqual(done.returncode, status, done.stderr[-500:])
        return done

    def play(self, *floors, flags=(), **keys):
        write_dungeon(self.folder / "a.json", *floors, **keys)
        return json.loads(self.tool("simulate", "a.json", "--inputs", "wait.json", *flags).stdout)

    def record(self, flag, *floors):
        """A save or a replay of a short run."""
        self.play(*floors or [floor("S.E")], flags=(flag, "kept.json"))
        return json.loads((self.folder / "kept.json").read_text())

    def pad(self, document, padding, name="padded.json"):
        return self.write(name, json.dumps(document)[:-1] + f", {padding}}}")

    def test_thousands_of_gates_shut_on_a_crowd_in_every_other_tick(self):
        clock = {"type": "relay", "id": "r", "when": ["r"], "invert": True, "x": 0, "y": 0}
        places = [{"x": 5 + 2 * (i % 95), "y": 5 + i // 95} for i in range(CROWD // 2)]
        gates = [{"type": "gate", "when": ["r"], **at} for at in places]
        state = self.play(hall(200, clock, *gates, *({"type": "enemy", **at} for at in places)))
        self.assertEqual(len(state["enemies"]), CROWD // 2)

    def test_a_padded_replay_plays(self):
        nest = '{"a":' * 25 + "{}" + "}" * 25
        padded = self.pad(self.record("--record"), f'"mine": [{",".join([nest] * 153000)}]')
        self.assertIn("unknown key “mine”", self.tool("replay", padded).stderr)

    def test_a_padded_save_is_resumed_and_saved_again(self):
        save = self.record("--save")
        save["dungeon"]["mine"] = [{}] * 1900000
        save["world"]["mine"] = [0] * 1900000
        del save["recording"]
        self.tool("simulate", "--resume", self.write("padded.json", json.dumps(save)),
                  "--inputs", "wait.json", "--save", "again.json")
        again = json.loads((self.folder / "again.json").read_text())
        self.assertEqual(again["tick"], 120)
        self.assertTrue(again["dungeon"]["mine"] == save["dungeon"]["mine"])
        self.assertTrue(again["recording"]["start"]["world"] == save["world"])

    def test_the_largest_file_is_held_no_more_than_twice(self):
        replay, long = self.record("--record"), "a" * (127 * MIB)
        for padding in (f'"mine": "{long}"', f'"{long}": 0'):
            self.tool("replay", self.pad(replay, padding), megabytes=340)

    def test_migrating_costs_no_more_than_reading(self):
        odd = hall(8, *heap("enemy", 3, 3, wave=0, id=[], **{"x-id": 0}))
        write_dungeon(self.folder / "old.json", *[odd] * 5, version=1)
        self.tool("convert", "old.json", "new.json")
        self.assertEqual((self.folder / "new.json").read_text().count('"x-wave"'), 5 * CROWD)

    def test_a_padded_map_is_imported(self):
        room = {"width": 2, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": []}
        padded = self.pad(room, f'"mine": [{"1," * 3000000}{"{}," * 900000}]', "padded.tmj")
        self.tool("convert", padded, "out.json")
        self.assertIn('".."', (self.folder / "out.json").read_text())

    def test_a_million_unknown_keys_are_kept_with_few_warnings(self):
        torch = {"type": "torch", "x": 1, "y": 1, **{f"k{i}": i for i in range(250)}}
        write_dungeon(self.folder / "a.json", hall(5, *[torch] * 3900))
        warnings = self.tool("convert", "a.json", "out.json", seconds=10).stderr.splitlines()
        self.assertEqual(len(warnings), 1001)
        self.assertIn("more warnings", warnings[-1])
        written = json.loads((self.folder / "out.json").read_text())
        self.assertEqual(written["floors"][0]["objects"][-1], torch)

    def test_endless_problems_leave_room_for_the_fatal_one(self):
        crowded = {"objects": [{"type": "spawn", "x": 1, "y": 1}] * 9000}
        write_dungeon(self.folder / "a.json", *[crowded] * 27, {"objects": []})
        lines = self.tool("check", "a.json", status=1).stdout.splitlines()
        self.assertLess(len(lines), 21000)
        self.assertIn("There is no spawn", "".join(lines[-5:]))

    def test_endless_names_are_refused(self):
        write_dungeon(self.folder / "a.json", *(
            {"objects": [{"type": "enemy", "kind": f"{number}-{i}"} for i in range(20000)]}
            for number in range(16)))
        # GLib leaks its table of interned names on purpose, each time that it outgrows it.
        env = {**os.environ, "LSAN_OPTIONS": "detect_leaks=0"}
        self.assertIn("different names", self.tool("check", "a.json", status=2, env=env).stderr)

    def test_a_replay_holds_no_more_objects_than_a_dungeon_can(self):
        replay = self.record("--record")
        replay["dungeon"]["floors"] += [{"objects": [{"type": "torch"}] * 20000}] * 26
        done = self.tool("replay", self.write("a.json", json.dumps(replay)), status=2)
        self.assertIn("“objects” is over the limit of 500000 in all", done.stderr)

    def test_tables_that_drop_nothing_cost_nothing(self):
        tables = {**LOOT, "rare": {"fair": True, "entries": [{}] * 256}}
        write_dungeon(self.folder / "a.json", loot_tables=tables, *[
            {"generator": {"width": 200, "height": 200, "pickups": 4000, "pickup_loot": "a"}}])
        self.assertNotIn('"pickup"', self.tool("generate", "a.json", seconds=2).stdout)
        odds = self.tool("loot", "a.json", "a", "--rolls", 100000, "--json", seconds=2).stdout
        self.assertEqual(json.loads(odds)["items"]["nothing"]["rolled"], 100000)

    def test_the_heaviest_tables_stock_a_floor(self):
        cave = {"generator": {"width": 200, "height": 200, "pickups": 4000, "pickup_loot": "a"}}
        for each in (cave, hall(9, *heap("stand", 4, 4, stock="a"))):
            self.assertEqual(self.play(each, loot_tables=LOOT)["tick"], 60)

    def test_a_crowd_with_the_heaviest_table_dies_at_once(self):
        pool = floor("S.....E", "###!###", view="side")
        pool["objects"] += heap("enemy", 4, 1, loot="a")
        self.assertEqual(self.play(pool, loot_tables=LOOT)["player"]["kills"], CROWD)

    def test_a_heap_of_the_largest_summoners_plays(self):
        kind = harmless(radius=2, goals=["shoot"], shoot_range=64, shoot_every=0.05, wind_up=0,
                        volleys=[{"count": 64, "summon": "dummy"}])
        state = self.play(hall(100, *heap("enemy", 30, 30, kind="k")), enemy_kinds={"k": kind})
        self.assertEqual(state["tick"], 60)

    def test_a_playtest_of_many_huge_floors_keeps_few_heat_maps(self):
        huge = {"generator": {"width": 1024, "height": 1024, "fill": 0.01, "seed": 1}}
        write_dungeon(self.folder / "a.json", floor("S#E"), *[huge] * 255)
        done = self.tool("playtest", "a.json", "--runs", 1, "--json", megabytes=300)
        self.assertEqual(json.loads(done.stdout)["stuck"], 1)

    def test_ten_thousand_rerolls_in_a_row_are_one(self):
        replay = self.record("--record", {"reroll_on_load": True,
                                          "generator": {"width": 500, "height": 500}})
        replay["recording"]["rerolls"] = {"count": 10000}
        done = self.tool("replay", self.write("a.json", json.dumps(replay)), status=1)
        self.assertIn("a hash first differs at tick 0", done.stderr)


if __name__ == "__main__":
    tap.main()
