"""Selections assigned to others: passengers in a carrier, or a leader with his host."""

from collections.abc import Iterator
from decimal import Decimal

from rules.engine import modifiers, queries
from rules.engine.data import Association, Query
from rules.engine.report import Finding
from rules.engine.scopes import resolve
from rules.engine.tree import Kind, Node, Tree

_EVERYWHERE = Query(deep=True, child_forces=True)


def check_assignments(tree: Tree) -> Iterator[Finding]:
    for passenger, carrier in tree.carriers.items():
        if carrier is None:
            yield Finding("unknown_carrier", passenger, [passenger])
        elif not accepts(carrier, passenger):
            capacity = carrier.option.carries
            rule = capacity.rule if capacity else carrier.option.declared("cite")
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
        for association in _associations(node):
            yield from _check_hosts(node, association)


def accepts(carrier: Node, passenger: Node) -> bool:
    if passenger in carrier.upwards() or carrier.tree.carriers.get(carrier) is passenger:
        return False
    capacity = carrier.option.carries
    if capacity and not passenger.tags.isdisjoint(capacity.accepts):
        return True
    return any(association.child in carrier.tags for association in _associations(passenger))


def seats_in(carrier: Node) -> Decimal:
    capacity = carrier.option.carries
    declared = Decimal(capacity.seats if capacity else 0)
    return modifiers.number(declared, modifiers.applied(carrier, "seats")) * carrier.number


def seats_used(carrier: Node) -> int:
    """A passenger with nothing of the counted kind in it still takes one seat."""
    counted = carrier.option.carries.counts if carrier.option.carries else "unit"
    return sum(
        sum(node.number for node in passenger.walk() if counted in node.tags) or passenger.number
        for passenger in carrier.tree.passengers.get(carrier, ())
    )


def _associations(node: Node) -> list[Association]:
    sources = node.option.sources if node.kind is Kind.SELECTION else ()
    return [association for source in sources for association in source.associations]


def _check_hosts(node: Node, association: Association) -> Iterator[Finding]:
    """A `.ros` file does not say who joins whom, so this asks only that enough could be joined."""
    scope = resolve(node, association.scope)
    if scope and association.min:
        found = queries.count(scope, _EVERYWHERE, association.child, "selections")
        found -= association.child in node.tags
        if found < association.min:
            yield Finding("needs_host", node, [node], found=found, allowed=association.min)
