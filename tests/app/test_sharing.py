"""Cards in the window: making one, and opening it as a stranger would."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import tap
from card_files import read_part, strip, with_part
from editor_steps import choose, choose_file
from sketches import floor, run_tool, write_dungeon
from window_case import WindowCase, wait_for

CLEARED = r"Cleared by its author in 0:\d\d"
TOAD = Path(__file__).parent.parent / "data" / "picture-toad.png"


def write_lair(path):
    """A boss that cannot move or harm, and dies of one shot, stands before the exit."""
    hall = floor("S.....E", exit_kills=1)
    hall["objects"].append({"type": "enemy", "kind": "ogre", "x": 5, "y": 1})
    return write_dungeon(
        path, hall, name="The <Lair>", author="Ada", intro="Hush.", enemy_kinds={
            "ogre": {"based_on": "dummy", "health": 1, "pause_time": 0,
                     "phases": [{"below": 0.5}]}})


class SharingTest(WindowCase):
    def clear(self, game):
        """Runs to the right, and fires ahead."""
        game.begin()
        self.desktop.xdotool("keydown", "apostrophe", "keydown", "d")
        self.addCleanup(self.desktop.xdotool, "keyup", "apostrophe")
        game.find("You Got Out")
        self.desktop.xdotool("keyup", "apostrophe", "keyup", "d")

    def wait_for_card(self, game):
        wait_for("the card", lambda: game.find("Save…", "button").is_sensitive)

    def become_a_stranger(self):
        self.home = Path(tempfile.mkdtemp(dir=self.desktop.folder))

    def write_card(self):
        lair, proof = write_lair(self.home / "lair.json"), self.home / "proof.json"
        card = self.home / "lair.png"
        for command in (("playtest", lair, "--runs", 1, "--record", proof),
                        ("convert", lair, card, "--proof", proof)):
            done = run_tool(*command)
            self.assertEqual(done.returncode, 0, done.stderr)
        return card

    def copy_in_another_program(self, picture):
        """A card is large enough for X11 to hand it over in pieces."""
        other = self.desktop.start(sys.executable, Path(__file__).with_name("picture_source.py"),
                                   picture, stdout=subprocess.PIPE, env={"GTK_A11Y": "none"})
        self.addCleanup(other.kill)
        with other.stdout:
            other.stdout.readline()

    def design_the_boss(self, game):
        """What the author does in the editor before clearing the dungeon."""
        game.click("Enemies", "tab")
        game.click("Choose a PNG, or Drop One Here")
        choose_file(game, "Choose a Picture", TOAD)
        game.find("Unsaved changes")
        game.press("ctrl+s")
        game.find("Saved")

    def test_a_cleared_dungeon_is_shared_and_a_stranger_races_its_author(self):
        card = self.home / "shared.png"
        game = self.launch("--edit", write_lair(self.home / "lair.json"))
        self.design_the_boss(game)
        game.press("ctrl+shift+e")
        game.find("You have not cleared this version yet")
        game.press("Escape")
        game.find("Floor canvas")
        game.press("F5")
        self.clear(game)
        game.click("Back to Editor")
        game.find("Floor canvas")
        game.press("ctrl+shift+e")
        game.find(r"Include my win in 0:\d\d")
        self.wait_for_card(game)
        game.click("Save…")
        choose_file(game, "Save Card", card)
        game.find("“shared.png” saved")
        shared = json.loads(read_part(card.read_bytes(), b"cvDn"))
        self.assertEqual(shared["enemy_kinds"]["ogre"]["picture"], "picture-toad")
        game.close()

        self.become_a_stranger()
        game = self.launch(card)
        game.find(CLEARED)
        game.find("The <Lair> · by Ada · 1 floor · Mild · The bot wins .*")
        self.assert_draws_nothing(game)
        game.click("Race")
        game.click("Begin")
        self.clear(game)
        game.find("(Gold|Silver|Bronze|No) medal")
        game.find(r"The author took 0:\d\d.*")
        game.close()

    def test_a_win_in_a_slot_is_offered_and_the_copied_card_can_be_pasted(self):
        path = write_lair(self.slots / "slot-1" / "dungeons" / "dungeon-1.json")
        game = self.launch(path)
        game.click("Begin")
        self.clear(game)
        game.click("Leave")
        game.click("Dungeons")
        game.find("The <Lair>", "list item")
        choose(game, "More", "s")
        game.find("Include my win in .*")
        self.wait_for_card(game)
        game.click("Copy")
        game.press("ctrl+v")
        game.find(CLEARED)
        game.click("Watch")
        game.find("Replay")
        game.press("alt+Left")
        game.find(CLEARED)
        choose(game, "Add to a Slot", "2")
        wait_for("the dungeon", lambda: list(self.slots.glob("slot-2/dungeons/dungeon-*")))
        game.close()

    def test_a_tampered_card_still_opens_and_the_editor_spares_its_file(self):
        card = self.write_card()
        proof = {**json.loads(read_part(card.read_bytes(), b"cvPr")), "weapon": "wheel"}
        tampered = with_part(card.read_bytes(), b"cvPr", json.dumps(proof).encode())
        card.write_bytes(tampered)
        (self.home / "stripped.png").write_bytes(strip(tampered))
        self.copy_in_another_program(self.home / "stripped.png")
        game = self.launch(card)
        game.find("The author’s proof failed")
        self.assertEqual(list(game.matches("Race", "button")), [])
        game.click("Edit a Copy")
        game.find("Not saved yet")
        game.press("ctrl+s")
        game.find("Saved")
        self.assertEqual(card.read_bytes(), tampered)
        self.assertEqual(len(list(self.slots.glob("slot-1/dungeons/dungeon-*"))), 1)

        game.press("ctrl+v")
        game.find(".*a chat program .* sent as a file.*")
        game.answer("Could Not Open the Card", "Escape")
        game.close()


if __name__ == "__main__":
    tap.main()
