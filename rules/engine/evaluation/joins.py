"""Find which selections are joined by an association, such as a leader and its unit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import Association, Query

ASSOCIATIONS = "associations"  # The field of a query that counts joins.


def associations_of(node: Node) -> list[Association]:
    return node.option.associations if node.kind is Kind.SELECTION else []


def is_passenger_of(carrier: Node, node: Node) -> bool:
    """Return whether `carrier` has seats for things like `node`, which then rides, not joins."""
    capacity = carrier.option.carries
    return bool(capacity and not node.tags.isdisjoint(capacity.accepts))


def unit_of(node: Node) -> Node:
    """Return the selection directly under a force that is, or contains, this selection."""
    while node.parent and node.parent.kind is Kind.SELECTION:
        node = node.parent
    return node


def joins_in(tree: Tree) -> list[tuple[Node, Node]]:
    """Return each attached selection with its host, whether or not that host is allowed."""
    if "joins" not in tree.cache:
        tree.cache["joins"] = [
            (member, host)
            for member, host in tree.carriers.items()
            if host and associations_of(member) and not is_passenger_of(host, member)
        ]
    joins: list[tuple[Node, Node]] = tree.cache["joins"]
    return joins


def _neighbours_in(tree: Tree) -> dict[Node, list[Node]]:
    """Return what each selection is joined to. A join between parts also joins their units."""
    if "neighbours" not in tree.cache:
        found: dict[Node, list[Node]] = {}
        for member, host in joins_in(tree):
            units = unit_of(member), unit_of(host)
            inner = (member, host) if member not in units and host not in units else units
            for one, other in dict.fromkeys((units, inner)):
                found.setdefault(one, []).append(other)
                found.setdefault(other, []).append(one)
        tree.cache["neighbours"] = found
    neighbours: dict[Node, list[Node]] = tree.cache["neighbours"]
    return neighbours


def joined_to(node: Node) -> list[Node]:
    """Return all that is joined to a selection, directly or not: its host, and its fellows."""
    if node.kind is not Kind.SELECTION or not node.tree.carriers:
        return []
    neighbours, group, seen = _neighbours_in(node.tree), [node], {node}
    for each in group:
        for other in neighbours.get(each, ()):
            if other not in seen:
                seen.add(other)
                group.append(other)
    return group[1:]


def find_in_joined(scope: Node, query: Query, tag: str) -> list[Node]:
    """Return what has `tag` among the selections joined to `scope`, and inside them."""
    return [
        node
        for other in joined_to(scope)
        for node in (other, *other.tally(query.deep, False).matching(tag))
        if tag in node.tags
    ]


def find_joins(scope: Node, query: Query, tag: str) -> Iterator[tuple[Node, Node]]:
    """Yield each join, as member and host, between `scope` and something that has `tag`.

    A force or the roster has the joins of its units.
    """
    joins = joins_in(scope.tree)
    if not joins:
        return
    ends = {scope, *(joined_to(scope) if query.joined else ())}
    if query.deep or scope.kind is not Kind.SELECTION:
        for end in list(ends):
            ends.update(end.tally(query.deep, query.child_forces).nodes)
    for member, host in joins:
        if (host in ends and tag in member.tags) or (member in ends and tag in host.tags):
            yield member, host


def count_joins(scope: Node, query: Query, tag: str) -> int:
    """Return the joins between one copy of `scope` and what has `tag`, rounded up."""
    total = sum(member.number for member, _ in find_joins(scope, query, tag))
    return -(-total // scope.number)


def set_host(member: Node, host: Node | None) -> None:
    """Attach or detach a selection in its tree alone. The roster and its prices do not change."""
    tree = member.tree
    if host:
        tree.carriers[member] = host
    else:
        tree.carriers.pop(member, None)
    tree.cache.clear()
    vars(tree).pop("passengers", None)


@contextmanager
def try_host(member: Node, host: Node | None) -> Iterator[None]:
    """Attach or detach a selection, and undo it on exit."""
    carriers = member.tree.carriers
    before = dict(carriers)
    set_host(member, host)
    try:
        yield
    finally:
        set_host(member, None)
        carriers.clear()
        carriers.update(before)


def reads_joins(queries: Iterable[Query]) -> bool:
    """Return whether any of the queries, or any inside them, depends on who is attached."""
    return any(
        query.joined
        or query.field == ASSOCIATIONS
        or reads_joins(getattr(query, "conditions", ()))
        or reads_joins(getattr(query, "repeats", ()))
        for query in queries
    )
