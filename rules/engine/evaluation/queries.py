"""Count selections, forces and costs, and test the conditions and repeats built on those counts."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate

from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import COMPARISONS, SEATS, ZERO, Condition, Query, Repeat

LIMIT_PREFIX = "limit::"
NO_LIMIT = Decimal(-1)
Amount = Decimal | int


def count_in_scope(scope: Node | None, query: Query, tag: str, field: str) -> Amount:
    """Return the total `field` of what has `tag` inside `scope`, for one copy of the scope.

    `field` is `selections`, `forces`, `seats`, a cost type's key, or `limit::` and such a key. Only
    `deep` and `child_forces` are read from `query`.
    """
    if scope is None:
        return 0
    if scope.tree.recorded_counts is not None:
        scope.tree.recorded_counts.append((scope, query, tag, field))
    if field == "selections":
        return scope.tally(query.deep, query.child_forces).counts.get(tag, 0) // scope.number
    cache, key = scope.tree.cache, (scope, field, tag, query.deep, query.child_forces)
    if field != "forces":
        scope.tree.costs_were_read = True
    if key not in cache:
        cache[key] = _count_uncached(scope, query, tag, field)
    found: Amount = cache[key]
    return found


def _count_uncached(scope: Node, query: Query, tag: str, field: str) -> Amount:
    if field == "forces":
        return sum(tag in force.tags for force in scope.forces_inside(nested=query.child_forces))
    if field.startswith(LIMIT_PREFIX):
        return scope.tree.roster.limits.get(field.removeprefix(LIMIT_PREFIX), NO_LIMIT)
    parents = scope.counted_parents(child_forces=query.child_forces)
    forces = [node for node in parents if node.kind is Kind.FORCE and tag in node.tags]
    matches = scope.tally(query.deep, query.child_forces).matching(tag)
    return measure_nodes(scope, matches, field) + sum(
        force.prices.get(field, 0) for force in forces
    )


def mark_price_uncacheable(scope: Node) -> None:
    """Record a count in `scope` that depends on more than tags.

    The price cache cannot repeat such a count, so it does not keep a price that needed one.
    """
    if scope.tree.recorded_counts is not None:
        scope.tree.recorded_counts.append((scope, None, "", ""))


def measure_nodes(scope: Node, nodes: list[Node], field: str) -> Amount:
    """Return the number or cost of `nodes` for one copy of `scope`, counting nothing twice."""
    if field == "selections":
        return sum(node.number for node in nodes) // scope.number
    scope.tree.costs_were_read = True
    if field == SEATS and field not in scope.tree.game.cost_types:
        return Decimal(sum(node.seats * node.number for node in nodes)) / scope.number
    chosen = set(nodes)
    outermost = (
        n for n in nodes if not n.parent or chosen.isdisjoint(n.parent.self_and_ancestors())
    )
    return sum((scope.tree.total(node).get(field, ZERO) for node in outermost), ZERO) / scope.number


def percentage_base_of(scope: Node | None, query: Query) -> Amount | None:
    """Return what a percentage is a share of, or None if that is a limit that is not set."""
    total = count_in_scope(scope, query, "any", query.field)
    return None if query.field.startswith(LIMIT_PREFIX) and total < 0 else total


def counted_field_of(query: Query) -> str:
    """Return the field to count. A percentage of a limit is compared with the cost spent."""
    return query.field.removeprefix(LIMIT_PREFIX) if query.percent else query.field


def are_all_met(node: Node, conditions: Iterable[Condition], asker: Node | None = None) -> bool:
    for condition in conditions:  # noqa: SIM110 (this is the engine's hottest loop)
        if not is_met(node, condition, asker):
            return False
    return True


def is_met(node: Node, condition: Condition, asker: Node | None = None) -> bool:
    """Return whether a condition is true for `node`.

    `asker` is the node that a `before` condition compares with. Without one, `before` is true.
    """
    kind = condition.type
    if kind in COMPARISONS:
        if condition.scope == "ancestor":
            return any(_is_comparison_met(node, scope, condition) for scope in _ancestors_of(node))
        return _is_comparison_met(node, resolve_scope(node, condition.scope), condition)
    if kind == "instanceOf":
        return _is_instance(node, condition)
    if kind == "notInstanceOf":
        return not _is_instance(node, condition)
    if kind == "and":
        return are_all_met(node, condition.conditions, asker)
    if kind == "before":
        return asker is None or node.order < asker.order
    results = (is_met(node, inner, asker) for inner in condition.conditions)
    if kind == "or":
        return any(results) or not condition.conditions
    met = sum(results)
    return (condition.min or 0) <= met and (condition.max is None or not 0 <= condition.max < met)


def _ancestors_of(node: Node) -> list[Node]:
    """Return the node's ancestors, without the roster."""
    return node.ancestors()[:-1]


