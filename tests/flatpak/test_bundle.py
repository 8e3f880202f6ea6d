"""The installed Flatpak, in its sandbox. flatpak/check runs this."""
import configparser
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

import tap
from desktop import Desktop, wait_for
from driver import Game
from editor_steps import choose, choose_file, drag, save
from sketches import floor, write_dungeon, write_map

APP = "io.github.caveaged.CaveAged"
PORTALS = {"xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
           "xdg-document-portal": "org.freedesktop.portal.Documents",
           "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
           "xdg-desktop-portal": "org.freedesktop.portal.Desktop"}


def choose_folder(game, heading, path):
    # The portal's chooser starts at Recent, where it accepts no folder.
    game.wait_for_window(heading)
    game.press("alt+Home")
    game.settle()
    choose_file(game, heading, path)


class BundleTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())
        cls.desktop.env.update(FLATPAK_USER_DIR=os.environ["FLATPAK_USER_DIR"],
                               XDG_CURRENT_DESKTOP="GNOME", XDG_RUNTIME_DIR="/run/user/0")
        cls.home = cls.desktop.folder / ".var" / "app" / APP
        for program, name in PORTALS.items():
            portal = cls.desktop.start(f"/usr/libexec/{program}", env={"NO_AT_BRIDGE": "1"})
            # Under nohup, the document portal hangs when it is asked to end.
            cls.desktop.callback(portal.kill)
            wait_for(program, lambda: cls.desktop.call(
                name, "/", "org.freedesktop.DBus.Peer.Ping") == ())

    def setUp(self):
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir(parents=True)

    def launch(self, *arguments):
        self.addCleanup(self.kill)
        return Game(self.desktop, "flatpak", self.home, "run", "--file-forwarding", APP, *arguments)

    def kill(self):
        """Flatpak does not wait, and the next test would take a dying window for its own."""
        self.flatpak("kill", APP)
        wait_for("the window to go",
                 lambda: not self.desktop.xdotool("search", "--name", "^Cave Aged$"))

    def flatpak(self, *arguments, **env):
        return subprocess.run(["flatpak", *map(str, arguments)], env={**self.desktop.env, **env},
                              capture_output=True, text=True, timeout=60)

    def run_tool(self, *arguments, **env):
        return self.flatpak("run", "--command=cave-aged-tool", APP, *arguments, **env)

    def test_it_has_no_network_and_no_home_folder(self):
        metadata = configparser.ConfigParser()
        metadata.read_string(self.flatpak("info", "--show-permissions", APP).stdout)
        # Flatpak adds x11 beside fallback-x11, for its old versions.
        self.assertEqual(
            {key: set(text.split(";")) - {"", "x11"} for key, text in metadata["Context"].items()},
            {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11", "pulseaudio"},
             "devices": {"dri", "input"}})
        self.assertEqual(metadata.sections(), ["Context"])

        outside = write_dungeon(self.desktop.folder / "outside.json", floor("SE"))
        self.assertEqual(self.run_tool("check", outside).returncode, 2)

    def test_play_design_restart_and_find_it_all(self):
        game = self.launch()
        game.click("Play")
        game.wait_frames(5)
        self.desktop.xdotool("keydown", "d", "mousedown", 1)
        game.play_for(0.5)
        self.desktop.xdotool("keyup", "d", "mouseup", 1)
        game.press("Escape")
        game.click("Save and Leave")
        game.click("Dungeons")
        game.click("New Dungeon")
        drag(game, (9, 3), (9, 5))
        self.assertEqual([row[9] for row in save(game)["floors"][0]["tiles"][2:7]], list(".###."))
        game.close()

        game = self.launch()
        game.find("Continue")
        game.click("Dungeons")
        game.find("New Dungeon", "list item")
        game.close()

        self.assertGreater(game.read(1, "run.json")["tick"], 0)
        done = self.run_tool("check", game.slot_path(1, "dungeons", "dungeon-1.json"), "--json")
        self.assertEqual(json.loads(done.stdout), {"problems": [], "proof": "none"})

    @unittest.skipUnless(os.access("/dev/fuse", os.W_OK), "the document portal needs FUSE")
    def test_files_come_and_go_through_the_portal(self):
        def count_walls(path):
            return "".join(json.loads(path.read_text())["floors"][0]["tiles"]).count("#")

        chosen = self.desktop.folder / "chosen.json"
        game = self.launch("--edit")
        game.press("ctrl+shift+s")
        choose_file(game, "Save Dungeon As", chosen)
        game.find("Saved")
        game.settle()
        walls = count_walls(chosen)
        drag(game, (9, 3))
        game.press("ctrl+s")
        wait_for("the second save", lambda: count_walls(chosen) == walls + 1)

        handed = write_dungeon(self.desktop.folder / "handed.json", floor("S.E"), intro="Handed.")
        second = self.flatpak("run", "--file-forwarding", APP, "@@", handed, "@@")
        self.assertEqual(second.returncode, 0, second.stderr)
        game.find("Handed.")

        clicked = write_dungeon(self.desktop.folder / "clicked.cavedungeon", floor("S.E"))
        third = self.flatpak("run", "--file-forwarding", APP, "--open", "@@", clicked, "@@")
        self.assertEqual(third.returncode, 0, third.stderr)
        game.answer("Sketch", "alt+i")
        game.find("“Sketch” imported")
        game.close()

    @unittest.skipUnless(os.access("/dev/fuse", os.W_OK), "the document portal needs FUSE")
    def test_a_card_comes_and_goes_through_the_portal(self):
        # The tool can write only in the sandbox's own folder.
        inside = self.home / "data"
        dungeon = write_dungeon(inside / "a.json", floor("S.E"), intro="Carded.")
        for command in (("playtest", dungeon, "--runs", 1, "--record", inside / "win.json"),
                        ("convert", dungeon, inside / "a.png", "--proof", inside / "win.json")):
            done = self.run_tool(*command)
            self.assertEqual(done.returncode, 0, done.stderr)
        card = shutil.move(inside / "a.png", self.desktop.folder / "card.png")

        game = self.launch("@@", card, "@@")
        game.find("Cleared by its author in 0:00")
        game.click("Edit a Copy")
        game.find("Floor canvas")
        game.press("ctrl+shift+e")
        wait_for("the card", lambda: game.find("Save…", "button").is_sensitive)
        game.click("Save…")
        choose_file(game, "Save Card", self.desktop.folder / "saved.png")
        game.find("“saved.png” saved")
        self.assertIn(b"cvDn", (self.desktop.folder / "saved.png").read_bytes())

        second = self.flatpak("run", "--file-forwarding", APP, "@@", card, "@@")
        self.assertEqual(second.returncode, 0, second.stderr)
        game.find("Cleared by its author in 0:00")
        game.click("Race")
        game.find("Carded.")
        game.close()

    @unittest.skipUnless(os.access("/dev/fuse", os.W_OK), "the document portal needs FUSE")
    def test_a_tiled_map_finds_its_tileset_once_its_folder_is_chosen(self):
        path = write_map(self.desktop.folder / "map")
        game = self.launch("--edit", "@@", path, "@@")
        game.find(".*stone.tsx.*")
        game.answer("Could Not Import the Dungeon", "Return")
        choose_folder(game, "Choose the Folder with the Map and Its Tilesets", path.parent)
        game.click("Import")

        choose(game, "Menu", "d")
        choose_folder(game, "Export Floor for Tiled", path.parent)
        game.find("“floor-1-1.tmx” exported")
        self.assertEqual(len(list(path.parent.glob("floor-1-1*"))), 2)

    def test_the_desktop_can_list_and_describe_it(self):
        exports = Path(os.environ["FLATPAK_USER_DIR"], "exports", "share")
        self.assertIn("Name=Cave Aged\n", (exports / f"applications/{APP}.desktop").read_text())
        self.assertLessEqual({f"{APP}.svg", f"{APP}-symbolic.svg"},
                             {icon.name for icon in exports.glob("icons/hicolor/*/apps/*")})

        # Its name depends on the version of flatpak-builder.
        [metainfo] = exports.glob(f"metainfo/{APP}.*.xml")
        self.assertIn('<summary xml:lang="fr">', metainfo.read_text())

    def test_the_desktop_knows_its_files(self):
        exports = Path(os.environ["FLATPAK_USER_DIR"], "exports", "share")
        launcher = (exports / f"applications/{APP}.desktop").read_text()
        self.assertRegex(launcher, r"(?m)^Exec=.* --file-forwarding .* --open @@ %f @@$")
        for kind in ("dungeon", "replay"):
            mime = f"application/x-cave-aged-{kind}+json"
            self.assertIn(f"{mime};", launcher)
            self.assertIn(f":{mime}:*.cave{kind}\n", (exports / "mime" / "globs2").read_text())
            self.assertIn(f"{mime}:{APP}-{kind}\n", (exports / "mime" / "icons").read_text())
            self.assertTrue(
                (exports / f"icons/hicolor/scalable/mimetypes/{APP}-{kind}.svg").exists())

    def test_the_translations_are_in_the_bundle(self):
        done = self.flatpak("run", "--command=sh", APP, "-c", "ls /app/share/locale/*/*/*.mo")
        self.assertEqual([path.split("/")[4] for path in done.stdout.split()], ["de", "es", "fr"])


if __name__ == "__main__":
    tap.main()
