"""Find the groups that are too large to expand into options.

A few groups that link to each other can stand for billions of options. Such groups are not offered.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.engine.model.data import GROUP, LINK, Entry
from rules.translation import gettext_noop

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData

MAX_GROUP_OPTIONS = 5_000  # In all the groups of one entry. The most seen in real data is 650.
MAX_GROUP_DEPTH = 32
OVERSIZED_GROUPS = gettext_noop("groups that hold more than 5,000 options or 32 levels")
_MAX_OVERSIZED = 3  # Measuring costs time too, so after this many the rest are left out too.


def find_oversized_groups(faction: FactionData, entries: Iterable[Entry]) -> frozenset[int]:
    """Return the `id()` of each group, or link to a group, that is too large to offer."""
    oversized: list[int] = []
    room = MAX_GROUP_OPTIONS
    for entry in entries:
        if group := _group_of(faction, entry):
            size = _size_of(faction, entry, group) if len(oversized) < _MAX_OVERSIZED else room + 1
            if size > room:
                oversized.append(id(entry))
            else:
                room -= size
    return frozenset(oversized)


def _group_of(faction: FactionData, entry: Entry) -> Entry | None:
    target = faction.target(LINK, entry.target) if entry.type == LINK else entry
    return target if target and target.type == GROUP else None


def _size_of(faction: FactionData, entry: Entry, group: Entry) -> int:
    """Return how many options a group expands to, with those written on its link `entry`."""
    sizes = faction.group_sizes
    if id(group) not in sizes:
        sizes[id(group)] = _count_options(faction, group.entries, group)
    return sizes[id(group)] + (
        0 if entry is group else _count_options(faction, entry.entries, group)
    )


def _count_options(faction: FactionData, entries: tuple[Entry, ...], group: Entry) -> int:
    """Count the options in `entries` and their groups, giving up just past the maximum."""
    total = 0
    stack: list[tuple[tuple[Entry, ...], tuple[int, ...]]] = [(entries, (id(group),))]
    while stack:
        members, enclosing = stack.pop()
        total += len(members)
        if total > MAX_GROUP_OPTIONS or len(enclosing) > MAX_GROUP_DEPTH:
            return MAX_GROUP_OPTIONS + 1
        for member in members:
            inner = _group_of(faction, member)
            if inner and id(inner) not in enclosing:
                own = () if inner is member else member.entries
                stack.append((inner.entries + own, (*enclosing, id(inner))))
    return total
