"""The depth of a JSON file, from its brackets and quotes."""

import numpy as np

from units.formats.files import limits
from units.formats.files.text import on_line
from units.formats.screening.budget import BACKSLASH, Budget
from units.formats.screening.scanning import (
    Places,
    check_items,
    is_bracket_or_bar,
    line_at,
    pieces,
    table,
)

# Each level is an object in a list, and the whole is in one more object.
_DEEPEST = 2 * limits.GAME_FILE_DEPTH + 1
_STEPS = table({b"[{": 1, b"]}": -1})


def screen_json(text: bytes, budget: Budget) -> bool:
    """Whether all that it opens is closed."""
    check_items(text, limits.JSON_ITEMS)
    depth = 0
    in_string = starts_escaped = False
    for start, piece in pieces(text):
        marks = np.flatnonzero(is_bracket_or_bar(piece))
        found = piece[marks]
        steps = _STEPS[found]
        is_quote = piece == ord('"')
        backslashes = marks[found == ord("\\")]
        budget.spend(len(marks) + BACKSLASH * len(backslashes))
        escaped = _escaped(backslashes, starts_escaped)
        is_quote[escaped[escaped < len(piece)]] = False
        # Whether an odd number of quotes come before each mark, and before the piece's end.
        between = np.bitwise_xor.reduceat(is_quote.view(np.uint8), np.append(0, marks))
        is_odd = np.bitwise_xor.accumulate(between).view(np.bool_)
        steps[is_odd[:-1] != in_string] = 0

        too_deep = np.cumsum(steps) > _DEEPEST - depth
        if too_deep.any():
            raise limits.too_deep(on_line(line_at(text, start + marks[too_deep.argmax()])))
        depth += int(steps.sum())
        in_string, starts_escaped = in_string != is_odd[-1], len(piece) in escaped[-1:]
    return not depth


def _escaped(backslashes: Places, starts_escaped: bool) -> Places:
    """In a run of backslashes, every other one escapes the byte after it."""
    if starts_escaped:
        backslashes = np.append(-1, backslashes)
    starts_run = np.diff(backslashes, prepend=-3) > 1
    run = np.maximum.accumulate(np.where(starts_run, backslashes, -1))
    escaped: Places = backslashes[(backslashes - run) & 1 == 0] + 1
    return escaped
