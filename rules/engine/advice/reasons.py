"""Explain a violation: what its limit scales with, and which other choices set it off.

This is worked out from a finished tree, and only when a violation is shown.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.evaluation import (
    Bound,
    Finding,
    Kind,
    Node,
    count_applications,
    count_in_scope,
    find_candidates,
    groups_around,
    hidden_slot_of,
    is_hidden_itself,
    is_met,
    possible_steps_of,
    resolve_scope,
    times_for,
)
from rules.engine.model import (
    COMPARISONS,
    CONDITION_GROUPS,
    LIMIT_PREFIX,
    ZERO,
    Condition,
    Repeat,
    Step,
)

_SIGNS = {"increment": 1, "decrement": -1}
_MAX_ROUNDS = 100


@dataclass(frozen=True, slots=True)
class Scale:
    """One term of a limit: `rate` for each `repeat.value` of something in `scope`."""

    rate: Decimal
    repeat: Repeat
    scope: Node
    base: Decimal  # How much of that something there is.

    @property
    def is_of_unset_limit(self) -> bool:
        return self.repeat.field.startswith(LIMIT_PREFIX) and self.base < 0

    def amount_at(self, base: Decimal) -> Decimal:
        """Return what this term would add to the limit, given that much to count."""
        return self.rate / self.repeat.times * times_for(self.repeat, base / self.repeat.value)


@dataclass(slots=True)
class Triggers:
    """What made a conditional rule apply."""

    present: list[Node] = field(default_factory=list)  # Selections that are in the list.
    absent: list[str] = field(default_factory=list)  # The names of things that are not.
    reads_limit: bool = False  # It depends on the list's own points limit.


def _is_active(step: Step, source: Node) -> bool:
    return count_applications(source, step, affects_verdict=False) > 0


def _deciding_steps(node: Node, key: str) -> list[tuple[Step, Node]]:
    """Return the steps that could change a field, in order, each with the node that it is on.

    They start at the last active `set`, since that overrides those before it.
    """
    steps = sorted(possible_steps_of(node, key), key=lambda pair: pair[0].stage)
    sets = (at for at, pair in enumerate(steps) if pair[0].modifier.type == "set")
    return steps[max((at for at in sets if _is_active(*steps[at])), default=0) :]


def scales_of(bound: Bound) -> list[Scale]:
    """Return the terms by which a limit grows or shrinks. Return none unless it is a plain sum."""
    scales = []
    for step, source in _deciding_steps(bound.node, bound.constraint.key):
        if step.unknown_condition or not all(is_met(source, each) for each in step.conditions):
            continue
        sign = _SIGNS.get(step.modifier.type)
        if (sign is None and step.modifier.type != "set") or len(step.repeats) > 1:
            return []
        for repeat in step.repeats[0] if sign and step.number and step.repeats else ():
            scope = resolve_scope(source, repeat.scope)
            if repeat.percent or repeat.conditions or repeat.plus or repeat.less:
                return []
            if scope and repeat.value > 0 and repeat.times and sign and step.number:
                base = Decimal(count_in_scope(scope, repeat, repeat.child, repeat.field))
                scales.append(Scale(sign * step.number * repeat.times, repeat, scope, base))
    return [] if bound.share else scales


def is_share_of_total(bound: Bound) -> bool:
    """Return whether a limit is a percentage of what is spent, and not of the list's limit."""
    return bool(bound.share) and not bound.constraint.field.startswith(LIMIT_PREFIX)


def counted_nodes_of(bound: Bound) -> list[Node]:
    """Return the forces or selections that a bound counts."""
    constraint, scope = bound.constraint, bound.scope
    tags = constraint.counts or (bound.node.option.entry.key,)
    is_about_forces = bound.node.kind is Kind.FORCE and scope is not bound.node
    if bound.field == "forces" or (is_about_forces and not constraint.counts):
        return [force for force in scope.forces_inside(nested=True) if tags[0] in force.tags]
    if scope is bound.node and not constraint.counts:
        return list(scope.children)
    tally = scope.tally(constraint.deep, constraint.child_forces)
    return [node for tag in tags for node in tally.matching(tag)]


