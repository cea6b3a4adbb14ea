"""Count an option under its parent: how many are taken, missing, spare or still allowed."""

import math

from msgspec.structs import replace

from rules.engine.evaluation import Bound, Kind, Node, bound_of
from rules.engine.model import GROUP, MAX_COUNT, Option


def taken_of(parent: Node, option: Option) -> list[Node]:
    """Return the parent's selections of an option, or those from a group."""
    if option.type == GROUP:
        return parent.children_in_group(option.key)
    return [child for child in parent.children if child.option.key == option.key]


def amount_of(parent: Node, option: Option) -> int:
    """Return how many of an option or group the parent has, over all its selections."""
    return sum(node.amount for node in taken_of(parent, option))


def step_of(parent: Node, option: Option) -> int:
    """Return how many of an option come and go at a time. Units always come singly."""
    steps = [source.step for source in option.sources if source.step > 0]
    return min(steps[-1], MAX_COUNT) if steps and parent.kind is Kind.SELECTION else 1


def whole_steps_of(parent: Node, option: Option, change: int) -> int:
    """Return a change in an option's amount, rounded up to whole steps if it would split one."""
    step = step_of(parent, option)
    if (amount_of(parent, option) + change) % step == 0:
        return change
    return change + -change % step if change > 0 else change - change % step


def can_stack(parent: Node, option: Option) -> bool:
    """Return whether several of an option are one selection with a count under `parent`."""
    return parent.kind is Kind.SELECTION and option.is_stackable


def stack_of(parent: Node, option: Option) -> Node | None:
    """Return the selection whose count rises for one more of an option, if there is one."""
    if not can_stack(parent, option):
        return None
    return next((c for c in reversed(parent.children) if c.option.key == option.key), None)


def shortfall_of(node: Node, field: str, *, declared: bool) -> int:
    """Return how many more of the node its minimums require.

    Authors write a minimum and lower it by a modifier to mean "on by default". So with `declared`,
    the written minimum counts if it is the higher, as far as the maximums leave room.
    """
    missing = 0
    for constraint in node.option.minimums:
        bound = bound_of(node, constraint)
        needed = missing_for(bound, field)
        if needed > 0 and bound and _is_shared_by_models(bound):
            needed = min(needed, max(room_for(node), 0))  # Other models can carry the rest.
        missing = max(missing, needed)
        if declared and (bound is None or bound.allowed < constraint.value):
            by_default = missing_for(bound_of(node, replace(constraint, key="declared")), field)
            missing = max(missing, by_default and min(by_default, room_for(node)))
    return min(missing, MAX_COUNT)


def _is_shared_by_models(bound: Bound) -> bool:
    """Return whether a limit on a model's option counts it over more than that model."""
    model = bound.node.parent
    return model is not None and model.option.type == "model" and bound.scope in model.ancestors()


def missing_for(bound: Bound | None, field: str) -> int:
    """Return how many must be added under the node's parent to meet one minimum."""
    if bound is None or bound.field != field or bound.constraint.percent:
        return 0
    node, found = bound.node, bound.found
    parent = node.parent
    if parent and parent.kind is Kind.SELECTION and bound.scope in parent.ancestors():
        # A minimum further out may not look deep enough to see what is added for it.
        siblings = parent.tally(False, False).counts.get(node.option.entry.key, 0)
        found = max(found, siblings // bound.scope.number)
    return math.ceil((bound.allowed - found) / weight_of(bound))


def weight_of(bound: Bound) -> int:
    """Return how much one more selection under the node's parent adds to the bound's count."""
    parent = bound.node.parent
    return max(1, parent.number // bound.scope.number) if parent else 1


def room_for(node: Node, *, only_automatic: bool = False) -> int:
    """Return how many more of the node its maximums allow."""
    maximums = (c for c in node.option.constraints if c.type == "max" and not c.counts)
    bounds = (bound_of(node, c) for c in maximums if c.automatic or not only_automatic)
    spare = (
        (bound.allowed - bound.found) / weight_of(bound)
        for bound in bounds
        if bound and bound.field == "selections" and not bound.share
    )
    return int(min(spare, default=MAX_COUNT))


def spare_of(node: Node) -> int:
    """Return how many of a selection or group can go before one of its minimums is broken."""
    bounds = (bound_of(node, constraint) for constraint in node.option.minimums)
    spare = ((b.found - b.allowed) / weight_of(b) for b in bounds if b and b.field == "selections")
    return int(min(spare, default=MAX_COUNT))
