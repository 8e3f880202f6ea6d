"""The base of the tests that drive the real window."""
import functools
import json
import os
import sys
import tempfile
import traceback
import unittest
from pathlib import Path

import tap
from sketches import run_tool

try:
    from desktop import Desktop, GaveUp, missing_programs, wait_for
    from driver import Game
except ImportError as error:
    tap.skip_all(f"needs PyGObject: {error}")

if missing_programs():
    tap.skip_all("needs " + ", ".join(missing_programs()))

__all__ = ["WindowCase", "wait_for"]


def with_a_second_try(test):
    """A click can miss on a busy machine, and the test then waits in vain. A crash, a warning or a
    wrong result gets no second try."""
    @functools.wraps(test)
    def run(self):
        try:
            return test(self)
        except GaveUp:
            if not all(game.is_sound() for game in self.games):
                raise
            print(f"# A second try of {test.__name__}", flush=True)
            traceback.print_exc(file=sys.stderr)
        self.doCleanups()
        self.setUp()
        return test(self)
    return run


class WindowCase(unittest.TestCase):
    def __init_subclass__(cls):
        super().__init_subclass__()
        for name, test in list(vars(cls).items()):
            if name.startswith("test_"):
                setattr(cls, name, with_a_second_try(test))

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        self.games = []
        self.slots = self.home / "data" / "cave-aged"
        self.desktop.xdotool("mousemove", 0, 0)
        self.addCleanup(self.desktop.xdotool, "keyup", "d", "keyup", "s", "mouseup", 1)

    def launch(self, *arguments, env=None):
        self.put_first_steps_behind()
        game = Game(self.desktop, os.environ["CAVE_AGED"], self.home, *arguments, env=env)
        self.games.append(game)
        self.addCleanup(game.process.wait)
        self.addCleanup(game.process.kill)
        return game

    def put_first_steps_behind(self):
        """Unless the test has said otherwise, since their card takes room from the canvas."""
        if not self.settings.exists():
            self.write_settings("first-steps-shown=true")
        elif "first-steps-shown" not in self.settings.read_text():
            self.settings.write_text(self.settings.read_text() + "first-steps-shown=true\n")

    def write_settings(self, *lines):
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        self.settings.write_text("\n".join(["[io/github/caveaged/CaveAged]", *lines, ""]))

    @property
    def settings(self):
        return self.home / "config" / "glib-2.0" / "settings" / "keyfile"

    def state_of(self, slot):
        """The slot's saved run, as cave-aged-tool prints it."""
        (self.home / "idle.json").write_text("[]")
        done = run_tool("simulate", "--resume", self.slots / f"slot-{slot}" / "run.json",
                        "--inputs", self.home / "idle.json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_no_slot_is_used(self):
        self.assertEqual(list(self.slots.glob("slot-?")), [])

    def assert_draws_nothing(self, game):
        game.settle()
        game.settle()
        frames = game.count_frames()
        for _ in range(4):
            game.settle()
        self.assertEqual(game.count_frames(), frames)
