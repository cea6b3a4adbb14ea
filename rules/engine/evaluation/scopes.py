"""From a node and the name of a scope, to the node whose contents a query counts."""

from collections.abc import Callable

from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import CATEGORY, Entry, FactionData, Option

_TYPES = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
}
NAMED_SCOPES = frozenset(
    {"self", "parent", "force", "roster", "ancestor", "root-entry", *_TYPES}
    | {"primary-category", "primary-catalogue", "carrier"}
)


def resolve(node: Node, scope: str, *, skip_itself: bool = False) -> Node | None:
    match scope:
        case "parent" | "ancestor":
            return node.parent
        case "self":
            return node
        case "force":
            return node.force
        case "roster":
            return node.tree.root
        case "root-entry":
            return root_selection(node)
        case "primary-category":
            top = root_selection(node)
            return filed_under(top.parent, top.primary) if top and top.parent else None
        case "primary-catalogue":
            return _faction_view(node)
        case "carrier":
            return next(filter(None, map(node.tree.carriers.get, node.upwards())), None)
    return _nearest(node, _TYPES[scope]) if scope in _TYPES else _by_id(node, scope, skip_itself)


def _nearest(node: Node, types: tuple[str, ...]) -> Node | None:
    above = node.parent
    while above and above.option.type not in types:
        above = above.parent
    return above or (node if node.option.type in types else None)


def root_selection(node: Node) -> Node | None:
    if node.kind is Kind.FORCE:
        return None
    while node.parent and node.parent.kind is not Kind.FORCE:
        node = node.parent
    return node if node.parent else None


def _by_id(node: Node, key: str, skip_itself: bool) -> Node | None:
    for found in node.upwards():
        if key not in found.tags or found.parent is None:
            continue
        for group in found.option.groups:
            if key in group.ids:
                return group_view(found.parent, group)
        if key == found.primary and found.parent.kind is Kind.FORCE:
            return filed_under(found.parent, key)
        if found is not node or not skip_itself or node.kind in (Kind.VIEW, Kind.FORCE):
            return found
    if is_unknown_word(node.faction, key):
        node.doubt(f"scope {key}")
    return None


def is_unknown_word(faction: FactionData, scope: str) -> bool:
    """A kind of scope that we do not know, as against the id of something long deleted."""
    return scope.replace("-", "").isalpha() and not faction.knows(scope)


def _view(parent: Node, name: object, option: Option, covers: Callable[[Node], bool]) -> Node:
    memo = parent.tree.memo
    view: Node | None = memo.get((name, parent))
    if view is None:
        view = memo[name, parent] = Node(parent.tree, Kind.VIEW, option, parent)
        view.children = [child for child in parent.children if covers(child)]
    return view


def group_view(parent: Node, group: Option) -> Node:
    depth = len(group.groups)

    def covers(child: Node) -> bool:
        groups = child.option.groups
        return len(groups) > depth and groups[depth].key == group.key

    return _view(parent, ("group", group.key), group, covers)


def slot_view(parent: Node, slot: Option) -> Node:
    return _view(parent, slot, slot, lambda child: slot.key in child.tags)


def filed_under(force: Node, category: str) -> Node:
    option = Option(force.faction, Entry(category, type=CATEGORY), None, key=category)
    return _view(force, ("filed", category), option, lambda child: child.primary == category)


def _faction_view(node: Node) -> Node:
    tree, faction = node.tree, node.faction
    view: Node | None = tree.memo.get(faction)
    if view is None:
        option = Option(faction, Entry(faction.key, faction.name, CATEGORY), None, key=faction.key)
        view = tree.memo[faction] = Node(tree, Kind.VIEW, option, tree.root)
        forces = [f for f in tree.root.forces_inside(nested=True) if f.faction is faction]
        view.children = [child for force in forces for child in force.children]
    return view
