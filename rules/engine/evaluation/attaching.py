"""Search for a way to attach the units of a roster whose file does not say who is attached."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from rules.engine.evaluation import hosts
from rules.engine.evaluation.host_limits import find_breaches, has_room
from rules.engine.evaluation.joins import associations_of, reads_joins, set_host
from rules.engine.evaluation.tree import Node, Tree
from rules.translation import gettext_noop

MAX_TRIES = 3_000  # Of one host for one unit. Real lists need a few dozen.
TOO_MANY_WAYS = gettext_noop("more ways of attaching units than can be tried")
Attachments = dict[Node, Node]  # The host of each member.


class _OutOfTries(Exception):
    pass


class _Search:
    """Tries hosts on a tree. `reset` leaves the tree as it was found."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.tries = 0
        free = (n for n in tree.root.walk() if associations_of(n) and n not in tree.carriers)
        self.members = list(free)
        self.required = [node for node in self.members if hosts.required_associations_of(node)]

    def _hosts_to_try(self, member: Node, barred: Node | None) -> Iterator[Node | None]:
        """Yield each host that has room, emptiest first, and first None if it needs no host."""
        required = hosts.required_associations_of(member)
        if not required:
            yield None
        loads = Counter(self.tree.carriers.values())
        shapes: set[Hashable] = set()
        for association in required or associations_of(member):
            reached = hosts.find_in_reach(member, association)
            for host in sorted(reached, key=loads.__getitem__):
                # Conditions on who else is attached are tested once everyone is.
                if host is barred or not (
                    reads_joins(association.conditions)
                    or hosts.meets_conditions(member, association, host)
                ):
                    continue
                shape = host if loads[host] or associations_of(host) else _shape_of(host)
                if shape not in shapes:
                    shapes.add(shape)
                    self._count_try()
                    if has_room(host, member, lasting=True):
                        yield host

    def _count_try(self) -> None:
        self.tries += 1
        if self.tries > MAX_TRIES:
            raise _OutOfTries

    def _walk_ways(self, members: list[Node], barred: Node | None = None) -> Iterator[Attachments]:
        """Yield each way to attach `members`, set on the tree. The first does not take `barred`."""
        carriers = self.tree.carriers
        if not members:
            yield {}
            return
        stack = [self._hosts_to_try(members[0], barred)]
        while stack:
            member = members[len(stack) - 1]
            set_host(member, None)
            try:
                set_host(member, next(stack[-1]))
            except StopIteration:
                stack.pop()
                continue
            if len(stack) < len(members):
                stack.append(self._hosts_to_try(members[len(stack)], None))
            else:
                yield {each: host for each in members if (host := carriers.get(each))}

    def find_any(self, first: Node | None = None, barred: Node | None = None) -> Attachments | None:
        """Return a way to attach all who must be, in which `first` does not take `barred`."""
        members = sorted(self.required, key=lambda node: node is not first)
        try:
            return next(self._walk_ways(members, barred), None)
        finally:
            self.reset()

    def find_better(self) -> Iterator[Attachments]:
        """Yield ways to attach all who must be and any who may, each breaking fewer rules."""
        fewest = math.inf
        for way in self._walk_ways(self.members):
            if (faults := self._count_faults(way)) < fewest:
                fewest = faults
                yield way
            if not faults:
                return

    def _count_faults(self, way: Attachments) -> int:
        """Count the broken rules that another way of attaching might keep."""
        root = self.tree.root
        breaches = find_breaches([root]).keys() - find_breaches([root], lasting=True).keys()
        return len(breaches) + sum(not hosts.associations_allowing(*pair) for pair in way.items())

    def find_partial(self) -> Attachments:
        """Give each unit that must be attached the first host that has room, if any has."""
        self.tries, found = 0, {}
        for member in self.required:
            if host := next(self._hosts_to_try(member, None), None):
                found[member] = host
                set_host(member, host)
        return found

    def reset(self) -> None:
        for member in self.members:
            set_host(member, None)


def _shape_of(host: Node) -> Hashable:
    """Return a key that is equal for hosts that no rule can tell apart."""
    return host.parent, tuple((node.option, node.number) for node in host.walk())


@contextmanager
def assume_attachments(tree: Tree) -> Iterator[None]:
    """Attach units in the best way found, if the roster does not say how. Undo it on exit."""
    search = _Search(tree) if tree.roster.assignments_unknown else None
    if not (search and search.members):
        yield
        return
    best = None
    try:
        if (best := search.find_any()) is None:
            best = search.find_partial()
        else:
            for way in search.find_better():
                best = way
    except _OutOfTries:
        tree.root.mark_unchecked(TOO_MANY_WAYS)
    for member in search.members:
        set_host(member, (best or {}).get(member))
    try:
        yield
    finally:
        search.reset()


def find_only_hosts(tree: Tree) -> Attachments:
    """Return the host of each unattached unit that must be attached, and has only one way to be."""
    search, found = _Search(tree), {}
    try:
        best = search.find_any() or {}
        for member in (member for member in search.required if member in best):
            if search.find_any(member, barred=best[member]) is None:
                found[member] = best[member]
    except _OutOfTries:
        pass
    return found


def has_given_up(tree: Tree) -> bool:
    """Return whether `assume_attachments` ran out of tries, so a host may have been missed."""
    return (tree.root, tree.root.option.entry.name, TOO_MANY_WAYS) in tree.unchecked
