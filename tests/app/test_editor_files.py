"""How work gets into the editor and out of it."""
import json

import tap
from editor_steps import choose, choose_file, drag, drop_file, pick, save
from sketches import floor, run_tool, write_dungeon, write_map
from window_case import WindowCase, wait_for


class EditorFilesTest(WindowCase):
    def copies(self):
        return list(self.home.glob("state/cave-aged/recovery/*.json"))

    def read_kept(self, notice):
        return (self.home / "state/cave-aged/kept" / notice.split("/kept/")[1]).read_text()

    def test_work_is_recovered_after_a_kill(self):
        path = write_dungeon(self.home / "mine.json", floor("S...E"))
        game = self.launch(path, "--edit")
        game.press("space")
        wait_for("a recovery copy", self.copies)
        game.process.kill()
        game.process.wait()

        game = self.launch()
        game.find(".*“Sketch” were saved.*")
        game.answer("Recover Unsaved Work\\?", "Escape")
        wait_for("the focus", game.has_focus)
        game.close()

        game = self.launch()
        game.answer("Recover Unsaved Work\\?", "Return")
        game.find("Unsaved changes")
        self.assertEqual(json.loads(path.read_text())["floors"][0]["tiles"][1], "#.....#")
        game.press("ctrl+s")
        game.find("Saved")
        self.assertEqual(json.loads(path.read_text())["floors"][0]["tiles"][1], "#..#..#")
        self.assertEqual(self.copies(), [])

        game.press("Left", "space")
        wait_for("a recovery copy", self.copies)
        game.press("alt+F4")
        game.wait_for_dialog("Save Changes\\?")
        game.press("alt+d")
        game.wait_for_exit()
        self.assertEqual(self.copies(), [])

    def test_open_save_as_export_and_paste_into_another_dungeon(self):
        other = write_dungeon(self.home / "other.json", floor("S......E"), name="Other")
        game = self.launch()
        game.click("Dungeons")
        choose(game, "Other Ways to Start", "s")
        game.click("Stalker")
        drag(game, (8, 11), columns=32)
        game.press("ctrl+c", "ctrl+shift+s")
        choose_file(game, "Save Dungeon As", self.home / "side.json")
        game.find("Saved")
        game.press("ctrl+e")
        choose_file(game, "Export Floor as Picture", self.home / "side")
        game.find("“side.png” exported")

        game.press("ctrl+o")
        choose_file(game, "Open Dungeon", other)
        game.find("Other")
        game.press("ctrl+v")
        game.find("Flip Across")
        drag(game, (5, 1), columns=10, rows=3)
        game.press("ctrl+s")
        wait_for("the save", lambda: "stalker" in other.read_text())
        game.close()
        self.assertEqual(json.loads((self.home / "side.json").read_text())["floors"][0]["view"],
                         "side")
        self.assertEqual((self.home / "side.png").read_bytes()[1:4], b"PNG")
        self.assert_no_slot_is_used()

    def test_a_tiled_map_is_given_meanings_imported_and_exported(self):
        game = self.launch(write_map(self.home / "map"), "--edit")
        game.find("3 tiles have no meaning yet.*")
        game.click(r".*, used 6 times: \?", "image")
        game.press("shift+Right")
        game.find("2 selected tiles are")
        pick(game, "Meaning", "Wall")
        game.find("1 tile has no meaning yet.*")
        game.click("Import")
        game.find("Unsaved changes")
        saved = save(game)["floors"][0]
        self.assertEqual(saved["tiles"], ["#####", "#...#", "#####"])
        self.assertEqual(saved["objects"], [{"type": "spawn", "x": 1, "y": 1}])

        choose(game, "Menu", "d")
        choose_file(game, "Export Floor for Tiled", self.home / "out.tmx")
        game.find("“out.tmx” exported")
        game.close()
        run_tool("convert", self.home / "out.tmx", self.home / "back.json")
        back = json.loads((self.home / "back.json").read_text())["floors"][0]
        self.assertEqual((back["tiles"], back["objects"]), (saved["tiles"], saved["objects"]))

    def test_an_export_asks_about_unseen_files_and_keeps_what_it_replaces(self):
        path = write_dungeon(self.home / "a.json", floor("SE"))
        for name in ("v.png", "v.tmx", "v.tmx.png"):
            (self.home / name).write_text(f"my {name}")
        (self.home / "own.png").symlink_to(path)
        game = self.launch(path, "--edit")
        for key in ("Escape", "alt+r"):
            choose(game, "Menu", "d")
            choose_file(game, "Export Floor for Tiled", self.home / "v")
            game.find(".*\nv.tmx\nv.tmx.png")
            self.assertEqual((self.home / "v.tmx").read_text(), "my v.tmx")
            game.answer("Replace What Is There\\?", key)
            game.wait_for_no_dialog()

        notice = game.find("“v.tmx” .*“v.tmx.png” .*").name.splitlines()
        kept = [self.read_kept(line) for line in notice if line]
        self.assertEqual(kept, ["my v.tmx", "my v.tmx.png"])
        game.click("Dismiss")

        game.press("ctrl+e")
        choose_file(game, "Export Floor as Picture", self.home / "own")
        game.answer("Replace What Is There\\?", "alt+r")
        game.answer("Could Not Export the Picture", "Escape")
        game.wait_for_no_dialog()
        game.close()
        self.assertEqual(run_tool("check", self.home / "own.png").returncode, 0)
        self.assertEqual(run_tool("convert", self.home / "v.tmx", path).returncode, 0)
        self.assertEqual((self.home / "v.png").read_text(), "my v.png")
        self.assertFalse((self.home / "v").exists())

    def test_comments_that_a_last_save_drops_are_pointed_to_at_the_next_launch(self):
        path = write_dungeon(self.home / "a.json", floor("S...E"))
        path.write_text(text := "// Two evenings\n" + path.read_text())
        game = self.launch(path, "--edit")
        game.find("Floor canvas")
        game.press("space", "alt+F4")
        game.wait_for_dialog("Save Changes\\?")
        game.press("Return")
        game.wait_for_exit()

        game = self.launch()
        self.assertEqual(self.read_kept(game.find("“a.json” .*").name), text)
        game.close()

    def test_a_dropped_file_opens(self):
        path = write_dungeon(self.home / "a b.json", floor("SE"), name="Dropped")
        game = self.launch()
        source = drop_file(self, game, path, 640, 150)
        game.find("Dropped")
        source.kill()
        wait_for("the focus", game.has_focus)
        game.close()

    def test_names_stay_text_and_typing_is_one_step(self):
        game = self.launch("--edit")
        game.click("Dungeon", "tab")
        game.click("Description", "text box")
        game.press("a", "Return", "b")
        game.click("Author", "label")
        game.type("nobody")
        game.press("ctrl+z")
        game.click("Name", "label")
        game.press("ctrl+a")
        game.type("../<b>&%s")
        game.find("• \\.\\./<b>&%s")
        dungeon = save(game)
        game.close()
        self.assertEqual([dungeon["name"], dungeon["description"], "author" in dungeon],
                         ["../<b>&%s", "a\nb", False])


if __name__ == "__main__":
    tap.main()
