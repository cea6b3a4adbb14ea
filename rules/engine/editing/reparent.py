"""Find new parents for selections whose entries have moved between two releases.

An entry has moved when one place in its unit offers it in the new release and did not in the old.
That place is either a selection in the list (a host) or a new entry to put around it (a wrapper).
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
    ensure_ids,
    fold,
    map_parts,
    new_id,
)


def reparent_unmatched(
    roster: Roster, tree: Tree, old_menus: dict[Option, Option]
) -> Roster | None:
    """Return the roster with unmatched selections moved, or None if none of them can be.

    `tree` is the roster in the new release, and `old_menus` gives the old version of each of its
    menus.
    """
    plan = _ReparentPlan(old_menus)
    for node in tree.root.walk():
        for _position, unmatched in node.unmatched:
            if isinstance(unmatched, Selection):
                plan.add(node, unmatched)
    return ensure_ids(map_parts(roster, plan.apply)) if plan.moved_ids else None


def _find_options(menu: Option | None, selection: Selection) -> list[Option]:
    """Return the options in `menu` that have the selection's key, or else its name."""
    if menu is None:
        return []
    key = selection.entry.rpartition(JOIN)[2]
    return menu.choice_index.get(key) or menu.choice_index.get(fold(selection.label), [])


def _nodes_near(parent: Node) -> list[Node]:
    """Return the nodes of the unit around `parent` and its force, or else a force's units."""
    for node in parent.self_and_ancestors():
        if node.parent and node.parent.kind is Kind.FORCE and node.kind is Kind.SELECTION:
            return [node.parent, *node.walk()]
    return parent.children


def _is_single(option: Option) -> bool:
    """Return whether a parent may have at most one of the option."""
    limits = ((one.type, one.field, one.scope, one.value) for one in option.constraints)
    return ("max", "selections", "parent", Decimal(1)) in limits


@dataclass(slots=True)
class _Arrivals:
    """The selections that move into one host."""

    for_all: list[Selection] = field(default_factory=list)
    # A number of the host's copies, and what they receive. Those copies become their own selection.
    for_some: list[tuple[int, Selection]] = field(default_factory=list)

    def count_free(self, count: int) -> int:
        """Return how many of the host's `count` receive nothing from `for_some`."""
        return count - sum(some for some, _selection in self.for_some)


class _ReparentPlan:
    """Collects the moves, so that they can all be made in one pass over the roster."""

    def __init__(self, old_menus: dict[Option, Option]) -> None:
        self.old_menus = old_menus
        self.moved_ids: set[str] = set()
        self.arrivals: defaultdict[str, _Arrivals] = defaultdict(_Arrivals)
        self.wrapped: set[tuple[Node, Option]] = set()

    def add(self, parent: Node, unmatched: Selection) -> None:
        """Plan a move for an unmatched selection, or for its children if it has no one place."""
        number = parent.number * unmatched.count
        hosts = self._find_hosts(_nodes_near(parent), unmatched)
        wrappers = self._find_wrappers(parent, unmatched)
        if len({(host.parent, host.option) for host in hosts}) + len(wrappers) != 1:
            self._lift_children(parent, unmatched, number)
        elif hosts:
            self._distribute(hosts, unmatched, number)
        elif (parent, wrappers[0]) not in self.wrapped:  # Else it joins that wrapper next round.
            self._wrap(parent, wrappers[0], unmatched)

    def _find_hosts(self, nodes: list[Node], selection: Selection) -> list[Node]:
        """Return the nodes that offer the selection in the new release and did not in the old.

        A force is never the host of an upgrade: its own upgrade of that name is a different thing.
        """
        return [
            node
            for node in nodes
            if (found := _find_options(node.menu, selection))
            and not _find_options(self.old_menus.get(node.menu), selection)
            and not (node.kind is Kind.FORCE and found[0].type == "upgrade")
        ]

    def _find_wrappers(self, parent: Node, selection: Selection) -> list[Option]:
        """Return the new options under `parent` that offer the selection and are not taken."""
        known = self.old_menus.get(parent.menu, parent.menu).choice_index.keys()
        taken = {child.option for child in parent.children}
        return [
            option
            for option in parent.menu.choices()
            if known.isdisjoint(option.ids | option.folded_names)
            and option not in taken
            and _find_options(option, selection)
        ]

    def _wrap(self, parent: Node, wrapper: Option, selection: Selection) -> None:
        count = selection.count if _is_single(_find_options(wrapper, selection)[0]) else 1
        inner = replace(selection, count=selection.count // count)
        wrapped = Selection(
            wrapper.key, new_id(), count, label=wrapper.entry.name, selections=(inner,)
        )
        self.arrivals[parent.id].for_all.append(wrapped)
        self.wrapped.add((parent, wrapper))
        self.moved_ids.add(selection.id)

    def _lift_children(self, parent: Node, gone: Selection, number: int) -> None:
        """Plan to move the children of a selection whose entry is gone up to `parent`."""
        for inner in gone.selections:
            if self._find_hosts([parent], inner):
                self._distribute([parent], inner, number * inner.count)
            else:
                self._lift_children(parent, inner, number * inner.count)

    def _distribute(self, hosts: list[Node], selection: Selection, number: int) -> None:
        """Share `number` of a selection among hosts: equally, or else one each for some."""
        each, remainder = divmod(number, sum(host.number for host in hosts))
        if not remainder and each <= MAX_COUNT:
            for host in hosts:
                self.arrivals[host.id].for_all.append(replace(selection, count=each))
            self.moved_ids.add(selection.id)
            return
        wanted, remainder = divmod(number, hosts[0].number // hosts[0].amount)
        free = {host.id: self.arrivals[host.id].count_free(host.amount) for host in hosts}
        if remainder or wanted > sum(free.values()):
            return
        for host_id, room in free.items():
            if some := min(room, wanted):
                self.arrivals[host_id].for_some.append((some, replace(selection, count=1)))
                wanted -= some
        self.moved_ids.add(selection.id)

    def apply(self, part: Part) -> Part:
        """Return the part with its planned moves made. Its children must be done already."""
        stay = (inner for inner in part.selections if inner.id not in self.moved_ids)
        split = (piece for inner in stay for piece in self._split(inner))
        return replace(part, selections=(*split, *self.arrivals[part.id].for_all))

    def _split(self, host: Selection) -> Iterator[Selection]:
        """Yield the host, divided into one selection for each different set of arrivals."""
        arrivals = self.arrivals[host.id]
        if free := arrivals.count_free(host.count):
            yield replace(host, count=free)
        for some, selection in arrivals.for_some:
            yield replace(host, count=some, selections=(*host.selections, selection))
