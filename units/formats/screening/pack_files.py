"""Clear a pack file of aliases and deep nests without parsing it, or else parse it.

Only a parser can tell YAML's structure from text that looks like it, and it gives 5 MB a second.
So a doubt may be needless, but a file that is cleared is within the limits.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.text import decode, on_line, without_collection
from units.formats.game_files import GameFile
from units.formats.packs.events import read_events
from units.formats.screening import pack_brackets, pack_indents
from units.formats.screening.budget import PARSED_BYTE, PARSED_VALUE, READ_SINGLY, Budget
from units.formats.screening.pack_marks import ALIAS, ANCHOR, Marks, marks_in
from units.formats.screening.scanning import check_items, line_at

# Each column and each bracket may be a level, and `[a: b]` makes one more.
_COLUMNS = 65
_BRACKETS = limits.GAME_FILE_DEPTH - _COLUMNS - 1
_NAME = re.compile(rb"[\w-]{1,20}")  # Its start is enough to go by.


class Doubt(NamedTuple):
    reason: str
    line: int


def screen_pack(text: bytes, budget: Budget) -> Doubt | None:
    check_items(text, limits.YAML_ITEMS)
    marks = marks_in(text, budget)
    if (place := pack_indents.first_over(_COLUMNS, text, budget)) is not None:
        reason = _("This is indented so far that it may be over %(most)d levels deep. Nest less.")
    elif (place := pack_brackets.first_over(_BRACKETS, text, marks, budget)) is not None:
        reason = _(
            "So many brackets seem to be open that this may be over %(most)d levels deep."
            " Nest less, or have fewer brackets in and around text and comments."
        )
    elif (place := _first_alias(text, marks, budget)) is not None:
        reason = _("This looks like a YAML alias. Write it out in full, or share it with “use”.")
    else:
        return None
    return Doubt(reason % {"most": limits.GAME_FILE_DEPTH}, line_at(text, place))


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
            "%(reason)s Files like this are slow to check, so a pack may have only about"
            " %(size)d MB of them, with %(values)s values."
        )
        facts = {"size": limits.PARSED_BYTES // limits.MB, "values": f"{limits.PARSED_VALUES:,}"}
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
