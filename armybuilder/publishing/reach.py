"""Find which lists a change to a game's data can affect, so that only those are evaluated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from armybuilder.publishing.diff import changed_catalogues, differing_fields
from rules.engine.model import JOIN, LINK, SELECTABLE, Entry, Force, Roster, descend, viewers
from units.models import Release
from units.services.merge import by_identity, pairs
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
        for part, _ in descend(roster):
            if isinstance(part, Force) and part.faction in self.factions:
                return True
            for key in part.entry.split(JOIN):
                if key in self.repriced or key.rpartition("~")[0] in self.repriced:
                    return True
        return False


def reach_of(old: Release, new: Release) -> AffectedLists:
    """Compare two releases, and return which lists the differences can affect."""
    reach, games = AffectedLists(), (load_release(old.pk), load_release(new.pk))
    for was, now in changed_catalogues(old, new):
        only_prices = (
            was
            and now
            and differing_fields(was, now) <= _DISPLAY_FIELDS | {"entries", "shared"}
            and _is_price_change_only(was.entries, now.entries, reach.repriced)
            and _is_price_change_only(was.shared, now.shared, reach.repriced)
        )
        if not only_prices and (changed := now or was):
            reach.factions.update(key for game in games for key in viewers(game, changed.key))
    reach.repriced.discard("")
    return reach


def _is_price_change_only(old: Sequence[Entry], new: Sequence[Entry], repriced: set[str]) -> bool:
    """Return whether the entries differ only in costs. Add the repriced keys to `repriced`."""
    if list(by_identity(old)) != list(by_identity(new)):
        return False
    for was, now in pairs(old, new):
        fields = differing_fields(was, now) - _DISPLAY_FIELDS - {"entries"}
        if fields:
            if fields != {"costs"} or now.type not in (*SELECTABLE, LINK):
                return False
            repriced.add(now.key or now.target)
        if not _is_price_change_only(was.entries, now.entries, repriced):
            return False
    return True
