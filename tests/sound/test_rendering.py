import math
import tempfile
import unittest
import wave
from array import array
from pathlib import Path

import tap
from sketches import floor as sketch, run_tool, write_dungeon

BOSSES = ["rat-king", "mother-mould", "geode-mole", "rindworm", "sphinx", "scarab-pharaoh"]
SECOND = 2 * 48000  # In samples, of both sides.


def level(samples):
    """RMS in decibels, from a share of the samples that takes in both sides."""
    some = samples[::7]
    return 10 * math.log10(sum(sample * sample for sample in some) / len(some) / 32768 ** 2)


class RenderingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def render(self, bar):
        (self.folder / "a.score").write_text(f"melody m flute\nsection a\nm {bar}\nloop a\n")
        return run_tool("sound", "a.score", "-o", "a.wav", cwd=self.folder)

    def track(self, name):
        self.assertEqual(run_tool("sound", name, "-o", "a.wav", cwd=self.folder).returncode, 0)
        with wave.open(str(self.folder / "a.wav")) as sound:
            return array("h", sound.readframes(sound.getnframes()))

    def test_a_boss_is_as_loud_as_a_floor_from_its_entrance_to_past_its_seam(self):
        floor = level(self.track("wedge-issue"))
        for boss in BOSSES:
            with self.subTest(boss):
                samples = self.track(boss)
                self.assertAlmostEqual(level(samples), floor, delta=1.5)
                # Well clear of the limiter, which leaves room for the effects.
                self.assertLess(max(max(samples), -min(samples)), 0.6 * 32768)
                for start in range(0, len(samples) - 2 * SECOND, SECOND):
                    self.assertAlmostEqual(level(samples[start:start + 2 * SECOND]), floor, delta=6)

    def test_a_score_is_rendered_past_its_seam(self):
        self.assertEqual(self.render("c4:16").returncode, 0)
        with wave.open(str(self.folder / "a.wav")) as sound:
            self.assertEqual(sound.getparams()[:4], (2, 2, 48000, (2 + 5) * 48000))
            self.assertTrue(any(sound.readframes(1000)))

    def test_a_dungeon_s_own_score_sounds_as_its_file_does(self):
        self.render("c4:8 g4")
        write_dungeon(self.folder / "d.json", sketch("S.E"),
                      scores={"Tune": (self.folder / "a.score").read_text()})
        run_tool("sound", "d.json", "--score", "TUNE", "-o", "b.wav", cwd=self.folder)
        self.assertEqual((self.folder / "b.wav").read_bytes(), (self.folder / "a.wav").read_bytes())
        done = run_tool("sound", "d.json", "--score", "air", "-o", "c.wav", cwd=self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertIn("d.json: There is no score called “air”", done.stderr)

    def test_a_mistake_names_its_file_and_line(self):
        done = self.render("c4:15")
        self.assertEqual(done.returncode, 2)
        self.assertIn("a.score: line 3: ", done.stderr)
        self.assertFalse((self.folder / "a.wav").exists())


if __name__ == "__main__":
    tap.main()
