"""A line of house rules, and what each of its actions takes."""

from collections.abc import Sequence
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import match_cost_type
from rules.engine.house_rules.subjects import (
    COST,
    ENTRY,
    FACTION,
    STAT,
    WORDS,
    Pin,
    Subject,
    Subjects,
)
from rules.engine.model import CATEGORY, FORCE, GROUP, Value

_LIMITED_KINDS = (ENTRY, FORCE, CATEGORY, GROUP, COST)
_COUNTED_KINDS = (ENTRY, FORCE, CATEGORY, STAT, WORDS)
# The kinds of subject that each action takes. Where a name has several meanings, the first wins.
SUBJECT_KINDS: dict[str, tuple[str, ...]] = {
    "cap": (COST, *_COUNTED_KINDS),
    "require": (COST, *_COUNTED_KINDS),
    "cap_each": (ENTRY, CATEGORY, WORDS),
    "cap_share": _COUNTED_KINDS,
    "require_share": _COUNTED_KINDS,
    "ban": (FACTION, ENTRY, FORCE, CATEGORY, GROUP, STAT, WORDS),
    "ban_matching": (ENTRY,),
    "ban_write_ins": (),
    "fix": (ENTRY,),
    "unit_price": (ENTRY,),
    "price": (ENTRY,),
    "adjust_price": (ENTRY,),
    "lift": _LIMITED_KINDS,
    "lift_minimum": _LIMITED_KINDS,
    "add_unit": (),
    "add_upgrade": (),
}
ADDING = ("add_unit", "add_upgrade")
BANNING = ("ban", "ban_matching")
PRICING = ("unit_price", "price", "adjust_price")
SHARING = ("cap_share", "require_share")
COUNTING = ("cap", "require", *SHARING)  # Their subjects are counted together.
LIMITING = (*COUNTING, "cap_each", *BANNING)  # They may have exceptions.
LIFTING = {"lift": "max", "lift_minimum": "min"}
WITH_AMOUNT = (*COUNTING, "cap_each", *PRICING, *ADDING)
WITHOUT_SUBJECT = ("cap_each", "ban_write_ins")  # They need none.
PLACE_KINDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(LIMITING, (FACTION, ENTRY, FORCE, CATEGORY)),
    **dict.fromkeys(PRICING, (FACTION, ENTRY, CATEGORY)),
    **dict.fromkeys(ADDING, (ENTRY, CATEGORY)),
}
EXCEPTION_KINDS = (FACTION, ENTRY, FORCE, CATEGORY, WORDS)


class Term(Value, frozen=True):
    """One name in a line. Its fields mean what the line's own do."""

    what: str
    kind: str = ""
    pins: tuple[Pin, ...] = ()


class Line(Value, frozen=True):
    """One house rule. Lines are stored as JSON, so a field may be added but never renamed."""

    action: str
    what: str  # The subject's name or key, or the name of what is added.
    kind: str = ""  # Chooses among the meanings of `what`.
    amount: Decimal | None = None
    cost_type: str = ""  # Of a price or a share. The default is the game's points.
    where: str = ""  # The faction, force, unit or rating that it is for; where an addition goes.
    where_kind: str = ""
    note: str = ""
    pins: tuple[Pin, ...] = ()  # The subject's keys, in case a later release renames it.
    also: tuple[Term, ...] = ()  # Its further subjects.
    excluding: tuple[Term, ...] = ()  # What it leaves alone.

    @property
    def terms(self) -> tuple[Term, ...]:
        """All its subjects."""
        return (Term(self.what, self.kind, self.pins), *self.also) if self.what else self.also

    def with_terms(self, terms: Sequence[Term]) -> "Line":
        first, *others = terms or (Term(""),)
        return replace(self, what=first.what, kind=first.kind, pins=first.pins, also=tuple(others))


def narrow_kinds(chosen: str, possible: tuple[str, ...]) -> tuple[str, ...]:
    """Return the `chosen` kind if it is possible, or with none chosen, all but `WORDS`."""
    return tuple(kind for kind in possible if kind == chosen or not (chosen or kind == WORDS))


def find_term(subjects: Subjects, term: Term, kinds: tuple[str, ...]) -> Subject | None:
    return subjects.find(term.what, narrow_kinds(term.kind, kinds), term.pins)


def find_subjects(subjects: Subjects, line: Line) -> list[Subject]:
    """Return what the line is about, leaving out the names that this release lacks."""
    if line.action == "ban_matching":
        found = (subjects.find_containing(term.what) for term in line.terms)
    else:
        found = (find_term(subjects, term, SUBJECT_KINDS[line.action]) for term in line.terms)
    return [subject for subject in found if subject]


def find_exceptions(subjects: Subjects, line: Line) -> list[Subject]:
    found = (find_term(subjects, term, EXCEPTION_KINDS) for term in line.excluding)
    return [subject for subject in found if subject]


def find_place(subjects: Subjects, line: Line) -> Subject | None:
    """Return what the line's `where` names, or None."""
    place = Term(line.where, line.where_kind)
    return find_term(subjects, place, PLACE_KINDS.get(line.action, ())) if line.where else None


def find_cost_type(subjects: Subjects, line: Line) -> str | None:
    """Return the key of the line's cost type, which defaults to the game's main one."""
    game = subjects.game
    if line.cost_type:
        return match_cost_type(game, line.cost_type)
    return game.main_cost_type or None
