"""Change the selections of a tree in place, without building the tree again."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.evaluation import Kind, Node, Tree, register_scoped_steps
from rules.engine.model import MAX_COUNT, Option, Selection


def step_of(parent: Node, option: Option) -> int:
    """Return how many of an option come and go at a time. Units always come singly."""
    steps = [source.step for source in option.sources if source.step > 0]
    return min(steps[-1], MAX_COUNT) if steps and parent.kind is Kind.SELECTION else 1


def whole_steps_of(parent: Node, option: Option, change: int) -> int:
    """Return a change in an option's amount, rounded up to whole steps if it would split one."""
    step = step_of(parent, option)
    present = sum(child.amount for child in parent.children if child.option.key == option.key)
    if (present + change) % step == 0:
        return change
    return change + -change % step if change > 0 else change - change % step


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
