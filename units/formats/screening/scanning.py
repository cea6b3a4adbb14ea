"""A file's bytes as arrays, a piece at a time, so that the work stays in the processor's cache."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from units.formats.files import limits
from units.formats.files.text import wide_encoding

Data = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Places = NDArray[np.intp]
PIECE = 512 * 1024
_CODE_UNITS = {"utf-16-le": "<u2", "utf-16-be": ">u2", "utf-32-le": "<u4", "utf-32-be": ">u4"}


def narrowed(data: bytes) -> bytes:
    """Text in which each ASCII character is its own byte. What the others become is of no use."""
    if not (encoding := wide_encoding(data)):
        return data
    unit = np.dtype(_CODE_UNITS[encoding])
    wide = np.frombuffer(data, unit, len(data) // unit.itemsize)
    cut = (wide[start : start + PIECE] for start in range(0, len(wide), PIECE))
    return b"".join(piece.clip(0, 255).astype(np.uint8).tobytes() for piece in cut)


def as_array(text: bytes) -> Data:
    return np.frombuffer(text, np.uint8)


def pieces(text: bytes) -> Iterator[tuple[int, Data]]:
    """Each with the place where it starts."""
    data = as_array(text)
    return ((start, data[start : start + PIECE]) for start in range(0, len(data), PIECE))


def check_items(text: bytes, marks: str) -> None:
    """As `limits.check_items`, ten times as fast."""
    if len(text) > limits.GAME_FILE_ITEMS:
        found = (np.count_nonzero(piece == ord(m)) for _at, piece in pieces(text) for m in marks)
        limits.check_count(int(sum(found)), limits.GAME_FILE_BYTES)


def bytes_at(data: Data, places: Places) -> Data:
    """A place beyond either end gives the byte at that end."""
    return data.take(places, mode="clip")


def holds(data: Data, places: Places, word: bytes) -> Mask:
    """Whether the word starts at each place."""
    found = np.ones(len(places), np.bool_)
    for offset, letter in enumerate(word):
        found &= bytes_at(data, places + offset) == letter
    return found


def table(values: dict[bytes, int]) -> NDArray[np.int8]:
    """To look bytes up in. Each byte of a key has its value, and all others have 0."""
    made = np.zeros(256, np.int8)
    for marks, value in values.items():
        made[list(marks)] = value
    return made


def is_bracket_or_bar(data: Data) -> Mask:
    """One test finds all of `[ \\ ]` and `{ | }`."""
    return (data | 0x20) - ord("{") < 3


def line_at(text: bytes, place: int) -> int:
    return (text.count(b"\n", 0, place) or text.count(b"\r", 0, place)) + 1
