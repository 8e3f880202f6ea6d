"""A dungeon's own music in the editor, heard through SDL's disk driver."""
import cmath
import json
from array import array

import tap
from editor_steps import choose, choose_file, name_it, pick
from sketches import floor, write_dungeon
from window_case import WindowCase, wait_for

DRONE = "melody m organ level -18 hold 2\nsection a\nm a4:16\nloop a\n"
RATE = 48000


class MusicTest(WindowCase):
    def edit(self, *floors, **keys):
        self.capture = self.home / "sound.raw"
        self.path = write_dungeon(self.home / "sketch.json", *floors, **keys)
        return self.launch(self.path, "--edit", env={"SDL_AUDIODRIVER": "disk",
                                                     "SDL_DISKAUDIOFILE": self.capture})

    def save(self, game):
        game.press("ctrl+s")
        game.find("Saved")
        return json.loads(self.path.read_text())

    def listen(self):
        """The left side of the last tenth of a second."""
        sound = self.capture.read_bytes() if self.capture.exists() else b""
        return array("f", sound[:len(sound) // 8 * 8][-8 * RATE // 10:])[::2]

    def is_sounding(self):
        return any(abs(sample) > 0.001 for sample in self.listen())

    def is_droning(self):
        """Whether a good share of the power is at 440 Hz."""
        samples = self.listen()
        at_pitch = sum(sample * cmath.exp(2j * cmath.pi * 440 * i / RATE)
                       for i, sample in enumerate(samples))
        power = sum(sample * sample for sample in samples)
        return power > 0.01 and 2 * abs(at_pitch) ** 2 / len(samples) > 0.15 * power

    def test_a_score_is_written_mended_imported_heard_and_played(self):
        game = self.edit(floor("S.....E"))
        game.click("Dungeon", "tab")
        game.click("Music", "tab")
        game.click("Write a Score")
        name_it(game, "New Score", "Drone")
        game.find("Intro 0 s, loop 9 s")

        game.click("Text of the Score", "")
        game.press("ctrl+Home")
        game.type("<")
        game.find("line 1: “<”: neither .*")
        game.find("1 Problem")
        game.press("ctrl+z")
        game.find("No Problems")
        game.type("?")  # The focus is still at the place.
        game.find(r"line 1: “\?”: neither .*")

        (self.home / "drone.score").write_text("\ufeff" + DRONE, newline="\r\n")
        choose(game, "Replace With", "i")
        choose_file(game, "Import a Score", self.home / "drone.score")
        game.find("Intro 0 s, loop 2 s")
        game.click("Use on This Floor")
        saved = self.save(game)
        self.assertEqual(saved["scores"], {"Drone": DRONE})
        self.assertEqual(saved["floors"][0]["score"], "drone")

        game.click("Listen")
        game.find("Stop")
        wait_for("the preview", self.is_droning)
        game.click("Details", "tab")
        wait_for("silence", lambda: not self.is_sounding())

        # The end of a preview is not the end of the playtest's music.
        game.click("Music", "tab")
        game.click("Listen")
        game.find("Stop")
        game.press("F5")
        game.begin()
        game.play_for(1)  # The preview has faded out by then.
        wait_for("the floor's score", self.is_droning)
        game.press("F5")
        wait_for("silence", lambda: not self.is_sounding())
        game.close()

    def test_a_track_is_heard_as_it_is_chosen(self):
        game = self.edit(floor("S.....E", music="mirage"))
        game.click("Listen to the Music")
        wait_for("the preview", self.is_sounding)
        pick(game, "Music", "Silence")
        wait_for("silence", lambda: not self.is_sounding())
        self.assertEqual(self.save(game)["floors"][0]["music"], "silence")
        game.close()


if __name__ == "__main__":
    tap.main()