def _is_instance(node: Node, condition: Condition) -> bool:
    if condition.scope == "ancestor":
        return any(
            _is_matching_ancestor(ancestor, condition.child) for ancestor in _ancestors_of(node)
        )
    scope = resolve_scope(node, condition.scope)
    if scope is None or scope.parent is None:
        return False
    if condition.scope == "parent":
        return _is_matching_ancestor(scope, condition.child)
    return condition.child in scope.tags


def _is_matching_ancestor(ancestor: Node, key: str) -> bool:
    """Return whether an ancestor matches `key`. A force also matches its faction's key."""
    return key in ancestor.tags or (ancestor.kind is Kind.FORCE and ancestor.faction.key == key)


def _is_comparison_met(node: Node, scope: Node | None, condition: Condition) -> bool:
    bound = condition.value
    if condition.percent:
        total = percentage_base_of(scope, condition)
        if total is None:
            return False
        bound = bound * total / 100
    if condition.conditions and scope:
        found = _count_where(node, scope, condition)
    else:
        found = count_in_scope(scope, condition, condition.child, counted_field_of(condition))
    return COMPARISONS[condition.type](found, bound)


def _count_where(asker: Node, scope: Node, condition: Condition) -> Amount:
    """Count the selections in `scope` that meet the condition's inner conditions.

    Only `before` depends on `asker`, so the others are tested once per scope.
    """
    mark_price_uncacheable(scope)
    cache, key = scope.tree.cache, (scope, id(condition))
    if key not in cache:
        if condition.field == "forces":
            forces = scope.forces_inside(nested=condition.child_forces)
            nodes = [force for force in forces if condition.child in force.tags]
        else:
            nodes = scope.tally(condition.deep, condition.child_forces).matching(condition.child)
        nodes = [node for node in nodes if are_all_met(node, condition.conditions)]
        nodes.sort(key=lambda node: node.order)
        field = "selections" if condition.field == "forces" else condition.field
        sums = accumulate((measure_nodes(scope, [node], field) for node in nodes), initial=0)
        cache[key] = ([node.order for node in nodes], list(sums))
    scope.tree.costs_were_read |= condition.field not in ("selections", "forces")
    orders, running_totals = cache[key]
    earlier_only = any(inner.type == "before" for inner in condition.conditions)
    found: Amount = running_totals[bisect_left(orders, asker.order) if earlier_only else -1]
    return found


def count_repeats(node: Node, repeat: Repeat) -> int:
    """Return how many times a repeat applies its modifier."""
    scope = resolve_scope(node, repeat.scope)
    each = repeat.value
    if repeat.percent:
        each = each * (percentage_base_of(scope, repeat) or 0) / 100
    if not each:
        return 0
    field = counted_field_of(repeat)
    found = count_in_scope(scope, repeat, repeat.child, field)
    for sign, tags in ((1, repeat.plus), (-1, repeat.less)):
        for tag in tags:
            found += sign * count_in_scope(scope, repeat, tag, field)
    share = found / each
    return max(0, math.ceil(share) if repeat.round_up else math.floor(share)) * repeat.times
