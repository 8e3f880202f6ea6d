"""What flatpak/install asks of Flatpak, with mocks in the place of every program that it runs."""
import json
import os
import pty
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

SOURCE = Path(__file__).resolve().parents[2] / "flatpak"
MANIFEST = json.loads((SOURCE / "io.github.caveaged.CaveAged.json").read_text())
BRANCH = MANIFEST["runtime-version"]
RUNTIMES = ["org.gnome.Platform", "org.gnome.Sdk"]
FLATHUB = "https://dl.flathub.org/repo/flathub.flatpakrepo"

MOCKS = {
    "bin/flatpak": """
        offer() { printf "runtime/org.gnome.%s/x86_64/$1\\n" Platform Sdk; }
        case $1 in
          --version) echo "Flatpak $FLATPAK" ;;
          info) [ "$HAS_RUNTIMES" ] ;;
          remote-ls) offer "$OFFERED"; [ ! -e flathub ] || offer "$BRANCH" ;;
          remote-add) touch flathub; echo "$*" >>calls ;;
          *) echo "$*" >>calls ;;
        esac""",
    "bin/flatpak-builder": """
        [ "$1" != --version ] || exec echo "$BUILDER"
        for manifest; do :; done
        echo "build $manifest" >>calls
        exit "$BUILD_STATUS" """,
    "build-aux/install-dependencies": "echo packages >>calls",
}


class InstallTest(unittest.TestCase):
    def install(self, typed=None, piped="", **machine):
        """There is a terminal only if something is typed. Sets `calls` to those that act."""
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(SOURCE, self.root / "flatpak")
        (self.root / "calls").touch()
        for name, script in MOCKS.items():
            (self.root / name).parent.mkdir(exist_ok=True)
            (self.root / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.root / name).chmod(0o755)

        writer, reader = pty.openpty() if typed is not None else reversed(os.pipe())
        self.addCleanup(os.close, writer)
        self.addCleanup(os.close, reader)
        os.write(writer, f"{typed or piped}\n".encode())
        done = subprocess.run(
            [self.root / "flatpak" / "install"], stdin=reader, capture_output=True, text=True,
            timeout=60, env={"PATH": f"{self.root}/bin:{os.defpath}", "BRANCH": BRANCH,
                             "FLATPAK": "1.16.0", "BUILDER": "flatpak-builder 1.2.3",
                             "HAS_RUNTIMES": "yes", "OFFERED": "45", "BUILD_STATUS": "0",
                             **machine})
        self.calls = (self.root / "calls").read_text().splitlines()
        return done

    def built_manifest(self):
        return self.root / next(call for call in self.calls if call.startswith("build "))[6:]

    def test_a_present_flatpak_builds_the_manifest_as_it_is(self):
        for flatpak, builder in (("1.16.0", "flatpak-builder 1.2.3"),
                                 ("1.100.1", "flatpak-builder-1.10.0")):
            done = self.install(FLATPAK=flatpak, BUILDER=builder)
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertEqual(json.loads(self.built_manifest().read_text()), MANIFEST)
            self.assertNotIn("Gamepads", done.stdout)

    def test_the_manifest_needs_no_appstream_compose_in_the_sdk(self):
        self.assertIs(MANIFEST["appstream-compose"], False)

    def test_flatpak_1_14_builds_without_input_devices_and_says_what_that_costs(self):
        done = self.install(FLATPAK="1.14.10")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("Gamepads will not work", done.stdout)

        kept = [each for each in MANIFEST["finish-args"]
                if each not in ("--device=input", "--require-version=1.16.0")]
        self.assertEqual(json.loads(self.built_manifest().read_text()),
                         {**MANIFEST, "finish-args": kept})
        sources = self.built_manifest().parent / MANIFEST["modules"][0]["sources"][0]["path"]
        self.assertTrue(sources.samefile(self.root))

    def test_the_bundle_names_flathub_and_installing_it_here_does_not_call_on_that(self):
        self.install()
        bundling, installing = (call.split() for call in self.calls[-2:])
        self.assertLessEqual({"build-bundle", f"--runtime-repo={FLATHUB}"}, set(bundling))
        self.assertLessEqual({"install", "--bundle", "--no-deps"}, set(installing))

    def test_an_old_program_is_refused_before_any_download(self):
        for machine, words in (({"FLATPAK": "1.8.7"}, "flatpak 1.14 or later, and found 1.8.7"),
                               ({"BUILDER": "flatpak-builder 1.0.14"}, "flatpak-builder 1.2 or")):
            done = self.install(HAS_RUNTIMES="", OFFERED=BRANCH, **machine)
            self.assertEqual((done.returncode, self.calls), (1, []))
            self.assertIn(words, done.stderr)

    def test_a_remote_that_has_the_runtimes_is_used(self):
        done = self.install(typed="y", HAS_RUNTIMES="", OFFERED=BRANCH)
        self.assertEqual(self.calls[1:3], [f"install {each}//{BRANCH}" for each in RUNTIMES])
        self.assertNotIn("Flathub", done.stdout)

    def test_flathub_is_offered_once_and_added_on_a_yes(self):
        done = self.install(typed="Y", HAS_RUNTIMES="")
        self.assertEqual((done.returncode, done.stdout.count("Add Flathub")), (0, 1))
        self.assertEqual(self.calls[1:4], [f"remote-add --user --if-not-exists flathub {FLATHUB}",
                                           f"install --user flathub {RUNTIMES[0]}//{BRANCH}",
                                           f"install {RUNTIMES[1]}//{BRANCH}"])

    def test_flathub_is_not_added_without_a_yes_from_a_terminal(self):
        for answer in ({"typed": "n"}, {"typed": ""}, {"piped": "y"}):
            done = self.install(HAS_RUNTIMES="", **answer)
            self.assertEqual((done.returncode, self.calls), (1, ["packages"]))
            self.assertEqual("Add Flathub" in done.stdout, "typed" in answer)
            self.assertIn(f"flatpak remote-add --user flathub {FLATHUB}", done.stderr)

    def test_a_failed_build_installs_nothing(self):
        done = self.install(BUILD_STATUS="1")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(self.calls[-1], "^build ")


if __name__ == "__main__":
    tap.main()
