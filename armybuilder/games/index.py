"""List and search a release's units and upgrades."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from rules.engine.model import (
    RECENTLY_USED,
    Catalogue,
    Entry,
    FactionData,
    GameData,
    NameIndex,
    Option,
    walk_entries,
)
from units.services.releases import load_release

UNIT_TYPES = ("unit", "model")


@dataclass(frozen=True, slots=True)
class IndexedUpgrade:
    entry: Entry
    catalogue: Catalogue


class GameIndex:
    """A release's contents as flat lists. Each is built, and its catalogues loaded, on demand."""

    def __init__(self, data: GameData) -> None:
        self.data = data

    @cached_property
    def unit_names(self) -> NameIndex[Option]:
        return NameIndex(
            self.units,
            lambda unit: [unit.entry.name],
            aliases=lambda unit: unit.aliases,
        )

    @cached_property
    def upgrade_names(self) -> NameIndex[IndexedUpgrade]:
        return NameIndex(self.upgrades, lambda i: [i.entry.name], aliases=lambda i: i.entry.aliases)

    def faction(self, key: str) -> FactionData:
        faction = self.data.faction(key)
        assert faction
        return faction

    @cached_property
    def units(self) -> list[Option]:
        """The units of every faction."""
        return [unit for each in self.data.playable for unit in units_of(self.faction(each.key))]

    @cached_property
    def upgrades(self) -> list[IndexedUpgrade]:
        found: dict[tuple[str, str], IndexedUpgrade] = {}
        for heading in self.data.headings.values():
            for entry in self.data.index(heading.key).catalogue.all_entries():
                if entry.type == "upgrade":
                    found.setdefault((heading.key, entry.key), IndexedUpgrade(entry, heading))
        return list(found.values())


def examples_of(data: GameData) -> list[dict[str, Any]]:
    """Return a game's example lists as JSON rosters.

    A force in a faction's file is of that faction unless it names another.
    """
    return [
        example | {"forces": [{"faction": heading.key, **force} for force in example["forces"]]}
        for heading in data.headings.values()
        for example in heading.examples
        if example.get("forces")
    ]


def is_unit(option: Option) -> bool:
    """Whether an option has a price, a kind or models. Many authors type a unit as an upgrade."""
    if option.type in UNIT_TYPES or option.entry.kind:
        return True
    inside = walk_entries(option.sources)
    return any(e.type in UNIT_TYPES or any(cost.value for cost in e.costs) for e in inside)


def units_of(faction: FactionData) -> list[Option]:
    """Return the units that a faction can put straight into a force."""
    return list(filter(is_unit, faction.root.choices()))


@lru_cache(maxsize=3)  # An index may hold every faction of its game.
def index_of(release_id: str) -> GameIndex:
    """Return a release's cached index."""
    return GameIndex(load_release(release_id))


RECENTLY_USED.empty_when_full(index_of.cache_clear)
