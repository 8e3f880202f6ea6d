"""Templates and flows, made through the window alone."""
import tap
from editor_steps import choose, drag, fill_in, name_it, pick, save
from window_case import WindowCase

BLANK = {"columns": 16, "rows": 12}
# From the middle of the graph, which a lone node is in.
LEFT, MIDDLE, RIGHT = (-130, -10), (0, -10), (130, -10)


def point_in_graph(game, place):
    left, top, width, height = game.find_again("Flow graph", "graph").box
    game.move_to(left + width / 2 + place[0], top + height / 2 + place[1])


def drag_in_graph(game, start, end):
    point_in_graph(game, start)
    game.desktop.xdotool("mousedown", 1, "sleep", 0.1, "mousemove_relative", 0, 8)
    point_in_graph(game, end)
    game.desktop.xdotool("sleep", 0.1, "mouseup", 1)


def type_in(game, name, text):
    game.click(name, ("text box", "entry"))
    game.press("ctrl+a")
    game.type(text)


class TemplatesTest(WindowCase):
    def test_two_templates_are_painted_and_laid_along_a_flow_that_is_drawn_and_played(self):
        game = self.launch("--edit")
        drag(game, (5, 3), (8, 3))
        game.press("r")
        drag(game, (0, 0), (10, 14))
        game.press("ctrl+shift+t")
        name_it(game, "Save as Template", "porch")
        game.find("1 socket · Unused")

        game.press("ctrl+t")
        choose(game, "New Template", "a")
        name_it(game, "New Template", "den")
        game.click("Exit")
        drag(game, (8, 4), **BLANK)
        game.click("Chaser")
        drag(game, (11, 8), **BLANK)
        fill_in(game, r"Chance \(%\)", "50", "Return")

        choose(game, "Add Floor", "f")
        game.find("Flow graph")
        game.press("Escape", *["Right", "Delete"] * 4, "Insert")
        type_in(game, "Tag", "porch")
        drag_in_graph(game, MIDDLE, LEFT)
        # On a busy machine, the node's form takes longer to go than a double click may last.
        game.press("Escape")
        point_in_graph(game, RIGHT)
        game.settle()
        game.desktop.xdotool("click", "--repeat", 2, "--delay", 80, 1)
        game.find("Node b")
        pick(game, "Choose a Tag or a Template", "den")
        game.find("No links lead from “a” to the node “b”")
        drag_in_graph(game, LEFT, RIGHT)
        game.find("Link a – b")
        game.find("An example; each run differs")
        game.find("No Problems")

        dungeon = save(game)
        flow = dungeon["floors"][1]["generator"]["flows"][0]
        self.assertEqual([node["tag"] for node in flow["nodes"]], ["porch", "den"])
        self.assertEqual(flow["links"], [{"from": "a", "to": "b"}])
        self.assertEqual(dungeon["templates"]["porch"]["tiles"][3][4:10], ".####.")
        self.assertEqual(dungeon["templates"]["den"]["objects"][-1]["chance"], 0.5)

        game.press("F5")
        game.find("Playtest · .*")
        game.begin()
        game.press("F5")
        game.find("Last playtest here: .*")
        game.close()


if __name__ == "__main__":
    tap.main()
