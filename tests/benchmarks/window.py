"""What the real window costs: its "frames", its "launch", its "list" or its "memory"."""
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from careers import result, write_progress, write_records
from figures import SKIPPED, alternate, report, skip
from sketches import run_tool, write_dungeon

try:
    from app.desktop import Desktop, missing_programs
except ImportError as error:
    skip(f"needs PyGObject: {error}")

GAME, EMPTY, BUSY = map(os.environ.get, ("CAVE_AGED", "CAVE_EMPTY_WINDOW", "CAVE_BUSY_WINDOW"))
# For programs that have the game's widgets, but are not in its folder.
WIDGET_ENV = {"G_DEBUG": "fatal-criticals",
              "GSETTINGS_SCHEMA_DIR": str(Path(GAME).parent.parent / "data")}
FRAME_ROUNDS = 3
FIGHT_SECONDS = 20
RESULTS = 2000
LIST_ROUNDS = 9
DATA = Path(__file__).resolve().parents[2] / "data"
KINDS = ("chaser", "gunner", "runner", "charger", "scatterer", "splitter")


@contextmanager
def launched(desktop, *command, home=None):
    """Gives the process, and the milliseconds to its first frame."""
    home = home or tempfile.mkdtemp(dir=desktop.folder)
    start = time.monotonic()
    process = desktop.start(*command, stdout=subprocess.PIPE, env={
        "LD_PRELOAD": os.environ["CAVE_FIRST_FRAME"], "SDL_AUDIODRIVER": "dummy",
        "XDG_DATA_HOME": f"{home}/data", "XDG_CONFIG_HOME": f"{home}/config"})
    try:
        yield process, int(process.stdout.readline()) / 1000 - start * 1000
    finally:
        process.kill()
        process.wait()


def time_frames(desktop, scale=1):
    def spend(scene):
        busy = desktop.start(BUSY, scene, scale, stdout=subprocess.PIPE, stderr=None,
                             env=WIDGET_ENV)
        spent = busy.communicate()[0]
        if busy.returncode == SKIPPED:
            skip(f"needs GTK's {desktop.env['GSK_RENDERER']} renderer at a scale of {scale}")
        return float(spent)

    fight, picture = alternate(FRAME_ROUNDS, lambda: spend("fight"), lambda: spend("picture"))
    report("CPU for a 1080p frame in the window, with 200 enemies, 1,000 shots and 1,000 particles",
           fight, "a drawing area that paints one image", picture)


def fill_slots(home):
    """Each has a run that is some way into a campaign, many records, and a full cellar book."""
    home.mkdir()
    (home / "idle.json").write_text('[{"ticks": 60}]')
    for slot, (dungeon, floor) in enumerate(
            [("endless-cave", 8), ("expedition", 6), ("abyss", 3)], 1):
        folder = home / "data" / "cave-aged" / f"slot-{slot}"
        folder.mkdir(parents=True)
        run_tool("simulate", dungeon, "--floor", floor, "--inputs", home / "idle.json",
                 "--save", folder / "run.json", check=True)
        write_records(folder, [result("The Endless Cave", 1 + run % 12, won=run % 12 >= 9)
                               for run in range(RESULTS)])
        write_progress(folder, other_cheek=5, rat_run=2, wax_seal=3, party_platter=4)
    return home


def time_launch(desktop):
    def wait(*command, home=None):
        with launched(desktop, *command, home=home) as (_, spent):
            return spent

    used = fill_slots(desktop.folder / "used")
    fresh, resumed, empty = alternate(21, lambda: wait(GAME), lambda: wait(GAME, home=used),
                                      lambda: wait(EMPTY, 1280, 800))
    report("Launch to the first frame", fresh, "an empty libadwaita window", empty)
    report("The same with three full slots", resumed, "an empty libadwaita window", empty)


def fill_list(folder, count):
    """Copies of the Vault, whose names are in another order than their files'."""
    vault = json.loads((DATA / "dungeons" / "vault.json").read_text())
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"dungeon-{number}.json").write_text(json.dumps(
            {**vault, "name": f"Vault {number * 7 % count}", "author": f"Author {number % 50}"}))
    write_records(folder.parent, [result(f"Vault {run % count}", 1) for run in range(200)])


def time_lists(desktop):
    def open_in_turn(cache, *slots):
        """For each slot, the time to its first rows and the time to all of it."""
        game = desktop.start(os.environ["CAVE_LIST_WINDOW"], *slots, stdout=subprocess.PIPE,
                             stderr=None, env={
                                 **WIDGET_ENV, "XDG_CACHE_HOME": str(cache),
                                 "MALLOC_ARENA_MAX": "1",  # As the game's main () has it.
                                 "XDG_DATA_HOME": str(data)})
        lines = game.communicate()[0].splitlines()
        assert game.returncode == 0, f"the game exited with {game.returncode}"
        return [list(map(float, line.split())) for line in lines]

    def medians(cache):
        """The first round warms the game up, and writes the indexes."""
        times = open_in_turn(cache, *[1, 2] * (LIST_ROUNDS + 1))[2:]
        return [list(map(median, zip(*times[slot::2]))) for slot in (0, 1)]

    data = desktop.folder / "data"
    for slot, count in ((1, 20), (2, 1000)):
        fill_list(data / "cave-aged" / f"slot-{slot}" / "dungeons", count)

    (_, short), (_, long) = medians(desktop.folder / "cache")
    report("Opening a list of 1,000 dungeons, all in order", long, "one of 20", short)

    # A file in place of its folder keeps the game from having an index.
    (desktop.folder / "no-cache").mkdir()
    (desktop.folder / "no-cache" / "cave-aged").touch()
    (short, _), (long, whole) = medians(desktop.folder / "no-cache")
    report("The first rows of 1,000 that it has never seen", long, "of 20", short)
    print(f"  all 1,000 are in order after {whole:.0f} ms")


def read_peak(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def make_720p_home(desktop, *settings):
    home = Path(tempfile.mkdtemp(dir=desktop.folder))
    keyfile = home / "config" / "glib-2.0" / "settings" / "keyfile"
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text("\n".join(
        ["[io/github/caveaged/CaveAged]", "window-size=(1280, 720)", *settings, ""]))
    return home


def weigh_fight(desktop):
    """The player walks round and fires at six kinds of enemy, which do it little harm."""
    home = make_720p_home(desktop, "auto-fire=true", "damage-taken=10")
    cave = write_dungeon(home / "cave.json", {"generator": {
        "width": 80, "height": 50, "enemies": 60, "torches": 30,
        "mix": [{"kind": kind} for kind in KINDS]}})

    with launched(desktop, GAME, cave, "--seed", 1, home=home) as (process, _):
        for second in range(FIGHT_SECONDS):
            key = "dsaw"[second // 2 % 4]
            desktop.xdotool("keydown", key, "sleep", 1, "keyup", key)
        assert (home / "data" / "cave-aged" / "slot-1" / "run.json").exists(), "the fight ended"
        return read_peak(process)


def weigh_memory(desktop):
    with launched(desktop, EMPTY, 1280, 720) as (process, _):
        time.sleep(2)
        empty = read_peak(process)

    fight = weigh_fight(desktop)
    report("Peak memory in a 720p fight", fight, "an empty libadwaita window", empty, "MB")
    print(f"  that is {fight - empty:.1f} MB more")


if __name__ == "__main__":
    if missing_programs():
        skip("needs " + ", ".join(missing_programs()))
    with Desktop("1920x1080") as private:
        {"frames": time_frames, "launch": time_launch, "list": time_lists,
         "memory": weigh_memory}[sys.argv[1]](private)
