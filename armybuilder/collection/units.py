"""The units of a faction that a player can own."""

from dataclasses import dataclass

from armybuilder.games.index import is_unit
from armybuilder.games.reach import build_default_unit
from rules.engine.model import FactionData, NameIndex, Option, cache_per_option
from rules.engine.owned import collection_key, count_models


@dataclass(frozen=True, slots=True)
class FactionUnits:
    """A faction's units. Namesakes are one unit, since they are the same models."""

    by_key: dict[str, Option]
    key_by_entry: dict[str, str]
    names: NameIndex[str]  # The keys, by name and alias.

    def name_of(self, key: str) -> str:
        return self.by_key[key].entry.name

    def find_key(self, name: str, entry: str = "") -> str | None:
        """Return the key of the unit that has this name, or else this id, or else this alias."""
        if (key := collection_key(name)) in self.by_key:
            return key
        aliased = self.names.find(name)
        return self.key_by_entry.get(entry) or (aliased[0] if len(aliased) == 1 else None)

    def key_of(self, name: str) -> str:
        """Return the key for a name, which need not be that of any unit here."""
        return self.find_key(name) or collection_key(name)


def units_of(faction: FactionData) -> FactionUnits:
    return _units_under(faction.root)


@cache_per_option
def _units_under(root: Option) -> FactionUnits:
    namesakes: dict[str, list[Option]] = {}
    for unit in sorted(
        filter(is_unit, root.choices()), key=lambda unit: unit.entry.name.casefold()
    ):
        namesakes.setdefault(collection_key(unit.entry.name), []).append(unit)
    return FactionUnits(
        {key: units[0] for key, units in namesakes.items()},
        {unit.entry.key: key for key, units in namesakes.items() for unit in units},
        NameIndex(
            namesakes,
            lambda key: [namesakes[key][0].entry.name],
            aliases=lambda key: [alias for unit in namesakes[key] for alias in unit.aliases],
        ),
    )


@cache_per_option
def starting_size_of(unit: Option) -> int:
    """Return how many models a unit has when it is first added to a list."""
    node = build_default_unit(unit)
    return count_models(node) if node else 1
