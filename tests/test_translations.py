"""Every word is translated, and no file depends on the language."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from locales import LANGUAGES, make_locale, read_catalogue
from sketches import floor, run_tool, write_dungeon

ROOT = Path(__file__).resolve().parent.parent


def list_texts(*files):
    return subprocess.run([ROOT / "build-aux" / "list-texts", *files], capture_output=True,
                          check=True).stdout


class TranslationsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))

    def test_each_language_has_every_string(self):
        template, texts = self.folder / "template.pot", self.folder / "texts.h"
        texts.write_bytes(list_texts(ROOT / "data" / "rules.json", ROOT / "data" / "library.json",
                                     *(ROOT / "data" / "dungeons").glob("*.json")))
        subprocess.run(["xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_",
                        "--files-from=po/POTFILES", "-o", template, texts], cwd=ROOT, check=True)
        for text in ("The Rat King", "You run faster", "The Throne Room"):
            self.assertIn(f'msgid "{text}"', template.read_text())
        self.assertEqual((ROOT / "po" / "LINGUAS").read_text().split(), LANGUAGES)
        for language in LANGUAGES:
            path = ROOT / "po" / f"{language}.po"
            self.assertIn("machine translation", path.read_text().splitlines()[0])
            for command in (["msgcmp", "--no-fuzzy-matching", path, template],
                            ["msgfmt", "--check-format", "-o", os.devnull, path]):
                done = subprocess.run(command, capture_output=True, text=True)
                self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_translations_keep_the_marks_for_keys_and_mnemonics(self):
        marks = re.compile(r"\{\w+\}|(?<![a-z]_)_(?=\w)|\|")
        for language in LANGUAGES:
            for english, other in read_catalogue(language)._catalog.items():
                if isinstance(english, str) and english:
                    self.assertEqual(sorted(marks.findall(other)), sorted(marks.findall(english)),
                                     other)

    def test_only_built_in_titles_are_translated(self):
        german = make_locale(self.folder, "de")
        for own, shown in (({}, read_catalogue("de")._catalog["Key"]), ({"title": "Key"}, "Key")):
            path = self.folder / "titled.json"
            path.write_text(json.dumps({
                "format": "cave-aged/dungeon", "version": 2,
                "items": {"key": {"based_on": "key", **own}},
                "floors": [{"tiles": ["..#"], "objects": [
                    {"type": "spawn", "x": 0, "y": 0}, {"type": "exit", "x": 1, "y": 0},
                    {"type": "pickup", "item": "key", "x": 2, "y": 0}]}]}))
            problem, = json.loads(run_tool("check", path, "--json", env=german).stdout)["problems"]
            self.assertIn(shown, problem["message"])

    def test_problems_are_told_in_the_user_s_language(self):
        path = write_dungeon(self.folder / "lost.json", floor("..E"))
        for language in LANGUAGES:
            done = run_tool("check", path, "--json", env=make_locale(self.folder, language))
            problem, = json.loads(done.stdout)["problems"]
            self.assertEqual(problem["code"], "no-spawn")
            self.assertEqual(problem["message"],
                             read_catalogue(language)._catalog["There is no spawn"])

    def test_files_are_the_same_bytes_in_any_locale(self):
        def write(command, env):
            done = run_tool(*command, env=env)
            self.assertEqual(done.returncode, 0, done.stderr)
            return command[-1].read_bytes() if command[-1] in (out, wave) else done.stdout

        out, wave, script = (self.folder / name for name in ("out.json", "out.wav", "script.json"))
        script.write_text('[{"ticks": 90, "move": [0.5, 0.25], "fire": true}]')
        for command in (("convert", "abyss", out), ("generate", "expedition", "-o", out),
                        ("simulate", "vault", "--inputs", script, "--save", out),
                        ("simulate", "abyss", "--inputs", script),
                        ("loot", "vault", "upgrades", "--json"), ("schema",),
                        ("sound", "pause", "-o", wave)):
            self.assertEqual(write(command, make_locale(self.folder, "fr")),
                             write(command, {"LC_ALL": "C"}), command)


if __name__ == "__main__":
    tap.main()
