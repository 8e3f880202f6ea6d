"""Dungeons within the limits that are as dear as can be to draw, or to show in the editor."""
import json
import struct
import zlib

LOOKS = ("chaser gunner ash-gunner runner scatterer charger splitter splitling key-carrier dummy "
         "stalker rat-king geode-mole sphinx").split()
SHOTS = "wedge shred drop round fireball spore shard curse dart".split()
MOST_OBJECTS = 20000 - 2
WIDE = "Ｗ"


def hall(width, height, objects=(), **keys):
    """Walled, with the spawn in its first corner and the exit in its last."""
    rows = ["#" * width, *["#" + "." * (width - 2) + "#"] * (height - 2), "#" * width]
    ends = [{"type": "spawn", "x": 1, "y": 1}, {"type": "exit", "x": width - 2, "y": height - 2}]
    return {"tiles": rows, "objects": [*ends, *objects], **keys}


def strewn(count, make):
    """Over the middle of a hall of 20 by 14, which fits in one view."""
    return [{"x": 4 + i % 14, "y": 4 + i // 14 % 8, **make(i)} for i in range(count)]


def kinds(**keys):
    return {f"k{i}": {"based_on": "chaser", "look": LOOKS[i % len(LOOKS)], "damage": 0,
                      "radius": round(2 - 1.9 * i / 255, 3), **keys} for i in range(256)}


def enemy(i):
    return {"type": "enemy", "kind": f"k{i % 256}"}


def many_looks(count=256):
    return {"floors": [hall(20, 14, strewn(count, enemy))], "enemy_kinds": kinds(speed=1)}


def many_shots():
    armed = kinds(radius=0.3, goals=["shoot"], shoot_range=64, shoot_every=0.3)
    for i, kind in enumerate(armed.values()):
        kind["volleys"] = [{"look": SHOTS[i % len(SHOTS)], "radius": round(1 - i / 300, 3),
                            "count": 16, "spread": 360, "scatter": 20, "speed": 3}]
    return {"floors": [hall(20, 14, strewn(256, enemy))], "enemy_kinds": armed}


def many_charges():
    return {"floors": [hall(20, 14, strewn(2000, enemy))], "enemy_kinds": kinds(
        goals=["charge"], charge_range=64, charge_every=0.05, wind_up=60)}


def heap(*types, **keys):
    return {"floors": [hall(20, 14, strewn(MOST_OBJECTS, lambda i: {
        "type": types[i % len(types)], **keys}))]}


def many_prices():
    return {"floors": [hall(40, 22, [
        {"type": "stand", "x": 2 + i % 36, "y": 2 + i // 36 % 18, "item": "heal", "price": i}
        for i in range(MOST_OBJECTS)])]}


def many_tints(side=1024, **keys):
    return {"floors": [hall(side, side, [
        {"type": "tint", "x": i % 10, "y": i // 10 % 10, "width": side - 24 + (i == 0),
         "height": side - 24, "colour": f"#{i * 78667 % 0xffffff:06x}"}
        for i in range(MOST_OBJECTS)], **keys)]}


def many_routes():
    route = [[1 + i * 89 % 254, 1 + i * 151 % 254] for i in range(256)]
    return {"floors": [hall(256, 256, [
        {"type": "enemy", "x": 30 + i % 200, "y": 30 + i // 200, "route": route}
        for i in range(1200)])]}


def many_rooms():
    rooms = [{"kind": "battle", "x": 4 + i % 14, "y": 1 + i // 14 % 11, "width": 1000,
              "height": 1000} for i in reversed(range(256))]
    doors = [{"type": "door", "x": 3 + i % 100, "y": 1 + i // 100 % 60, "locked": True}
             for i in range(MOST_OBJECTS)]
    return {"floors": [hall(1024, 1024, doors, rooms=rooms)]}


def rough_ground(side=1024, **keys):
    floor = hall(side, side, **keys)
    floor["tiles"][3:-3] = ["#." + "".join("#.~!*^."[(x * x + y * 3 + x * y) % 7] for x in range(
        side - 4)) + ".#" for y in range(side - 6)]
    return {"floors": [floor]}


def many_floors():
    cave = {"generator": {"type": "cave", "width": 1024, "height": 1024, "enemies": 10000,
                          "mix": [{"kind": f"k{i}"} for i in range(256)]}}
    return {"floors": [cave] * 256, **many_definitions(floors=False)}


def many_definitions(floors=True):
    volleys = [{"count": 3}] * 16
    tables = {f"t{i}": {"entries": [{"item": "coin", "weight": 1 + j} for j in range(256)]}
              for i in range(256)}
    armed = kinds()
    armed["k0"].update(volleys=volleys, phases=[{"below": 0.5, "volleys": volleys}] * 8)
    for i in range(1, 256):
        armed[f"k{i}"]["based_on"] = f"k{i - 1}"
    return {"loot_tables": tables, "enemy_kinds": armed,
            **({"floors": [hall(20, 14)]} if floors else {})}


def many_problems():
    lost = [{"type": "enemy", "x": i % 140, "y": i // 140, "kind": f"n{i}", "odd": 1}
            for i in range(MOST_OBJECTS)]
    return {"floors": [hall(150, 150, lost)] * 6 + [hall(5, 5)] * 250}


def long_words(text):
    """Each name and text is as long as it may be."""
    def fill(length):
        return (text * length)[:length]

    name = fill(64)
    things = [{"type": "enemy", "x": 9, "y": 9, "kind": name, "loot": name},
              {"type": "sign", "x": 2, "y": 1, "text": fill(200)}]
    return {"name": fill(200), "author": fill(200), "description": fill(10000), "intro": fill(400),
            "floors": [hall(20, 14, things, title=fill(40)), hall(20, 14, title=fill(40))],
            "enemy_kinds": {name: {"based_on": "dummy", "phases": [{"below": 0.5}]}},
            "loot_tables": {name: {"entries": [{"item": "coin"}]},
                            "outer": {"entries": [{"table": name}]}}}


def write_many_tiles(folder, side=8192):
    """A map of Tiled's with as many different tiles as may be, cut from one large image."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))

    row = b"\0" + bytes(i * 7 % 251 for i in range(side))
    (folder / "many.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(
        ">IIBBBBB", side, side, 8, 0, 0, 0, 0)) + chunk(b"IDAT", zlib.compress(row * side, 1))
        + chunk(b"IEND", b""))
    (folder / "many.tmx").write_text(
        '<map orientation="orthogonal" width="1024" height="1024" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" name="many" tilewidth="{side // 256}" tileheight="{side // 256}" '
        f'tilecount="65536" columns="256"><image source="many.png" width="{side}" '
        f'height="{side}"/></tileset><layer width="1024" height="1024"><data encoding="csv">'
        f'{",".join(str(1 + i % 65000) for i in range(1024 * 1024))}</data></layer></map>')
    return folder / "many.tmx"


def write(path, dungeon):
    path.write_text(json.dumps({"format": "cave-aged/dungeon", "version": 1, "name": "Costly",
                                **dungeon}, separators=(",", ":")))
    return path
