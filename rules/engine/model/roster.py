"""The immutable tree of forces and selections, and the edits to it that need no game data.

Saved lists store these structs as JSON, so a field may be added with a default but never renamed.
"""

import re
import secrets
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from rules.engine.model.data import Value
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_SELECTIONS = 10_000
MAX_COUNT = 10_000
MAX_DEPTH = 32
_PLAIN_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Selection(Value, frozen=True):
    entry: str
    id: str = ""
    count: int = 1  # For each one of its parent.
    name: str = ""
    notes: str = ""
    assigned_to: str = ""
    label: str = ""  # What its file called it, kept while the game has no such entry.
    selections: tuple["Selection", ...] = ()


class SlotLabel(Value, frozen=True):
    category: str
    name: str = ""
    notes: str = ""


class Force(Value, frozen=True):
    entry: str
    faction: str
    id: str = ""
    name: str = ""
    notes: str = ""
    label: str = ""
    faction_label: str = ""  # Likewise, while the game has no such faction.
    slots: tuple[SlotLabel, ...] = ()
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()


class Roster(Value, frozen=True):
    name: str = ""
    notes: str = ""
    limits: dict[str, Decimal] = {}  # By the cost type's key.
    forces: tuple[Force, ...] = ()


Part = Force | Selection
P = TypeVar("P", bound=Part)
H = TypeVar("H", bound=Roster | Part)


def new_id() -> str:
    return secrets.token_hex(5)


def parts_of(holder: Roster | Part) -> tuple[Part, ...]:
    return (*getattr(holder, "selections", ()), *getattr(holder, "forces", ()))


def descend(holder: Roster | Part, depth: int = 1) -> Iterator[tuple[Part, int]]:
    for part in parts_of(holder):
        yield part, depth
        yield from descend(part, depth + 1)


def find_part(roster: Roster, part_id: str) -> Part:
    for part, _depth in descend(roster):
        if part.id == part_id:
            return part
    raise not_in_list()


def not_in_list() -> Refusal:
    return Refusal("not_in_list", _("That part of the list is no longer there."))


def rebuild(holder: H, change: Callable[[Part], Part]) -> H:
    """Put `change(part)` in place of each part, innermost first."""
    fields = {
        field: tuple(change(rebuild(part, change)) for part in getattr(holder, field))
        for field in ("selections", "forces")
        if getattr(holder, field, ())
    }
    return replace(holder, **fields) if fields else holder


def among_siblings(
    roster: Roster, part_id: str, change: Callable[[tuple[Part, ...], int], tuple[Part, ...]]
) -> Roster:
    """Change the row of parts that has this one, given the row and the part's place in it."""
    field = "forces" if isinstance(find_part(roster, part_id), Force) else "selections"

    def changed(holder: H) -> H:
        row = getattr(holder, field, ())
        for position, part in enumerate(row):
            if part.id == part_id:
                return replace(holder, **{field: change(row, position)})
        return holder

    return changed(rebuild(roster, changed))


def splice(roster: Roster, part_id: str, *parts: Part) -> Roster:
    return among_siblings(roster, part_id, lambda row, at: (*row[:at], *parts, *row[at + 1 :]))


def remove_part(roster: Roster, part_id: str) -> Roster:
    """Take a part away, and free whatever was assigned to anything in it."""
    part = find_part(roster, part_id)
    gone = {part.id, *(inner.id for inner, _ in descend(part))} - {""}
    return _reassign(splice(roster, part_id), dict.fromkeys(gone, ""))


def set_count(roster: Roster, selection_id: str, count: int) -> Roster:
    part = _selection(roster, selection_id)
    if count < 1:
        return remove_part(roster, selection_id)
    return within_limits(splice(roster, selection_id, replace(part, count=count)))


def deselect(roster: Roster, part_id: str) -> Roster:
    """One fewer of a selection; a force goes whole."""
    part = find_part(roster, part_id)
    if isinstance(part, Selection):
        return set_count(roster, part_id, part.count - 1)
    return remove_part(roster, part_id)


def duplicate_part(roster: Roster, part_id: str) -> tuple[Roster, str]:
    """Add a deep copy to the same parent, and give the copy's id."""
    original = find_part(roster, part_id)
    ids = {part.id: new_id() for part in (original, *(inner for inner, _ in descend(original)))}
    copy = rebuild(original, lambda part: replace(part, id=ids[part.id]))
    copy = replace(_reassign(copy, ids), id=ids[part_id])
    return within_limits(among_siblings(roster, part_id, lambda row, _: (*row, copy))), copy.id


