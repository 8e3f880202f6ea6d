"""What the desktop reads, and what a packager meets."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap
from sketches import run_tool

ROOT = Path(__file__).resolve().parent.parent
BUILT = Path(os.environ["CAVE_AGED_TOOL"]).parent.parent / "data"
APP = "io.github.caveaged.CaveAged"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


def list_options(usage):
    return set(re.findall(r"--(?!help)([a-z]+)", usage))


def read_manual(name):
    return (ROOT / "data" / name).read_text()


class PackagingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def validate(self, *command):
        if not shutil.which(command[0]) and not os.environ.get("CI"):
            self.skipTest(f"needs {command[0]}")
        return run(*command, env={**os.environ, "LC_ALL": "C.UTF-8"})

    def assert_valid(self, *command):
        done = self.validate(*command)
        self.assertEqual((done.returncode, done.stdout + done.stderr), (0, ""))

    def test_the_desktop_file_is_valid_and_translated(self):
        self.assert_valid("desktop-file-validate", BUILT / f"{APP}.desktop")
        self.assertIn("Comment[fr]=", (BUILT / f"{APP}.desktop").read_text())

    def test_the_metainfo_is_valid_and_has_this_version(self):
        path = BUILT / f"{APP}.metainfo.xml"
        report = self.validate("appstreamcli", "validate", "--no-net", path).stdout
        self.assertIn("Validation", report)
        # The project has no address, which newer versions warn of.
        self.assertEqual(re.findall(r"(?m)^[EW]: (?!.*url-homepage-missing).*", report), [])
        version = run(os.environ["CAVE_AGED"], "--version").stdout.split()[-1]
        self.assertIn(f'<release version="{version}"', path.read_text())

    def test_the_desktop_knows_dungeons_and_replays_and_what_opens_them(self):
        def ask(*arguments):
            return run("gio", *arguments, env={
                "PATH": f"{BUILT.parent / 'src'}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8",
                "HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder), "GIO_USE_VFS": "local"
            }).stdout

        for folder, name in (("mime/packages", "mime.xml"), ("applications", "desktop")):
            (self.folder / folder).mkdir(parents=True)
            shutil.copy(BUILT / f"{APP}.{name}", self.folder / folder)
        self.assertEqual(self.validate("update-mime-database", self.folder / "mime").returncode, 0)
        self.assert_valid("update-desktop-database", self.folder / "applications")
        self.validate("gio", "version")

        for name in ("a.cavedungeon", "a.cavereplay", "a.json"):
            shutil.copy(ROOT / "data" / "dungeons" / "vault.json", self.folder / name)
        self.assertIn("content-type: application/json\n", ask("info", self.folder / "a.json"))
        for kind in ("dungeon", "replay"):
            mime = f"application/x-cave-aged-{kind}+json"
            facts = ask("info", self.folder / f"a.cave{kind}")
            self.assertIn(f"content-type: {mime}\n", facts)
            self.assertIn(f"standard::icon: {APP}-{kind},", facts)
            self.assertIn(f"{APP}.desktop", ask("mime", mime).splitlines()[0])
            self.assertIn(f">{mime}<", (BUILT / f"{APP}.metainfo.xml").read_text())

    def test_the_icons_are_square_pictures(self):
        for name, side in ((APP, 128), (APP + "-symbolic", 16), (APP + "-dungeon", 128),
                           (APP + "-replay", 128)):
            icon = ElementTree.parse(ROOT / "data" / "icons" / f"{name}.svg").getroot()
            self.assertEqual((icon.get("width"), icon.get("height")), (str(side),) * 2)

    def test_the_man_pages_are_valid_and_have_every_command_and_option(self):
        self.assert_valid("mandoc", "-Tlint", "-Wwarning", *(ROOT / "data").glob("*.[16]"))

        commands = re.findall(r"^  (\w[\w-]*)", run_tool("--help").stdout, re.MULTILINE)
        manual = read_manual("cave-aged-tool.1")
        self.assertEqual(re.findall(r"^\.It Cm ([\w-]+)", manual, re.MULTILINE), commands)
        usage = "".join(run_tool(each, "--help").stdout for each in commands)
        self.assertEqual(set(re.findall(r"Fl -(?!help)(\w+)", manual)), list_options(usage))
        self.assertEqual(set(re.findall(r"Fl -(\w+)", read_manual("cave-aged.6"))),
                         list_options(run(os.environ["CAVE_AGED"], "--help").stdout))

    def test_meson_names_a_missing_library(self):
        blind = self.folder / "pkg-config"
        blind.write_text('#!/bin/sh\ncase "$*" in *json-glib*) exit 1;; esac\n'
                         'exec pkg-config "$@"\n')
        blind.chmod(0o755)
        done = run("meson", "setup", self.folder / "build", ROOT,
                   env={**os.environ, "PKG_CONFIG": str(blind), "CMAKE": "false"})
        self.assertNotEqual(done.returncode, 0)
        self.assertIn('ERROR: Dependency "json-glib-1.0" not found', done.stdout)

    def test_another_distribution_is_told_what_to_install(self):
        for program in ("dirname", "cc", "ninja"):
            (self.folder / program).symlink_to(shutil.which(program))
        done = run(ROOT / "build-aux" / "run", env={"PATH": str(self.folder)})
        self.assertEqual(done.returncode, 1)
        self.assertIn("\n  meson\n", done.stderr)
        self.assertIn("libadwaita-1, version 1.2 or later", done.stderr)
        self.assertNotIn("compiler", done.stderr)


if __name__ == "__main__":
    tap.main()
