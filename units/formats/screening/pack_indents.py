"""How many levels a pack file's indentation may make: each starts at a column of its own."""

import numpy as np

from units.formats.screening.budget import FAR_COLUMN, Budget
from units.formats.screening.scanning import PIECE, Data, Mask, as_array

NEAR = 32  # The first columns, which are all taken to be in use. A power of two.


def first_over(most: int, text: bytes, budget: Budget) -> int | None:
    """A place in the column that makes more than `most` of them."""
    far: set[int] = set()
    searched, last_break = 0, -len(text)  # A byte-order mark may shift the first line's columns.
    for start in range(0, len(text), PIECE):
        piece = as_array(text)[start : start + PIECE + NEAR]
        if not _has_long_run(piece):
            continue
        found = max(text.rfind(end, searched, start) for end in b"\r\n")
        searched, last_break = start, found if found >= 0 else last_break
        breaks = np.append(last_break - start, np.flatnonzero(_is_any(piece, b"\r\n")))
        places = NEAR + np.flatnonzero(_after_long_run(piece))
        budget.spend(len(breaks) + FAR_COLUMN * len(places))
        columns = places - breaks[breaks.searchsorted(places) - 1]
        for column, number in zip(*np.unique(columns, return_index=True), strict=True):
            far.add(column)
            if NEAR + len(far) > most:
                return start + int(places[number])
    return None


def _has_long_run(piece: Data) -> bool:
    """A quick test that a line far in passes: three eight-byte words in a row have no letter."""
    is_blank = (piece[: len(piece) // 8 * 8] <= ord("?")).view(np.uint64) == 0x0101010101010101
    return bool((is_blank[2:] & is_blank[1:-1] & is_blank[:-2]).any())


def _after_long_run(piece: Data) -> Mask:
    """From byte `NEAR` on: whether something starts after so many spaces, `- `, `? ` and `: `."""
    is_space = piece == ord(" ")
    run, length = is_space[:-1] | (_is_any(piece, b"-?:")[:-1] & is_space[1:]), 1
    while length < NEAR:
        run, length = run[:-length] & run[length:], 2 * length
    starts: Mask = run & ~_is_any(piece[NEAR:], b" #\r\n")
    return starts


def _is_any(piece: Data, letters: bytes) -> Mask:
    found = np.zeros(len(piece), np.bool_)
    for letter in letters:
        found |= piece == letter
    return found
