"""Validate lines of house rules against a release."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.common.forms import to_one_line
from armybuilder.house_rules.subjects import load_subjects
from rules.engine.house_rules import ADDING, LIFTING, Line, Subjects, Term, resolve_line, try_lines
from rules.errors import Refusal
from units.formats.files.text import make_storable

MAX_LINES = 100


class LineRefused(Refusal):
    """A refusal of one line, which `position` counts from 0."""

    def __init__(self, position: int, reason: str) -> None:
        super().__init__("invalid_house_rule", reason, f"lines/{position}")
        self.position, self.reason = position, reason


def validate_lines(
    release_id: str, lines: Sequence[Line], adopted: Sequence[Line] = ()
) -> list[Line]:
    """Return the lines with their names resolved against the release.

    Raise LineRefused if a line matches nothing or would change nothing. `adopted` are lines that
    are applied before these, and are not validated again.
    """
    if len(lines) > MAX_LINES:
        message = _("House rules may have at most %(count)d lines.")
        raise LineRefused(MAX_LINES, message % {"count": MAX_LINES})
    if not lines:
        return []
    result = [clean_line(line) for line in lines]
    subjects = written = load_subjects(release_id)
    for adding in (True, False):  # Additions first, since the other lines may name them.
        for position, line in enumerate(result):
            if (line.action in ADDING) == adding:
                result[position] = _resolve_or_refuse(subjects, line, position)
        if adding and (added := [line for line in (*adopted, *result) if line.action in ADDING]):
            subjects = Subjects(try_lines(written, added).catalogues)
    _refuse_ineffective_lines(written, result, adopted)
    return result


def clean_line(line: Line) -> Line:
    """Return the line with each name as one line of storable text, and without blank names."""

    def clean(terms: Sequence[Term]) -> tuple[Term, ...]:
        named = (replace(term, what=to_one_line(term.what)) for term in terms)
        return tuple(term for term in named if term.what)

    return replace(
        line.with_terms(clean(line.terms)),
        where=to_one_line(line.where),
        excluding=clean(line.excluding),
        note=make_storable(line.note).strip(),
    )


def _resolve_or_refuse(subjects: Subjects, line: Line, position: int) -> Line:
    try:
        return resolve_line(subjects, line)
    except Refusal as refusal:
        raise LineRefused(position, refusal.message) from None


def _refuse_ineffective_lines(
    written: Subjects, lines: list[Line], adopted: Sequence[Line]
) -> None:
    """Raise LineRefused for the first line that would change nothing."""
    for position, names in enumerate(try_lines(written, (*adopted, *lines)).reach[len(adopted) :]):
        line = lines[position]
        if not names and line.action in LIFTING:
            message = _("“%(name)s” has no such limit of its own. Its category or group may have.")
            raise LineRefused(position, message % {"name": line.what})
        if not names:
            message = _("“%(name)s” has no unit that this line could apply to.")
            raise LineRefused(position, message % {"name": line.where or line.what})
