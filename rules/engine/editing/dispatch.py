"""`Edit`, a requested change as a value, and its dispatch to the function that makes the change.

Pages, the API and fixes all send `Edit`s. The functions are in `operations` and `model.roster`.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import operations
from rules.engine.editing.inserting import insert_parts
from rules.engine.editing.matching import match_limits
from rules.engine.editing.setup import match_size_and_limit, set_up_force
from rules.engine.model import (
    Force,
    GameData,
    Roster,
    Selection,
    Value,
    WriteIn,
    assign_part,
    describe_part,
    duplicate_part,
    find_part,
    remove_part,
    reorder_part,
    set_count,
    set_limit,
)
from rules.errors import Refusal
from rules.translation import gettext as _


class Edit(Value, frozen=True):
    """One requested change. `action` is one of `ACTIONS`, and decides which fields are read."""

    action: str
    part: str = ""  # The id of the force or selection that is edited, or added to.
    key: str = ""  # An option's key, or a cost type's.
    group: str = ""
    faction: str = ""
    target: str = ""  # The id of a second force or selection.
    amount: Decimal | None = None
    name: str | None = None
    notes: str | None = None
    instead_of: str = ""  # The key of an option to take fewer of, so the unit keeps its size.
    write_in: WriteIn | None = None
    swap: bool = False  # Like `instead_of`, but the menu decides which models give way or return.
    selections: tuple[Selection, ...] = ()  # To insert as they are.
    forces: tuple[Force, ...] = ()

    @property
    def whole_amount(self) -> int:
        """`amount` as an integer. Anything else is refused."""
        if self.amount is None or not self.amount.is_finite() or self.amount != int(self.amount):
            raise Refusal("invalid_edit", _("This must be a whole number."), "amount")
        return int(self.amount)

    @property
    def optional_count(self) -> int | None:
        """`amount` as a count of 1 or more, or None if it is not given."""
        if self.amount is not None and self.whole_amount < 1:
            raise Refusal("invalid_edit", _("This must be a whole number, 1 or more."), "amount")
        return None if self.amount is None else self.whole_amount

    def texts(self) -> dict[str, str]:
        """Return those of `name` and `notes` that the edit sets."""
        given = {"name": self.name, "notes": self.notes}
        return {field: text for field, text in given.items() if text is not None}


def _apply_describe(game: GameData, roster: Roster, edit: Edit) -> Roster:
    if not edit.part:
        return replace(roster, **edit.texts())
    part = find_part(roster, edit.part)
    texts = {"name": part.name, "notes": part.notes} | edit.texts()
    return describe_part(roster, edit.part, **texts)


def _apply_step(game: GameData, roster: Roster, edit: Edit) -> Roster:
    """Change the amount of an option in `part` or, with no key, the count of `part` itself."""
    part = find_part(roster, edit.part)
    if isinstance(part, Selection) and not edit.key:
        return set_count(roster, edit.part, part.count + edit.whole_amount)
    return operations.step_amount(game, roster, edit.part, edit.key, edit.whole_amount)


def _apply_toggle(game: GameData, roster: Roster, edit: Edit) -> Roster:
    taken = any(part.entry == edit.key for part in find_part(roster, edit.part).selections)
    return operations.set_amount(game, roster, edit.part, edit.key, int(not taken))


def _apply_limit(game: GameData, roster: Roster, edit: Edit) -> Roster:
    (cost_type,) = match_limits(game, {edit.key: Decimal(0)})
    return set_limit(roster, cost_type, edit.amount)


def _apply_add_force(game: GameData, roster: Roster, edit: Edit) -> tuple[Roster, str]:
    roster, added = operations.add_force(game, roster, edit.faction, edit.key, edit.part or None)
    return set_up_force(game, roster, added), added


_ADD_HANDLERS: dict[str, Callable[[GameData, Roster, Edit], tuple[Roster, str]]] = {
    "add_force": _apply_add_force,
    "add": lambda game, r, e: operations.add_selection(game, r, e.part, e.key),
    "add_write_in": lambda game, r, e: operations.add_write_in(
        game, r, e.part, e.write_in, e.optional_count or 1
    ),
    "insert": lambda game, r, e: insert_parts(game, r, e.part, e.selections, e.forces),
    "duplicate": lambda game, r, e: duplicate_part(r, e.part),
}
_CHANGE_HANDLERS: dict[str, Callable[[GameData, Roster, Edit], Roster]] = {
    "set": lambda game, r, e: operations.set_amount(game, r, e.part, e.key, max(0, e.whole_amount)),
    "step": _apply_step,
    "toggle": _apply_toggle,
    "pick": lambda game, r, e: operations.pick_option(game, r, e.part, e.group, e.key),
    "count": lambda game, r, e: set_count(r, e.part, e.whole_amount),
    "remove": lambda game, r, e: remove_part(r, e.part),
    "reorder": lambda game, r, e: reorder_part(r, e.part, e.target),
    "move": lambda game, r, e: operations.move_unit(game, r, e.part, e.target),
    "assign": lambda game, r, e: assign_part(r, e.part, e.target),
    "change_write_in": lambda game, r, e: operations.change_write_in(
        game, r, e.part, e.write_in, e.optional_count
    ),
    "describe": _apply_describe,
    "limit": _apply_limit,
}
ACTIONS = (*_ADD_HANDLERS, *_CHANGE_HANDLERS)


def apply_edit(game: GameData, roster: Roster, edit: Edit) -> tuple[Roster, str]:
    """Return the edited roster, and the id of the part that was added ("" if none)."""
    if edit.action in _ADD_HANDLERS:
        return _ADD_HANDLERS[edit.action](game, roster, edit)
    if edit.action not in _CHANGE_HANDLERS:
        raise Refusal("invalid_edit", _("This is one of: %s.") % ", ".join(ACTIONS), "action")
    changed = _CHANGE_HANDLERS[edit.action](game, roster, edit)
    if edit.instead_of:
        changed = operations.keep_unit_size(game, roster, changed, edit.part, edit.instead_of)
    elif edit.swap:
        changed = operations.swap_models(game, roster, changed, edit.part, edit.key)
    return changed, ""


def apply_edits(game: GameData, roster: Roster, all_edits: Iterable[Edit]) -> tuple[Roster, str]:
    """Apply edits in order, then fit the automatic limits that they moved.

    An `add` with no `part` goes to the force that these edits last added.
    Return the roster, and the id of the last part added ("" if none).
    """
    edits = list(all_edits)
    edited, added = apply_edits_unfitted(game, roster, edits, apply_edit)
    kept = [(edit.part, edit.key) for edit in edits]
    return operations.fit_automatic_limits(game, roster, edited, kept), added


def apply_edits_unfitted(
    game: GameData,
    roster: Roster,
    edits: Iterable[Edit],
    apply: Callable[[GameData, Roster, Edit], tuple[Roster, str]],
) -> tuple[Roster, str]:
    """Apply edits in order, each with `apply`, and leave the automatic limits unfitted."""
    added = ""
    sized = roster  # A new force takes its size from the limit, which is no change of size.
    new_force = ""
    for given in edits:
        edit = replace(given, part=new_force) if given.action == "add" and not given.part else given
        roster, new_id = apply(game, roster, edit)
        sized = roster if edit.action in ("add_force", "insert") else sized
        new_force = new_id if edit.action == "add_force" else new_force
        added = new_id or added
    return match_size_and_limit(game, sized, roster), added
