"""The commands `playtest` and `replay`."""
import json
import re
import struct
import tempfile
import unittest
from pathlib import Path

import tap
from sketches import floor, run_tool, write_dungeon


class PlaytestTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_dungeon(self.folder / "a.json", floor("S.C.E"), floor("S" + "c" * 9 + "E", depth=200))

    def tool(self, *arguments, status=0):
        done = run_tool(*arguments, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_a_failure_is_not_proven_and_says_where_and_how(self):
        report = json.loads(self.tool("playtest", "a.json", "--runs", 3, "--json").stdout)
        self.assertEqual([report[key] for key in ("runs", "wins", "deaths", "stuck", "verdict")],
                         [3, 0, 3, 0, "not-proven"])
        self.assertEqual([(each["cleared"], each["earned"]) for each in report["floors"]],
                         [(3, 50), (0, 0)])
        self.assertEqual([(each["seed"], each["floor"], each["kind"])
                          for each in report["mishaps"]], [(n, 2, "chaser") for n in "123"])
        text = self.tool("playtest", "a.json", "--runs", 3).stdout
        self.assertRegex(text, "(?s)^0% won.*0 to 57%.*Not proven.*Chaser’s blows")

    def test_the_report_says_what_was_taken(self):
        shop = floor("S.......E")
        shop["objects"] += [{"type": "stand", "x": 3, "y": 1, "item": "emmental", "price": 0},
                            {"type": "rack", "x": 6, "y": 1, "weapon": "big"}]
        write_dungeon(self.folder / "b.json", shop, weapons={"big": {"damage": 99}})
        free, kept = (
            json.loads(self.tool("playtest", "b.json", "--runs", 2, "--json", *flags).stdout)
            for flags in ([], ["--weapon", "launcher"]))
        always = {"offered": 2, "taken": 2, "runs": 2, "wins": 2}
        self.assertEqual([free[key] for key in ("builds", "items", "weapons", "keeps_weapon")],
                         [1, {"emmental": always}, {"big": always}, False])
        self.assertEqual((kept["weapons"]["big"]["taken"], kept["keeps_weapon"]), (0, True))
        self.assertRegex(self.tool("playtest", "b.json", "--runs", 2).stdout,
                         "(?s)Different builds: 1 of 2.* 2 +2 +100 %  Emmental")

    def test_a_manner_and_the_rooms_are_in_the_report(self):
        write_dungeon(self.folder / "b.json",
                      floor("S...!!...E", rooms=[{"x": 7, "y": 1, "width": 4, "height": 1}]))
        plain, hampered = (
            json.loads(self.tool("playtest", "b.json", "--runs", 2, "--json", *flags).stdout)
            for flags in ([], ["--style", "Rusher", "--without", "dash", "--without", "fire"]))
        self.assertEqual((plain["wins"], plain["floors"][0]["rooms"]),
                         (2, [{"x": 7, "y": 1, "health_lost": 0, "deaths": 0}]))
        self.assertEqual([hampered[key] for key in ("wins", "style", "without")],
                         [0, "rusher", ["dash", "fire"]])
        self.assertIn("dash, double-jump, wall-jump, fire",
                      self.tool("playtest", "b.json", "--without", "legs", status=2).stderr)
        ways = json.loads(self.tool("cheap-ways", "b.json", "--runs", 2, "--json").stdout)["ways"]
        self.assertEqual([(way["without"], way["shows"]) for way in ways if "without" in way],
                         [("dash", "nothing"), ("fire", "does-without")])

    def test_tuning_writes_only_a_difficulty_that_gets_there(self):
        write_dungeon(self.folder / "b.json", floor("S..cc", "...cE", exit_kills=1))
        found = json.loads(self.tool("tune", "b.json", "--floor", 1, "--win-rate", "40%", "--json",
                                     "-o", "c.json").stdout)
        tuned = json.loads((self.folder / "c.json").read_text())
        self.assertEqual(tuned["floors"][0]["difficulty"], found["difficulty"])
        self.assertIn("The nearest was 100%", self.tool(
            "tune", "a.json", "--floor", 1, "--win-rate", "0,4", "-o", "d.json", status=1).stdout)
        self.assertFalse((self.folder / "d.json").exists())
        for flags in ([], ["--win-rate", 40], ["--win-rate", "nan"], ["--win-rate", "0.4x"]):
            self.assertIn("--win-rate", self.tool("tune", "b.json", *flags, status=2).stderr)

    def test_the_output_does_not_depend_on_the_threads(self):
        reports = {self.tool("playtest", "endless-cave", "--floor", 7, "--runs", 9, "--json",
                             "--threads", threads).stdout for threads in (1, 2, 7)}
        self.assertEqual(len(reports), 1)

    def test_the_heat_map_is_of_the_hardest_floor(self):
        done = self.tool("playtest", "a.json", "--runs", 2, "--heatmap", "heat.png")
        self.tool("render", "a.json", "--floor", 2, "-o", "plain.png")
        heat, plain = ((self.folder / name).read_bytes() for name in ("heat.png", "plain.png"))
        self.assertIn("floor 2", done.stderr)
        self.assertEqual(struct.unpack(">II", heat[16:24]), (13 * 48, 3 * 48))
        self.assertNotEqual(heat, plain)

    def test_a_changed_replay_exits_1_and_names_the_tick(self):
        self.tool("playtest", "vault", "--runs", 1, "--weapon", "grater", "--record", "r.json")
        self.assertEqual(json.loads(self.tool("replay", "r.json").stdout)["status"], "won")
        replay = json.loads((self.folder / "r.json").read_text())
        replay["dungeon"]["floors"][0]["depth"] = 9
        (self.folder / "r.json").write_text(json.dumps(replay))
        done = self.tool("replay", "r.json", status=1)
        self.assertEqual(done.stdout, "")
        self.assertLessEqual(int(re.search(r"r\.json: .*tick (\d+)", done.stderr)[1]), 60)

    def test_a_script_is_recorded_across_a_save(self):
        (self.folder / "steps.json").write_text('[{"ticks": 70, "move": [1, 1], "fire": true}]')
        self.tool("simulate", "endless-cave", "--inputs", "steps.json", "--save", "s.json")
        end = self.tool("simulate", "--resume", "s.json", "--inputs", "steps.json", "--record",
                        "r.json").stdout
        self.assertEqual(json.loads(end)["tick"], 140)
        self.assertEqual(self.tool("replay", "r.json").stdout, end)

    def test_bad_usage_and_bad_files(self):
        write_dungeon(self.folder / "lost.json", floor("..E"))
        for status, words, *arguments in (
                (2, "from 1 to 10000", "playtest", "a.json", "--runs", 0),
                (2, "novice, average, expert", "playtest", "a.json", "--skill", "%s"),
                (2, "no floor 3", "playtest", "a.json", "--floor", 3),
                (2, "no/r.json", "playtest", "a.json", "--runs", 1, "--record", "no/r.json"),
                (1, "lost.json: .*no spawn", "playtest", "lost.json"),
                (2, "a.json: .*cave-aged/replay", "replay", "a.json"),
                (2, "none.json", "replay", "none.json")):
            self.assertRegex(self.tool(*arguments, status=status).stderr, words)


if __name__ == "__main__":
    tap.main()
