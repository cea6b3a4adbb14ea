"""Count selections, forces and costs, and test the conditions and repeats built on those counts."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import accumulate

from msgspec.structs import replace

from rules.engine.evaluation import joins
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    COMPARISONS,
    CONDITION_GROUPS,
    LIMIT_PREFIX,
    SEATS,
    ZERO,
    Condition,
    Query,
    Repeat,
)

NO_LIMIT = Decimal(-1)
Amount = Decimal | int
Truth = bool | None  # None where we cannot tell.


def count_in_scope(scope: Node | None, query: Query, tag: str, field: str) -> Amount:
    """Return the total `field` of what has `tag` inside `scope`, for one copy of the scope.

    `field` is `selections`, `forces`, `seats`, a cost type's key, or `limit::` and such a key. Only
    `deep`, `child_forces` and `joined` are read from `query`.
    """
    if scope is None:
        return 0
    if query.joined or field == joins.ASSOCIATIONS:
        return _count_with_joins(scope, query, tag, field)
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


def _count_with_joins(scope: Node, query: Query, tag: str, field: str) -> Amount:
    """Count the scope's joins, or count in the scope and in all that is joined to it."""
    mark_unrepeatable(scope)
    if field == joins.ASSOCIATIONS:
        return joins.count_joins(scope, query, tag)
    own = count_in_scope(scope, replace(query, joined=False), tag, field)
    return own + measure_joined(scope, query, tag, field)


def measure_joined(scope: Node, query: Query, tag: str, field: str) -> Amount:
    """Return what the selections joined to `scope` add to a count, if the query looks in them."""
    found = joins.find_in_joined(scope, query, tag) if query.joined else []
    return measure_nodes(scope, found, field) if found else 0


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


def mark_unrepeatable(scope: Node) -> None:
    """Record a count in `scope` that depends on more than tags.

    `Memo` cannot repeat such a count, so it keeps no result that needed one from outside a unit.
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
    if kind in ("always", "never"):
        return kind == "always"
    results = (is_met(node, inner, asker) for inner in condition.conditions)
    if kind == "or":
        return any(results) or not condition.conditions
    return _holds_with(condition, sum(results))


def _holds_with(group: Condition, met: int) -> bool:
    """Return whether a group holds when `met` of its conditions do. An empty one is no test."""
    size = len(group.conditions)
    match group.type:
        case "and":
            return met == size
        case "or":
            return met > 0 or not size
        case "not":
            return met < size or not size
    return (group.min or 0) <= met and (group.max is None or not 0 <= group.max < met)


def weigh_all(conditions: Iterable[Condition], test: Callable[[Condition], Truth]) -> Truth:
    """Return whether all conditions hold, or None if that rests on one that `test` cannot tell."""
    results = {_weigh(condition, test) for condition in conditions}
    return False if False in results else None if None in results else True


def _weigh(condition: Condition, test: Callable[[Condition], Truth]) -> Truth:
    if condition.type not in CONDITION_GROUPS:
        return test(condition)
    results = [_weigh(inner, test) for inner in condition.conditions]
    possible = range(results.count(True), len(results) - results.count(False) + 1)
    return agree(_holds_with(condition, met) for met in possible)


def agree(outcomes: Iterable[bool]) -> Truth:
    """Return the outcome if all are the same, or else None."""
    distinct = set(outcomes)
    return distinct.pop() if len(distinct) == 1 else None


def _ancestors_of(node: Node) -> list[Node]:
    """Return the node's ancestors, without the roster."""
    return node.ancestors()[:-1]


def _is_instance(node: Node, condition: Condition) -> bool:
    key = condition.child
    if key == CATEGORY and condition.scope in ("parent", "ancestor"):
        # To New Recruit a unit is inside its category, which is inside the force.
        inside = [node] if condition.scope == "parent" else node.self_and_ancestors()
        return any(n.parent and n.parent.kind is Kind.FORCE and n.force is not n for n in inside)
    if condition.scope == "ancestor":
        ancestor = node.parent
        while ancestor and ancestor.kind is Kind.SELECTION and key not in ancestor.tags:
            ancestor = ancestor.parent  # A selection matches only by its tags.
        while ancestor and not _matches(ancestor, key):
            ancestor = ancestor.parent
        return ancestor is not None
    scope = resolve_scope(node, condition.scope)
    if scope is None:
        return False
    if condition.joined and any(key in other.tags for other in joins.joined_to(scope)):
        return True
    if condition.scope == "parent" and scope.force and key in scope.force.option.ids:
        return True  # No selection is a force, so the author means the force that it is in.
    return _matches(scope, key)


def _matches(node: Node, key: str) -> bool:
    """Return whether a node is a `key`. A force stands for its faction too."""
    if node.parent is None:
        return key == "roster"
    if key in node.tags:
        return True
    if node.force is node:
        return key == node.faction.key
    # A header is a unit's line in the menu.
    return key == "header" and node.kind is Kind.HYPOTHETICAL and node.parent.kind is Kind.FORCE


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


def find_candidates(scope: Node, query: Query, tag: str) -> list[Node]:
    """Return the forces or selections with `tag` that a query looks at."""
    if query.field == "forces":
        return [f for f in scope.forces_inside(nested=query.child_forces) if tag in f.tags]
    found = scope.tally(query.deep, query.child_forces).matching(tag)
    return found + joins.find_in_joined(scope, query, tag) if query.joined else found


def _count_where(asker: Node, scope: Node, condition: Condition | Repeat) -> Amount:
    """Count the selections in `scope` that meet the condition's inner conditions.

    Only `before` depends on `asker`, so the others are tested once per scope.
    """
    mark_unrepeatable(scope.tree.root)  # The inner conditions can look anywhere.
    cache, key = scope.tree.cache, (scope, id(condition))
    if key not in cache:
        nodes = find_candidates(scope, condition, condition.child)
        nodes = [node for node in nodes if are_all_met(node, condition.conditions)]
        nodes.sort(key=lambda node: node.order)
        field = "selections" if condition.field == "forces" else condition.field
        sums = accumulate((measure_nodes(scope, [node], field) for node in nodes), initial=0)
        # Holding the condition keeps its `id()` from passing to another: `hosts` makes new ones.
        cache[key] = ([node.order for node in nodes], list(sums), condition)
    scope.tree.costs_were_read |= condition.field not in ("selections", "forces")
    orders, running_totals, _ = cache[key]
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
    if repeat.conditions and scope:
        found = _count_where(node, scope, repeat)
    else:
        found = count_in_scope(scope, repeat, repeat.child, field)
    for sign, tags in ((1, repeat.plus), (-1, repeat.less)):
        for tag in tags:
            found += sign * count_in_scope(scope, repeat, tag, field)
    return times_for(repeat, found / each)


def times_for(repeat: Repeat, share: Decimal) -> int:
    """Return how many times a repeat applies when its count is `share` times its `value`."""
    return max(0, math.ceil(share) if repeat.round_up else math.floor(share)) * repeat.times
