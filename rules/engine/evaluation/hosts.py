"""Find the hosts that an association allows, whatever room they have."""

from collections.abc import Iterator
from contextlib import nullcontext

from msgspec.structs import replace

from rules.engine.evaluation import queries
from rules.engine.evaluation.availability import is_offered, make_hypothetical
from rules.engine.evaluation.joins import associations_of, reads_joins, try_host
from rules.engine.evaluation.named_hosts import is_named
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node
from rules.engine.model import (
    MAX_DEPTH,
    Association,
    Condition,
    Modifier,
    Option,
    Query,
    flatten_modifiers,
    name_unknown_query,
    name_unknown_test,
    walk_conditions,
)

_TRUE, _FALSE = Condition(type="always"), Condition(type="never")


def is_inside(node: Node, other: Node) -> bool:
    """Return whether `node` is part of `other`, or is carried by it directly or indirectly."""
    outer: Node | None = node
    for _ in range(MAX_DEPTH):
        if outer is None:
            return False
        if other in outer.self_and_ancestors():
            return True
        outer = resolve_scope(outer, "carrier")
    return True


def joins_another_unit(member: Node, association: Association) -> bool:
    """Return whether the host is outside the member's unit, unlike the bearer of a banner."""
    scope = resolve_scope(member, association.scope)
    return scope is not None and scope.place.kind is not Kind.SELECTION


def required_associations_of(member: Node) -> list[Association]:
    """Return the associations by which a selection must be attached to another unit."""
    return [a for a in associations_of(member) if a.min > 0 and joins_another_unit(member, a)]


def _match_in_scope(member: Node, association: Association) -> list[Node]:
    scope = resolve_scope(member, association.scope)
    if scope is None or association.max == 0:
        return []
    return scope.tally(association.deep, association.child_forces).matching(association.child)


def _is_apart(member: Node, association: Association, host: Node) -> bool:
    """Return whether the two can be joined: a unit cannot join itself, nor what has joined it."""
    is_own_unit = host in member.self_and_ancestors() and joins_another_unit(member, association)
    return not (is_own_unit or is_inside(host, member))


def find_in_reach(member: Node, association: Association) -> Iterator[Node]:
    """Yield the other selections that match an association's scope and `child`."""
    hosts = _match_in_scope(member, association)
    return (host for host in hosts if _is_apart(member, association, host))


def meets_conditions(member: Node, association: Association, host: Node) -> bool:
    """Return whether the host meets an association's conditions, as it is without the member.

    Conditions that we cannot evaluate are met. See `unknown_test_of`.
    """
    if association.host_names and not is_named(host, association.host_names):
        return False
    conditions = association.conditions
    if not conditions or unknown_test_of(member, association):
        return True
    with try_host(member, None) if reads_joins(conditions) else nullcontext():
        return queries.are_all_met(
            host, (_resolve_member_tests(member, each) for each in conditions)
        )


def _resolve_member_tests(member: Node, condition: Condition) -> Condition:
    """Return the condition with each part that is about the member replaced by its answer."""
    if condition.from_self:
        return _TRUE if queries.is_met(member, condition) else _FALSE
    if not any(inner.from_self for inner in walk_conditions(condition.conditions)):
        return condition
    return replace(
        condition, conditions=tuple(_resolve_member_tests(member, c) for c in condition.conditions)
    )


def unknown_test_of(member: Node, association: Association) -> str:
    """Return the first thing in an association's conditions that we cannot evaluate, or ""."""
    (step,) = flatten_modifiers([Modifier("set", conditions=association.conditions)])
    return name_unknown_test(step, member.faction)


def unknown_reach_of(member: Node) -> str:
    """Return the first scope or `childId` of a selection's associations that we lack, or ""."""
    reaches = (Query(scope=each.scope, child=each.child) for each in associations_of(member))
    return next(filter(None, (name_unknown_query(each, member.faction) for each in reaches)), "")


def find_allowed(member: Node, association: Association) -> Iterator[Node]:
    """Yield the hosts that an association allows."""
    hosts = find_in_reach(member, association)
    return (host for host in hosts if meets_conditions(member, association, host))


def associations_allowing(member: Node, host: Node) -> list[Association]:
    """Return those of the member's associations that allow this host."""
    return [
        association
        for association in associations_of(member)
        if host in _match_in_scope(member, association)
        and _is_apart(member, association, host)
        and meets_conditions(member, association, host)
    ]


def could_join(member: Node, host: Node) -> bool:
    """Return whether a unit could be attached to another. Either may be hypothetical."""
    return any(
        joins_another_unit(member, each)
        and each.max != 0
        and each.child in host.tags
        and meets_conditions(member, each, host)
        for source in member.option.sources
        for each in source.associations
    )


def host_options_for(member: Node) -> list[Option]:
    """Return the units on offer in the member's force that could be the host that it needs."""
    return list(_find_host_options(member, member.force)) if member.force else []


def _find_host_options(member: Node, force: Node) -> Iterator[Option]:
    required = required_associations_of(member)
    for option in force.menu.choices() if required else ():
        host = make_hypothetical(force, option)
        fits = (a.child in host.tags and meets_conditions(member, a, host) for a in required)
        if any(fits) and is_offered(host):
            yield option
