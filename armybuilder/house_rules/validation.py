"""The lines that someone has typed, held against a release."""

from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.common.forms import one_line
from rules.engine.house_rules import (
    ADDING,
    BANNING,
    LIFTING,
    Coverage,
    Line,
    Subjects,
    coverage_of,
    settle,
    try_over,
)
from rules.engine.model import Catalogue
from rules.errors import Refusal
from units.formats.files.text import storable
from units.services.releases import written_catalogues

MOST_LINES = 100


class LineRefused(Refusal):
    def __init__(self, position: int, reason: str) -> None:
        super().__init__("invalid_house_rule", reason, f"lines/{position}")
        self.position, self.reason = position, reason


def settled(release_id: str, lines: Sequence[Line], after: Sequence[Line] = ()) -> list[Line]:
    """The lines in the game's own spelling. One that would change nothing is refused."""
    if len(lines) > MOST_LINES:
        said = _("House rules may have at most %(count)d lines.")
        raise LineRefused(MOST_LINES, said % {"count": MOST_LINES})
    if not lines:
        return []
    result = [
        replace(x, what=one_line(x.what), where=one_line(x.where), note=storable(x.note).strip())
        for x in lines
    ]
    written = written_catalogues(release_id)
    subjects = Subjects(written)
    for adding in (True, False):
        for position, line in enumerate(result):
            if (line.action in ADDING) == adding:
                result[position] = _settled(subjects, line, position)
        if adding and (added := [line for line in (*after, *result) if line.action in ADDING]):
            subjects = Subjects(try_over(written, added).catalogues)
    _refuse_idle(written, result, after)
    return result


def _settled(subjects: Subjects, line: Line, position: int) -> Line:
    if not line.what:
        raise LineRefused(position, _("Say what this line is about."))
    try:
        return settle(subjects, line)
    except Refusal as refusal:
        raise LineRefused(position, refusal.message) from None


def _refuse_idle(written: list[Catalogue], lines: list[Line], after: Sequence[Line]) -> None:
    for position, names in enumerate(try_over(written, (*after, *lines)).reach[len(after) :]):
        line = lines[position]
        if not names and line.action in LIFTING:
            said = _("“%(name)s” has no such limit of its own. Its category or group may have.")
            raise LineRefused(position, said % {"name": line.what})
        if not names:
            said = _("“%(name)s” has no unit that this line could apply to.")
            raise LineRefused(position, said % {"name": line.where or line.what})


def coverage(release_id: str, lines: Sequence[Line]) -> list[Coverage]:
    """Of the bans among lines that may be half written. One that names nothing covers nothing."""
    bans = [line for line in lines if line.action in BANNING and line.what]
    if not bans:
        return []
    subjects = Subjects(written_catalogues(release_id))
    for position, line in enumerate(bans):
        with suppress(Refusal):
            bans[position] = settle(subjects, line)
    return coverage_of(subjects, bans)
