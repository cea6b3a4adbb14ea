"""Change amounts to fit the automatic limits that an edit has moved, such as a shield per model.

Only a limit that moved is fitted, so a player who breaks one on purpose is told, not overruled.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.editing.amounts import (
    amount_of,
    missing_for,
    room_for,
    spare_of,
    stack_of,
    taken_of,
    weight_of,
)
from rules.engine.editing.defaults import MAX_PASSES, DefaultFiller, default_members_of
from rules.engine.editing.resizing import copy_with_count, swap_nodes
from rules.engine.evaluation import (
    Bound,
    Kind,
    Node,
    bound_of,
    group_subset,
    is_hidden,
    is_hidden_itself,
    is_offered,
    make_hypothetical,
    resolve_categories_and_prices,
)
from rules.engine.model import (
    GROUP,
    LINK,
    MAX_COUNT,
    ZERO,
    Constraint,
    Entry,
    FactionData,
    Option,
    cache_per_option,
)

Place = tuple[str, str]  # The id of a force or selection, and the key of one of its options.
_NO_LIMIT = {"min": ZERO, "max": Decimal("Infinity")}


@dataclass(slots=True)
class Limits:
    """The automatic limits in part of a tree at one moment, and the amounts that they govern."""

    parents: set[str] = field(default_factory=set)  # The ids of all that have such options.
    amounts: Counter[Place] = field(default_factory=Counter)
    allowed: dict[tuple[Place, str], Decimal] = field(default_factory=dict)  # By "min" or "max".


def place_of(parent: Node, option: Option) -> Place:
    """Return the place of an option. A roster from a file may have no ids yet."""
    return parent.id or f"#{parent.order}", option.key


def has_automatic_limits(top: Node) -> bool:
    """Return whether anything in `top` offers an option with an automatic limit."""
    return any(_parents_in(top))


def read_automatic_limits(top: Node) -> Limits:
    """Return the automatic limits in `top` as they stand, to compare with after an edit."""
    limits = Limits(amounts=_amounts_in(top))
    for parent in _parents_in(top):
        limits.parents.add(parent.id)
        for option, kind in _limited_options_of(parent):
            if bound := _tightest_bound_of(parent, option, kind):
                limits.allowed[place_of(parent, option), kind] = bound.allowed
    return limits


class LimitFitter:
    """Fits the amounts in `top` to the automatic limits that differ from those `before`.

    It leaves alone what the player has just set: the amounts that differ from `before`, and those
    in `kept`. With no `before`, every limit counts as moved.
    """

    def __init__(self, top: Node, before: Limits | None, kept: Iterable[Place] = ()) -> None:
        self.top, self.tree = top, top.tree
        self.kept = set(kept)
        self.swaps: list[tuple[list[Node], list[Node]]] = []  # Each is what went and what came.
        self.before = before
        self.fitted = dict(before.allowed) if before else {}  # The limits as they were last seen.
        if before:
            now = _amounts_in(top)
            changed = (now - before.amounts) + (before.amounts - now)
            self.kept.update(place for place in changed if place[0] in before.parents)

    def fit(self) -> None:
        """Fit until nothing moves. Limits that chase each other for ever change nothing."""
        for _ in range(MAX_PASSES):
            done = len(self.swaps)
            self.fit_once(list(self.top.walk()))
            if len(self.swaps) == done:
                return
        self.undo()

    def fit_once(self, nodes: list[Node]) -> None:
        """Fit the options of these nodes, in one pass."""
        # Innermost and latest first: a resized selection is a copy, with new nodes inside it.
        for parent in filter(_is_parent, reversed(nodes)):
            for option, kind in _limited_options_of(parent):
                self._fit_limit(parent, option, kind)

    def undo(self) -> None:
        """Take back every change. The caller must resolve categories and prices again."""
        while self.swaps:
            removed, inserted = self.swaps.pop()
            swap_nodes(self.tree, inserted, removed)

    def _fit_limit(self, parent: Node, option: Option, kind: str) -> None:
        bound, key = _tightest_bound_of(parent, option, kind), (place_of(parent, option), kind)
        now = bound.allowed if bound else _NO_LIMIT[kind]
        is_new = self.before and parent.id not in self.before.parents  # Its defaults fit already.
        was = self.fitted.get(key, now if is_new else _NO_LIMIT[kind])
        self.fitted[key] = now
        if was == now:
            return
        if bound and bound.is_broken and kind == "min":
            self._add(parent, option, min(missing_for(bound, "selections"), MAX_COUNT))
        elif bound and bound.is_broken:
            self._remove(parent, option, math.ceil((bound.found - now) / weight_of(bound)))
        elif kind == "min" and now < was == amount_of(parent, option) and option.type != GROUP:
            # What a minimum alone asked for goes when it falls, unless a group still needs it.
            groups = (spare_of(group_subset(parent, group)) for group in option.groups)
            self._remove(parent, option, min([math.floor(was - now), *groups]))

    def _add(self, parent: Node, option: Option, amount: int) -> None:
        member = _member_to_add(parent, option) if option.type == GROUP else option
        if member is None or place_of(parent, member) in self.kept:
            return
        amount = min(amount, room_for(make_hypothetical(parent, member)))
        if amount <= 0:
            return
        if stack := stack_of(parent, member):
            self._resize(stack, min(stack.amount + amount, MAX_COUNT))
        else:
            filler = DefaultFiller(self.tree, choose=True)
            self.swaps.append(([], filler.add_filled(parent, member, amount)))
        self._reopen_groups(parent, member, "max")

    def _remove(self, parent: Node, option: Option, amount: int) -> None:
        """Remove the latest selections of an option. A group gives up its default first."""
        taken = taken_of(parent, option)[::-1]
        if option.type == GROUP:
            defaults = default_members_of(group_subset(parent, option))
            taken.sort(key=lambda node: node.option not in defaults)
        for node in taken:
            fewer = min(amount, node.amount, spare_of(node) if option.type == GROUP else amount)
            if fewer > 0 and place_of(parent, node.option) not in self.kept:
                self._resize(node, node.amount - fewer)
                self._reopen_groups(parent, node.option, "min")
                amount -= fewer

    def _resize(self, node: Node, count: int) -> None:
        assert node.parent
        inserted = [copy_with_count(node, count)] if count else []
        swap_nodes(self.tree, [node], inserted)
        self.swaps.append(([node], inserted))
        around = node.parent.walk() if node.parent.kind is Kind.SELECTION else ()
        resolve_categories_and_prices(self.tree, list(around))

    def _reopen_groups(self, parent: Node, option: Option, kind: str) -> None:
        """Have the groups around an option fitted again, as a change to it may have broken them."""
        for group in option.groups:
            self.fitted[place_of(parent, group), kind] = _NO_LIMIT[kind]


def _parents_in(top: Node) -> Iterator[Node]:
    return filter(_is_parent, top.walk())


def _is_parent(node: Node) -> bool:
    """Return whether the node offers an option with an automatic limit."""
    return node.part is not None and _offers_automatic(node.menu)


def _amounts_in(top: Node) -> Counter[Place]:
    amounts: Counter[Place] = Counter()
    for parent in _parents_in(top):
        for child in parent.children:
            amounts[place_of(parent, child.option)] += child.amount
    return amounts


@cache_per_option
def _offers_automatic(menu: Option) -> bool:
    """Return whether a member, at any depth of groups, has an automatic limit."""
    entries = [entry for source in menu.sources for entry in source.entries]
    return _any_is_automatic(menu.faction, entries)


def _any_is_automatic(faction: FactionData, entries: list[Entry]) -> bool:
    """Search the entries as they are written, which is far cheaper than expanding their groups."""
    seen = set()
    for entry in entries:
        if any(constraint.automatic for constraint in entry.constraints):
            return True
        if entry.type == GROUP:
            entries += entry.entries
        elif entry.type == LINK and (target := faction.target(LINK, entry.target)):
            entries += entry.entries if target.type == GROUP else ()
            entries += [] if target.key in seen else [target]
            seen.add(target.key)
    return False


def _is_automatic(constraint: Constraint) -> bool:
    """Return whether this is an automatic limit on how many there are of its own entry."""
    is_plain = not (constraint.counts or constraint.percent or constraint.warning)
    return constraint.automatic and constraint.field == "selections" and is_plain


@cache_per_option
def _automatic_kinds_of(option: Option) -> frozenset[str]:
    return frozenset(c.type for c in option.constraints if _is_automatic(c))


def _limited_options_of(parent: Node) -> list[tuple[Option, str]]:
    """Return the options that an automatic limit may bear on: maximums first, to make room."""
    taken = {o: None for c in parent.children for o in (c.option, *reversed(c.option.groups))}
    untaken = dict.fromkeys(_automatic_minimums_in(parent, parent.menu))
    return [
        (option, kind)
        for kind, options in (("max", taken), ("min", untaken | taken))
        for option in sorted(options, key=lambda option: option.type == GROUP)
        if kind in _automatic_kinds_of(option)
    ]


def _automatic_minimums_in(parent: Node, menu: Option) -> Iterator[Option]:
    for option in _members_to_visit(menu):
        if option.type != GROUP:
            yield option
        elif not is_hidden_itself(group_subset(parent, option)):
            yield from _automatic_minimums_in(parent, option)
            yield option


@cache_per_option
def _members_to_visit(menu: Option) -> list[Option]:
    return [
        option
        for option in menu.members
        if "min" in _automatic_kinds_of(option)
        or (option.type == GROUP and _offers_automatic(option))
    ]


def _tightest_bound_of(parent: Node, option: Option, kind: str) -> Bound | None:
    """Return the option's strictest automatic limit. Hiding switches off only a minimum."""
    taken = [] if option.type == GROUP else taken_of(parent, option)
    node = taken[-1] if taken else make_hypothetical(parent, option)
    if kind == "min" and (is_hidden(node) if option.type == GROUP else not is_offered(node)):
        return None
    found = (bound_of(node, c) for c in option.constraints if c.type == kind and _is_automatic(c))
    # A limit in `self` on an entry counts what is inside it.
    bounds = [b for b in found if b and (b.scope is not node or option.type == GROUP)]
    sign = -1 if kind == "min" else 1
    return min(bounds, key=lambda bound: sign * bound.allowed, default=None)


def _member_to_add(parent: Node, group: Option) -> Option | None:
    """Return what fills a group: its default, or else the only member that is taken or open."""

    def is_open(option: Option) -> bool:
        node = make_hypothetical(parent, option)
        return is_offered(node) and room_for(node) > 0

    subset = group_subset(parent, group)
    if default := next(filter(is_open, default_members_of(subset)), None):
        return default
    taken = {child.option for child in subset.children}
    members = list(filter(is_open, taken if len(taken) == 1 else group.choices()))
    return members[0] if len(members) == 1 else None
