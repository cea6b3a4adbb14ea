"""Find which lists a change to a game's data can affect, so that only those are evaluated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from armybuilder.publishing.diff import find_changed_fields, load_changed_catalogues
from rules.engine.model import (
    JOIN,
    LINK,
    SELECTABLE,
    Entry,
    Force,
    Roster,
    catalogues_that_see,
    walk_parts,
)
from units.models import Release
from units.services.merge import find_changed_pairs, index_by_identity
from units.services.releases import load_release

# These fields affect no list's price or verdict.
_DISPLAY_FIELDS = {"name", "note", "book", "page", "profiles", "references", "rules", "books"}
_DISPLAY_FIELDS |= {"revision", "examples", "counters", "cite"}


@dataclass(slots=True)
class AffectedLists:
    """The lists whose price or verdict may differ between two releases."""

    factions: set[str] = field(default_factory=set)  # Every list with one of these factions.
    repriced: set[str] = field(default_factory=set)  # Every list with one of these entries.

    def includes(self, roster: Roster) -> bool:
        """Return whether the roster is among the affected lists."""
        for part, _ in walk_parts(roster):
            if isinstance(part, Force) and part.faction in self.factions:
                return True
            for key in part.entry.split(JOIN):
                if key in self.repriced or key.rpartition("~")[0] in self.repriced:
                    return True
        return False


def find_affected_lists(old: Release, new: Release) -> AffectedLists:
    """Compare two releases, and return which lists the differences can affect."""
    affected, games = AffectedLists(), (load_release(old.pk), load_release(new.pk))
    for was, now in load_changed_catalogues(old, new):
        only_prices = (
            was
            and now
            and find_changed_fields(was, now) <= _DISPLAY_FIELDS | {"entries", "shared"}
            and _is_price_change_only(was.entries, now.entries, affected.repriced)
            and _is_price_change_only(was.shared, now.shared, affected.repriced)
        )
        if not only_prices and (changed := now or was):
            affected.factions.update(
                key for game in games for key in catalogues_that_see(game, changed.key)
            )
    affected.repriced.discard("")
    return affected


def _is_price_change_only(old: Sequence[Entry], new: Sequence[Entry], repriced: set[str]) -> bool:
    """Return whether the entries differ only in costs. Add the repriced keys to `repriced`."""
    if list(index_by_identity(old)) != list(index_by_identity(new)):
        return False
    for was, now in find_changed_pairs(old, new):
        fields = find_changed_fields(was, now) - _DISPLAY_FIELDS - {"entries"}
        if fields:
            if fields != {"costs"} or now.type not in (*SELECTABLE, LINK):
                return False
            repriced.add(now.key or now.target)
        if not _is_price_change_only(was.entries, now.entries, repriced):
            return False
    return True
