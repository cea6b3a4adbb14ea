"""Find the place of selections whose entries have moved under another parent.

An entry has moved when one place in its unit offers it now and did not before.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.evaluation import Kind, Node, Tree
from rules.engine.model import (
    JOIN,
    MAX_COUNT,
    Option,
    Part,
    Roster,
    Selection,
    fold,
    new_id,
    rebuild,
    with_ids,
)


def rehomed(roster: Roster, tree: Tree, old_menus: dict[Option, Option]) -> Roster | None:
    """Move what is unmatched in the roster's `tree`. None if there is nowhere to move any of it.

    `old_menus` gives, for each menu in the tree, the one that it was in the older release.
    """
    plan = _Plan(old_menus)
    for node in tree.root.walk():
        for _position, stray in node.strays:
            if isinstance(stray, Selection):
                plan.add(node, stray)
    return with_ids(rebuild(roster, plan.applied)) if plan.moved else None


def _offered(menu: Option | None, selection: Selection) -> list[Option]:
    if menu is None:
        return []
    key = selection.entry.rpartition(JOIN)[2]
    return menu.aliases.get(key) or menu.aliases.get(fold(selection.label), [])


def _near(parent: Node) -> list[Node]:
    """All of the unit that it is in, and that unit's force. For a force, its units."""
    for node in parent.upwards():
        if node.parent and node.parent.kind is Kind.FORCE and node.kind is Kind.SELECTION:
            return [node.parent, *node.walk()]
    return parent.children


def _is_single(option: Option) -> bool:
    limits = ((one.type, one.field, one.scope, one.value) for one in option.constraints)
    return ("max", "selections", "parent", Decimal(1)) in limits


@dataclass(slots=True)
class _Arrivals:
    for_all: list[Selection] = field(default_factory=list)
    # Each for so many of the host's count, which become a selection of their own.
    for_some: list[tuple[int, Selection]] = field(default_factory=list)

    def free(self, count: int) -> int:
        return count - sum(some for some, _selection in self.for_some)


class _Plan:
    def __init__(self, old_menus: dict[Option, Option]) -> None:
        self.old_menus = old_menus
        self.moved: set[str] = set()
        self.arrivals: defaultdict[str, _Arrivals] = defaultdict(_Arrivals)
        self.wrapped: set[tuple[Node, Option]] = set()

    def add(self, parent: Node, stray: Selection) -> None:
        number = parent.number * stray.count
        hosts = self._hosts(_near(parent), stray)
        wrappers = self._wrappers(parent, stray)
        if len({(host.parent, host.option) for host in hosts}) + len(wrappers) != 1:
            self._lift(parent, stray, number)
        elif hosts:
            self._hand_out(hosts, stray, number)
        elif (parent, wrappers[0]) not in self.wrapped:  # Else it joins that one, next time.
            self._wrap(parent, wrappers[0], stray)

    def _hosts(self, nodes: list[Node], selection: Selection) -> list[Node]:
        """An upgrade that a force offers is not the one of that name in a unit."""
        return [
            node
            for node in nodes
            if (found := _offered(node.menu, selection))
            and not _offered(self.old_menus.get(node.menu), selection)
            and not (node.kind is Kind.FORCE and found[0].type == "upgrade")
        ]

    def _wrappers(self, parent: Node, selection: Selection) -> list[Option]:
        """New entries that offer it, and that the list does not have yet."""
        known = self.old_menus.get(parent.menu, parent.menu).aliases.keys()
        taken = {child.option for child in parent.children}
        return [
            option
            for option in parent.menu.choices()
            if known.isdisjoint(option.ids | option.folded_names)
            and option not in taken
            and _offered(option, selection)
        ]

    def _wrap(self, parent: Node, wrapper: Option, selection: Selection) -> None:
        count = selection.count if _is_single(_offered(wrapper, selection)[0]) else 1
        inner = replace(selection, count=selection.count // count)
        wrapped = Selection(
            wrapper.key, new_id(), count, label=wrapper.entry.name, selections=(inner,)
        )
        self.arrivals[parent.id].for_all.append(wrapped)
        self.wrapped.add((parent, wrapper))
        self.moved.add(selection.id)

    def _lift(self, parent: Node, gone: Selection, number: int) -> None:
        """What was inside an entry that is gone may now stand in its place."""
        for inner in gone.selections:
            if self._hosts([parent], inner):
                self._hand_out([parent], inner, number * inner.count)
            else:
                self._lift(parent, inner, number * inner.count)

    def _hand_out(self, hosts: list[Node], selection: Selection, number: int) -> None:
        """The list keeps `number` of it: as many for every host, or else one each for some."""
        each, odd = divmod(number, sum(host.number for host in hosts))
        if not odd and each <= MAX_COUNT:
            for host in hosts:
                self.arrivals[host.id].for_all.append(replace(selection, count=each))
            self.moved.add(selection.id)
            return
        wanted, odd = divmod(number, hosts[0].number // hosts[0].amount)
        free = {host.id: self.arrivals[host.id].free(host.amount) for host in hosts}
        if odd or wanted > sum(free.values()):
            return
        for host_id, room in free.items():
            if some := min(room, wanted):
                self.arrivals[host_id].for_some.append((some, replace(selection, count=1)))
                wanted -= some
        self.moved.add(selection.id)

    def applied(self, part: Part) -> Part:
        """`rebuild` has done this already for what is inside the part."""
        stay = (inner for inner in part.selections if inner.id not in self.moved)
        split = (piece for inner in stay for piece in self._split(inner))
        return replace(part, selections=(*split, *self.arrivals[part.id].for_all))

    def _split(self, host: Selection) -> Iterator[Selection]:
        arrivals = self.arrivals[host.id]
        if free := arrivals.free(host.count):
            yield replace(host, count=free)
        for some, selection in arrivals.for_some:
            yield replace(host, count=some, selections=(*host.selections, selection))
