"""A file's bytes as arrays, a piece at a time, so that the work stays in the processor's cache."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from units.formats import limits

Data = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Places = NDArray[np.intp]
PIECE = 512 * 1024


def as_array(text: bytes) -> Data:
    return np.frombuffer(text, np.uint8)


def pieces(text: bytes) -> Iterator[tuple[int, Data]]:
    """Each with the place where it starts."""
    data = as_array(text)
    return ((start, data[start : start + PIECE]) for start in range(0, len(data), PIECE))


def check_items(text: bytes, marks: str) -> None:
    """As `limits.check_items`, ten times as fast."""
    if len(text) > limits.GAME_FILE_BYTES // limits.BYTES_PER_ITEM:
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


BRACKET_STEPS = table({b"[{": 1, b"]}": -1})


def brackets_and_bars(data: Data) -> Places:
    """Where `[ \\ ]` and `{ | }` are: one test finds all six."""
    return np.flatnonzero((data | 0x20) - ord("{") < 3)


def line_at(text: bytes, place: int) -> int:
    return text.count(b"\n", 0, place) + 1
