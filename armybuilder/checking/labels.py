"""Name the places and amounts of a list, so that a player can tell which one is meant."""

from collections import defaultdict
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from rules.engine.evaluation import Kind, Node, Tree, label_of


def format_cost(node: Node, cost_type: str, number: Decimal | int) -> str:
    """Format a number with the name of its cost type, as "1,000 pts"."""
    return f"{format_number(number)} {node.tree.game.cost_names.get(cost_type, cost_type)}"


def _number_namesakes(tree: Tree) -> dict[Node, int]:
    """Number the forces, and the units, that share a label, in the list's order."""
    by_label = defaultdict(list)
    for force in (node for node in tree.root.walk() if node.kind is Kind.FORCE):
        for node in (force, *force.children):
            by_label[node.kind, label_of(node)].append(node)
    namesakes = (nodes for nodes in by_label.values() if len(nodes) > 1)
    return {node: number for nodes in namesakes for number, node in enumerate(nodes, start=1)}


def unique_label_of(node: Node) -> str:
    """Return a node's label, with " #2" if it is the second force or unit that has that label."""
    cache = node.tree.cache
    if _number_namesakes not in cache:
        cache[_number_namesakes] = _number_namesakes(node.tree)
    number = cache[_number_namesakes].get(node)
    return f"{label_of(node)} #{number}" if number else label_of(node)


def place_name_of(node: Node) -> str:
    """Return the name of a place in the list. A selection inside a unit is "X in Unit"."""
    if node.parent is None:
        return _("The army")
    unit = next(
        n for n in node.self_and_ancestors() if not n.parent or n.parent.kind is not Kind.SELECTION
    )
    if unit is node or unit.kind is not Kind.SELECTION:
        return unique_label_of(node)
    return _("%(part)s in %(unit)s") % {"part": label_of(node), "unit": unique_label_of(unit)}
