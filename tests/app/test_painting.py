"""The canvas: its tools, its keys and its view."""
import tap
from editor_steps import FIRST, choose, choose_file, drag, fill_in, pick, point_at_tile, save
from sketches import floor, write_dungeon
from window_case import WindowCase

# The places of these keys.
A, S, R, Z, X, B = 38, 39, 27, 52, 53, 56


def inside(painted):
    return [row[1:-1] for row in painted["tiles"][1:-1]]


class PaintingTest(WindowCase):
    SIZE = {"columns": 10, "rows": 7}

    def open_blank(self):
        path = write_dungeon(self.slots.joinpath("slot-1", *FIRST),
                             floor(*["." * 8] * 4, "S......E"))
        return self.launch(path, "--edit")

    def test_tiled_s_keys(self):
        game = self.open_blank()
        game.press("p")
        drag(game, (1, 1), (3, 3), **self.SIZE)
        game.click("River")
        game.press("f")
        drag(game, (2, 2), **self.SIZE)
        game.press("b")
        drag(game, (5, 1), **self.SIZE)
        self.desktop.xdotool("keydown", "shift")
        drag(game, (8, 1), **self.SIZE)
        self.desktop.xdotool("keyup", "shift")
        game.press("e")
        drag(game, (3, 1), **self.SIZE)

        game.press("r")
        drag(game, (1, 1), (3, 3), **self.SIZE)
        game.press("ctrl+c", "y", "ctrl+v")
        point_at_tile(game, 6, 3, **self.SIZE)
        game.press("z", "x")
        drag(game, (6, 3), **self.SIZE)
        self.assertEqual(inside(save(game)["floors"][0]),
                         ["###.~~~~", "#~#.###.", "##..#~#.", ".....##.", "........"])
        game.close()

    def test_the_keyboard_alone_paints_selects_and_moves(self):
        game = self.open_blank()
        game.press("ctrl+Left", "ctrl+Up", "Right", "Down", "bracketright", "space")
        game.press("bracketleft", "l", "Right", "Right", "Right", "Return", "ctrl+Right", "Left",
                   "Return")
        game.press("o", "Down", "Return", "Down", "Left", "Escape")
        game.press("r", "Up", "Up", "Return", "Right", "Return", "Return", "Down", "Down", "Return")
        self.assertEqual(inside(save(game)["floors"][0]),
                         ["##.#####", "##......", "......##", "........", "........"])
        game.close()

    def test_space_pans_and_the_wheel_zooms_about_the_pointer(self):
        game = self.open_blank()
        point_at_tile(game, 2, 2, **self.SIZE)
        self.desktop.xdotool("keydown", "space", "sleep", 0.1, "mousemove_relative", 56, 0,
                             "sleep", 0.1, "keyup", "space", "sleep", 0.1,
                             "mousemove_relative", 56, 0)
        game.find("3, 2 · Ground")
        self.desktop.xdotool("keydown", "ctrl", "click", "--repeat", 4, 4, "keyup", "ctrl",
                             "mousemove_relative", 0, 2 * 56)
        game.find("3, 3 · Ground")
        game.press("ctrl+0")
        point_at_tile(game, 8, 5, **self.SIZE)
        game.find("Saved")
        game.close()

    def test_a_resize_is_one_step_and_escape_drops_what_was_typed(self):
        game = self.open_blank()
        fill_in(game, "Width", "3", "Escape")
        game.press("ctrl+v")
        game.find("The clipboard holds no piece of a floor")
        game.press("ctrl+v", "Escape", "Escape")
        fill_in(game, "Width", "10", "Down", "Down", "Down", "Up", "Up", "Up", "Up")
        painted = save(game)["floors"][0]
        self.assertEqual((len(painted["tiles"][0]), len(painted["objects"])), (11, 2))
        game.press("ctrl+z")
        self.assertEqual(inside(save(game)["floors"][0]), ["." * 8] * 5)
        game.close()

    def test_a_typed_width_goes_to_its_own_floor_and_page_down_to_the_next(self):
        guard = {"type": "enemy", "kind": "chaser", "x": 2, "y": 1, "route": [[3, 1], [27, 1]]}
        floors = [floor("S" + "." * 28 + "E", title=title) for title in "abc"]
        floors[0]["objects"].append(guard)
        game = self.launch(write_dungeon(self.slots.joinpath("slot-1", *FIRST), *floors), "--edit")
        fill_in(game, "Width", "20")
        game.click("Floor 2: b")
        game.find("Cut off: 1 object, 1 route stop.*")
        game.press("Next")
        fill_in(game, "Width", "40", "Return", "Next", "Prior")
        fill_in(game, "Height", "9")
        game.click("Anchor", "label")
        game.press("Prior")
        self.assertEqual([(len(each["tiles"][0]), len(each["tiles"]))
                          for each in save(game)["floors"]], [(20, 3), (32, 9), (40, 3)])
        game.close()

    def test_keys_go_by_place_in_a_layout_without_their_letters(self):
        self.addCleanup(lambda: self.desktop.start("setxkbmap", "us").wait())
        game = self.open_blank()
        self.desktop.start("setxkbmap", "ru").wait()
        game.press(R, B)
        drag(game, (1, 1), **self.SIZE)
        drag(game, (2, 2), **self.SIZE)
        game.press(f"ctrl+{Z}", f"ctrl+{A}", X, f"ctrl+{S}")
        game.find("Saved")
        self.assertEqual(inside(game.read(1, *FIRST)["floors"][0])[:2], [".......#", "." * 8])
        game.close()

    def test_a_pasted_kind_that_differs_here_comes_under_a_new_name(self):
        def write(name, health):
            painted = floor("S.....E")
            painted["objects"].append({"type": "enemy", "kind": "the rind king", "x": 3, "y": 1})
            return write_dungeon(
                self.slots / "slot-1" / "dungeons" / name, painted,
                enemy_kinds={"The Rind King": {"based_on": "chaser", "health": health}})

        game = self.launch(write("dungeon-2.json", 7), "--edit")
        game.press("v")
        drag(game, (3, 1), columns=9, rows=3)
        game.find("The Rind King at 3, 1")
        game.press("ctrl+c", "ctrl+o")
        choose_file(game, "Open Dungeon", write(FIRST[1], 9))
        game.wait_until_gone("The Rind King at 3, 1")
        game.press("ctrl+v")
        game.find("1 table or kind differs here.*")
        drag(game, (5, 1), columns=9, rows=3)
        saved = save(game)
        self.assertEqual({name: kind["health"] for name, kind in saved["enemy_kinds"].items()},
                         {"The Rind King": 9, "The Rind King 2": 7})
        self.assertEqual(saved["floors"][0]["objects"][-1]["kind"], "the rind king 2")
        game.close()

    def test_a_long_list_of_tables_opens_whole(self):
        path = write_dungeon(self.slots.joinpath("slot-1", *FIRST), floor("S.C.E"),
                             loot_tables={f"t{number}": {} for number in range(40)})
        game = self.launch(path, "--edit")
        game.click("Loot", "tab")
        game.press("v")
        drag(game, (3, 1), columns=7, rows=3)
        pick(game, "Drops", "t3")
        self.assertEqual(save(game)["floors"][0]["objects"][1]["loot"], "t3")
        game.close()

    def test_floors_are_duplicated_reordered_resized_and_deleted(self):
        path = write_dungeon(self.slots.joinpath("slot-1", *FIRST), floor("SE", title="a"),
                             floor("S.E", title="<b>"), floor("S..E", title="c"))
        game = self.launch(path, "--edit")
        game.press("ctrl+d", "shift+Next")
        game.click("Keep the Right")
        game.click("Width", "spin button")
        game.press("Up")
        game.click("Floor 1: a")
        choose(game, "This Floor", "d")
        game.drag_onto(game.find("Floor 3: c"), game.find("Floor 1: <b>"))
        game.find("Floor 1: c")

        floors = save(game)["floors"]
        game.close()
        self.assertEqual([(each["title"], each["tiles"][1]) for each in floors],
                         [("c", "#....#"), ("<b>", "#...#"), ("a", "##..#")])


if __name__ == "__main__":
    tap.main()
