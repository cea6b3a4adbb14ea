"""Add forces and selections exactly as they are given, with their ids and without defaults."""

import re

from msgspec.structs import replace

from rules.engine.evaluation import Kind, Tree
from rules.engine.model import (
    Force,
    GameData,
    Part,
    Roster,
    Selection,
    find_part,
    parts_of,
    replace_part,
    validate_depth,
    validate_roster_size,
    walk_parts,
)
from rules.errors import Refusal
from rules.translation import gettext as _

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def insert_parts(
    game: GameData,
    roster: Roster,
    parent_id: str,
    selections: tuple[Selection, ...],
    forces: tuple[Force, ...],
) -> tuple[Roster, str]:
    """Add parts to a part, or forces to the roster. Return the roster and the last one's id."""
    kind = Tree(game, roster).node(parent_id or None).kind
    if not (selections or forces):
        raise Refusal("invalid_edit", _("Give the selections or the forces."), "selections")
    if (forces and kind is Kind.SELECTION) or (selections and kind is Kind.ROSTER):
        message = _("A selection goes in a force or a selection, and a force in no selection.")
        raise Refusal("invalid_edit", message, "part")
    used = {part.id for part, _depth in walk_parts(roster)}
    old = frozenset(used)
    new: list[Part] = [*selections, *forces]
    for part in new:
        _validate_part(part, used, 1)
    if not parent_id:
        roster = replace(roster, forces=(*roster.forces, *forces))
    else:
        parent = find_part(roster, parent_id)
        parent = replace(parent, selections=(*parent.selections, *selections))
        if isinstance(parent, Force):
            parent = replace(parent, forces=(*parent.forces, *forces))
        roster = replace_part(roster, parent_id, parent)
    nodes = Tree(game, validate_roster_size(roster)).root.walk()
    if unknown := next((p for n in nodes for _at, p in n.unmatched if p.id not in old), None):
        raise Refusal("unknown_entry", _("There is no option %r here.") % unknown.entry[:100])
    return roster, new[-1].id


def _validate_part(part: Part, used: set[str], depth: int) -> None:
    """Refuse a part with extra fields or without a unique id. Add its id to `used`."""
    validate_depth(depth)
    if isinstance(part, Selection):
        bare: Part = Selection(part.entry, part.id, max(part.count, 1), selections=part.selections)
    else:
        bare = Force(
            part.entry, part.faction, part.id, selections=part.selections, forces=part.forces
        )
    if part != bare:
        message = _("A new part has only an entry, an id, a faction or a count, and its own parts.")
        raise Refusal("invalid_edit", message)
    if part.id in used or not _ID.fullmatch(part.id):
        message = _("Each new part needs an id of its own: up to 64 letters, digits, “-” or “_”.")
        raise Refusal("invalid_edit", message)
    used.add(part.id)
    for inner in parts_of(part):
        _validate_part(inner, used, depth + 1)
