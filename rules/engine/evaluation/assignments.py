"""Check selections that are assigned to others: passengers in a carrier, or a leader in a unit."""

import math
from collections.abc import Iterator
from decimal import Decimal

from rules.engine.evaluation import hosts
from rules.engine.evaluation.attaching import has_given_up
from rules.engine.evaluation.host_limits import has_room
from rules.engine.evaluation.joins import associations_of, is_passenger_of
from rules.engine.evaluation.report import Finding
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Node, Tree
from rules.engine.model import Association
from rules.translation import gettext_noop

SEVERAL_HOSTS = gettext_noop("a selection that must be attached to several others")


def check_assignments(tree: Tree) -> Iterator[Finding]:
    """Yield a violation for each bad assignment, overfull carrier and missing host."""
    for passenger, carrier in list(tree.carriers.items()):
        if carrier is None:
            yield Finding("unknown_carrier", passenger, [passenger])
        elif not (can_carry(carrier, passenger) or hosts.unknown_reach_of(passenger)):
            capacity = carrier.option.carries
            rule = capacity.rule if capacity else carrier.option.text_of("cite")
            yield Finding("cannot_carry", passenger, [passenger, carrier], rule=rule)
    for carrier, passengers in tree.passengers.items():
        if carrier and (capacity := carrier.option.carries):
            used, seats = seats_used(carrier), seats_in(carrier)
            if used > seats:
                yield Finding(
                    "over_capacity",
                    carrier,
                    passengers,
                    rule=capacity.rule,
                    found=used,
                    allowed=seats,
                )
    for node in tree.root.walk():
        if associations_of(node):
            yield from _check_associations(node)


def can_carry(carrier: Node, passenger: Node) -> bool:
    """Return whether `passenger` may be assigned to `carrier`, seats and other limits aside."""
    if is_passenger_of(carrier, passenger):
        return not hosts.is_inside(carrier, passenger)
    return bool(hosts.associations_allowing(passenger, carrier))


def hosts_for(node: Node) -> list[Node]:
    """Return what a selection may be assigned to: its carriers, and its hosts that have room."""
    joinable = {host for a in associations_of(node) for host in hosts.find_allowed(node, a)}
    return [
        other
        for other in node.tree.root.walk()
        if (
            can_carry(other, node)
            if is_passenger_of(other, node)
            else other in joinable and has_room(other, node)
        )
    ]


def seats_in(carrier: Node) -> Decimal:
    return Decimal(carrier.seats * carrier.number)


def seats_used(carrier: Node) -> int:
    """Return the seats that passengers fill."""
    return sum(seats_needed(carrier, each) for each in carrier.tree.passengers.get(carrier, ()))


def seats_needed(carrier: Node, passenger: Node) -> int:
    """Return the seats that a passenger would fill. One with nothing that counts takes one."""
    counted = carrier.option.carries.counts if carrier.option.carries else "unit"
    if counted in passenger.tree.game.cost_types:
        seats = max(0, math.ceil(passenger.tree.total(passenger).get(counted, 0)))
    else:
        seats = sum(node.number for node in passenger.walk() if counted in node.tags)
    return seats or passenger.number


def _check_associations(node: Node) -> Iterator[Finding]:
    """Report a selection that has too few possible hosts, or must be attached and is not."""
    host = node.tree.carriers.get(node)
    if unknown := hosts.unknown_reach_of(node):
        if host or any(association.min for association in associations_of(node)):
            node.mark_unchecked(unknown)
        return
    met = hosts.associations_allowing(node, host) if host else []
    required = hosts.required_associations_of(node)
    if doubts := [hosts.unknown_test_of(node, association) for association in met]:
        if all(doubts):
            node.mark_unchecked(doubts[0])
    elif host and not is_passenger_of(host, node):
        return  # The wrong host is reported already.
    if finding := _find_too_few_hosts(node, met):
        yield finding
        return
    if not required:
        return
    if not any(association in met for association in required):
        yield from _report_unattached(node, required)
    elif any(association.min > (association in met) for association in required):
        node.mark_unchecked(SEVERAL_HOSTS)


def _find_too_few_hosts(node: Node, met: list[Association]) -> Finding | None:
    """Return a violation if the list has fewer possible hosts than an association needs."""
    for association in associations_of(node):
        scope = resolve_scope(node, association.scope)
        if scope and association.min > (association in met):
            if unknown := hosts.unknown_test_of(node, association):
                node.mark_unchecked(unknown)
            found = _count_hosts(node, association, scope)
            if found < association.min:
                return Finding("needs_host", node, [node], found=found, allowed=association.min)
    return None


def _count_hosts(node: Node, association: Association, scope: Node) -> int:
    """Count the allowed hosts in one copy of `scope`, stopping once there are enough."""
    found = 0
    for host in hosts.find_allowed(node, association):
        found += host.number
        if found >= association.min * scope.number:
            break
    return found // scope.number


def _report_unattached(node: Node, required: list[Association]) -> Iterator[Finding]:
    tree = node.tree
    if tree.roster.assignments_unknown:
        if not has_given_up(tree):
            yield Finding("needs_host", node, [node], allowed=1)
        return
    allowed = (host for association in required for host in hosts.find_allowed(node, association))
    is_possible = any(has_room(host, node) for host in allowed)
    yield Finding("not_attached" if is_possible else "needs_host", node, [node], allowed=1)
