"""Move a roster from one release of a game to another."""

from msgspec.structs import replace

from rules.engine.editing.matching import Hints, group_id_of, match_cost_type, match_roster
from rules.engine.editing.reparent import reparent_unmatched
from rules.engine.evaluation import Node, Tree
from rules.engine.model import MAX_DEPTH, Force, GameData, Option, Roster, Selection, walk_parts


def move_to_release(roster: Roster, old: GameData, new: GameData) -> Roster:
    """Return the roster with its entries and limits matched to the `new` release.

    Every part keeps its id. A part that `new` lacks stays, unmatched, under the name that it had.
    """
    limits = {}
    for key, limit in roster.limits.items():
        if found := match_cost_type(new, key) or match_cost_type(new, old.cost_names.get(key, key)):
            limits[found] = limit
    if not any(part.label for part, _ in walk_parts(roster)) and not _has_unmatched(new, roster):
        return replace(roster, limits=limits)
    root = Tree(old, roster).root
    old_nodes = {node.id: node for node in root.walk()}
    groups = {
        n.id: group_id_of(node, n.option) for node in old_nodes.values() for n in node.children
    }
    names = {key: heading.name for key, heading in old.headings.items()}

    def match_to_new(labelled: Roster) -> Tree:
        by_part = {id(part): groups.get(part.id, "") for part, _ in walk_parts(labelled)}
        return Tree(new, match_roster(new, labelled, Hints(by_part, names)))

    labelled = replace(roster, limits=limits, forces=_label_forces(root, roster.forces))
    tree, menus = match_to_new(labelled), dict[Option, Option]()
    for _round in range(MAX_DEPTH):  # What is inside something that moved may have moved too.
        menus |= {
            node.menu: old_nodes[node.id].menu for node in tree.root.walk() if node.id in old_nodes
        }
        if not (reparented := reparent_unmatched(labelled, tree, menus)):
            break
        labelled, tree = reparented, match_to_new(reparented)
    return tree.roster


def _has_unmatched(game: GameData, roster: Roster) -> bool:
    return any(node.unmatched for node in Tree(game, roster).root.walk())


def _label_forces(parent: Node, forces: tuple[Force, ...]) -> tuple[Force, ...]:
    """Return the forces with the names and composite ids that a roster file would give them."""
    labelled = list(forces)
    for node in parent.forces:
        assert node.position is not None
        force = forces[node.position]
        labelled[node.position] = replace(
            force,
            label=node.option.entry.name,
            selections=_label_selections(node, force.selections),
            forces=_label_forces(node, force.forces),
        )
    return tuple(labelled)


def _label_selections(parent: Node, selections: tuple[Selection, ...]) -> tuple[Selection, ...]:
    """Return the selections with the names and composite ids that a roster file would give them."""
    labelled = list(selections)
    for node in parent.children:
        assert node.position is not None
        selection = selections[node.position]
        labelled[node.position] = replace(
            selection,
            entry=node.composite_id,
            label=node.option.entry.name,
            selections=_label_selections(node, selection.selections),
        )
    return tuple(labelled)
