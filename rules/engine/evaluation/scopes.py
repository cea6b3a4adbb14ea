"""Resolve the name of a scope to the node whose contents a query counts."""

from collections.abc import Callable, Iterator

from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    NAMED_SCOPES,
    SELF_SUFFIX,
    TYPE_SCOPES,
    Entry,
    Option,
    is_word,
)


def resolve_scope(node: Node, scope: str, *, skip_itself: bool = False) -> Node | None:
    """Return the node that `scope` means as seen from `node`, or None if there is none.

    With `skip_itself`, a scope that is an id does not match the selection `node` itself.
    """
    match scope:
        case "parent" | "ancestor":
            return node.parent
        case "self":
            return node
        case "force":
            return node.force
        case "roster":
            return node.tree.root
        case "root-entry" | "root-entry-self":
            return root_selection_of(node)
        case "primary-category":
            unit = root_selection_of(node)
            return (
                _primary_category_subset(unit.parent, unit.primary)
                if unit and unit.parent
                else None
            )
        case "primary-catalogue":
            return _faction_subset(node)
        case "carrier":
            return next(filter(None, map(node.tree.carriers.get, node.self_and_ancestors())), None)
    if scope not in NAMED_SCOPES:
        return _resolve_id(node, scope, skip_itself)
    name = scope.removesuffix(SELF_SUFFIX)
    if name in TYPE_SCOPES:
        return _nearest_of_type(node, TYPE_SCOPES[name], itself_first=name != scope)
    around = _walk_outwards(node, itself_first=name != scope)
    if name == "link":
        return next((found for found in around if found.option.link), None)
    return next((found for found in around if found.option.type == name), None)


def _nearest_of_type(node: Node, types: frozenset[str], *, itself_first: bool) -> Node | None:
    """Return the nearest ancestor of one of these types, or else the node if it is of one."""
    ancestor = node if itself_first else node.parent
    while ancestor and ancestor.option.query_type not in types:
        ancestor = ancestor.parent
    return ancestor or (node if node.option.query_type in types else None)


def _walk_outwards(node: Node, *, itself_first: bool) -> Iterator[Node]:
    """Yield the groups and selections around a node, innermost first, up to its force."""
    for inner in node.self_and_ancestors():
        if inner.parent is None or inner.kind is Kind.FORCE:
            return
        if itself_first or inner is not node:
            yield inner
        for group in reversed(inner.option.groups):
            yield group_subset(inner.parent, group)


def root_selection_of(node: Node) -> Node | None:
    """Return the selection directly under a force that is, or contains, this node."""
    if node.kind is Kind.FORCE:
        return None
    while node.parent and node.parent.kind is not Kind.FORCE:
        node = node.parent
    return node if node.parent else None


def _resolve_id(node: Node, key: str, skip_itself: bool) -> Node | None:
    """Resolve a scope that is the id of an entry, group or category to its nearest match."""
    for found in node.self_and_ancestors():
        if key not in found.tags or found.parent is None:
            continue
        for group in found.option.groups:
            if key in group.ids:
                return group_subset(found.parent, group)
        if key == found.primary and found.parent.kind is Kind.FORCE:
            return _primary_category_subset(found.parent, key)
        if found is not node or not skip_itself or node.kind in (Kind.SUBSET, Kind.FORCE):
            return found
    if is_word(key) and not node.faction.is_key(key):
        node.mark_unchecked(f"scope {key}")
    return None


def _subset_of(parent: Node, name: object, option: Option, covers: Callable[[Node], bool]) -> Node:
    """Return the cached subset node for the children of `parent` that `covers` accepts."""
    cache = parent.tree.cache
    subset: Node | None = cache.get((name, parent))
    if subset is None:
        subset = cache[name, parent] = Node(parent.tree, Kind.SUBSET, option, parent)
        subset.children = [child for child in parent.children if covers(child)]
    return subset


def group_subset(parent: Node, group: Option) -> Node:
    """Return a subset node for the children of `parent` that were taken from a group."""
    depth = len(group.groups)

    def covers(child: Node) -> bool:
        groups = child.option.groups
        return len(groups) > depth and groups[depth].key == group.key

    return _subset_of(parent, ("group", group.key), group, covers)


def groups_around(node: Node) -> list[Node]:
    """Return the subset node of each group that a node was taken from, outermost first."""
    return [group_subset(node.parent, group) for group in node.option.groups] if node.parent else []


def slot_subset(parent: Node, slot: Option) -> Node:
    """Return a subset node for the children of `parent` that have the slot's category."""
    return _subset_of(parent, slot, slot, lambda child: slot.key in child.tags)


def _primary_category_subset(force: Node, category: str) -> Node:
    """Return a subset node for the force's units that have this primary category."""
    option = Option(force.faction, Entry(category, type=CATEGORY), None, key=category)
    return _subset_of(force, ("filed", category), option, lambda child: child.primary == category)


def _faction_subset(node: Node) -> Node:
    """Return a subset node for the units of every force of the node's faction."""
    tree, faction = node.tree, node.faction
    subset: Node | None = tree.cache.get(faction)
    if subset is None:
        option = Option(faction, Entry(faction.key, faction.name, CATEGORY), None, key=faction.key)
        subset = tree.cache[faction] = Node(tree, Kind.SUBSET, option, tree.root)
        forces = [f for f in tree.root.forces_inside(nested=True) if f.faction is faction]
        subset.children = [child for force in forces for child in force.children]
    return subset