def put_beside(roster: Roster, part_id: str, other_id: str) -> Roster:
    """Move a part to where one of its siblings is."""

    def reordered(row: tuple[Part, ...], at: int) -> tuple[Part, ...]:
        to = next((position for position, part in enumerate(row) if part.id == other_id), None)
        if to is None:
            raise not_in_list()
        others = [*row[:at], *row[at + 1 :]]
        return (*others[:to], row[at], *others[to:])

    return among_siblings(roster, part_id, reordered)


def assign_part(roster: Roster, selection_id: str, carrier_id: str) -> Roster:
    selection = _selection(roster, selection_id)
    if carrier_id:
        _selection(roster, carrier_id)
    return splice(roster, selection_id, replace(selection, assigned_to=carrier_id))


def _selection(roster: Roster, part_id: str) -> Selection:
    part = find_part(roster, part_id)
    if not isinstance(part, Selection):
        raise Refusal("invalid_edit", _("That can be done to a selection, and this is a force."))
    return part


def describe_part(roster: Roster, part_id: str, *, name: str, notes: str) -> Roster:
    return splice(roster, part_id, replace(find_part(roster, part_id), name=name, notes=notes))


def describe_slot(roster: Roster, force_id: str, label: SlotLabel) -> Roster:
    force = find_part(roster, force_id)
    if not isinstance(force, Force):
        raise Refusal("invalid_edit", _("Only a force has categories."))
    others = tuple(slot for slot in force.slots if slot.category != label.category)
    return splice(roster, force_id, replace(force, slots=(*others, label)))


def set_limit(roster: Roster, cost_type: str, limit: Decimal | None) -> Roster:
    limits = {key: value for key, value in roster.limits.items() if key != cost_type}
    if limit is not None and limit >= 0:
        limits[cost_type] = limit
    return replace(roster, limits=limits)


def with_ids(roster: Roster) -> Roster:
    """Give a new id to each part whose own is missing, repeated or unfit for an address."""
    used: set[str] = set()
    renamed: dict[str, str] = {}

    def identify(part: Part) -> Part:
        if part.id in used or not _PLAIN_ID.fullmatch(part.id):
            old, part = part.id, replace(part, id=new_id())
            if old and old not in used:
                renamed.setdefault(old, part.id)
        used.add(part.id)
        return part

    return _reassign(rebuild(roster, identify), renamed)


def with_path_ids(holder: H, path: str = "", used: set[str] | None = None) -> H:
    """Give its path as the id to each part whose own is missing or repeated."""
    used = set() if used is None else used
    fields: dict[str, tuple[Part, ...]] = {}
    for field in ("selections", "forces"):
        for position, part in enumerate(getattr(holder, field, ())):
            here = f"{path}{field}/{position}"
            named = replace(part, id=here) if not part.id or part.id in used else part
            used.add(named.id)
            fields[field] = (*fields.get(field, ()), with_path_ids(named, f"{here}/", used))
    return replace(holder, **fields)


def _reassign(holder: H, ids: dict[str, str]) -> H:
    def follow(part: Part) -> Part:
        if isinstance(part, Selection) and part.assigned_to in ids:
            return replace(part, assigned_to=ids[part.assigned_to])
        return part

    return rebuild(holder, follow) if ids else holder


def within_limits(roster: Roster) -> Roster:
    parts = list(descend(roster))
    selections = [part for part, _ in parts if isinstance(part, Selection)]
    check_size(max(len(selections), len(parts) - len(selections)))
    check_depth(max((depth for _, depth in parts), default=0))
    check_count(max((selection.count for selection in selections), default=0))
    return roster


def check_size(parts: int) -> None:
    if parts > MAX_SELECTIONS:
        message = _("A roster may have at most %s selections, and as many forces.")
        raise Refusal("too_large", message % f"{MAX_SELECTIONS:,}")


def check_depth(depth: int, where: str = "") -> None:
    if depth > MAX_DEPTH:
        raise Refusal("too_large", _("A roster may be at most %d levels deep.") % MAX_DEPTH, where)


def check_count(count: int, where: str = "") -> None:
    if count > MAX_COUNT:
        raise Refusal("too_large", _("A count may be at most %s.") % f"{MAX_COUNT:,}", where)
