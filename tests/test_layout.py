"""Holds the tree to what docs/architecture.md says of it."""
import re
import unittest
from collections import Counter
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
USES = {
    "base": [], "dungeon": ["base"], "generate": ["dungeon"], "sim": ["dungeon"],
    "run": ["sim", "generate"], "bot": ["sim"], "analyze": ["bot", "run"], "edit": ["generate"],
    "render": ["sim"], "input": ["sim"], "sound": ["sim"], "device": ["input", "sound"],
    "tiled": ["dungeon"], "tool": ["analyze", "render", "sound", "tiled"],
    "app": ["analyze", "edit", "render", "device", "tiled"],
}


def allowed(layer):
    return {layer}.union(*map(allowed, USES[layer]))


def sources(*folders, pattern="*.[ch]"):
    return [path for folder in folders for path in sorted((ROOT / folder).rglob(pattern))]


def matching(pattern, paths):
    return [str(path.relative_to(ROOT)) for path in paths if re.search(pattern, path.read_text())]


class LayoutTest(unittest.TestCase):
    def test_each_layer_uses_only_those_below_it(self):
        self.assertEqual({path.parent.name for path in ROOT.glob("src/*/meson.build")}, set(USES))
        for layer in USES:
            for path in sources(f"src/{layer}"):
                used = set(re.findall(r'#include "(\w+)/', path.read_text()))
                self.assertLessEqual(used, allowed(layer), path)

    def test_no_two_headers_give_a_type_the_same_name(self):
        names = Counter(
            name for path in sources("src", pattern="*.h")
            for name in set(re.findall(r"^(?:}|typedef .*) (Cave\w+);", path.read_text(), re.M)))
        self.assertIn("CaveWorld", names)
        self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_only_the_app_has_widgets(self):
        others = sources(*(f"src/{layer}" for layer in USES if layer != "app"))
        self.assertEqual(matching(r"#include <(gtk|gdk|adwaita)", others), [])

    def test_the_rules_call_nothing_that_differs_between_machines(self):
        calls = r"\b(g_rand\w*|s?rand|(sin|cos|tan|atan2|pow|exp|log|hypot)f?|g_get_\w+_time) \("
        rules = sources("src/sim", "src/generate", "src/dungeon", "src/bot")
        self.assertEqual(matching(calls, rules), [])

    def test_translators_get_every_file_with_words(self):
        worded = matching(r'\b(N?_|ngettext) ?\(\s*"', sources("src"))
        worded += matching("translatable", sources("ui", pattern="*.ui"))
        listed = (ROOT / "po" / "POTFILES").read_text().split()
        self.assertEqual(set(worded), {name for name in listed if not name.startswith("data/")})


if __name__ == "__main__":
    tap.main()
