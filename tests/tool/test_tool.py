import json
import struct
import tempfile
import unittest
from pathlib import Path

import tap
from sketches import floor, run_tool, write_dungeon


class ToolTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def tool(self, *arguments, status=0):
        done = run_tool(*arguments, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def simulate(self, steps, *arguments):
        (self.folder / "inputs.json").write_text(json.dumps(steps))
        return json.loads(self.tool("simulate", "--inputs", "inputs.json", *arguments).stdout)

    def test_simulate_takes_an_outfit_and_prints_doors_and_hostile_shots(self):
        write_dungeon(self.folder / "a.json", floor("E.L..S.............g"))
        state = self.simulate([{"ticks": 140}], "a.json", "--character", "Prospector",
                              "--weapon", "wheel")
        self.assertEqual([state["player"][key] for key in ("max_health", "damage", "weapon")],
                         [90, 65, "wheel"])
        self.assertEqual(state["doors"], [{"x": 3, "y": 1, "locked": True}])
        self.assertEqual([shot["hostile"] for shot in state["projectiles"]], [True])

    def test_a_ripeness_stays_with_its_save(self):
        write_dungeon(self.folder / "a.json", floor("E..S.............g"))
        mild = self.simulate([], "a.json")
        self.simulate([], "a.json", "--ripeness", 1, "--save", "run.json")
        ripe = self.simulate([], "--resume", "run.json")
        self.assertEqual([mild["ripeness"], ripe["ripeness"]], [0, 1])
        self.assertEqual(ripe["enemies"][0]["health"], 1.25 * mild["enemies"][0]["health"])

    def test_a_second_player_has_their_own_steps_and_can_leave_a_save(self):
        painted = floor("E..S..........!")
        painted["objects"].append({"type": "pickup", "item": "damage", "x": 9, "y": 1})
        write_dungeon(self.folder / "a.json", painted)
        steps = [{"ticks": 200, "second": {"move": [1, 0]}}]
        pair = self.simulate(steps, "a.json", "--players", 2, "--save", "run.json")
        self.assertEqual([(each["down"], each["damage"]) for each in pair["players"]],
                         [(False, 25), (True, 35)])
        self.assertEqual(pair["player"] | {"down": False}, pair["players"][0])

        alone = self.simulate([{}], "--resume", "run.json", "--players", 1, "--save", "run.json")
        again = self.simulate([], "--resume", "run.json", "--players", 2)
        self.assertEqual([len(alone["players"]), again["players"][1]["damage"]], [1, 35])

        self.simulate(steps, "a.json")
        warnings = self.tool("simulate", "a.json", "--inputs", "inputs.json").stderr
        self.assertIn("--players 2", warnings)

    def test_the_daily_run_can_be_played_as_it_is_printed(self):
        daily = json.loads(self.tool("daily", "--date", "2027-03-02", "--json").stdout)
        state = self.simulate([], *self.tool("daily", "--date", "2027-03-02").stdout.split())
        self.assertEqual([state["ripeness"], state["player"]["weapon"]],
                         [daily["ripeness"], daily["weapon"]])

    def test_a_script_can_use_the_ability_and_simulate_prints_what_is_held(self):
        painted = floor("S.....E")
        painted["objects"] += [{"type": "pickup", "item": "butter", "x": x, "y": 1} for x in (2, 3)]
        write_dungeon(self.folder / "a.json", painted)
        state = self.simulate([{"ticks": 30, "move": [1, 0]}, {"ability": True, "swap": True}],
                              "a.json", "--character", "rat")
        self.assertEqual([state["player"][key] for key in ("items", "cooldown", "spare_weapon")],
                         [["butter", "butter"], 0.15, None])

    def test_no_output_replaces_a_file_that_its_command_needs(self):
        write_dungeon(self.folder / "a.json", floor("SE"))
        write_dungeon(self.folder / "m.tmx.png", floor("SE"))
        (self.folder / "link.png").symlink_to("a.json")
        (self.folder / "tune").write_text("anything")
        (self.folder / "idle.json").write_text("[]")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        play = "simulate a.json --inputs idle.json"
        for command in ("render a.json -o a.json", "render a.json -o link.png",
                        "sound tune -o ./tune", "playtest a.json --heatmap a.json",
                        "playtest a.json --record a.json", "convert m.tmx.png m.tmx",
                        f"{play} --save a.json", f"{play} --record idle.json",
                        f"{play} --save b.json --record b.json"):
            self.assertIn("needs that file", self.tool(*command.split(), status=2).stderr)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_every_output_keeps_what_it_replaces_and_says_where(self):
        for name, command in (("v.png", "render vault -o v.png"), ("v.wav", "sound pause -o v.wav"),
                              ("v.tmx", "convert vault v.tmx"),
                              ("w.tmj.png", "convert vault w.tmj"),
                              ("h.png", "playtest vault --runs 1 --heatmap h.png")):
            (self.folder / name).write_text("a week of work")
            kept = Path(self.tool(*command.split()).stderr.split(" is kept as ")[1].strip())
            self.assertNotIn("kept", self.tool(*command.split()).stderr)
            self.assertEqual(kept.read_text(), "a week of work")

    def test_no_name_reaches_the_terminal_as_a_control(self):
        name = "red\x1b[31m\x9b2J\x7f\nforged"
        hall = floor("Sc.E", depth=50)
        hall["objects"][1]["kind"] = name
        kinds = {name: {"based_on": "chaser"}}
        write_dungeon(self.folder / "a.json", hall, enemy_kinds=kinds, **{name: 1})
        write_dungeon(self.folder / "b.json", hall)
        write_dungeon(self.folder / "c.json", hall, enemy_kinds={**kinds, name.upper(): {}})
        write_dungeon(self.folder / "d.json", hall, items={name: {"based_on": "heal"}},
                      loot_tables={"t": {"entries": [{"item": name}]}})
        for command in ("check b.json", "check b.json --json", "check c.json", "generate a.json",
                        "generate b.json", "playtest a.json --runs 1", "playtest b.json",
                        "playtest a.json --runs 1 --json", f"check {name}", "loot d.json t",
                        "loot d.json t --json", "list d.json"):
            done = run_tool(*command.split(" "), cwd=self.folder)
            self.assertIn("red", done.stdout + done.stderr, command)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b\x7f]|\nforged", command)
        written = json.loads(self.tool("generate", "a.json").stdout)
        self.assertIn(name, written["enemy_kinds"])

    def test_check_reports_and_sets_the_status(self):
        self.assertEqual(self.tool("check", "endless-cave").stdout, "No problems\n")
        write_dungeon(self.folder / "a.json", floor("SE"), floor("S#E"), nmae="x")
        problems = json.loads(self.tool("check", "a.json", "--json", status=1).stdout)["problems"]
        self.assertEqual([(p["severity"], p["code"], p["floor"], p["x"], p["y"]) for p in problems],
                         [("error", "exit-unreachable", 2, 3, 1),
                          ("warning", "unknown-key", None, None, None)])

    def test_list_names_what_is_built_in_and_a_dungeons_own(self):
        write_dungeon(self.folder / "a.json", floor("SE"), version=2,
                      weapons={"sniper": {"title": "Long Tom"}})
        built_in = json.loads(self.tool("list", "--json").stdout)
        own = json.loads(self.tool("list", "a.json", "--json").stdout)
        self.assertEqual(own, {**built_in, "weapons": ["sniper", *built_in["weapons"]]})
        self.assertLessEqual({"heal", "feta"}, set(built_in["items"]))
        self.assertEqual([name in built_in["bosses"] for name in ("sphinx", "chaser")],
                         [True, False])
        self.assertRegex(self.tool("list", "a.json").stdout, "sniper +Long Tom")
        self.tool("list", "missing.json", status=2)

    def test_generate_gives_the_floor_that_a_run_finds(self):
        where = ("--floor", 6, "--seed", 2**64 - 1)
        self.tool("generate", "endless-cave", *where, "-o", "made.json")
        self.assertEqual(self.tool("generate", "endless-cave", *where).stdout,
                         (self.folder / "made.json").read_text())
        made, real = self.simulate([], "made.json"), self.simulate([], "endless-cave", *where)
        self.assertEqual((made["enemies"], made["pickups"]), (real["enemies"], real["pickups"]))
        chaser = json.loads((self.folder / "made.json").read_text())["enemy_kinds"]["chaser"]
        self.assertIn(chaser["health"] + chaser["health_per_depth"] * 6,
                      [enemy["health"] for enemy in made["enemies"]])

    def test_loot_gives_exact_odds_and_repeatable_rolls(self):
        write_dungeon(self.folder / "a.json", floor("SE"), loot_tables={
            "rats": {"entries": [{"item": "coin", "weight": 3, "count": 2}, {"table": "upgrades"},
                                 {"item": "key", "weight": 4, "min_depth": 5}]},
            "loop": {"entries": [{"table": "loop"}]}})
        asked = ("loot", "a.json", " Rats", "--rolls", 400, "--json")
        printed = self.tool(*asked).stdout
        items = json.loads(printed)["items"]
        self.assertEqual([items["coin"]["chance"], items["coin"]["expected"],
                          items["heal"]["chance"]], [0.75, 1.5, 0.05])
        self.assertEqual(sum(item["rolled"] for item in items.values()), 400)
        self.assertEqual(items["coin"]["dropped"], 2 * items["coin"]["rolled"])
        self.assertEqual(self.tool(*asked).stdout, printed)
        self.assertNotEqual(self.tool(*asked, "--seed", 2).stdout, printed)
        self.assertRegex(self.tool("loot", "a.json", "rats", "--depth", 5).stdout, r"key +50 %")

        self.assertIn("leads back", self.tool("loot", "a.json", "loop", status=1).stderr)
        self.assertIn("“mice”", self.tool("loot", "a.json", "mice", status=2).stderr)
        self.assertIn("from 0 to", self.tool(*asked, "--rolls", -1, status=2).stderr)

    def test_loot_says_when_its_odds_are_measured(self):
        write_dungeon(self.folder / "a.json", floor("SE"), loot_tables={
            "heap": {"entries": [{"table": "pile", "count": 9}]},
            "pile": {"entries": [{"item": "coin", "count": 90}]}})
        heap, pile = (json.loads(self.tool("loot", "a.json", name, "--json").stdout)
                      for name in ("heap", "pile"))
        self.assertEqual([heap["measured"], heap["items"]["coin"]["expected"]], [100000, 256])
        self.assertEqual([pile["measured"], pile["margin"]], [0, 0])
        self.assertIn("measured", self.tool("loot", "a.json", "heap").stdout)
        self.assertNotIn("measured", self.tool("loot", "a.json", "pile").stdout)

    def test_render_writes_a_picture_of_the_floor(self):
        write_dungeon(self.folder / "a.json", floor("S.c.E"))
        self.tool("render", "a.json", "-o", "a.png")
        header = (self.folder / "a.png").read_bytes()
        self.assertEqual(header[1:4], b"PNG")
        self.assertEqual(struct.unpack(">II", header[16:24]), (7 * 48, 3 * 48))

    def test_convert_is_stable_and_can_keep_one_floor(self):
        self.tool("convert", "endless-cave", "once.json")
        self.tool("convert", "once.json", "between.cavedungeon")
        self.tool("convert", "between.cavedungeon", "twice.json")
        self.assertEqual((self.folder / "once.json").read_text(),
                         (self.folder / "twice.json").read_text())
        self.tool("convert", "once.json", "one.json", "--floor", 7)
        floors = json.loads((self.folder / "one.json").read_text())["floors"]
        self.assertEqual([only["depth"] for only in floors], [7])

    def test_simulate_saves_and_resumes(self):
        first = {"ticks": 100, "move": [1, 1], "aim": [-3, 0], "fire": True}
        second = {"ticks": 50, "dash": True}
        self.simulate([first], "endless-cave", "--save", "save.json", "--weapon", "Launcher")
        resumed = self.simulate([second], "--resume", "save.json")
        self.assertEqual(resumed, self.simulate([first, second], "endless-cave"))
        self.assertEqual(resumed["tick"], 150)

    def test_simulate_stops_at_the_end(self):
        write_dungeon(self.folder / "a.json", floor("S.E"))
        state = self.simulate([{"ticks": 900, "move": [1, 0]}], "a.json")
        self.assertEqual(state["status"], "won")
        self.assertLess(state["tick"], 20)

    def test_a_damaged_file_is_named_and_harms_nothing(self):
        (self.folder / "bad.json").write_text('{\n  "format": oops')
        (self.folder / "out.json").write_text("precious")
        self.assertIn("bad.json: line 2, column 13",
                      self.tool("convert", "bad.json", "out.json", status=2).stderr)
        self.assertEqual((self.folder / "out.json").read_text(), "precious")

    def test_bad_usage_says_what_is_wrong(self):
        write_dungeon(self.folder / "a.json", floor(".E"))
        (self.folder / "in.json").write_text("[]")
        for arguments, status, words in [
            ([], 2, "Usage"),
            (["check"], 2, "usage"),
            (["check", "gone.json"], 2, "gone.json"),
            (["generate", "a.json", "--floor", 2], 2, "there is no floor 2"),
            (["generate", "a.json", "--seed", -1], 2, "--seed"),
            (["generate", "a.json", "-o", "no/such/folder.json"], 2, "no/such/folder.json"),
            (["render", "a.json"], 2, "-o"),
            (["daily", "--date", "2027-02-30"], 2, "YYYY-MM-DD"),
            (["playtest", "a.json", "--ripeness", 11], 2, "from 0 to 10"),
            (["playtest", "a.json", "--players", 3], 2, "from 1 to 2"),
            (["convert", "a.json", "b.txt"], 2, ".json"),
            (["simulate", "a.json"], 2, "--inputs"),
            (["simulate", "a.json", "--inputs", "in.json", "--weapon", "x"], 2, "--weapon"),
            (["simulate", "a.json", "--inputs", "in.json"], 1, "Floor 1: There is no spawn"),
        ]:
            self.assertIn(words, self.tool(*arguments, status=status).stderr)


if __name__ == "__main__":
    tap.main()
