"""Categories and prices, which may depend on each other, worked out until they stand still."""

from collections.abc import Sequence
from itertools import chain

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.tree import Node, Tree
from rules.engine.model import GameData, Roster
from rules.translation import gettext_noop

MAX_PASSES = 30


def settled(game: GameData, roster: Roster) -> Tree:
    tree = Tree(game, roster)
    nodes = list(tree.root.walk())[1:]
    for node in nodes:
        modifiers.broadcast(node)
    settle(tree, nodes)
    return tree


def settle(tree: Tree, nodes: Sequence[Node]) -> None:
    """Each pass reads only the pass before it, so the order of the nodes makes no difference.

    Categories that flip back and forth that way are given out in the roster's order instead.
    """
    everyone = "category" in tree.broadcast_fields
    sorting = [node for node in nodes if everyone or "category" in node.option.steps.by_field]
    pricing = [node for node in nodes if modifiers.changing_costs(node) or node.option.carries]
    sort, seen = _sort_together, set()
    for _ in range(MAX_PASSES):
        tree.costs_were_read = False
        if moving := sort(sorting):
            state = tuple((node.categories, node.primary) for node in sorting)
            if state in seen and sort is _sort_together:
                sort = _sort_in_turn
                for node in sorting:
                    _recategorise(node, (node.option.categories, node.option.primary))
            seen.add(state)
        elif not (moving := _price(tree, pricing)) or not tree.costs_were_read:
            return
    _price(tree, pricing)
    moving[0].doubt(gettext_noop("prices or categories that depend on each other without end"))


def _recategorise(node: Node, categories: modifiers.Categories) -> None:
    if categories != (node.categories, node.primary):
        node.tree.recategorise(node, *categories)
        node.tree.memo.clear()


def _sort_together(nodes: Sequence[Node]) -> list[Node]:
    found = [(node, modifiers.categories(node)) for node in nodes]
    changes = [(node, new) for node, new in found if new != (node.categories, node.primary)]
    for node, categories in changes:
        _recategorise(node, categories)
    return [node for node, _ in changes]


def _sort_in_turn(nodes: Sequence[Node]) -> list[Node]:
    """No node sees what it was given in the last pass: "leader, if there is none" stays put."""
    moving = []
    for node in nodes:
        before = node.categories, node.primary
        _recategorise(node, (node.option.categories, node.option.primary))
        own = [(step, node) for step in node.option.steps.by_field.get("category", ())]
        for step, source in chain(own, modifiers.received(node, "category")):
            if modifiers.times(source, step):
                now = node.categories, node.primary
                _recategorise(node, modifiers.change_categories(now, step.modifier))
        if before != (node.categories, node.primary):
            moving.append(node)
    return moving


def _price(tree: Tree, nodes: Sequence[Node]) -> list[Node]:
    found = [(node, (modifiers.prices(node), modifiers.seats(node))) for node in nodes]
    changes = [(node, new) for node, new in found if new != (node.prices, node.seats)]
    for node, new in changes:
        node.prices, node.seats = new
        tree.memo.clear()
    return [node for node, _ in changes]
