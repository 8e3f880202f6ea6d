"""Holds the tree to what docs/architecture.md says of it."""
import re
import unittest
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
USES = {
    "base": [], "dungeon": ["base"], "generate": ["dungeon"], "sim": ["dungeon"],
    "run": ["sim", "generate"], "solve": ["sim"], "bot": ["solve"],
    "analyze": ["bot", "run", "sound"], "edit": ["generate"],
    "render": ["sim"], "input": ["sim"], "sound": ["sim"], "device": ["input", "sound"],
    "tiled": ["dungeon"], "card": ["analyze", "render"], "tool": ["card", "sound", "tiled"],
    "app": ["card", "edit", "device", "tiled"],
}
# The folders inside a layer, lowest first. "." is the layer's own.
ORDER = {
    "base": ". files json schema",
    "dungeon": "tiles media definitions objects . parts problems",
    "generate": "parts templates cave rooms ledges flow .",
    "sim": "tick circuit motion search jumps . shots builds enemies players props wired toys state "
           "logs",
    "run": ". slots cards",
    "bot": "taste .",
    "analyze": "reach . report advice",
    "edit": "objects rooms . tools undo media guide play templates flows versions",
    "tiled": "syntax vocabulary map write .",
    "render": "pixels art terrain painter objects cameras world hud editor .",
    "app": "pch common pad forms screen replay career play collection home share import "
           "editor/background editor/canvas editor/actions editor/panels editor/report "
           "editor/definitions editor/templates editor/flows editor help options shell .",
}
MOST_FILES_IN_A_FOLDER = 22


def allowed(layer):
    return {layer}.union(*map(allowed, USES[layer]))


def sources(*folders, pattern="*.[ch]"):
    return [path for folder in folders for path in sorted((ROOT / folder).rglob(pattern))]


def matching(pattern, paths):
    return [str(path.relative_to(ROOT)) for path in paths if re.search(pattern, path.read_text())]


def includes():
    """Each file of src, with each of the project's headers that it includes."""
    return [(path.relative_to(ROOT / "src"), Path(header)) for path in sources("src")
            for header in re.findall(r'#include "(\w+/.+)"', path.read_text())]


def rank(path):
    return ORDER.get(path.parts[0], ".").split().index(str(Path(*path.parts[1:-1])))


class LayoutTest(unittest.TestCase):
    def test_each_folder_of_a_layer_uses_only_those_below_it(self):
        self.assertEqual([f"{path} includes {header}" for path, header in includes()
                          if path.parts[0] == header.parts[0] and rank(path) < rank(header)], [])

    def test_no_modules_include_each_other_in_a_circle(self):
        uses = defaultdict(set)
        for path, header in includes():
            if header.with_stem(header.stem.removesuffix("-private")) != path.with_suffix(".h"):
                uses[path.with_suffix("")].add(header.with_suffix(""))
        self.assertGreater(len(list(TopologicalSorter(uses).static_order())), 300)

    def test_no_folder_is_crowded(self):
        counts = Counter(path.parent for path in sources("src", pattern="*.c"))
        self.assertLessEqual(max(counts.values()), MOST_FILES_IN_A_FOLDER, counts.most_common(1))

    def test_no_code_tests_a_list_of_object_types_or_their_order(self):
        test = r"[=!]= CAVE_OBJECT_\w+"
        lists = rf"{test}[^;{{]*{test}|case CAVE_OBJECT_|[^-][<>]=? CAVE_OBJECT_"
        self.assertEqual(matching(lists, sources("src")), [])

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
        rules = sources("src/sim", "src/generate", "src/dungeon", "src/solve", "src/bot")
        self.assertEqual(matching(calls, rules), [])

    def test_translators_get_every_file_with_words(self):
        worded = matching(r'\b(N?_|ngettext) ?\(\s*"', sources("src"))
        worded += matching("translatable", sources("ui", pattern="*.ui"))
        listed = (ROOT / "po" / "POTFILES").read_text().split()
        self.assertEqual(set(worded), {name for name in listed if not name.startswith("data/")})


if __name__ == "__main__":
    tap.main()
