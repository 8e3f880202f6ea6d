"""What the tests do in the editor."""
import sys
from pathlib import Path

from desktop import wait_for

FIRST = ("dungeons", "dungeon-1.json")


def point_at_tile(game, x, y, columns=20, rows=15):
    """The floor is fitted to the canvas; the status bar confirms the tile."""
    left, top, width, height = game.find_again("Floor canvas", "canvas").box
    tile = min(width // (columns + 1), height // (rows + 1), 56)
    point = (left + width / 2 + (x + 0.5 - columns / 2) * tile,
             top + height / 2 + (y + 0.5 - rows / 2) * tile)
    game.move_to(*point)
    game.find_again(f"{x}, {y} · .*", "status")
    return point


def drag(game, start, end=None, button=1, **size):
    point_at_tile(game, *start, **size)
    game.desktop.xdotool("mousedown", button)
    point_at_tile(game, *(end or start), **size)
    game.desktop.xdotool("mouseup", button)


def fill_in(game, name, text, *keys):
    spinner = game.find(name, "spin button")
    game.scroll_to(spinner)
    left, top, _, height = spinner.box
    game.move_to(left + 15, top + height / 2)
    game.click_here()
    game.press("ctrl+a")
    game.type(text)
    game.press(*keys)


def choose(game, menu, mnemonic):
    game.click(menu)
    game.settle()
    game.press(mnemonic)


def pick(game, chooser, line):
    def list_lines():
        _, *lines = [each.name for each in game.find(chooser, "combo box").walk()
                     if each.role == "label" and each.name != "(None)"]
        return line in lines and lines

    game.click(chooser, "combo box")
    game.settle()
    lines = wait_for(f"“{line}” in “{chooser}”", list_lines)
    # In a newer GTK a long list opens with the focus on its search, which Down leaves.
    game.press("Home", "Down", "Home", *["Down"] * lines.index(line), "Return")
    game.settle()


def search(game, chooser, start):
    """In a chooser that is long, takes the first line that starts so."""
    game.click(chooser, "combo box")
    game.settle()
    game.type(start)
    wait_for(start, lambda: len([each for each in game.find(chooser, "combo box").walk()
                                 if each.role == "list item"]) == 1)
    game.press("Down", "Return")
    game.settle()  # Until it has closed, the list takes the keys.


def name_it(game, heading, name):
    game.wait_for_dialog(heading)
    game.type(name)
    game.answer(heading, "Return")


def choose_file(game, heading, path):
    game.wait_for_window(heading)
    game.press("ctrl+l", "ctrl+a")
    game.type(str(path))
    game.settle()
    # Completion can leave a slash after the cursor.
    game.press("shift+End", "Delete")
    game.settle()
    game.press("Return")
    wait_for("the chooser to go", lambda: game.has_focus() and game.desktop.xdotool(
        "getactivewindow", "getwindowname") != heading)


def drop_file(case, game, path, x, y):
    """From another program's window, onto that point of the game's."""
    source = game.desktop.start(sys.executable, Path(__file__).with_name("drag_source.py"), path,
                                env={"GTK_A11Y": "none"})
    case.addCleanup(source.kill)
    window = wait_for("the other window", lambda: game.desktop.xdotool(
        "search", "--onlyvisible", "--name", "^Drag Source$"))
    game.settle()
    game.desktop.xdotool("mousemove", "--window", window, 60, 60)
    game.drag_to(x, y)
    return source


def save(game):
    game.press("ctrl+s")
    game.find("Saved")
    return game.read(1, *FIRST)
