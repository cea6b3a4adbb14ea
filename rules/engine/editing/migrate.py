"""Move a roster from one release of a game to another."""

from msgspec.structs import replace

from rules.engine.editing.matching import Hints, group_id_of, match_cost_type, match_roster
from rules.engine.editing.reparent import reparent_unmatched
from rules.engine.evaluation import Kind, Node, Tree
from rules.engine.model import (
    MAX_DEPTH,
    SLOT,
    Force,
    GameData,
    Option,
    Part,
    Roster,
    Selection,
    map_parts,
    walk_parts,
)


def move_to_release(roster: Roster, old: GameData, new: GameData) -> Roster:
    """Return the roster with its entries and limits matched to the `new` release.

    Every part keeps its id. A part that `new` lacks stays, unmatched, under the name that it had.
    A count that the player had no say in, such as a gun's crew, follows the new release.
    """
    after = _match_to_release(roster, old, new)
    was_fixed = {
        node.id for node in Tree(old, roster).root.walk() if _fixed_count_of(node) == node.amount
    }
    was_fixed.discard("")  # Parts without ids cannot be told apart.
    counts = {
        node.id: count
        for node in after.root.walk()
        if node.id in was_fixed and (count := _fixed_count_of(node)) and count != node.amount
    }
    return map_parts(
        after.roster,
        lambda part: replace(part, count=counts[part.id]) if part.id in counts else part,
    )


def _fixed_count_of(node: Node) -> int | None:
    """Return the one count that a choice inside a unit may have, if nothing can change that."""
    if not node.parent or node.parent.kind is not Kind.SELECTION:
        return None
    bounds = {
        limit.type: limit.value
        for limit in node.option.constraints
        if (limit.field, limit.scope, limit.counts) == ("selections", "parent", ())
        if limit.key not in node.option.steps.by_field
    }
    return int(bounds["min"]) if "min" in bounds and bounds["min"] == bounds.get("max") else None


def _match_to_release(roster: Roster, old: GameData, new: GameData) -> Tree:
    """Return the roster's tree in `new`, matching by id or name whatever has lost its key."""
    limits = {}
    for key, limit in roster.limits.items():
        if found := match_cost_type(new, key) or match_cost_type(new, old.cost_names.get(key, key)):
            limits[found] = limit
    if not _needs_matching(tree := Tree(new, replace(roster, limits=limits))):
        return tree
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
    labelled = map_parts(labelled, lambda part: _label_write_in(part, old_nodes.get(part.id), new))
    tree, menus = match_to_new(labelled), dict[Option, Option]()
    for _round in range(MAX_DEPTH):  # What is inside something that moved may have moved too.
        menus |= {
            node.menu: old_nodes[node.id].menu for node in tree.root.walk() if node.id in old_nodes
        }
        if not (reparented := reparent_unmatched(labelled, tree, menus)):
            break
        labelled, tree = reparented, match_to_new(reparented)
    return tree


def _needs_matching(tree: Tree) -> bool:
    if any(part.label for part, _ in walk_parts(tree.roster)):
        return True
    return any(node.unmatched or node.write_in for node in tree.root.walk())


def _label_write_in(part: Part, node: Node | None, new: GameData) -> Part:
    """Return a write-in with the old names of those cost types and slots whose keys `new` lacks."""
    if not (isinstance(part, Selection) and part.write_in and node):
        return part
    names, slot = node.tree.game.cost_names, part.write_in.slot
    costs = {
        key if key in new.cost_types else names.get(key, key): cost
        for key, cost in part.write_in.costs.items()
    }
    if not (new.faction(node.faction.key) or new.system_faction).target(SLOT, slot):
        slot = node.faction.name_of(slot)
    return replace(part, write_in=replace(part.write_in, costs=costs, slot=slot))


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
