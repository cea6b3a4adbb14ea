"""Clear a pack file of aliases and deep nests without parsing it, or else parse it.

Only a parser can tell YAML's structure from text that looks like it, and it gives 5 MB a second.
So a doubt may be needless, but a file that is cleared is within the limits.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats import limits
from units.formats.game_files import GameFile
from units.formats.packs.events import read_events
from units.formats.screening.budget import PARSED_BYTE, PARSED_VALUE, READ_SINGLY, Budget
from units.formats.screening.pack_brackets import first_over
from units.formats.screening.pack_marks import ALIAS, ANCHOR, Marks, marks_in
from units.formats.screening.scanning import PIECE, Data, as_array, check_items, line_at
from units.formats.text import decode, on_line, without_collection

# A block's level is at most its column plus one. Each bracket adds one, and `[a: b]` one more.
INDENT = 64
BRACKETS = limits.GAME_FILE_DEPTH - INDENT - 2
_NAME = re.compile(rb"[\w-]{1,20}")  # Its start is enough to go by.


class Doubt(NamedTuple):
    reason: str
    line: int


def screen_pack(text: bytes, budget: Budget) -> Doubt | None:
    check_items(text, limits.YAML_ITEMS)
    marks = marks_in(text, budget)
    if (place := _first_far_in(text)) is not None:
        reason = _("This line is indented by more than %(indent)d columns.")
    elif (place := first_over(BRACKETS, text, marks, budget)) is not None:
        reason = _("%(brackets)d brackets are open here, counting any in text and comments.")
    elif (place := _first_alias(text, marks, budget)) is not None:
        reason = _("This is a YAML alias. Write it out in full, or share it with “use”.")
    else:
        return None
    return Doubt(reason % {"indent": INDENT, "brackets": BRACKETS}, line_at(text, place))


@without_collection()
def settle(file: GameFile, doubt: Doubt, budget: Budget) -> None:
    """Parse the file, unless that would put off a refusal for too long."""
    cost = file.size * PARSED_BYTE
    if cost <= budget.left:
        most = budget.left // PARSED_VALUE
        for _event, values in read_events(decode(file.read(None))):
            if values > most:
                break
        cost = max(cost, values * PARSED_VALUE)
    if cost > budget.left:
        message = _(
            "%(reason)s A file with aliases, or that may be over %(levels)d levels deep, is slow to"
            " check. A pack may have %(size)d MB of them at most, or less if it is dense or huge."
        )
        facts = {"levels": limits.GAME_FILE_DEPTH, "size": limits.PARSED_BYTES // limits.MB}
        raise Refusal("too_large", message % {"reason": doubt.reason, **facts}, on_line(doubt.line))
    budget.spend(cost)


def _first_alias(text: bytes, marks: Marks, budget: Budget) -> int | None:
    """A `*name` in a file with a `&name`."""

    def named(kind: int) -> Iterator[tuple[int, bytes]]:
        for place in map(int, marks.places[marks.kinds == kind]):
            budget.spend(READ_SINGLY)
            if name := _NAME.match(text, place + 1):
                yield place, name[0]

    names = {name for _place, name in named(ANCHOR)} if ALIAS in marks.kinds else ()
    return next((at for at, name in named(ALIAS) if name in names), None) if names else None


def _first_far_in(text: bytes) -> int | None:
    """A line whose spaces, and the `- `, `? ` and `: ` among them, go past `INDENT`."""
    for start in range(0, len(text), PIECE):
        piece = as_array(text)[max(0, start - 1) : start + PIECE + INDENT + 2]
        if not _has_long_run(piece):
            continue
        is_space = piece == ord(" ")
        is_lead = (piece == ord("-")) | (piece == ord("?")) | (piece == ord(":"))
        run, length = is_space[:-1] | (is_lead[:-1] & is_space[1:]), 1
        while length <= INDENT:
            step = min(length, INDENT + 1 - length)
            run, length = run[:-step] & run[step:], length + step
        # After a line break, or what may be a byte-order mark.
        run[1:] &= (piece - ord(" ") >= 0xBF - ord(" "))[: len(run[1:])]
        run[:1] &= not start
        if run.any():
            return max(0, start - 1) + int(run.argmax())
    return None


def _has_long_run(piece: Data) -> bool:
    """A quick test that a line far in passes: four eight-byte words in 56 have no letter."""
    is_blank = (piece[: len(piece) // 8 * 8] <= ord("?")).view(np.uint64) == 0x0101010101010101
    return bool((is_blank[6:] & is_blank[4:-2] & is_blank[2:-4] & is_blank[:-6]).any())
