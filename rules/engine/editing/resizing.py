"""Change the selections of a tree in place, without building the tree again."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.evaluation import Kind, Node, Tree, register_scoped_steps
from rules.engine.model import Selection


def copy_with_count(node: Node, count: int) -> Node:
    """Return a detached copy of a selection and all inside it, with another count."""
    assert isinstance(node.part, Selection)
    return _copy(node, node.parent, replace(node.part, count=count))


def _copy(node: Node, parent: Node | None, part: Selection) -> Node:
    copy = Node(node.tree, Kind.SELECTION, node.option, parent, part)
    copy.position, copy.order, copy.unmatched = node.position, node.order, node.unmatched
    for child in node.children:
        assert isinstance(child.part, Selection)
        copy.children.append(_copy(child, copy, child.part))
    return copy


def swap_nodes(tree: Tree, removed: Sequence[Node], inserted: Sequence[Node]) -> None:
    """Detach some selections and attach others. Swapping them back undoes it."""
    for node in removed:
        tree.detach(node)
    for node in inserted:
        tree.attach(node)
        for inner in node.walk():
            register_scoped_steps(inner)
