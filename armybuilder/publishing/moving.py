"""Carry a roster from one release of a game to another."""

from msgspec.structs import replace

from rules.engine.game import GameData
from rules.engine.matching import Hints, group_id, match_cost_type, match_roster
from rules.engine.roster import Force, Roster, Selection, descend
from rules.engine.tree import Node, Tree


def moved(roster: Roster, old: GameData, new: GameData) -> Roster:
    """Every part keeps its id. One that `new` lacks stays, under the name that it had."""
    limits = {}
    for key, limit in roster.limits.items():
        if found := match_cost_type(new, key) or match_cost_type(new, old.cost_names.get(key, key)):
            limits[found] = limit
    if not any(part.label for part, _ in descend(roster)) and not _has_strays(new, roster):
        return replace(roster, limits=limits)
    hints = Hints(faction_names={key: heading.name for key, heading in old.headings.items()})
    forces = _forces(Tree(old, roster).root, roster.forces, hints)
    return match_roster(new, replace(roster, limits=limits, forces=forces), hints)


def _has_strays(game: GameData, roster: Roster) -> bool:
    return any(node.strays for node in Tree(game, roster).root.walk())


def _forces(parent: Node, forces: tuple[Force, ...], hints: Hints) -> tuple[Force, ...]:
    described = list(forces)
    for node in parent.forces:
        assert node.position is not None
        force = forces[node.position]
        described[node.position] = replace(
            force,
            label=node.option.entry.name,
            selections=_selections(node, force.selections, hints),
            forces=_forces(node, force.forces, hints),
        )
    return tuple(described)


def _selections(
    parent: Node, selections: tuple[Selection, ...], hints: Hints
) -> tuple[Selection, ...]:
    """Each as a roster file would describe it: by its whole id, its group and its name."""
    described = list(selections)
    for node in parent.children:
        assert node.position is not None
        selection = selections[node.position]
        described[node.position] = selection = replace(
            selection,
            entry=node.composite_id,
            label=node.option.entry.name,
            selections=_selections(node, selection.selections, hints),
        )
        hints.groups[id(selection)] = group_id(parent, node.option)
    return tuple(described)
