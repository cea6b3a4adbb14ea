"""One constraint at one place: what it counts there, and what it allows."""

from dataclasses import dataclass
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.evaluation import modifiers, queries
from rules.engine.evaluation.queries import LIMIT, Amount
from rules.engine.evaluation.scopes import group_view, resolve
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import CATEGORY, FORCE, GROUP, ZERO, Constraint


@dataclass(slots=True)
class Bound:
    node: Node
    constraint: Constraint
    scope: Node
    field: str  # `selections`, `forces` or a cost type's key.
    found: Amount
    allowed: Decimal
    share: tuple[Decimal, Amount] | None  # The percentage, and of what.

    @property
    def broken(self) -> bool:
        if self.constraint.type == "min":
            return self.found < self.allowed
        return self.found > self.allowed


def bound_of(node: Node, constraint: Constraint) -> Bound | None:
    """None where the constraint sets no limit here."""
    if constraint.type not in ("min", "max"):
        node.doubt(f"constraint {constraint.type}")
        return None
    allowed = constraint.value
    if modifiers.may_change(node, constraint.key):
        allowed = modifiers.number(allowed, modifiers.applied(node, constraint.key))
    if allowed == -1 and not constraint.negative:
        return None
    scope = scope_of(node, constraint)
    if scope is None:
        return None
    field, share = queries.spent_field(constraint), None
    # On a force, authors write "1 selection" for the force itself, and more for what it holds.
    once = field == "selections" and constraint.value <= 1 and not constraint.counts
    if node.option.type == FORCE and once and scope is not node:
        field = "forces"
    if constraint.percent:
        total = queries.whole(scope, constraint)
        if total is None:
            return None
        allowed, share = allowed * total / 100, (allowed, total)
    found = _found(node, constraint, scope, field)
    return Bound(node, constraint, scope, field, found, allowed, share)


def scope_of(node: Node, constraint: Constraint) -> Node | None:
    if node.option.type == FORCE and node.kind is Kind.IMAGINED and constraint.scope == "force":
        return None
    counts_itself = constraint.field == "selections" and not constraint.counts
    scope = resolve(node, constraint.scope, skip_itself=counts_itself)
    return None if scope is node and node.kind is Kind.IMAGINED else scope


def _found(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    option = node.option
    if field.startswith(LIMIT):
        return queries.count(scope, constraint, "any", field)
    if constraint.counts:
        return sum(queries.count(scope, constraint, tag, field) for tag in constraint.counts)
    if option.type == FORCE:
        return _found_for_force(node, constraint, scope, field)
    if field == "forces":
        return 0
    if scope is node and node.kind is Kind.SELECTION:
        if field == "selections":
            return queries.count(scope, constraint, option.entry.key, field)
        return queries.measure(node, [node], field)
    if constraint.shared or option.type == CATEGORY:
        return queries.count(scope, constraint, option.entry.key, field)
    return _found_unshared(node, constraint, scope, field)


def _found_for_force(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    key = node.option.entry.key
    if field == "selections":  # "One selection" is one unit, however much it is equipped with.
        constraint = replace(constraint, deep=False)
    if scope is node:
        return queries.count(scope, constraint, "any", field)
    if scope is not node.parent:  # It must be able to count the force that it is written on.
        constraint = replace(constraint, child_forces=True)
    if field == "forces":
        return queries.count(scope, constraint, key, field)
    forces = (f for f in scope.forces_inside(nested=constraint.child_forces) if key in f.tags)
    return sum((queries.count(force, constraint, "any", field) for force in forces), ZERO)


def _found_unshared(node: Node, constraint: Constraint, scope: Node, field: str) -> Amount:
    """Count only what was reached through the same links."""
    queries.note_close_look(scope)
    tally = scope.tally(constraint.deep, constraint.child_forces)
    key, composite = node.option.entry.key, node.composite_id

    def same(other: Node) -> bool:
        if node.option.type != GROUP or other.parent is None:
            return other.composite_id == composite
        groups = (group for group in other.option.groups if group.entry.key == key)
        return any(group_view(other.parent, group).composite_id == composite for group in groups)

    memo, name = node.tree.memo, (tally, composite, field)
    if name not in memo:
        memo[name] = queries.measure(scope, list(filter(same, tally.matching(key))), field)
    found: Amount = memo[name]
    return found
