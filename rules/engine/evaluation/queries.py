"""Counting, for constraints, conditions and repeats alike."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate

from rules.engine.evaluation.scopes import resolve
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import COMPARISONS, SEATS, ZERO, Condition, Query, Repeat

LIMIT = "limit::"
NO_LIMIT = Decimal(-1)
Amount = Decimal | int


def count(scope: Node | None, query: Query, tag: str, field: str) -> Amount:
    if scope is None:
        return 0
    if scope.tree.reads is not None:
        scope.tree.reads.append((scope, query, tag, field))
    if field == "selections":
        return scope.tally(query.deep, query.child_forces).counts.get(tag, 0) // scope.number
    memo, key = scope.tree.memo, (scope, field, tag, query.deep, query.child_forces)
    if field != "forces":
        scope.tree.costs_were_read = True
    if key not in memo:
        memo[key] = _count(scope, query, tag, field)
    found: Amount = memo[key]
    return found


def _count(scope: Node, query: Query, tag: str, field: str) -> Amount:
    if field == "forces":
        return sum(tag in force.tags for force in scope.forces_inside(nested=query.child_forces))
    if field.startswith(LIMIT):
        return scope.tree.roster.limits.get(field.removeprefix(LIMIT), NO_LIMIT)
    holders = scope.holders(child_forces=query.child_forces)
    forces = [node for node in holders if node.kind is Kind.FORCE and tag in node.tags]
    matches = scope.tally(query.deep, query.child_forces).matching(tag)
    return measure(scope, matches, field) + sum(force.prices.get(field, 0) for force in forces)


def note_close_look(scope: Node) -> None:
    if scope.tree.reads is not None:
        scope.tree.reads.append((scope, None, "", ""))


def measure(scope: Node, nodes: list[Node], field: str) -> Amount:
    """The amount or cost of some selections, for one of `scope`, with nothing counted twice."""
    if field == "selections":
        return sum(node.number for node in nodes) // scope.number
    scope.tree.costs_were_read = True
    if field == SEATS and field not in scope.tree.game.cost_types:
        return Decimal(sum(node.seats * node.number for node in nodes)) / scope.number
    chosen = set(nodes)
    outermost = (n for n in nodes if not n.parent or chosen.isdisjoint(n.parent.upwards()))
    return sum((scope.tree.total(node).get(field, ZERO) for node in outermost), ZERO) / scope.number


def whole(scope: Node | None, query: Query) -> Amount | None:
    """What a percentage is a share of; None for a share of a limit that is not set."""
    total = count(scope, query, "any", query.field)
    return None if query.field.startswith(LIMIT) and total < 0 else total


def spent_field(query: Query) -> str:
    """A percentage of a limit is compared with the cost spent."""
    return query.field.removeprefix(LIMIT) if query.percent else query.field


def all_hold(node: Node, conditions: Iterable[Condition], asker: Node | None = None) -> bool:
    for condition in conditions:  # noqa: SIM110 (this is the engine's hottest loop)
        if not holds(node, condition, asker):
            return False
    return True


def holds(node: Node, condition: Condition, asker: Node | None = None) -> bool:
    kind = condition.type
    if kind in COMPARISONS:
        if condition.scope == "ancestor":
            return any(_compare(node, scope, condition) for scope in _ancestors(node))
        return _compare(node, resolve(node, condition.scope), condition)
    if kind == "instanceOf":
        return _is_instance(node, condition)
    if kind == "notInstanceOf":
        return not _is_instance(node, condition)
    if kind == "and":
        return all_hold(node, condition.conditions, asker)
    if kind == "before":
        return asker is None or node.order < asker.order
    results = (holds(node, inner, asker) for inner in condition.conditions)
    if kind == "or":
        return any(results) or not condition.conditions
    held = sum(results)
    return (condition.min or 0) <= held and (condition.max is None or not 0 <= condition.max < held)


def _ancestors(node: Node) -> list[Node]:
    return [above for above in node.upwards() if above is not node and above.parent]


def _is_instance(node: Node, condition: Condition) -> bool:
    if condition.scope == "ancestor":
        return any(_encloses_as(above, condition.child) for above in _ancestors(node))
    scope = resolve(node, condition.scope)
    if scope is None or scope.parent is None:
        return False
    if condition.scope == "parent":
        return _encloses_as(scope, condition.child)
    return condition.child in scope.tags


def _encloses_as(above: Node, key: str) -> bool:
    """To what is inside it, a force also stands for its faction."""
    return key in above.tags or (above.kind is Kind.FORCE and above.faction.key == key)


def _compare(node: Node, scope: Node | None, condition: Condition) -> bool:
    bound = condition.value
    if condition.percent:
        total = whole(scope, condition)
        if total is None:
            return False
        bound = bound * total / 100
    if condition.conditions and scope:
        found = _count_where(node, scope, condition)
    else:
        found = count(scope, condition, condition.child, spent_field(condition))
    return COMPARISONS[condition.type](found, bound)


def _count_where(asker: Node, scope: Node, condition: Condition) -> Amount:
    """Count the selections for which the inner conditions hold.

    `before` is the only one that depends on who asks, so the others are tried once per scope.
    """
    note_close_look(scope)
    memo, key = scope.tree.memo, (scope, id(condition))
    if key not in memo:
        if condition.field == "forces":
            forces = scope.forces_inside(nested=condition.child_forces)
            nodes = [force for force in forces if condition.child in force.tags]
        else:
            nodes = scope.tally(condition.deep, condition.child_forces).matching(condition.child)
        nodes = [node for node in nodes if all_hold(node, condition.conditions)]
        nodes.sort(key=lambda node: node.order)
        field = "selections" if condition.field == "forces" else condition.field
        sums = accumulate((measure(scope, [node], field) for node in nodes), initial=0)
        memo[key] = ([node.order for node in nodes], list(sums))
    scope.tree.costs_were_read |= condition.field not in ("selections", "forces")
    orders, running = memo[key]
    earlier_only = any(inner.type == "before" for inner in condition.conditions)
    found: Amount = running[bisect_left(orders, asker.order) if earlier_only else -1]
    return found


def repetitions(node: Node, repeat: Repeat) -> int:
    scope = resolve(node, repeat.scope)
    each = repeat.value
    if repeat.percent:
        each = each * (whole(scope, repeat) or 0) / 100
    if not each:
        return 0
    field = spent_field(repeat)
    found = count(scope, repeat, repeat.child, field)
    for sign, tags in ((1, repeat.plus), (-1, repeat.less)):
        for tag in tags:
            found += sign * count(scope, repeat, tag, field)
    share = found / each
    return max(0, math.ceil(share) if repeat.round_up else math.floor(share)) * repeat.times
