"""What it costs to open and save the largest floor, beside Tiled doing so with its export."""
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from figures import alternate, report, skip
from sketches import run_tool, write_dungeon

SIDE = 1024
PLACES = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")


def time_run(folder, command, peaks):
    """In milliseconds. Its peak memory is added to the list."""
    env = {**os.environ, **dict.fromkeys(PLACES, str(folder)), "QT_QPA_PLATFORM": "offscreen"}
    start = time.monotonic()
    with subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    peaks.append(usage.ru_maxrss * 1024 / 1e6)
    return (time.monotonic() - start) * 1000


def compare(folder):
    write_dungeon(folder / "cave.json", {"generator": {
        "width": SIDE, "height": SIDE, "enemies": 2000, "pickups": 200, "torches": 1000}})
    run_tool("generate", "cave.json", "-o", "a.json", cwd=folder, check=True)
    run_tool("convert", "a.json", "a.tmj", cwd=folder, check=True)

    our_peaks, their_peaks = [], []
    ours, theirs = alternate(
        9,
        lambda: time_run(folder, [os.environ["CAVE_AGED_TOOL"], "convert", "a.json", "b.json"],
                         our_peaks),
        lambda: time_run(folder, ["tiled", "--export-map", "json", "a.tmj", "b.tmj"], their_peaks))
    report("Opening and saving a 1024 x 1024 cave with 3,200 things in it", ours,
           "Tiled, with the same as its JSON map", theirs)
    report("Its peak memory", median(our_peaks), "Tiled's", median(their_peaks), "MB")


if __name__ == "__main__":
    if not shutil.which("tiled"):
        skip("Tiled is not installed")
    with tempfile.TemporaryDirectory() as name:
        compare(Path(name))
