"""Cards, as cave-aged-tool writes and reads them."""
import json
import struct
import tempfile
import unittest
import zlib
from pathlib import Path

import tap
from card_files import join, read_part, split, strip, with_chunk, with_part
from sketches import floor, run_tool, write_dungeon


class CardTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_dungeon(cls.folder / "a.json", floor("S...E"), author="Ada")
        (cls.folder / "walk.json").write_text('[{"ticks": 120, "move": [1, 0]}]')
        cls.tool("simulate", "a.json", "--inputs", "walk.json", "--record", "win.json")
        cls.tool("convert", "a.json", "a.png", "--proof", "win.json")
        cls.card = (cls.folder / "a.png").read_bytes()

    @classmethod
    def tool(cls, *arguments, status=0):
        done = run_tool(*arguments, cwd=cls.folder)
        assert done.returncode == status, (done.returncode, done.stderr)
        return done

    def write(self, card, name="changed.png"):
        (self.folder / name).write_bytes(card)
        return name

    def proof_of(self, name):
        return json.loads(self.tool("check", name, "--json").stdout)["proof"]

    def complaint(self, card):
        return self.tool("check", self.write(card), status=2).stderr

    def test_a_card_is_a_dungeon_under_any_name(self):
        self.tool("convert", "a.json", "plain.json")
        self.tool("convert", self.write(self.card, "card.txt"), "back.json")
        self.assertEqual((self.folder / "back.json").read_bytes(),
                         (self.folder / "plain.json").read_bytes())
        self.assertIn('"won"', self.tool("simulate", "a.png", "--inputs", "walk.json").stdout)

    def test_check_says_what_came_of_the_proof(self):
        self.tool("convert", "a.json", "bare.png")
        self.tool("convert", "a.png", "again.png")
        self.assertEqual([self.proof_of(name) for name in ("a.json", "bare.png", "again.png")],
                         ["none", "none", "holds"])
        self.assertIn("Cleared by its author in 0:00", self.tool("check", "a.png").stdout)

    def test_a_proof_that_does_not_win_it_is_refused(self):
        write_dungeon(self.folder / "b.json", floor("S....E"), author="Ada")
        done = self.tool("convert", "b.json", "b.png", "--proof", "win.json", status=1)
        self.assertIn("another dungeon", done.stderr)
        self.tool("convert", "a.json", "b.png", "--proof", "a.json", status=2)
        self.tool("convert", "a.json", "c.json", "--proof", "win.json", status=2)
        self.assertFalse((self.folder / "b.png").exists())

    def test_a_tampered_card_opens_and_its_proof_fails(self):
        flipped = bytearray(self.card)
        flipped[self.card.index(b"cvPr") + 30] ^= 1
        renamed = read_part(self.card, b"cvDn").replace(b"Ada", b"Eve")
        for card in (flipped, self.card[:self.card.index(b"cvPr") + 30],
                     with_chunk(self.card, b"cvPr", b""), with_part(self.card, b"cvPr", b"{}"),
                     with_part(self.card, b"cvDn", renamed)):
            self.assertEqual(self.proof_of(self.write(card)), "fails")

    def test_its_pixels_are_never_decoded_and_its_chunks_may_follow_them(self):
        head, dungeon, proof, *_, end = split(self.card)
        self.assertEqual(
            self.proof_of(self.write(join([head, (b"IDAT", b"rubbish"), proof, dungeon, end]))),
            "holds")

    def test_a_stripped_card_says_what_to_ask_for(self):
        for picture in (strip(self.card), b"\xff\xd8\xff\xe0\0\x10JFIF", b"RIFF\0\0\0\0WEBPVP8 "):
            self.assertRegex(self.complaint(picture), "changed.png: .*chat program.*as a file")
        self.assertIn("cut short", self.complaint(self.card[:60]))

    def test_a_card_has_limits(self):
        bomb = zlib.compress(b" " * (40 << 20))
        huge = struct.pack(">II", 30000, 30000) + split(self.card)[0][1][8:]
        self.assertIn("32 MiB", self.complaint(with_chunk(self.card, b"cvDn", bomb)))
        self.assertIn("30000 × 30000", self.complaint(with_chunk(self.card, b"IHDR", huge)))
        self.assertEqual(self.proof_of(self.write(with_chunk(self.card, b"cvPr", bomb))), "fails")

    def test_json_never_replaces_a_card(self):
        self.tool("generate", "a.png", "-o", "a.png", status=2)
        self.assertEqual((self.folder / "a.png").read_bytes(), self.card)


if __name__ == "__main__":
    tap.main()
