"""Find the violations that may be false, because of skipped logic or unmatched parts."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.evaluation.availability import hideable_slots_of, is_closable
from rules.engine.evaluation.bounds import Bound
from rules.engine.evaluation.joins import ASSOCIATIONS
from rules.engine.evaluation.ranges import ANYTHING, Range, add_up
from rules.engine.evaluation.report import Finding
from rules.engine.evaluation.scopes import groups_around
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.evaluation.uncertainty import PRIMARY, Uncertainty
from rules.engine.evaluation.unread import has_unsure_hosts, is_partly_read
from rules.engine.model import CATEGORY, FORCE, GROUP, LINK, SEATS, STAGES, walk_entries, walk_parts
from rules.translation import gettext_noop

DOUBTFUL = gettext_noop("a limit that may not be broken")
_ABOUT_HOSTS = ("cannot_carry", "needs_host", "not_attached")


def find_doubtful(tree: Tree, violations: Iterable[Finding]) -> list[Finding]:
    """Return the violations that something unchecked, unmatched or missing could lift."""
    found = list(violations)
    if not found:
        return []
    if not (tree.unchecked or tree.has_unmatched or any(map(_is_about_partly_read, found))):
        return [finding for finding in found if _needs_missing_library(finding)]
    unchecked = dict(tree.unchecked)
    doubts = Uncertainty(tree)
    doubtful = [f for f in found if _needs_missing_library(f) or _may_be_lifted(doubts, f)]
    tree.unchecked = unchecked  # What the search for doubts came across has no bearing itself.
    return doubtful


def _is_about_partly_read(finding: Finding) -> bool:
    """Return whether a subject was only partly read. Nothing else says so if it is not on offer."""
    options = (o for node in finding.subjects for o in (node.option, *node.option.groups))
    return any(map(is_partly_read, options))


def _needs_missing_library(finding: Finding) -> bool:
    """Return whether a finding is a minimum that only a missing library might have met."""
    return bool(finding.bounds) and all(map(_asks_for_missing, finding.bounds))


def _asks_for_missing(bound: Bound) -> bool:
    node, faction = bound.node, bound.node.faction
    if bound.constraint.type != "min" or not faction.has_missing_library:
        return False
    if node.option.type == CATEGORY:
        return not any(node.option.key in unit.tags for unit in faction.root.choices())
    inside = walk_entries(entry for source in node.option.sources for entry in source.entries)
    links = (entry for entry in inside if entry.type == LINK)
    return node.option.type == GROUP and any(not faction.target(LINK, e.target) for e in links)


def _may_be_lifted(doubts: Uncertainty, finding: Finding) -> bool:
    if finding.bounds:
        return all(_may_be_hidden(doubts, b.node) or _may_be_met(doubts, b) for b in finding.bounds)
    if finding.code == "over_limit":
        slack = doubts.slack_within(doubts.tree.root, finding.cost_type)
        return finding.found + slack.low <= finding.allowed
    if not finding.subjects:
        return False
    node = finding.subjects[0]
    if finding.code in _ABOUT_HOSTS and has_unsure_hosts(node.option):
        return True
    match finding.code:
        case "not_available":
            return not _is_surely_hidden(doubts, node)
        case "rule_broken":
            return _may_be_hidden(doubts, node) or not _is_surely_raised(
                doubts, node, finding.message
            )
        case "over_capacity":
            return _may_have_seats(doubts, finding)
        case "unknown_carrier":
            return _is_assigned_to_unmatched(doubts, node)
        case "needs_host":
            everyone = doubts.tree.root.walk()
            has_gaps = any(holder.kind is not Kind.SELECTION for holder in doubts.holders)
            return has_gaps or any(map(doubts.unsure_tags_of, everyone))
    return any(map(doubts.unsure_tags_of, finding.subjects))


def _may_be_met(doubts: Uncertainty, bound: Bound) -> bool:
    constraint = bound.constraint
    limit = doubts.number_of(bound.node, constraint.key, constraint.value)
    if (-1 in limit and not constraint.negative) or doubts.is_scope_unsure(bound.node, constraint):
        return True
    allowed = doubts.share_of(bound.scope, constraint, limit) or ANYTHING
    found = _slack_of(doubts, bound) + bound.found
    return found.high >= allowed.low if constraint.type == "min" else found.low <= allowed.high


def _slack_of(doubts: Uncertainty, bound: Bound) -> Range:
    node, constraint, scope, field = bound.node, bound.constraint, bound.scope, bound.field
    tags = constraint.counts or (node.option.entry.key,)
    if field == ASSOCIATIONS:
        tags = (constraint.child,)
    elif scope is node and node.kind is Kind.SELECTION and not constraint.counts:
        return doubts.slack_within(node, field)
    elif node.option.type == FORCE and not constraint.counts:
        tags = tags if field == "forces" and scope is not node else ("any",)
        constraint = replace(constraint, child_forces=constraint.child_forces or scope is not node)
    return add_up(doubts.slack_of(scope, constraint, tag, field) for tag in tags)


def _may_be_hidden(doubts: Uncertainty, node: Node) -> bool:
    """Return whether the node may be hidden, so that its limits would not be checked.

    What is taken would then be a violation of another kind, so that excuses nothing.
    """
    if node.option.type == FORCE:
        return doubts.is_hidden_itself(node) is None
    if node.option.type == CATEGORY:
        is_empty = not node.children and is_closable(node)
        return is_empty and doubts.is_hidden_itself(node) is None
    if node.part or node.children or not node.parent:
        return False
    around = (*groups_around(node), *hideable_slots_of(node), node)
    return (
        any(doubts.is_hidden_itself(each) is None for each in around)
        or (node.parent.kind is Kind.FORCE and PRIMARY in doubts.unsure_tags_of(node))
        or (node.parent.kind is Kind.HYPOTHETICAL and _may_be_hidden(doubts, node.parent))
    )


def _is_surely_hidden(doubts: Uncertainty, node: Node) -> bool:
    if any(map(doubts.is_hidden_itself, (*groups_around(node), node))):
        return True
    slots = hideable_slots_of(node)
    is_filed = slots and PRIMARY not in doubts.unsure_tags_of(node)
    return bool(is_filed) and all(map(doubts.is_hidden_itself, slots))


def _is_surely_raised(doubts: Uncertainty, node: Node, message: str) -> bool:
    return not is_partly_read(node.option) and any(
        times.low > 0 and step.modifier.value == message and step.modifier.type in STAGES
        for step, times in doubts.steps_of(node, "error")
    )


def _may_have_seats(doubts: Uncertainty, finding: Finding) -> bool:
    carrier, capacity = finding.place, finding.place.option.carries
    assert capacity
    counted = capacity.counts
    inside = (node for passenger in finding.subjects for node in passenger.walk())
    return (
        finding.allowed + doubts.slack_within(carrier, SEATS).high >= finding.found
        or any(doubts.slack_within(passenger, counted).low < 0 for passenger in finding.subjects)
        or any(counted in doubts.unsure_tags_of(node) for node in inside)
    )


def _is_assigned_to_unmatched(doubts: Uncertainty, passenger: Node) -> bool:
    """Return whether a selection is assigned to a part that is in the list, but unmatched."""
    return any(part.id == passenger.assigned_to for part, _ in walk_parts(doubts.tree.roster))
