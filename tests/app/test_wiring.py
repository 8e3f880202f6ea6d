"""Puzzles, wired and played through the window alone."""
import tap
from editor_steps import FIRST, drag, pick, point_at_tile, save
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for


def links(dungeon):
    """By its type, what each object of the first floor refers to."""
    objects = dungeon["floors"][0]["objects"]
    return {each["type"]: each.get("when", each.get("to"))
            for each in objects if "when" in each or "to" in each}


class WiringTest(WindowCase):
    def test_a_lever_a_gate_and_an_ambush_are_wired_by_dragging_and_played(self):
        """All but the chaser are in the spawn's row, where the cover ends the walk."""
        game = self.launch("--edit")
        game.press("l")
        drag(game, (9, 1), (9, 13))
        for thing, tiles in [("Gate", [(9, 7)]), ("Lever", [(8, 7)]), ("Zone", [(11, 6), (12, 8)]),
                             ("Cover", [(13, 7)]), ("Chaser", [(17, 2)])]:
            game.click(thing)
            drag(game, *tiles)

        game.press("w")
        drag(game, (8, 7), (5, 3))
        game.find("A wire ends on an object, such as a gate or an enemy")
        drag(game, (8, 7), (9, 7))
        game.find("Go to “Lever at 8, 7”")
        drag(game, (12, 7), (17, 2))
        game.find("Go to “Zone at 11, 6”")
        game.find("No Problems")
        game.press("F7")
        game.find("Solved in [2-4] steps")
        game.click("1. .*lever-1.*", "list item")
        game.find("8, 7 · Lever · lever-1")
        self.assertEqual(links(save(game)), {"gate": ["lever-1"], "enemy": ["zone-1"]})

        game.click("Back")
        game.click("Play")
        game.click("Start")
        game.wait_frames(1)
        self.walk_right(game, 2)
        game.close()
        before = self.state_of(1)
        self.assertEqual([before["signals"], before["enemies"]],
                         [{"lever-1": False, "zone-1": False}, []])
        self.assertLess(before["player"]["x"], 9)

        game = self.launch()
        game.click("Continue")
        game.find("Paused")
        game.press("Escape")
        game.begin()
        self.walk_right(game, 1)
        game.close()
        after = self.state_of(1)
        self.assertTrue(after["signals"]["lever-1"])
        self.assertGreater(after["player"]["x"], 11)
        self.assertEqual([enemy["kind"] for enemy in after["enemies"]], ["chaser"])

    def walk_right(self, game, seconds):
        self.desktop.xdotool("keydown", "d")
        game.play_for(seconds)
        self.desktop.xdotool("keyup", "d")

    def open_bench(self):
        bench = floor("S........", ".........", "........E")
        bench["objects"] += [{"type": kind, "x": x, "y": y} for kind, x, y in [
            ("lever", 2, 2), ("gate", 8, 2), ("speaker", 4, 3), ("teleporter", 5, 3),
            ("door", 7, 3)]]
        write_dungeon(self.slots.joinpath("slot-1", *FIRST), bench)
        game = self.launch(self.slots.joinpath("slot-1", *FIRST), "--edit")
        game.find("Floor canvas")
        return game

    def test_keys_and_forms_make_follow_and_cut_wires(self):
        game = self.open_bench()
        size = {"columns": 11, "rows": 5}
        game.press("w", "n", "n", "Return", "n", "Return")
        game.find("Lever at 2, 2 works Gate at 8, 2")

        game.click("Go to “Lever at 2, 2”")
        game.find("Go to “Gate at 8, 2”")
        pick(game, "Wired to", "Door at 7, 3")
        game.click("Place and Id")
        game.click("Id", "")
        game.press("ctrl+a")
        game.type("Brass")
        game.press("Return")
        game.click("Go to “Door at 7, 3”")
        pick(game, "One way", "Left")
        pick(game, "Wired from", "Gate at 8, 2")
        pick(game, "Wires that must be on", "Any")
        game.click("Remove “Lever at 2, 2”")

        drag(game, (5, 3), (1, 1), **size)
        drag(game, (4, 3), **size)
        game.click("Add a Page")
        pick(game, "Wired from", "Lever at 2, 2")
        dungeon = save(game)
        self.assertEqual(links(dungeon),
                         {"gate": ["brass"], "door": ["gate-1"], "teleporter": "spawn-1"})
        speaker, _, door = dungeon["floors"][0]["objects"][-3:]
        self.assertEqual([speaker["pages"], door["one_way"], door.get("needs")],
                         [[{"when": ["brass"]}], "left", None])

        # The wire from the lever bows over this tile.
        drag(game, (2, 2), **size)
        point_at_tile(game, 5, 2, **size)
        left, top, width, height = game.find("Floor canvas").box
        game.move_to(left + width / 2, top + height / 2 - 0.7 * min(width // 12, 56))
        game.find("Gate at 8, 2 · Click to go there")
        game.click_here()
        game.find("Go to “Door at 7, 3”")

        game.press("F5")
        game.find("Show Signals")
        game.press("F4")
        wait_for("the signals to show", lambda: game.find("Show Signals").is_pressed)

    def test_a_dead_end_shows_its_steps_and_the_solution_follows_an_edit(self):
        trap = floor("S......E")
        trap["objects"] += [{"type": "lever", "id": "a", "once": True, "x": 3, "y": 1},
                            {"type": "gate", "when": ["a"], "invert": True, "x": 6, "y": 1}]
        game = self.launch(write_dungeon(self.home / "trap.json", trap), "--edit")
        game.click("1 Problem")
        game.click(".*Lever “a”.*", "list item")
        game.find("A dead end in 1 step")
        game.click("Hide the Steps")
        game.wait_until_gone("A dead end in 1 step")

        game.click("Show the Solution")
        game.find("Solved in 1 step")
        game.press("w")
        drag(game, (3, 1), (6, 1), columns=10, rows=3)
        game.find("No sure way through was found")
        game.press("ctrl+z")
        game.find("Solved in 1 step")


if __name__ == "__main__":
    tap.main()
