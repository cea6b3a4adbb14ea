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
from rules.engine.model.write_ins import WriteIn, validate_write_in_count
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_SELECTIONS = 10_000
MAX_COUNT = 10_000
MAX_DEPTH = 32
_PLAIN_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Selection(Value, frozen=True):
    """A unit, model or upgrade that the player took. `entry` is the key of its option."""

    entry: str
    id: str = ""
    count: int = 1  # Per copy of its parent: 5 models with 1 rifle have 5 rifles.
    name: str = ""
    notes: str = ""
    assigned_to: str = ""
    label: str = ""  # The entry's name in the imported file, kept while it is unmatched.
    selections: tuple["Selection", ...] = ()
    write_in: WriteIn | None = None  # With this, `entry` is WRITE_IN and names nothing in the data.


class SlotLabel(Value, frozen=True):
    """The player's name and notes for one category of a force, as a `.ros` file has them."""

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
    faction_label: str = ""  # The faction's name in that file, kept while it is unmatched.
    slots: tuple[SlotLabel, ...] = ()
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()


class Roster(Value, frozen=True):
    name: str = ""
    notes: str = ""
    limits: dict[str, Decimal] = {}  # By the cost type's key.
    forces: tuple[Force, ...] = ()
    assignments_unknown: bool = False  # It came from a file that cannot say who is attached.


Part = Force | Selection
P = TypeVar("P", bound=Part)
H = TypeVar("H", bound=Roster | Part)


def new_id() -> str:
    return secrets.token_hex(5)


def parts_of(holder: Roster | Part) -> tuple[Part, ...]:
    """Return the selections and forces directly inside `holder`."""
    return (*getattr(holder, "selections", ()), *getattr(holder, "forces", ()))


def walk_parts(holder: Roster | Part, depth: int = 1) -> Iterator[tuple[Part, int]]:
    """Yield every part inside `holder` with its depth, parents first."""
    for part in parts_of(holder):
        yield part, depth
        yield from walk_parts(part, depth + 1)


def find_part(roster: Roster, part_id: str) -> Part:
    """Return the part with this id, or raise the `not_in_list` refusal."""
    for part, _depth in walk_parts(roster):
        if part.id == part_id:
            return part
    raise not_in_list_refusal()


def not_in_list_refusal() -> Refusal:
    return Refusal("not_in_list", _("That part of the list is no longer there."))


def map_parts(holder: H, change: Callable[[Part], Part]) -> H:
    """Replace each part inside `holder` with `change(part)`, innermost first."""
    fields = {
        field: tuple(change(map_parts(part, change)) for part in getattr(holder, field))
        for field in ("selections", "forces")
        if getattr(holder, field, ())
    }
    return replace(holder, **fields) if fields else holder


def _change_siblings(
    roster: Roster, part_id: str, change: Callable[[tuple[Part, ...], int], tuple[Part, ...]]
) -> Roster:
    """Replace a part and its siblings with `change(siblings, index of the part)`."""
    field = "forces" if isinstance(find_part(roster, part_id), Force) else "selections"

    def change_holder(holder: H) -> H:
        siblings = getattr(holder, field, ())
        for position, part in enumerate(siblings):
            if part.id == part_id:
                return replace(holder, **{field: change(siblings, position)})
        inside = {
            name: tuple(map(change_holder, parts))
            for name in ("selections", "forces")
            if (parts := getattr(holder, name, ()))
        }
        return replace(holder, **inside) if inside else holder

    return change_holder(roster)


def replace_part(roster: Roster, part_id: str, *parts: Part) -> Roster:
    """Put `parts` in the place of one part. With no `parts`, this drops the part."""
    return _change_siblings(roster, part_id, lambda old, at: (*old[:at], *parts, *old[at + 1 :]))


def remove_part(roster: Roster, part_id: str) -> Roster:
    """Remove a part, and unassign whatever was assigned to anything in it."""
    part = find_part(roster, part_id)
    removed_ids = {part.id, *(inner.id for inner, _ in walk_parts(part))} - {""}
    return _reassign(replace_part(roster, part_id), dict.fromkeys(removed_ids, ""))


def set_count(roster: Roster, selection_id: str, count: int) -> Roster:
    """Set a selection's count. A count below 1 removes the selection."""
    part = _find_selection(roster, selection_id)
    if count < 1:
        return remove_part(roster, selection_id)
    return validate_roster_size(replace_part(roster, selection_id, replace(part, count=count)))


def duplicate_part(roster: Roster, part_id: str) -> tuple[Roster, str]:
    """Add a deep copy of a part to the same parent. Return the roster and the copy's id."""
    original = find_part(roster, part_id)
    ids = {part.id: new_id() for part in (original, *(inner for inner, _ in walk_parts(original)))}
    copy = map_parts(original, lambda part: replace(part, id=ids[part.id]))
    copy = replace(_reassign(copy, ids), id=ids[part_id])
    return validate_roster_size(
        _change_siblings(roster, part_id, lambda old, _: (*old, copy))
    ), copy.id


