"""Build the finding for a broken rule, and the key under which it is reported once."""

from collections.abc import Hashable

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.availability import (
    hidden_slot_of,
)
from rules.engine.evaluation.bounds import Bound
from rules.engine.evaluation.joins import ASSOCIATIONS
from rules.engine.evaluation.report import Finding
from rules.engine.evaluation.scopes import groups_around
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    CATEGORY,
    FORCE,
    GROUP,
    LIMIT_PREFIX,
)


def fault_key_of(bound: Bound) -> Hashable:
    """Return a key for a fault, so that a limit on the whole army is broken only once."""
    limit = bound.constraint.type, bound.field, bound.allowed
    return bound.scope, _subject_key_of(bound), limit, bound.found


def _subject_key_of(bound: Bound) -> Hashable:
    """Return a key for what a bound counts, so that one fault is reported once.

    A group with a single member has that member's key, since both break their limits together.
    """
    node, constraint = bound.node, bound.constraint
    if bound.field == ASSOCIATIONS:
        return constraint.child
    if constraint.counts or not constraint.shared:
        return constraint.counts or node.composite_id
    members = node.option.members if node.option.type == GROUP else ()
    only = members[0] if len(members) == 1 else node.option
    return only.entry.key


def finding_for_bound(bound: Bound) -> Finding:
    """Return the finding for a broken bound, placed where the player can fix it."""
    node, constraint = bound.node, bound.constraint
    is_minimum = constraint.type == "min"
    if bound.field == ASSOCIATIONS:
        code = "too_few_attached" if is_minimum else "too_many_attached"
        return Finding(code, bound.scope.place, [], found=bound.found, allowed=bound.allowed)
    is_count = bound.field in ("selections", "forces")
    if is_count:
        code = "too_few" if is_minimum else "too_many"
    else:
        code = "cost_too_low" if is_minimum else "cost_too_high"
    place = node.place
    if (
        node.parent
        and node.part
        and (is_minimum or bound.scope is node.parent)
        and bound.scope is not node
    ):
        place = node.parent
    if node.option.type in (CATEGORY, FORCE) and bound.scope.kind is Kind.ROSTER and not is_minimum:
        place = bound.scope
    return Finding(
        code,
        place,
        [],
        cost_type="" if is_count else bound.field.removeprefix(LIMIT_PREFIX),
        found=bound.found,
        allowed=bound.allowed,
    )


def finding_for_hidden(node: Node) -> Finding:
    """Return the finding for a hidden selection.

    Its reason comes from the last modifier that hides the selection, its group or its slot.
    """
    finding = Finding("not_available", node, [node], rule=node.option.text_of("cite"))
    for source in filter(None, (hidden_slot_of(node), *groups_around(node), node)):
        for step, _ in modifiers.active_steps_of(source, "hidden"):
            finding.message = step.modifier.message or finding.message
            finding.rule = step.modifier.rule or finding.rule
    return finding
