"""One edit as a value, so that pages, the API and fixes all ask for changes in the same words."""

from collections.abc import Callable, Iterable
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import edits
from rules.engine.editing.matching import match_limits
from rules.engine.model import (
    GameData,
    Roster,
    Value,
    assign_part,
    describe_part,
    duplicate_part,
    find_part,
    put_beside,
    remove_part,
    set_count,
    set_limit,
)
from rules.errors import Refusal
from rules.translation import gettext as _


class Edit(Value, frozen=True):
    action: str
    part: str = ""  # The id of the force or selection that is edited, or added to.
    key: str = ""  # An option's key, or a cost type's.
    group: str = ""
    faction: str = ""
    target: str = ""  # The id of a second force or selection.
    amount: Decimal | None = None
    name: str | None = None
    notes: str | None = None
    instead_of: str = ""  # The key of an option that gives way, so that the unit keeps its size.

    @property
    def whole_amount(self) -> int:
        if self.amount is None or not self.amount.is_finite() or self.amount != int(self.amount):
            raise Refusal("invalid_edit", _("This must be a whole number."), "amount")
        return int(self.amount)

    def texts(self) -> dict[str, str]:
        given = {"name": self.name, "notes": self.notes}
        return {field: text for field, text in given.items() if text is not None}


def _describe(game: GameData, roster: Roster, edit: Edit) -> Roster:
    if not edit.part:
        return replace(roster, **edit.texts())
    part = find_part(roster, edit.part)
    texts = {"name": part.name, "notes": part.notes} | edit.texts()
    return describe_part(roster, edit.part, **texts)


def _toggle(game: GameData, roster: Roster, edit: Edit) -> Roster:
    taken = any(part.entry == edit.key for part in find_part(roster, edit.part).selections)
    return edits.set_amount(game, roster, edit.part, edit.key, int(not taken))


def _limit(game: GameData, roster: Roster, edit: Edit) -> Roster:
    (cost_type,) = match_limits(game, {edit.key: Decimal(0)})
    return set_limit(roster, cost_type, edit.amount)


_ADDING: dict[str, Callable[[GameData, Roster, Edit], tuple[Roster, str]]] = {
    "add_force": lambda game, r, e: edits.add_force(game, r, e.faction, e.key, e.part or None),
    "add": lambda game, r, e: edits.select(game, r, e.part, e.key, choose=True),
    "duplicate": lambda game, r, e: duplicate_part(r, e.part),
}
_CHANGING: dict[str, Callable[[GameData, Roster, Edit], Roster]] = {
    "set": lambda game, r, e: edits.set_amount(game, r, e.part, e.key, max(0, e.whole_amount)),
    "step": lambda game, r, e: edits.set_amount(
        game, r, e.part, e.key, e.whole_amount, relative=True
    ),
    "toggle": _toggle,
    "pick": lambda game, r, e: edits.pick(game, r, e.part, e.group, e.key),
    "count": lambda game, r, e: set_count(r, e.part, e.whole_amount),
    "remove": lambda game, r, e: remove_part(r, e.part),
    "reorder": lambda game, r, e: put_beside(r, e.part, e.target),
    "move": lambda game, r, e: edits.move(game, r, e.part, e.target),
    "assign": lambda game, r, e: assign_part(r, e.part, e.target),
    "describe": _describe,
    "limit": _limit,
}
ACTIONS = (*_ADDING, *_CHANGING)


def apply_edit(game: GameData, roster: Roster, edit: Edit) -> tuple[Roster, str]:
    """The new roster, and the id of what the edit added, if it added anything."""
    if edit.action in _ADDING:
        return _ADDING[edit.action](game, roster, edit)
    if edit.action not in _CHANGING:
        raise Refusal("invalid_edit", _("This is one of: %s.") % ", ".join(ACTIONS), "action")
    changed = _CHANGING[edit.action](game, roster, edit)
    if edit.instead_of:
        changed = edits.keep_size(game, roster, changed, edit.part, edit.instead_of)
    return changed, ""


def apply_edits(game: GameData, roster: Roster, all_edits: Iterable[Edit]) -> tuple[Roster, str]:
    added = ""
    for edit in all_edits:
        roster, new_id = apply_edit(game, roster, edit)
        added = new_id or added
    return roster, added
