import json

import tap
from editor_steps import choose_file, name_it, pick
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

NAME = "<b>%s & ../🧀"


class SlotsTest(WindowCase):
    def names(self, slot):
        folder = self.slots / f"slot-{slot}" / "dungeons"
        return sorted(json.loads(path.read_text())["name"] for path in folder.glob("*.json"))

    def wait_for_names(self, slot, *names):
        wait_for(f"{names} in slot {slot}", lambda: self.names(slot) == sorted(names))

    def choose(self, game, key):
        """Takes an item of the first dungeon's menu, by its mnemonic."""
        wait_for("the focus", game.has_focus)
        game.settle()
        game.click("More")
        game.settle()
        game.press(key)

    def test_rename_duplicate_copy_and_delete_with_undo(self):
        write_dungeon(self.slots / "slot-1" / "dungeons" / "a.json", floor("SE"), name=NAME)
        game = self.launch()
        game.click("Dungeons")
        self.choose(game, "3")
        self.wait_for_names(3, NAME)

        self.choose(game, "d")
        self.wait_for_names(1)
        game.find("No Dungeons Yet")
        game.click("Undo")
        self.wait_for_names(1, NAME)

        self.choose(game, "r")
        game.wait_for_dialog("Rename Dungeon")
        game.type("B")
        game.answer("Rename Dungeon", "Return")
        self.wait_for_names(1, "B")
        game.click("Dismiss")
        self.choose(game, "u")
        self.wait_for_names(1, "B", "B (Copy)")

        self.choose(game, "d")
        self.wait_for_names(1, "B (Copy)")
        game.close()
        self.assertEqual(sorted(path.name for path in game.slot_path(1, "dungeons").iterdir()),
                         [".dungeon-1.json.written", "a.json.original-1", "dungeon-1.json"])

    def test_import_and_export(self):
        source = write_dungeon(self.home / "in.json", floor("SE"), name=NAME, mine=[1])
        (self.home / "torn.json").write_text("{")
        game = self.launch()
        game.click("Slot 2")
        game.click("Dungeons")

        game.click("Import…")
        choose_file(game, "Import Dungeon", self.home / "torn.json")
        game.find(".*torn.json: line 1, column 2: .*")
        game.answer("Could Not Import the Dungeon", "Escape")

        game.click("Import…")
        choose_file(game, "Import Dungeon", source)
        self.wait_for_names(2, NAME)

        self.choose(game, "e")
        choose_file(game, "Export Dungeon", self.home / "out.json")
        wait_for("the export", (self.home / "out.json").exists)
        self.assertEqual((self.home / "out.json").read_bytes(),
                         game.slot_path(2, "dungeons", "dungeon-1.json").read_bytes())
        self.assertEqual(json.loads((self.home / "out.json").read_text())["mine"], [1])
        wait_for("the focus", game.has_focus)
        game.close()

    def test_damage_is_explained_kept_and_stays_in_its_slot(self):
        damaged = {self.slots / "slot-1" / name: "{ <torn"
                   for name in ("run.json", "records.json", "dungeons/a.json")}
        for path, text in damaged.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

        game = self.launch()
        game.click("Show Why")
        game.find(".*slot-1/run.json: line 1, column 3: expected a key.*")
        game.answer("Could Not Continue the Run", "Escape")
        game.click("Dungeons")
        game.find(".*dungeons/a.json: line 1, column 3.*")
        game.click("Back")
        game.click("Records")
        game.find(".*records.json: line 1, column 3.*")
        game.click("Back")

        game.click("Play")
        game.wait_frames(5)
        game.close()
        self.assertEqual(self.state_of(2)["status"], "playing")
        self.assertEqual({path: path.read_text() for path in damaged}, damaged)

    def test_damaged_files_offer_their_previous_copies(self):
        def restore(heading):
            game.click("Restore…")
            game.answer(heading, "Return")

        slot = self.slots / "slot-1"
        path = write_dungeon(slot / "dungeons" / "a.json", floor("S" + "." * 40 + "E"), name="Old")
        game = self.launch(path)
        game.begin()
        game.press("Escape")
        game.click("Save and Leave")
        game.click("Dungeons")
        self.choose(game, "r")
        name_it(game, "Rename Dungeon", "New")
        game.find("New", "list item")
        game.find("“a.json” .* is kept as .*/a.json.original-1")
        game.click("Dismiss")

        for damaged in (path, slot / "run.json"):
            damaged.write_text("{ torn")
        game.click("Back")
        game.click("Dungeons")
        restore("Could Not Open the Dungeon")
        game.find("Old", "list item")
        game.click("Dismiss")
        game.click("Back")
        restore("Could Not Continue the Run")
        game.find("Paused")
        game.close()

        self.assertEqual(self.state_of(1)["tick"], 0)
        kept = [each.read_text() for each in slot.rglob("*.unreadable-1")]
        self.assertEqual(kept, ["{ torn"] * 2)

    def test_no_name_pushes_a_button_out_of_a_small_window(self):
        def assert_in_view(*names):
            game.settle()
            for name in names:
                x, y, width, height = game.find(name, "button").box
                self.assertTrue(x + width <= game.corner[0] + 800
                                and y + height <= game.corner[1] + 600, name)
            self.assertIn("800x600", self.desktop.xdotool("getwindowgeometry", game.window))

        self.write_settings("window-size=(800, 600)")
        for slot, name in enumerate(("a\n\u2028" * 66, "W" * 200, "i"), 1):
            path = write_dungeon(self.slots / f"slot-{slot}" / "dungeons" / "a.json",
                                 floor("S...E", title=name[:40]), name=name, intro=name * 2,
                                 description=name * 50)
            game = self.launch(path, "--slot", slot)
            assert_in_view("Begin")
            game.click("Save and Leave")
            assert_in_view("Continue", "Records", "Create")
            game.click("Dungeons")
            game.click("Play")
            assert_in_view("Start")
            game.click("Start")
            game.wait_for_dialog("Replace the Run in Progress\\?")
            self.assertNotIn("\n", game.find("Slot . has a run.*").name)
            game.answer("Replace the Run in Progress\\?", "Escape")
            game.wait_for_no_dialog()
            game.close()

    def test_records_and_best_replays_are_each_dungeon_s_own(self):
        for name, hall in (("Long", "S.......E"), ("Short", "SE")):
            game = self.launch(write_dungeon(self.home / "a.json", floor(hall), name=name))
            self.desktop.xdotool("keydown", "d")
            game.find("You Got Out")
            self.desktop.xdotool("keyup", "d")
            game.close()

        game = self.launch()
        game.click("Records")
        game.find("0 kills · 0 coins · 0:00 .*")
        pick(game, "Dungeon", "Long")
        game.find("0 kills · 0 coins · 0:01 .*")
        game.click("Replays", "tab")
        game.find("Long", "list item")
        game.find("Short", "list item", index=1)
        game.press("Escape")
        game.find("New Run…")
        game.close()

    def test_a_new_run_asks_before_replacing_one(self):
        game = self.launch("--slot", 3, "--seed", 77)
        game.click("Back")
        game.click("New Run…", index=2)
        game.click("Start")
        game.answer("Replace the Run in Progress\\?", "Escape")
        self.assertEqual(game.read(3, "run.json")["seed"], "77")

        game.click("Start")
        game.answer("Replace the Run in Progress\\?", "alt+r")
        game.wait_frames(5)
        game.close()
        self.assertNotEqual(game.read(3, "run.json")["seed"], "77")
        self.assertEqual(game.read(3, "records.json")["runs"][0]["seed"], "77")

    def test_a_second_launch_withdraws_a_question(self):
        game = self.launch("--slot", 1, "--seed", 77)
        game.click("Back")
        game.click("New Run…")
        game.click("Start")
        game.wait_for_dialog("Replace the Run in Progress\\?")
        self.desktop.start(game.process.args[0], "endless-cave", "--slot", 2).wait()
        game.wait_until_gone("Replace the Run in Progress\\?")
        wait_for("the second run", game.slot_path(2, "run.json").exists)
        wait_for("the focus", game.has_focus)
        game.press("ctrl+w")
        game.wait_for_exit()
        self.assertEqual(game.read(1, "run.json")["seed"], "77")


if __name__ == "__main__":
    tap.main()
