"""Reads and changes cards as docs/format.md describes them, without the game's code."""
import struct
import zlib


def split(card):
    at, chunks = 8, []
    while at < len(card):
        size, kind = struct.unpack_from(">I4s", card, at)
        chunks.append((kind, card[at + 8:at + 8 + size]))
        at += size + 12
    return chunks


def join(chunks):
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks)


def read_part(card, kind):
    return zlib.decompress(dict(split(card))[kind])


def with_chunk(card, kind, data):
    return join((each, data if each == kind else old) for each, old in split(card))


def with_part(card, kind, text):
    return with_chunk(card, kind, zlib.compress(text))


def strip(card):
    """As a chat program would."""
    return join(chunk for chunk in split(card) if chunk[0].isupper())
