"""Evaluate one constraint at one node: what it counts there, and what it allows."""

from dataclasses import dataclass
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.evaluation import modifiers, queries
from rules.engine.evaluation.joins import ASSOCIATIONS
from rules.engine.evaluation.queries import Amount
from rules.engine.evaluation.scopes import group_subset, resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    FORCE,
    GROUP,
    LIMIT_PREFIX,
    ZERO,
    Constraint,
    Step,
    name_unknown_constraint,
)


@dataclass(slots=True)
class Bound:
    """A constraint's result at one node: `found` within `scope`, against `allowed`."""

    node: Node
    constraint: Constraint
    scope: Node
    field: str  # `selections`, `forces` or a cost type's key.
    found: Amount
    allowed: Decimal
    share: tuple[Decimal, Amount] | None  # The percentage, and of what.

    @property
    def is_broken(self) -> bool:
        if self.constraint.type == "min":
            return self.found < self.allowed
        return self.found > self.allowed


def bound_of(node: Node, constraint: Constraint) -> Bound | None:
    """Evaluate a constraint at a node. Return None where it sets no limit there."""
    is_plain = (  # The commonest kind, which has no word to look up.
        constraint.child == "any"
        and constraint.type in ("min", "max")
        and (constraint.field == "selections" or constraint.field in node.tree.game.cost_types)
    )
    if not is_plain and (unknown := name_unknown_constraint(constraint, node.faction)):
        node.mark_unchecked(unknown)
        return None
    allowed, steps = constraint.value, []
    if modifiers.can_change(node, constraint.key):
        steps = modifiers.active_steps_of(node, constraint.key)
        allowed = modifiers.modify_number(allowed, steps)
    if allowed == -1 and not constraint.negative:
        if constraint.value == -1 or not any(_counts_down(step) for step, _ in steps):
            return None
        allowed = ZERO
    scope = scope_of(node, constraint)
    if scope is None:
        return None
    field, share = queries.counted_field_of(constraint), None
    # On a force, authors write "1 selection" for the force itself, and more for what it holds.
    means_the_force = field == "selections" and constraint.value <= 1 and not constraint.counts
    if node.option.type == FORCE and means_the_force and scope is not node:
        field = "forces"
    if constraint.percent:
        total = queries.percentage_base_of(scope, constraint)
        if total is None:
            return None
        allowed, share = allowed * total / 100, (allowed, total)
    if field in ("selections", "forces") and not constraint.negative:
        allowed = max(allowed, ZERO)  # Having none breaks no limit, however far it is lowered.
    found = _count_constrained(node, constraint, scope, field)
    bound = Bound(node, constraint, scope, field, found, allowed, share)
    if scope is node and _counts_itself(bound) and bound.is_broken:
        node.mark_unchecked(f"constraint {constraint.type} in self")
        return None
    return bound


def _counts_down(step: Step) -> bool:
    """Return whether a step uses up an allowance, so that -1 is less than none, not "no limit"."""
    return step.modifier.type == "decrement" and any(r.conditions for n in step.repeats for r in n)


def _counts_itself(bound: Bound) -> bool:
    """Return whether a bound in `self` counts its own selection, which can only be guessed at.

    Authors write "exactly 1" so, and mean no fault. What else they could mean is not known.
    """
    is_selection = bound.node.kind is Kind.SELECTION
    return is_selection and bound.field == "selections" and not bound.constraint.counts


def scope_of(node: Node, constraint: Constraint) -> Node | None:
    """Return the node that a constraint counts within, or None if there is none."""
    if node.option.type == FORCE and node.kind is Kind.HYPOTHETICAL and constraint.scope == "force":
        return None
    counts_itself = constraint.field == "selections" and not constraint.counts
    scope = resolve_scope(node, constraint.scope, skip_itself=counts_itself)
    return None if scope is node and node.kind is Kind.HYPOTHETICAL else scope


def _count_constrained(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    """Return the amount that the constraint compares with its limit."""
    option = node.option
    if field == ASSOCIATIONS:
        return queries.count_in_scope(scope, constraint, constraint.child, field)
    if field.startswith(LIMIT_PREFIX):
        return queries.count_in_scope(scope, constraint, "any", field)
    if constraint.counts:
        return sum(
            queries.count_in_scope(scope, constraint, tag, field) for tag in constraint.counts
        )
    if option.type == FORCE:
        return _count_for_force(node, constraint, scope, field)
    if field == "forces":
        return 0
    if scope is node and node.kind is Kind.SELECTION:
        if field == "selections":
            return node.amount
        joined = queries.measure_joined(node, constraint, "any", field)
        return queries.measure_nodes(node, [node], field) + joined
    if constraint.shared or option.type == CATEGORY:
        return queries.count_in_scope(scope, constraint, option.entry.key, field)
    joined = queries.measure_joined(scope, constraint, option.entry.key, field)
    return _count_unshared(node, constraint, scope, field) + joined


def _count_for_force(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    key = node.option.entry.key
    if field == "selections":  # "One selection" is one unit, however much it is equipped with.
        constraint = replace(constraint, deep=False)
    if scope is node:
        return queries.count_in_scope(scope, constraint, "any", field)
    if scope is not node.parent:  # The count must reach the force that has the constraint.
        constraint = replace(constraint, child_forces=True)
    if field == "forces":
        return queries.count_in_scope(scope, constraint, key, field)
    forces = (f for f in scope.forces_inside(nested=constraint.child_forces) if key in f.tags)
    return sum((queries.count_in_scope(force, constraint, "any", field) for force in forces), ZERO)


def _count_unshared(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    """Count only the selections that were reached through the same links as `node`."""
    queries.mark_unrepeatable(scope)
    tally = scope.tally(constraint.deep, constraint.child_forces)
    key, composite = node.option.entry.key, node.composite_id

    def has_same_links(other: Node) -> bool:
        if node.option.type != GROUP or other.parent is None:
            return other.composite_id == composite
        groups = (group for group in other.option.groups if group.entry.key == key)
        return any(group_subset(other.parent, group).composite_id == composite for group in groups)

    cache, name = node.tree.cache, (tally, composite, field)
    if name not in cache:
        cache[name] = queries.measure_nodes(
            scope, list(filter(has_same_links, tally.matching(key))), field
        )
    found: Amount = cache[name]
    return found
