import tempfile
import unittest
import wave
from pathlib import Path

import tap
from sketches import run_tool


class RenderingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def render(self, bar):
        (self.folder / "a.score").write_text(f"melody m flute\nsection a\nm {bar}\nloop a\n")
        return run_tool("sound", "a.score", "-o", "a.wav", cwd=self.folder)

    def test_a_score_is_rendered_past_its_seam(self):
        self.assertEqual(self.render("c4:16").returncode, 0)
        with wave.open(str(self.folder / "a.wav")) as sound:
            self.assertEqual(sound.getparams()[:4], (2, 2, 48000, (2 + 5) * 48000))
            self.assertTrue(any(sound.readframes(1000)))

    def test_a_mistake_names_its_file_and_line(self):
        done = self.render("c4:15")
        self.assertEqual(done.returncode, 2)
        self.assertIn("a.score: line 3: ", done.stderr)
        self.assertFalse((self.folder / "a.wav").exists())


if __name__ == "__main__":
    tap.main()
