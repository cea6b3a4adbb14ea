"""Build a roster's tree, and recompute its categories and prices until they stop changing."""

from collections.abc import Sequence

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.tree import Node, Tree
from rules.engine.model import GameData, Roster
from rules.translation import gettext_noop

MAX_PASSES = 30


def build_tree(game: GameData, roster: Roster) -> Tree:
    """Build the tree of a roster, with every node's categories and prices after modifiers."""
    tree = Tree(game, roster)
    nodes = list(tree.root.walk())[1:]
    for node in nodes:
        modifiers.register_scoped_steps(node)
    resolve_categories_and_prices(tree, nodes)
    return tree


def resolve_categories_and_prices(tree: Tree, nodes: Sequence[Node]) -> None:
    """Apply category and cost modifiers to `nodes`, pass after pass, until nothing changes.

    Each pass reads only the results of the pass before it, so the order of the nodes makes no
    difference. If categories flip back and forth that way, they are assigned in the roster's order
    instead.
    """
    is_scoped = "category" in tree.scoped_fields
    to_categorise = [n for n in nodes if is_scoped or "category" in n.option.steps.by_field]
    to_price = [n for n in nodes if modifiers.modifiable_costs_of(n) or n.option.carries]
    categorise, seen = _categorise_together, set()
    for _ in range(MAX_PASSES):
        tree.costs_were_read = False
        if changed := categorise(to_categorise):
            state = tuple((node.categories, node.primary) for node in to_categorise)
            if state in seen and categorise is _categorise_together:
                categorise = _categorise_in_turn
                for node in to_categorise:
                    _set_categories(node, (node.option.categories, node.option.primary))
            seen.add(state)
        elif not (changed := _update_prices(tree, to_price)) or not tree.costs_were_read:
            return
    _update_prices(tree, to_price)
    tree.unsettled = changed
    changed[0].mark_unchecked(
        gettext_noop("prices or categories that depend on each other without end")
    )


def _set_categories(node: Node, categories: modifiers.Categories) -> None:
    if categories != (node.categories, node.primary):
        node.tree.recategorise(node, *categories)
        node.tree.cache.clear()


def _categorise_together(nodes: Sequence[Node]) -> list[Node]:
    """Compute every node's categories, then set them all. Return the nodes that changed."""
    found = [(node, modifiers.categories_of(node)) for node in nodes]
    changes = [(node, new) for node, new in found if new != (node.categories, node.primary)]
    for node, categories in changes:
        _set_categories(node, categories)
    return [node for node, _ in changes]


def _categorise_in_turn(nodes: Sequence[Node]) -> list[Node]:
    """Set each node's categories before computing the next. Return the nodes that changed.

    Each node starts again from its declared categories, so "leader, if there is none" does not see
    its own result from the last pass.
    """
    changed = []
    for node in nodes:
        before = node.categories, node.primary
        _set_categories(node, (node.option.categories, node.option.primary))
        for step, source in modifiers.possible_steps_of(node, "category"):
            if modifiers.count_applications(source, step):
                now = node.categories, node.primary
                _set_categories(node, modifiers.change_categories(now, step.modifier))
        if before != (node.categories, node.primary):
            changed.append(node)
    return changed


def _update_prices(tree: Tree, nodes: Sequence[Node]) -> list[Node]:
    """Compute every node's prices and seats, then set them all. Return the nodes that changed."""
    found = [(node, (modifiers.prices_of(node), modifiers.seats_of(node))) for node in nodes]
    changes = [(node, new) for node, new in found if new != (node.prices, node.seats)]
    for node, new in changes:
        node.prices, node.seats = new
        tree.cache.clear()
    return [node for node, _ in changes]
