"""Summarise a unit's price and choices, for the builder and the printouts."""

from collections import Counter

from armybuilder.checking.labels import format_cost
from armybuilder.common.formatting import format_count
from rules.engine.evaluation import Node, name_and_count_of, title_of


def format_main_cost(node: Node) -> str:
    """Format a node's total in the game's main cost, as "120 pts". Return "" if it is free."""
    cost = node.tree.main_cost(node)
    return format_cost(node, node.tree.game.main_cost_type, cost) if cost else ""


def summarise_choices(node: Node) -> str:
    """Return a node's choices in one line, such as "Regular, 8 × Rifleman, LMG"."""
    counts: Counter[str] = Counter()
    for child in node.children:
        name, count = name_and_count_of(child, title_of(child))
        counts[name] += count
    return ", ".join(format_count(count, name) for name, count in counts.items())
