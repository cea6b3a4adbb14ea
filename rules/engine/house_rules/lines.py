"""One line of house rules. They are stored as JSON, so a field may be added but never renamed."""

from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import match_cost_type
from rules.engine.house_rules.subjects import COST, ENTRY, FACTION, Pin, Subject, Subjects
from rules.engine.model import CATEGORY, FORCE, GROUP, Value
from rules.errors import Refusal
from rules.translation import gettext as _

_LIMITED = (ENTRY, FORCE, CATEGORY, GROUP, COST)
# What each action can be about. Where one name has several meanings, the first is taken.
ABOUT: dict[str, tuple[str, ...]] = {
    "cap": (COST, ENTRY, FORCE, CATEGORY),
    "ban": (FACTION, ENTRY, FORCE, CATEGORY, GROUP),
    "ban_matching": (ENTRY,),
    "price": (ENTRY,),
    "adjust_price": (ENTRY,),
    "lift": _LIMITED,
    "lift_minimum": _LIMITED,
    "add_unit": (),
    "add_upgrade": (),
}
ADDING = ("add_unit", "add_upgrade")
BANNING = ("ban", "ban_matching")
PRICING = ("price", "adjust_price")
LIFTING = {"lift": "max", "lift_minimum": "min"}
_PLACES = dict.fromkeys(PRICING, (FACTION, ENTRY)) | dict.fromkeys(ADDING, (ENTRY, CATEGORY))
_MOST_PINS = 200


class Line(Value, frozen=True):
    action: str
    what: str  # A name or key; the name of what is added.
    kind: str = ""  # Which of the things of that name.
    amount: Decimal | None = None
    cost_type: str = ""  # Of a price. The default is the game's points.
    where: str = ""  # The faction, unit or rating that a price is for; where an addition goes.
    where_kind: str = ""
    note: str = ""
    pins: tuple[Pin, ...] = ()  # What `what` stood for, in case a later release renames it.


def subject_of(subjects: Subjects, line: Line) -> Subject | None:
    if line.action == "ban_matching":
        return subjects.containing(line.what)
    return subjects.find(line.what, _kinds(line.kind, ABOUT[line.action]), line.pins)


def place_of(subjects: Subjects, line: Line) -> Subject | None:
    return subjects.find(line.where, _kinds(line.where_kind, _PLACES.get(line.action, ())))


def cost_type_of(subjects: Subjects, line: Line) -> str | None:
    game = subjects.game
    if line.cost_type:
        return match_cost_type(game, line.cost_type)
    return game.main_cost_type


def _kinds(chosen: str, possible: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(kind for kind in possible if chosen in ("", kind))


def settle(subjects: Subjects, line: Line) -> Line:
    """The line in the game's own spelling, less what its action does not use; or a refusal."""
    line = _widened(subjects, _as_meant(subjects, line))
    action = line.action
    settled = Line(action, line.what, amount=_amount(line), note=line.note)
    if action in _PLACES:
        cost_type = cost_type_of(subjects, line)
        if cost_type is None:
            raise _unknown(subjects, line.cost_type or "pts", (COST,))
        settled = replace(settled, cost_type=subjects.game.cost_names[cost_type])
    if action in ADDING and not line.where:
        raise _refusal(_("Name the unit or category that it goes with."))
    if action in _PLACES and line.where:
        place = place_of(subjects, line)
        if place is None:
            raise _unknown(subjects, line.where, _PLACES[action])
        settled = replace(settled, where=place.name, where_kind=place.kind)
    if action in ADDING:
        return settled
    subject = subject_of(subjects, line)
    if subject is None:
        raise _unknown(subjects, line.what, ABOUT[action])
    if action == "ban_matching":
        return settled
    if action == "cap" and subject.kind != COST and (line.amount or 0) % 1:
        raise _refusal(_("The amount must be a whole number."))
    kind = line.kind if action in LIFTING else subject.kind
    return replace(settled, what=subject.name, kind=kind, pins=subject.pins[:_MOST_PINS])


def _widened(subjects: Subjects, line: Line) -> Line:
    """A cap on "Infantry squad" is on that category, even if a unit in it has the same name."""
    if line.action != "cap" or line.kind or subjects.named(line.what, (COST,)):
        return line
    units, category = (subjects.named(line.what, (kind,)) for kind in (ENTRY, CATEGORY))
    if units and category and not set(units.items).isdisjoint(subjects.members(category)):
        return replace(line, kind=CATEGORY)
    return line


def _as_meant(subjects: Subjects, line: Line) -> Line:
    """A plural that is no name. It is read before keys are, which an organiser never sees."""
    kinds, singular = _kinds(line.kind, ABOUT[line.action]), line.what[:-1]
    is_plural = line.what.lower().endswith("s") and not subjects.named(line.what, kinds)
    if not is_plural or line.action == "ban_matching":
        return line
    if line.action == "ban" and not line.kind:
        if sort := subjects.named(singular, (FORCE, CATEGORY)):
            return replace(line, what=sort.name, kind=sort.kind)
        if subjects.containing(line.what):
            return replace(line, action="ban_matching")
    return replace(line, what=singular) if subjects.named(singular, kinds) else line


def _amount(line: Line) -> Decimal | None:
    if line.action not in ("cap", *_PLACES):
        return None
    if line.amount is None:
        raise _refusal(_("Give an amount."))
    if line.amount < 0 and line.action != "adjust_price":
        raise _refusal(_("The amount must be 0 or more."))
    return line.amount


def _unknown(subjects: Subjects, name: str, kinds: tuple[str, ...]) -> Refusal:
    if known := subjects.nearest(name, kinds):
        said = _("The game has no “%(name)s” that this can apply to. Did you mean %(known)s?")
        known = [f"“{each}”" for each in known]
    elif kinds[0] == COST and (known := [each for kind, each in subjects.names() if kind == COST]):
        said = _(
            "The game has no “%(name)s” that this can apply to. Its cost types are: %(known)s."
        )
    else:
        said = _("The game has no “%(name)s” that this can apply to.")
    return _refusal(said % {"name": name, "known": ", ".join(known)})


def _refusal(message: str) -> Refusal:
    return Refusal("invalid_house_rule", message)
