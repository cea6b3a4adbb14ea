"""Carry a roster from one release of a game to another."""

from msgspec.structs import replace

from rules.engine.editing.matching import Hints, group_id, match_cost_type, match_roster
from rules.engine.editing.reparent import rehomed
from rules.engine.evaluation import Node, Tree
from rules.engine.model import MAX_DEPTH, Force, GameData, Option, Roster, Selection, descend


def moved(roster: Roster, old: GameData, new: GameData) -> Roster:
    """Every part keeps its id. One that `new` lacks stays, under the name that it had."""
    limits = {}
    for key, limit in roster.limits.items():
        if found := match_cost_type(new, key) or match_cost_type(new, old.cost_names.get(key, key)):
            limits[found] = limit
    if not any(part.label for part, _ in descend(roster)) and not _has_strays(new, roster):
        return replace(roster, limits=limits)
    root = Tree(old, roster).root
    was = {node.id: node for node in root.walk()}
    groups = {n.id: group_id(node, n.option) for node in was.values() for n in node.children}
    names = {key: heading.name for key, heading in old.headings.items()}

    def matched(described: Roster) -> Tree:
        by_part = {id(part): groups.get(part.id, "") for part, _ in descend(described)}
        return Tree(new, match_roster(new, described, Hints(by_part, names)))

    described = replace(roster, limits=limits, forces=_forces(root, roster.forces))
    tree, menus = matched(described), dict[Option, Option]()
    for _round in range(MAX_DEPTH):  # What is inside something that moved may have moved too.
        menus |= {node.menu: was[node.id].menu for node in tree.root.walk() if node.id in was}
        if not (elsewhere := rehomed(described, tree, menus)):
            break
        described, tree = elsewhere, matched(elsewhere)
    return tree.roster


def _has_strays(game: GameData, roster: Roster) -> bool:
    return any(node.strays for node in Tree(game, roster).root.walk())


def _forces(parent: Node, forces: tuple[Force, ...]) -> tuple[Force, ...]:
    described = list(forces)
    for node in parent.forces:
        assert node.position is not None
        force = forces[node.position]
        described[node.position] = replace(
            force,
            label=node.option.entry.name,
            selections=_selections(node, force.selections),
            forces=_forces(node, force.forces),
        )
    return tuple(described)


def _selections(parent: Node, selections: tuple[Selection, ...]) -> tuple[Selection, ...]:
    """Each as a roster file would describe it: by its whole id and its name."""
    described = list(selections)
    for node in parent.children:
        assert node.position is not None
        selection = selections[node.position]
        described[node.position] = replace(
            selection,
            entry=node.composite_id,
            label=node.option.entry.name,
            selections=_selections(node, selection.selections),
        )
    return tuple(described)
