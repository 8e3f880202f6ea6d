"""Whole dungeons, made through the window alone."""
import tap
from editor_steps import FIRST, choose, drag, fill_in, name_it, pick, point_at_tile, save
from sketches import floor, run_tool, write_dungeon
from window_case import WindowCase, wait_for


class DesigningTest(WindowCase):
    def test_two_floors_with_a_key_a_door_and_a_table_are_built_and_played(self):
        game = self.launch("--edit")
        game.press("l")
        drag(game, (9, 1), (9, 13))
        game.click("Locked Door")
        drag(game, (9, 7))
        game.find("1 Problem")
        game.click("Key Carrier")
        drag(game, (6, 7))
        game.find("No Problems")

        game.click("Loot", "tab")
        game.click("Add a Table")
        name_it(game, "New Loot Table", "purse strings")
        pick(game, "What It Drops", "Coin")
        game.click("Count and Depths")
        fill_in(game, "Count", "7")
        game.find("Coin: 100% of rolls, 7 a roll on average")
        game.find("Coin came up in 1000 rolls")
        game.click("Floor", "tab")
        pick(game, "Drops", "purse strings")
        choose(game, "Add Floor", "g")
        game.click("Gallery of Seeds")
        game.click(r"Seed 3: \d+ steps · 6 enemies")
        game.find("The same in every run")
        self.assertEqual(save(game)["floors"][1]["generator"]["seed"], "3")

        game.click("Back")
        game.click("Play")
        game.click("Start")
        game.wait_frames(5)
        self.walk_to_floor_two(game)
        game.close()
        state = self.state_of(1)
        self.assertEqual([state["floor"], state["player"]["coins"], state["player"]["keys"]],
                         [2, 7, 0])

    def walk_to_floor_two(self, game):
        """The carrier, the door and the exit are all in the spawn's row."""
        def has_descended():
            game.press("e")
            return game.read(1, "run.json")["floor"] == 2

        game.move_to(1200, 420)
        self.desktop.xdotool("mousedown", 1)
        game.play_for(2.5)
        self.desktop.xdotool("mouseup", 1, "keydown", "d")
        wait_for("the second floor", has_descended)
        self.desktop.xdotool("keyup", "d")

    def test_a_kind_is_derived_changed_placed_renamed_and_guarded(self):
        game = self.launch("--edit")
        game.click("Gunner")
        game.click("Enemies", "tab")
        game.click("Derive a Kind")
        name_it(game, "New Enemy Kind", "<i>/50%s")
        game.click("Try “Idle” Earlier")
        game.click("Change “Volley 1”")
        game.click("Bursts and Turning")
        fill_in(game, "Bursts", "3")
        fill_in(game, "Health", "99999999", "Return")
        game.click("Body")
        fill_in(game, "Mass", "9", "Return")
        game.click("Body")
        game.click("1 changed: Mass", "label")
        game.click("Inherit “Mass” Again")
        game.click("<i>/50%s", "button")
        drag(game, (9, 3))
        game.click("Rename Kind")
        name_it(game, "Rename Everywhere", "marksman")

        dungeon = save(game)
        self.assertEqual(dungeon["enemy_kinds"], {"marksman": {
            "based_on": "gunner", "health": 1000000, "goals": ["idle", "shoot"],
            "volleys": [{"bursts": 3}]}})
        self.assertEqual(dungeon["floors"][0]["objects"][2]["kind"], "marksman")

        game.click("Delete Kind")
        game.answer("Delete a Kind That Is in Use\\?", "alt+d")
        game.click("1 Problem")
        game.click("Floor 1 at 9, 3: There is no enemy kind called “marksman”", "list item")
        game.find("marksman at 9, 3")
        game.press("ctrl+z")
        game.find("No Problems")
        game.close()

    def test_a_locked_room_outlasts_a_reroll(self):
        game = self.launch("--edit")
        game.press("h")
        drag(game, (7, 4), (12, 9))
        game.press("ctrl+l")
        before = save(game)["floors"][0]
        game.click("Reroll the Rest")
        game.find("Unsaved changes")
        after = save(game)["floors"][0]
        game.close()

        self.assertNotEqual(after["tiles"], before["tiles"])
        self.assertEqual(*([row[7:13] for row in each["tiles"][4:10]] for each in (before, after)))
        self.assertEqual(after["rooms"], before["rooms"])
        self.assertEqual(run_tool("check", game.slot_path(1, *FIRST)).stdout, "No problems\n")

    def test_a_playtest_from_the_pointer_shows_where_it_hurt(self):
        game = self.launch(write_dungeon(self.home / "a.json", floor("S#..^..E")), "--edit")
        point_at_tile(game, 2, 1, columns=10, rows=3)
        game.press("shift+F5")
        game.find("Point at an open tile, .*")
        point_at_tile(game, 3, 1, columns=10, rows=3)
        game.press("shift+F5")
        game.find("Playtest · .*")
        game.wait_frames(5)
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        self.desktop.xdotool("keyup", "d")
        game.press("F5")
        game.find(r"Last playtest here: \d:\d\d, \d+ damage")
        game.find("Saved")
        game.click("Hide the Path")
        game.wait_until_gone("Last playtest.*")
        game.close()
        self.assert_no_slot_is_used()

    def test_a_playtest_starts_as_it_was_set_up(self):
        hall = floor("S......E")
        hall["objects"] += [{"type": "lever", "id": "a", "x": 2, "y": 1},
                            {"type": "gate", "when": ["a"], "x": 4, "y": 1}]
        game = self.launch(write_dungeon(self.home / "a.json", hall, intro="Mind the rind."),
                           "--edit")
        game.click("Playtest Setup")
        game.find("Lever at 2, 1 · a")
        game.settle()
        # Backwards from the first chooser: Play, Reset, the lever and the opening words.
        game.press(*["shift+Tab"] * 3, "space", "shift+Tab", "space", "Escape")
        game.settle()
        game.press("F5")
        game.find("Mind the rind.")
        game.click("Begin")
        game.wait_frames(5)
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        self.desktop.xdotool("keyup", "d")
        game.press("F5")
        game.find("Saved")
        game.close()

    def test_a_floor_is_copied_to_another_dungeon(self):
        game = self.launch("expedition", "--edit")
        game.find("Floor canvas")
        game.press("ctrl+shift+v")
        game.find("The clipboard holds no floor.*")
        game.press("ctrl+shift+c")
        game.find("Floor 1 copied.*")
        game.click("Back")
        game.click("New Dungeon")
        game.find("Floor canvas")
        game.press("ctrl+shift+v")
        game.find("Unsaved changes")
        pasted = save(game)
        game.press("ctrl+z")
        game.find("Undone: Floor 2 added")
        self.assertEqual(len(save(game)["floors"]), 1)
        game.close()

        self.assertEqual(len(pasted["floors"]), 2)
        path = write_dungeon(self.home / "pasted.json", *pasted.pop("floors"), **pasted)
        self.assertEqual(run_tool("check", path).stdout, "No problems\n")


if __name__ == "__main__":
    tap.main()
