"""A line of house rules, and how its names are resolved against a game."""

from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import match_cost_type
from rules.engine.house_rules.subjects import COST, ENTRY, FACTION, Pin, Subject, Subjects
from rules.engine.model import CATEGORY, FORCE, GROUP, Value
from rules.errors import Refusal
from rules.translation import gettext as _

_LIMITED_KINDS = (ENTRY, FORCE, CATEGORY, GROUP, COST)
# The kinds of subject that each action takes. Where a name has several meanings, the first wins.
SUBJECT_KINDS: dict[str, tuple[str, ...]] = {
    "cap": (COST, ENTRY, FORCE, CATEGORY),
    "ban": (FACTION, ENTRY, FORCE, CATEGORY, GROUP),
    "ban_matching": (ENTRY,),
    "price": (ENTRY,),
    "adjust_price": (ENTRY,),
    "lift": _LIMITED_KINDS,
    "lift_minimum": _LIMITED_KINDS,
    "add_unit": (),
    "add_upgrade": (),
}
ADDING = ("add_unit", "add_upgrade")
BANNING = ("ban", "ban_matching")
PRICING = ("price", "adjust_price")
LIFTING = {"lift": "max", "lift_minimum": "min"}
_PLACE_KINDS = dict.fromkeys(PRICING, (FACTION, ENTRY)) | dict.fromkeys(ADDING, (ENTRY, CATEGORY))
_MAX_PINS = 200


class Line(Value, frozen=True):
    """One house rule. Lines are stored as JSON, so a field may be added but never renamed."""

    action: str
    what: str  # The subject's name or key, or the name of what is added.
    kind: str = ""  # Chooses among the meanings of `what`.
    amount: Decimal | None = None
    cost_type: str = ""  # Of a price. The default is the game's points.
    where: str = ""  # The faction, unit or rating that a price is for; where an addition goes.
    where_kind: str = ""
    note: str = ""
    pins: tuple[Pin, ...] = ()  # The subject's keys, in case a later release renames it.


def find_subject(subjects: Subjects, line: Line) -> Subject | None:
    """Return what the line's `what` names, or None."""
    if line.action == "ban_matching":
        return subjects.find_containing(line.what)
    return subjects.find(line.what, _narrow_kinds(line.kind, SUBJECT_KINDS[line.action]), line.pins)


def find_place(subjects: Subjects, line: Line) -> Subject | None:
    """Return what the line's `where` names, or None."""
    return subjects.find(
        line.where, _narrow_kinds(line.where_kind, _PLACE_KINDS.get(line.action, ()))
    )


def find_cost_type(subjects: Subjects, line: Line) -> str | None:
    """Return the key of the line's cost type, which defaults to the game's main one."""
    game = subjects.game
    if line.cost_type:
        return match_cost_type(game, line.cost_type)
    return game.main_cost_type


def _narrow_kinds(chosen: str, possible: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(kind for kind in possible if chosen in ("", kind))


def resolve_line(subjects: Subjects, line: Line) -> Line:
    """Return the line in the game's own spelling, with only the fields that its action uses.

    Raise Refusal if a name matches nothing, or if the amount or place is missing or wrong.
    """
    line = _prefer_category(subjects, _resolve_plural(subjects, line))
    action = line.action
    resolved = Line(action, line.what, amount=_validate_amount(line), note=line.note)
    if action in _PLACE_KINDS:
        cost_type = find_cost_type(subjects, line)
        if cost_type is None:
            raise _unknown_name_error(subjects, line.cost_type or "pts", (COST,))
        resolved = replace(resolved, cost_type=subjects.game.cost_names[cost_type])
    if action in ADDING and not line.where:
        raise _line_error(_("Name the unit or category that it goes with."))
    if action in _PLACE_KINDS and line.where:
        place = find_place(subjects, line)
        if place is None:
            raise _unknown_name_error(subjects, line.where, _PLACE_KINDS[action])
        resolved = replace(resolved, where=place.name, where_kind=place.kind)
    if action in ADDING:
        return resolved
    subject = find_subject(subjects, line)
    if subject is None:
        raise _unknown_name_error(subjects, line.what, SUBJECT_KINDS[action])
    if action == "ban_matching":
        return resolved
    if action == "cap" and subject.kind != COST and (line.amount or 0) % 1:
        raise _line_error(_("The amount must be a whole number."))
    kind = line.kind if action in LIFTING else subject.kind
    return replace(resolved, what=subject.name, kind=kind, pins=subject.pins[:_MAX_PINS])


def _prefer_category(subjects: Subjects, line: Line) -> Line:
    """Point a cap on "Infantry squad" at that category, even if a unit in it has the same name."""
    if line.action != "cap" or line.kind or subjects.find_by_name(line.what, (COST,)):
        return line
    units, category = (subjects.find_by_name(line.what, (kind,)) for kind in (ENTRY, CATEGORY))
    if units and category and not set(units.items).isdisjoint(subjects.members_of(category)):
        return replace(line, kind=CATEGORY)
    return line


def _resolve_plural(subjects: Subjects, line: Line) -> Line:
    """Read a plural that names nothing as its singular, or for a ban as part of a name.

    This comes before the look-up by key, because organisers never see keys.
    """
    kinds, singular = _narrow_kinds(line.kind, SUBJECT_KINDS[line.action]), line.what[:-1]
    is_plural = line.what.lower().endswith("s") and not subjects.find_by_name(line.what, kinds)
    if not is_plural or line.action == "ban_matching":
        return line
    if line.action == "ban" and not line.kind:
        if subject := subjects.find_by_name(singular, (FORCE, CATEGORY)):
            return replace(line, what=subject.name, kind=subject.kind)
        if subjects.find_containing(line.what):
            return replace(line, action="ban_matching")
    return replace(line, what=singular) if subjects.find_by_name(singular, kinds) else line


def _validate_amount(line: Line) -> Decimal | None:
    """Return the amount if the action takes one. Raise Refusal if it is missing or too low."""
    if line.action not in ("cap", *_PLACE_KINDS):
        return None
    if line.amount is None:
        raise _line_error(_("Give an amount."))
    if line.amount < 0 and line.action != "adjust_price":
        raise _line_error(_("The amount must be 0 or more."))
    return line.amount


def _unknown_name_error(subjects: Subjects, name: str, kinds: tuple[str, ...]) -> Refusal:
    """Return the refusal for an unknown name, with the nearest names or the game's cost types."""
    if known := subjects.suggest(name, kinds):
        message = _("The game has no “%(name)s” that this can apply to. Did you mean %(known)s?")
        known = [f"“{each}”" for each in known]
    elif kinds[0] == COST and (known := [each for kind, each in subjects.names() if kind == COST]):
        message = _(
            "The game has no “%(name)s” that this can apply to. Its cost types are: %(known)s."
        )
    else:
        message = _("The game has no “%(name)s” that this can apply to.")
    return _line_error(message % {"name": name, "known": ", ".join(known)})


def _line_error(message: str) -> Refusal:
    return Refusal("invalid_house_rule", message)
