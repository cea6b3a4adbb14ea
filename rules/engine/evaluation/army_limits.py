"""Reconcile a list's own points limit with one that the game data sets, such as a battle size's."""

from decimal import Decimal

from rules.engine.evaluation.bounds import Bound, bound_of
from rules.engine.evaluation.tree import Tree
from rules.engine.model import LIMIT_PREFIX, Constraint, Option


def find_army_cap(tree: Tree) -> Bound | None:
    """Return the lowest maximum that the data puts on the whole army's main cost.

    A maximum of 0 only means that no size has been chosen yet.
    """
    forces, cost_type = tree.root.forces, tree.game.main_cost_type
    if not forces or any(force.option is not forces[0].option for force in forces):
        return None
    force = forces[0]
    caps = (c for c in force.option.constraints if _is_cap(force.option, c, cost_type))
    bounds = [
        bound
        for constraint in caps
        if (bound := bound_of(force, constraint)) and bound.allowed > 0
        if bound.scope is tree.root or len(forces) == 1
        if constraint.child_forces or not any(each.forces for each in forces)
    ]
    return min(bounds, key=lambda bound: bound.allowed, default=None)


def _is_cap(force: Option, constraint: Constraint, cost_type: str) -> bool:
    """Return whether a constraint caps all spending, and is not taken from the list's limit."""
    if (constraint.type, constraint.field) != ("max", cost_type):
        return False
    steps = force.steps.by_field.get(constraint.key, ())
    repeats = (repeat for step in steps for repeat in step.all_repeats)
    is_derived = constraint.percent or any(r.field.startswith(LIMIT_PREFIX) for r in repeats)
    return not (is_derived or constraint.counts or constraint.warning)


def limits_in_force(tree: Tree) -> dict[str, Decimal]:
    """Return the roster's limits, with the data's own where that is lower or the only one."""
    limits = dict(tree.roster.limits)
    if cap := find_army_cap(tree):
        limits[cap.field] = min(cap.allowed, limits.get(cap.field, cap.allowed))
    return limits
