"""Store each version of a roster as its difference from the version before.

A delta gives how many bytes at the start and at the end are unchanged, and then the bytes between
them, compressed with the old text as a dictionary. Deltas are stored, so never change this format.
"""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator

# Versions 1, 51, 101 and so on are whole, so opening any version reads at most this many.
CHAIN_LENGTH = 50
_KEPT = struct.Struct(">II")


def first_of_chain(number: int) -> int:
    """Return the number of the latest whole version, up to this one."""
    return number - (number - 1) % CHAIN_LENGTH


def make_delta(number: int, before: str, after: str) -> bytes:
    """Return what to store for version `number`, whose text is `after`."""
    old, new = b"" if number == first_of_chain(number) else before.encode(), after.encode()
    start = _count_same_bytes(old, new)
    end = _count_same_bytes(old[start:][::-1], new[start:][::-1])
    packer = zlib.compressobj(9, zdict=old[: len(old) - end])
    return _KEPT.pack(start, end) + packer.compress(new[start : len(new) - end]) + packer.flush()


def _count_same_bytes(old: bytes, new: bytes) -> int:
    """Return the length of the longest start that the two share."""
    lengths = range(1, min(len(old), len(new)) + 1)
    return bisect_left(lengths, True, key=lambda length: old[:length] != new[:length])


def apply_deltas(deltas: Iterable[bytes | memoryview]) -> Iterator[str]:
    """Yield the text of each version in a run that starts with a whole one."""
    text = b""
    for delta in deltas:
        start, end = _KEPT.unpack_from(delta)
        unpacker = zlib.decompressobj(zdict=text[: len(text) - end])
        text = text[:start] + unpacker.decompress(delta[_KEPT.size :]) + text[len(text) - end :]
        yield text.decode()
