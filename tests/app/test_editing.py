import json

import tap
from editor_steps import FIRST, drag, fill_in, point_at_tile, save
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for


def places(painted):
    return {each.get("item", each["type"]): (each["x"], each["y"]) for each in painted["objects"]}


class EditingTest(WindowCase):
    def test_paint_save_restart_load_and_play_to_the_exit(self):
        game = self.launch()
        game.click("Dungeons")
        game.click("New Dungeon")
        drag(game, (6, 1), (6, 13))
        game.find("1 Problem")
        drag(game, (6, 7), button=3)
        game.find("No Problems")

        game.click("Select and Move")
        drag(game, (17, 7), (9, 7))
        game.click("Coin")
        drag(game, (4, 7))
        game.click("Lava")
        drag(game, (3, 7), (5, 7))
        game.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
        game.find("Redone: Coin placed")
        game.wait_until_gone("Redone: .*")
        self.assert_draws_nothing(game)

        painted = save(game)["floors"][0]
        self.assertEqual("".join(row[6] for row in painted["tiles"]), "#######.#######")
        self.assertEqual(places(painted), {"spawn": (2, 7), "exit": (9, 7), "coin": (4, 7)})
        self.assertNotIn("!", "".join(painted["tiles"]))
        game.close()

        game = self.launch()
        game.click("Dungeons")
        game.click("Edit")
        point_at_tile(game, 9, 7)
        game.find("9, 7 · Exit")
        game.click("Back")
        game.click("Play")
        game.click("Start")
        game.wait_frames(5)
        self.desktop.xdotool("keydown", "d")
        game.find("You Got Out")
        game.close()
        run, = game.read(1, "records.json")["runs"]
        self.assertEqual((run["dungeon"], run["won"], run["coins"]), ("New Dungeon", True, 1))

    def test_several_objects_are_edited_together_and_a_long_title_is_counted(self):
        def enemies():
            return [(each["y"], each.get("wave", 1)) for each in save(game)["floors"][0]["objects"]
                    if each["type"] == "enemy"]

        hall = floor("c.c.g.c", "S.....E")
        hall["objects"][1]["wave"] = 2
        game = self.launch(write_dungeon(self.slots.joinpath("slot-1", *FIRST), hall), "--edit")
        size = {"columns": 9, "rows": 4}
        game.click("Select and Move")
        drag(game, (1, 1), **size)
        game.press("ctrl+shift+l")
        game.find("3 × Chaser")
        self.desktop.xdotool("keydown", "ctrl")
        drag(game, (5, 1), **size)
        self.desktop.xdotool("keyup", "ctrl")
        game.find("4 objects")
        game.press("n", "shift+space")
        game.find("3 objects")

        fill_in(game, "Wave", "12", "Return")
        game.wait_until_gone("Give All This “Wave”")
        self.assertEqual(enemies(), [(1, 12), (1, 12), (1, 12), (1, 1)])
        game.press("ctrl+z")
        self.assertEqual(enemies(), [(1, 1), (1, 2), (1, 1), (1, 1)])
        game.click("Give All This “Wave”")
        drag(game, (3, 1), (4, 2), **size)
        self.assertEqual(enemies(), [(2, 1), (2, 1), (2, 1), (1, 1)])

        game.click("Title", "label")
        game.type("a" * 39 + "bcd")
        game.find("42/40")
        game.find("Too long: only the first 40 characters are kept")
        self.assertEqual(save(game)["floors"][0]["title"], "a" * 39 + "b")

    def test_a_generated_floor_and_a_loot_table(self):
        game = self.launch("--edit")
        game.click("Loot", "tab")
        game.click("Add a Table")
        game.wait_for_dialog("New Loot Table")
        game.type("<Rats> & co")
        game.answer("New Loot Table", "Return")
        game.click("Add Entry")
        game.find("50%")
        fill_in(game, "Weight", "3", "Return")
        game.find("75%")

        game.click("Floor", "tab")
        game.click("Add Floor")
        game.settle()
        game.press("g")
        game.find("Cave Generator")
        fill_in(game, "Enemies", "999", "Return")
        game.find("“enemies” is 999, but the cave has room for 350")
        game.press("ctrl+z")
        game.click("Seed: a new one each run", "label")
        game.type("x4-2" + "9" * 25)
        game.click("Rewards")
        game.click("Enemies drop", "combo box")
        game.settle()
        game.press("Down", "Return")
        # Saving takes in a number that is still being typed.
        fill_in(game, "Width", "5000")

        dungeon = save(game)
        generator = dungeon["floors"][1]["generator"]
        self.assertEqual((generator["width"], generator["enemies"], generator["enemy_loot"]),
                         (1024, 6, "<rats> & co"))
        self.assertEqual(generator["seed"], "42" + "9" * 17)
        self.assertEqual(dungeon["loot_tables"]["<rats> & co"]["entries"],
                         [{"item": "heal", "weight": 3}, {"item": "max-health", "weight": 1}])
        game.close()

    def test_a_battle_room_with_a_door_and_a_patrol(self):
        game = self.launch("--edit")
        drag(game, (6, 1), (6, 13))
        game.click("Locked Door")
        drag(game, (6, 7))
        game.find("1 Problem")
        game.click("Key Carrier")
        drag(game, (3, 3))
        game.find("No Problems")
        game.click("Patrol Route.*")
        drag(game, (1, 1))
        drag(game, (5, 1))
        game.click("Gunner")
        drag(game, (15, 3))
        game.click("Mark a Room")
        drag(game, (18, 13), (7, 1))
        fill_in(game, "Top", "2", "Return")
        game.click("Theme", "combo box")
        game.settle()
        game.press("Down", "Down", "Return")

        painted = save(game)["floors"][0]
        game.close()
        self.assertEqual(painted["theme"], "mine")
        self.assertEqual(painted["rooms"],
                         [{"kind": "battle", "x": 7, "y": 2, "width": 12, "height": 13}])
        self.assertEqual(painted["objects"][2:], [
            {"type": "door", "x": 6, "y": 7, "locked": True},
            {"type": "enemy", "kind": "key-carrier", "x": 3, "y": 3, "route": [[1, 1], [5, 1]]},
            {"type": "enemy", "kind": "gunner", "x": 15, "y": 3}])

    def test_a_floor_of_rooms_names_what_cannot_be_met_and_turns_into_paint(self):
        game = self.launch("--edit")
        game.click("Add Floor")
        game.settle()
        game.press("r")
        game.find("Rooms Generator")
        fill_in(game, "Battle rooms, at least", "60", "Return")
        game.find("“rooms” and “branches” come to as many as 66 rooms.*")
        fill_in(game, "Battle rooms, at most", "2", "Return")
        game.find("An example.*")
        self.assertEqual(save(game)["floors"][1]["generator"]["rooms"], [2, 2])

        game.click("Turn into Paint")
        kinds = [room["kind"] for room in save(game)["floors"][1]["rooms"]]
        game.close()
        self.assertEqual(kinds[:4], ["preparation", "battle", "battle", "end"])

    def test_a_playtest_comes_back_and_leaves_the_slot_alone(self):
        game = self.launch("--edit")
        game.click("Chaser")
        drag(game, (10, 2))
        game.press("F5")
        game.find("Playtest · .*")
        game.wait_frames(5)
        game.press("Escape")
        game.click("Back to Editor")
        game.find("Chaser at 10, 2")
        game.press("ctrl+z")
        game.find("Not saved yet")
        game.close()
        self.assert_no_slot_is_used()

    def test_every_way_out_asks_first(self):
        path = write_dungeon(self.home / "mine.json", floor("S...E"))
        game = self.launch(path, "--edit")
        game.press("Right", "Left", "space")
        game.find("Unsaved changes")

        def cancel():
            game.answer("Save Changes\\?", "Escape")
            wait_for("the focus", game.has_focus)

        game.click("Back")
        cancel()
        for keys in ("alt+F4", "ctrl+q", "ctrl+w"):
            game.press(keys)
            cancel()
        game.process.terminate()
        cancel()
        self.desktop.start(game.process.args[0], "--play").wait()
        cancel()
        game.press("F5")
        game.find("Playtest · .*")
        game.press("alt+F4")
        game.wait_for_dialog("Save Changes\\?")
        game.press("alt+s")
        game.wait_for_exit()
        self.assertEqual(json.loads(path.read_text())["floors"][0]["tiles"][1], "#..#..#")

    def test_a_failed_save_keeps_the_file_and_the_work(self):
        path = write_dungeon(self.slots.joinpath("slot-1", *FIRST), floor("S...E"))
        old = path.read_bytes()
        path.chmod(0o444)
        game = self.launch(path, "--edit")
        game.press("space", "alt+F4")
        game.answer("Save Changes\\?", "Return")
        game.find(".*dungeon-1.json: Permission denied")
        game.answer("Could Not Save the Dungeon", "Escape")
        self.assertEqual(path.read_bytes(), old)

        path.chmod(0o644)
        wait_for("the focus", game.has_focus)
        self.assertEqual(save(game)["floors"][0]["tiles"][1], "#..#..#")
        game.close()

    def test_saving_asks_before_replacing_an_outside_edit(self):
        path = write_dungeon(self.slots.joinpath("slot-1", *FIRST), floor("S...E"))
        game = self.launch(path, "--edit")
        theirs = write_dungeon(path, floor("SE")).read_bytes()
        game.press("space", "ctrl+s")
        game.wait_for_dialog("Replace the Changed File\\?")
        self.assertEqual(path.read_bytes(), theirs)
        game.press("alt+r")
        game.find("Saved")
        self.assertEqual(game.read(1, *FIRST)["floors"][0]["tiles"][1], "#..#..#")
        wait_for("the focus", game.has_focus)
        game.close()


if __name__ == "__main__":
    tap.main()