def count_per_copy(node: Node, bound: Bound) -> int:
    """Return what each copy of a selection adds to a bound: 5, for a rifle on each of 5 models."""
    return max(1, node.number // node.amount // bound.scope.number)


def amount_to_fix(finding: Finding) -> Decimal:
    """Return how much to add or remove: more than the gap if doing so also moves the limit."""
    amount = finding.gap
    if finding.bounds:
        bound = finding.bounds[0]
        if bound.share and is_share_of_total(bound) and 0 < bound.share[0] < 100:
            amount = amount * 100 / (100 - bound.share[0])
        elif bound.constraint.type == "max":
            amount = _amount_to_remove(bound, amount)
    return (
        Decimal(math.ceil(amount * 100)) / 100 if finding.cost_type else Decimal(math.ceil(amount))
    )


def _amount_to_remove(bound: Bound, gap: Decimal) -> Decimal:
    """Return the removal that is still enough after the limit has shrunk with it."""
    weighted = [(scale, _weight_in(scale, bound)) for scale in scales_of(bound)]
    amount = gap
    for _round in range(_MAX_ROUNDS):
        lost = (s.amount_at(s.base) - s.amount_at(s.base - w * amount) for s, w in weighted)
        needed = min(gap + sum(lost, ZERO), Decimal(bound.found))
        if needed <= amount:
            break
        amount = needed
    return amount


def _weight_in(scale: Scale, bound: Bound) -> Decimal:
    """Return the most that a scale's base falls by for each 1 removed from the bound's count."""
    repeat = scale.repeat
    if repeat.field.startswith(LIMIT_PREFIX) or scale.rate < 0:
        return ZERO
    bases = set(find_candidates(scale.scope, repeat, repeat.child))
    counted = counted_nodes_of(bound)
    if repeat.field in ("selections", "forces"):
        return Decimal(repeat.field == bound.field and not bases.isdisjoint(counted))
    inside = [node for node in counted if not bases.isdisjoint(node.self_and_ancestors())]
    if repeat.field == bound.field:
        return Decimal(bool(inside))
    costs = (node.tree.total(node).get(repeat.field, ZERO) / node.number for node in inside)
    return max(costs, default=ZERO) if bound.field == "selections" else ZERO


def triggers_of(finding: Finding) -> Triggers:
    """Return the other choices that set a finding's limit, or that made its subject unavailable."""
    triggers = Triggers()
    for node, key in _fields_behind(finding):
        steps = _deciding_steps(node, key)
        active = [pair for pair in steps if _is_active(*pair)]
        # Where nothing changed it, the reason is why the modifiers that would have did not apply.
        for step, source in active or (steps if key == "hidden" else ()):
            if not step.unknown_condition:
                _add_triggers(triggers, source, step.conditions, holds=bool(active))
    own = {node for subject in finding.subjects for node in subject.self_and_ancestors()}
    own.update(counted_nodes_of(finding.bounds[0]) if finding.bounds else ())
    triggers.present = [node for node in dict.fromkeys(triggers.present) if node not in own]
    return triggers


def _fields_behind(finding: Finding) -> Iterator[tuple[Node, str]]:
    """Yield each node and field whose modifiers may have caused a finding."""
    if finding.bounds:
        bound = finding.bounds[0]
        yield bound.node, bound.constraint.key
        if bound.constraint.type == "min" and bound.node.option.hidden:
            yield bound.node, "hidden"  # Something revealed it, and its minimum with it.
    elif finding.code == "not_available" and finding.place.parent:
        around = (finding.place, *groups_around(finding.place), hidden_slot_of(finding.place))
        yield next(filter(is_hidden_itself, filter(None, around)), finding.place), "hidden"


def _add_triggers(
    triggers: Triggers, node: Node, conditions: Iterable[Condition], *, holds: bool
) -> None:
    """Add what is behind each of the conditions whose result is `holds`."""
    for condition in conditions:
        if is_met(node, condition) != holds:
            continue
        if condition.type in CONDITION_GROUPS:
            inner_holds = holds != (condition.type == "not")
            _add_triggers(triggers, node, condition.conditions, holds=inner_holds)
        elif condition.field.startswith(LIMIT_PREFIX):
            triggers.reads_limit = True
        elif condition.type in COMPARISONS and condition.field in ("selections", "forces"):
            _add_counted(triggers, node, condition, holds=holds)


def _add_counted(triggers: Triggers, node: Node, condition: Condition, *, holds: bool) -> None:
    """Add what a comparison counts, if its presence or absence decided the result."""
    scope, name = resolve_scope(node, condition.scope), node.faction.name_of(condition.child)
    is_named = name and name != condition.child
    if not (scope and is_named) or condition.conditions or condition.scope == "ancestor":
        return
    if not (found := find_candidates(scope, condition, condition.child)):
        triggers.absent.append(name)
    elif COMPARISONS[condition.type](0, condition.value) != holds:
        triggers.present += found
