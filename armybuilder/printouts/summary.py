"""Summarise a unit in a line or two. The builder's outline and the printouts share these."""

from collections import Counter
from collections.abc import Iterable

from armybuilder.checking.labels import format_cost
from armybuilder.common.formatting import format_count
from rules.engine.evaluation import Node, label_of, name_and_count_of, title_of
from rules.engine.model import Part, parts_of


def format_main_cost(node: Node) -> str:
    """Format a node's total in the game's main cost, as "120 pts". Return "" if it is free."""
    cost = node.tree.main_cost(node)
    return format_cost(node, node.tree.game.main_cost_type, cost) if cost else ""


def list_choices(node: Node, *, detailed: bool) -> list[str]:
    """List what is chosen in `node`, such as ["Regular", "8 × Rifleman"].

    `detailed` adds the player's own names, and what is chosen inside each choice.
    """

    def describe(child: Node) -> tuple[str, list[str], int]:
        name = title_of(child)
        if detailed and label_of(child) != name:
            name = f"{name} “{label_of(child)}”"
        name, count = name_and_count_of(child, name)
        return name, list_choices(child, detailed=True) if detailed else [], count

    return _merge_alike(map(describe, node.children))


def list_unmatched(parts: Iterable[Part]) -> list[str]:
    """List parts that are not in the game data, as `list_choices` lists those that are."""
    return _merge_alike(
        (part.label or part.entry, list_unmatched(parts_of(part)), getattr(part, "count", 1))
        for part in parts
    )


def _merge_alike(choices: Iterable[tuple[str, list[str], int]]) -> list[str]:
    """Count like choices together. In "4 × Rifleman (Rifle, Knife)", each has both weapons."""
    counts: Counter[str] = Counter()
    for name, inside, count in choices:
        counts[f"{name} ({', '.join(inside)})" if inside else name] += count
    return [format_count(count, text) for text, count in counts.items()]