def reorder_part(roster: Roster, part_id: str, other_id: str) -> Roster:
    """Move a part to the position of its sibling `other_id`."""

    def reorder(siblings: tuple[Part, ...], at: int) -> tuple[Part, ...]:
        to = next((position for position, part in enumerate(siblings) if part.id == other_id), None)
        if to is None:
            raise not_in_list_refusal()
        others = [*siblings[:at], *siblings[at + 1 :]]
        return (*others[:to], siblings[at], *others[to:])

    return _change_siblings(roster, part_id, reorder)


def assign_part(roster: Roster, selection_id: str, carrier_id: str) -> Roster:
    """Assign a selection to a carrier, or unassign it if `carrier_id` is empty."""
    selection = _find_selection(roster, selection_id)
    if carrier_id:
        _find_selection(roster, carrier_id)
    return replace_part(roster, selection_id, replace(selection, assigned_to=carrier_id))


def _find_selection(roster: Roster, part_id: str) -> Selection:
    part = find_part(roster, part_id)
    if not isinstance(part, Selection):
        raise Refusal("invalid_edit", _("That can be done to a selection, and this is a force."))
    return part


def describe_part(roster: Roster, part_id: str, *, name: str, notes: str) -> Roster:
    """Set the player's own name and notes for a part."""
    return replace_part(
        roster, part_id, replace(find_part(roster, part_id), name=name, notes=notes)
    )


def set_limit(roster: Roster, cost_type: str, limit: Decimal | None) -> Roster:
    """Set the roster's limit for a cost type. None or a negative number removes the limit."""
    limits = {key: value for key, value in roster.limits.items() if key != cost_type}
    if limit is not None and limit >= 0:
        limits[cost_type] = limit
    return replace(roster, limits=limits)


def ensure_ids(roster: Roster) -> Roster:
    """Give a new id to each part whose own is missing, repeated or unfit for a URL."""
    used: set[str] = set()
    renamed: dict[str, str] = {}

    def ensure_id(part: Part) -> Part:
        if part.id in used or not _PLAIN_ID.fullmatch(part.id):
            old, part = part.id, replace(part, id=new_id())
            if old and old not in used:
                renamed.setdefault(old, part.id)
        used.add(part.id)
        return part

    return _reassign(map_parts(roster, ensure_id), renamed)


def ensure_path_ids(holder: H, path: str = "", used: set[str] | None = None) -> H:
    """Give each part whose id is missing or repeated its path as an id."""
    used = set() if used is None else used
    fields: dict[str, tuple[Part, ...]] = {}
    for field in ("selections", "forces"):
        for position, part in enumerate(getattr(holder, field, ())):
            here = f"{path}{field}/{position}"
            named = replace(part, id=here) if not part.id or part.id in used else part
            used.add(named.id)
            fields[field] = (*fields.get(field, ()), ensure_path_ids(named, f"{here}/", used))
    return replace(holder, **fields)


def _reassign(holder: H, ids: dict[str, str]) -> H:
    """Replace each `assigned_to` that is a key of `ids` with its value."""

    def reassign(part: Part) -> Part:
        if isinstance(part, Selection) and part.assigned_to in ids:
            return replace(part, assigned_to=ids[part.assigned_to])
        return part

    return map_parts(holder, reassign) if ids else holder


def validate_roster_size(roster: Roster) -> Roster:
    """Return the roster, or raise `too_large` if it is too big, deep or high in a count."""
    parts: list[Part] = []
    level, depth = list(parts_of(roster)), 0
    while level:  # Each trial of an edit comes here, and this is quicker than `walk_parts`.
        parts += level
        level, depth = [inner for part in level for inner in parts_of(part)], depth + 1
    selections = [part for part in parts if isinstance(part, Selection)]
    validate_part_count(max(len(selections), len(parts) - len(selections)))
    validate_write_in_count(sum(bool(selection.write_in) for selection in selections))
    validate_depth(depth)
    validate_count(max((selection.count for selection in selections), default=0))
    return roster


def validate_part_count(parts: int) -> None:
    if parts > MAX_SELECTIONS:
        message = _("A roster may have at most %s selections, and as many forces.")
        raise Refusal("too_large", message % f"{MAX_SELECTIONS:,}")


def validate_depth(depth: int, where: str = "") -> None:
    if depth > MAX_DEPTH:
        raise Refusal("too_large", _("A roster may be at most %d levels deep.") % MAX_DEPTH, where)


def validate_count(count: int, where: str = "") -> None:
    if count > MAX_COUNT:
        raise Refusal("too_large", _("A count may be at most %s.") % f"{MAX_COUNT:,}", where)
