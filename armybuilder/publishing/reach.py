"""Which lists a change to a game's data can affect, so that no other is evaluated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from armybuilder.publishing.diff import changed_catalogues, differing_fields
from rules.engine.model import JOIN, LINK, SELECTABLE, Entry, Force, GameData, Roster, descend
from units.models import Release
from units.services.merge import by_identity, pairs
from units.services.releases import load_release

# These bear on no list's price or verdict.
_ONLY_SHOWN = {"name", "note", "book", "page", "profiles", "references", "rules", "books"}
_ONLY_SHOWN |= {"revision", "examples", "counters", "cite"}


@dataclass(slots=True)
class Reach:
    factions: set[str] = field(default_factory=set)  # Any list of these may be affected.
    repriced: set[str] = field(default_factory=set)  # So may any that holds one of these keys.

    def touches(self, roster: Roster) -> bool:
        for part, _ in descend(roster):
            if isinstance(part, Force) and part.faction in self.factions:
                return True
            for key in part.entry.split(JOIN):
                if key in self.repriced or key.rpartition("~")[0] in self.repriced:
                    return True
        return False


def reach_of(old: Release, new: Release) -> Reach:
    reach, games = Reach(), (load_release(old.pk), load_release(new.pk))
    for was, now in changed_catalogues(old, new):
        only_prices = (
            was
            and now
            and differing_fields(was, now) <= _ONLY_SHOWN | {"entries", "shared"}
            and _only_prices(was.entries, now.entries, reach.repriced)
            and _only_prices(was.shared, now.shared, reach.repriced)
        )
        if not only_prices and (changed := now or was):
            reach.factions.update(key for game in games for key in viewers(game, changed.key))
    reach.repriced.discard("")
    return reach


def _only_prices(old: Sequence[Entry], new: Sequence[Entry], repriced: set[str]) -> bool:
    if list(by_identity(old)) != list(by_identity(new)):
        return False
    for was, now in pairs(old, new):
        fields = differing_fields(was, now) - _ONLY_SHOWN - {"entries"}
        if fields:
            if fields != {"costs"} or now.type not in (*SELECTABLE, LINK):
                return False
            repriced.add(now.key or now.target)
        if not _only_prices(was.entries, now.entries, repriced):
            return False
    return True


def viewers(game: GameData, key: str) -> set[str]:
    """A catalogue, and all that can see it."""
    if key == game.system.key:
        return set(game.headings)
    found = {key}
    while more := {
        heading.key
        for heading in game.headings.values()
        if heading.key not in found and any(link.target in found for link in heading.links)
    }:
        found |= more
    return found
