"""How fast the bot plays, beside that of an older tool, which CAVE_OLDER_TOOL names."""
import json
import os
import resource
import subprocess
import tempfile
from pathlib import Path

from figures import alternate, report, skip

PLAYS = 10


def count_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_plays(tool, dungeon, ticks):
    """The processor's milliseconds for one play. Its ticks are noted under the tool."""
    start = count_seconds()
    output = subprocess.check_output([tool, "playtest", dungeon, f"--runs={PLAYS}",
                                      "--skill=expert", "--threads=1", "--json"])
    ticks[tool] = json.loads(output)["ticks"] / PLAYS
    return (count_seconds() - start) * 1000 / PLAYS


def compare(tool, older, dungeon):
    # Both play the older tool's own Expedition.
    subprocess.run([older, "convert", "expedition", dungeon], check=True)
    ticks: dict[str, float] = {}
    ours, theirs = alternate(5, lambda: time_plays(tool, dungeon, ticks),
                             lambda: time_plays(older, dungeon, ticks))
    report("The expert's play of the older Expedition, in one thread", ticks[tool] / ours,
           "The older tool's", ticks[older] / theirs, "thousand ticks a second")
    report("One play", ours, "The older tool's", theirs)


if __name__ == "__main__":
    if "CAVE_OLDER_TOOL" not in os.environ:
        skip("CAVE_OLDER_TOOL is not set")
    with tempfile.TemporaryDirectory() as name:
        compare(os.environ["CAVE_AGED_TOOL"], os.environ["CAVE_OLDER_TOOL"],
                Path(name) / "expedition.json")
