"""What the tests do in the editor."""
FIRST = ("dungeons", "dungeon-1.json")


def point_at_tile(game, x, y, columns=20, rows=15):
    """The floor is fitted to the canvas; the status bar confirms the tile."""
    left, top, width, height = game.find_again("Floor canvas", "canvas").box
    tile = min(width // (columns + 1), height // (rows + 1), 56)
    game.move_to(left + width / 2 + (x + 0.5 - columns / 2) * tile,
                 top + height / 2 + (y + 0.5 - rows / 2) * tile)
    game.find_again(f"{x}, {y} · .*", "status")


def drag(game, start, end=None, button=1, **size):
    point_at_tile(game, *start, **size)
    game.desktop.xdotool("mousedown", button)
    point_at_tile(game, *(end or start), **size)
    game.desktop.xdotool("mouseup", button)


def fill_in(game, name, text, *keys):
    left, top, _, height = game.find(name, "spin button").box
    game.move_to(left + 15, top + height / 2)
    game.desktop.xdotool("click", 1)
    game.press("ctrl+a")
    game.type(text)
    game.press(*keys)


def save(game):
    game.press("ctrl+s")
    game.find("Saved")
    return game.read(1, *FIRST)
