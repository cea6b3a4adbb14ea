"""A few groups that link to each other can stand for billions of options. Those stay closed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.engine.model.data import GROUP, LINK, Entry
from rules.translation import gettext_noop

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData

MOST_OPTIONS = 5_000  # In all the groups of one entry. The most seen in real data is 650.
MOST_NESTED = 32
OVERGROWN = gettext_noop("groups that hold more than 5,000 options or 32 levels")
_MOST_TRIES = 3  # Measuring costs time too, so after this many the other groups stay closed.


def overgrown_groups(faction: FactionData, entries: Iterable[Entry]) -> frozenset[int]:
    """The `id()` of each group, or link to one, for which their parent has no room."""
    closed: list[int] = []
    room = MOST_OPTIONS
    for entry in entries:
        if group := _group_of(faction, entry):
            size = _size(faction, entry, group) if len(closed) < _MOST_TRIES else room + 1
            if size > room:
                closed.append(id(entry))
            else:
                room -= size
    return frozenset(closed)


def _group_of(faction: FactionData, entry: Entry) -> Entry | None:
    target = faction.target(LINK, entry.target) if entry.type == LINK else entry
    return target if target and target.type == GROUP else None


def _size(faction: FactionData, entry: Entry, group: Entry) -> int:
    sizes = faction.group_sizes
    if id(group) not in sizes:
        sizes[id(group)] = _count(faction, group.entries, group)
    return sizes[id(group)] + (0 if entry is group else _count(faction, entry.entries, group))


def _count(faction: FactionData, entries: tuple[Entry, ...], group: Entry) -> int:
    total = 0
    stack: list[tuple[tuple[Entry, ...], tuple[int, ...]]] = [(entries, (id(group),))]
    while stack:
        members, around = stack.pop()
        total += len(members)
        if total > MOST_OPTIONS or len(around) > MOST_NESTED:
            return MOST_OPTIONS + 1
        for member in members:
            inner = _group_of(faction, member)
            if inner and id(inner) not in around:
                own = () if inner is member else member.entries
                stack.append((inner.entries + own, (*around, id(inner))))
    return total
