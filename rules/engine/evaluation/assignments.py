"""Check selections that are assigned to others: passengers in a carrier, or a leader in a unit."""

import math
from collections.abc import Iterator
from decimal import Decimal

from rules.engine.evaluation import hosts, queries
from rules.engine.evaluation.host_limits import has_room
from rules.engine.evaluation.joins import associations_of, is_passenger_of
from rules.engine.evaluation.report import Finding
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import MAX_DEPTH, Association, Query

_EVERYWHERE = Query(deep=True, child_forces=True)


def check_assignments(tree: Tree) -> Iterator[Finding]:
    """Yield a violation for each bad assignment, overfull carrier and missing host."""
    for passenger, carrier in tree.carriers.items():
        if carrier is None:
            yield Finding("unknown_carrier", passenger, [passenger])
        elif not can_carry(carrier, passenger):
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
        for association in _associations_of(node):
            yield from _check_hosts(node, association)


def can_carry(carrier: Node, passenger: Node) -> bool:
    """Return whether `passenger` may be assigned to `carrier`, seats aside."""
    if _is_inside(carrier, passenger):
        return False
    capacity = carrier.option.carries
    if capacity and not passenger.tags.isdisjoint(capacity.accepts):
        return True
    return any(association.child in carrier.tags for association in _associations_of(passenger))


def _is_inside(node: Node, other: Node) -> bool:
    """Return whether `node` is part of `other`, or is carried by it directly or indirectly."""
    outer: Node | None = node
    for _ in range(MAX_DEPTH):
        if outer is None:
            return False
        if other in outer.self_and_ancestors():
            return True
        outer = resolve_scope(outer, "carrier")
    return True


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
    """Return the seats that passengers fill. One with nothing that counts still takes a seat."""
    counted = carrier.option.carries.counts if carrier.option.carries else "unit"
    tree = carrier.tree

    def seats_for(passenger: Node) -> int:
        if counted in tree.game.cost_types:
            return max(0, math.ceil(tree.total(passenger).get(counted, 0)))
        return sum(node.number for node in passenger.walk() if counted in node.tags)

    return sum(seats_for(each) or each.number for each in tree.passengers.get(carrier, ()))


def _associations_of(node: Node) -> list[Association]:
    sources = node.option.sources if node.kind is Kind.SELECTION else ()
    return [association for source in sources for association in source.associations]


def _check_hosts(node: Node, association: Association) -> Iterator[Finding]:
    """Report a selection that has too few hosts that it could join.

    A `.ros` file does not say who joins whom, so actual assignments are not required.
    """
    scope = resolve_scope(node, association.scope)
    if scope and association.min:
        found = queries.count_in_scope(scope, _EVERYWHERE, association.child, "selections")
        found -= association.child in node.tags
        if found < association.min:
            yield Finding("needs_host", node, [node], found=found, allowed=association.min)
