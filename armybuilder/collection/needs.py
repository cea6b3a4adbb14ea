"""Compare the models that a list needs with those that its player owns."""

from dataclasses import dataclass, replace

from django.db import transaction

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import CheckedRoster
from armybuilder.collection.services import Shelf, count_owned_models
from armybuilder.collection.units import starting_size_of, units_of
from rules.engine.evaluation import Node, Tree
from rules.engine.model import FactionData, Option
from rules.engine.owned import collection_key, count_models, modelled_units_of
from rules.models import Game


@dataclass(frozen=True, slots=True)
class Need:
    """The models of one unit that a list needs, over all of its forces of one faction."""

    faction: FactionData
    key: str
    name: str
    needed: int
    owned: int = 0

    @property
    def missing(self) -> int:
        return max(0, self.needed - self.owned)


def list_needs(tree: Tree) -> list[Need]:
    """Return what a list needs, in the order of its units, as if nothing were owned."""
    needs: dict[tuple[str, str], Need] = {}
    for unit in modelled_units_of(tree):
        units = units_of(unit.faction)
        key = units.key_of(unit.option.entry.name)
        if unit.option.type == "upgrade" and not (key in units.by_key or unit.write_in):
            continue  # A rule with a price, such as a lore of spells.
        need = needs.get(
            (unit.faction.key, key), Need(unit.faction, key, unit.option.entry.name, 0)
        )
        needs[unit.faction.key, key] = replace(need, needed=need.needed + count_models(unit))
    return list(needs.values())


def compare_with_collection(owner: Owner, checked: CheckedRoster) -> list[Need]:
    """Return what a list needs, with how much of each the owner has."""
    needs = list_needs(checked.report.tree)
    factions = {need.faction.key: need.faction for need in needs}
    owned = {key: count_owned_models(owner, checked.game, [each]) for key, each in factions.items()}
    return [replace(need, owned=owned[need.faction.key][need.key]) for need in needs]


@transaction.atomic
def add_list_to_collection(owner: Owner, checked: CheckedRoster) -> None:
    """Record that the owner has all that a list needs. No count is lowered."""
    needs = list_needs(checked.report.tree)
    for key, faction in {need.faction.key: need.faction for need in needs}.items():
        needed = {need.name: need.needed for need in needs if need.faction.key == key}
        Shelf(owner, checked.game, faction).raise_counts(needed)


@dataclass(frozen=True, slots=True)
class Spares:
    """The models that a list leaves on the shelf, for each unit that is owned."""

    counts: dict[str, int]

    def count_left(self, unit: Option) -> int | None:
        """Return how many models of a unit are left, or None if none are owned."""
        return self.counts.get(collection_key(unit.entry.name))

    def can_field(self, unit: Option) -> bool:
        """Return whether enough are left for a unit at its starting size."""
        left = self.count_left(unit)
        return bool(left and left >= starting_size_of(unit))


def count_spare_models(owner: Owner, game: Game, force: Node) -> Spares:
    """Return what a force's list leaves of the owner's models of that force's faction."""
    spare = count_owned_models(owner, game, [force.faction])
    for need in list_needs(force.tree) if spare else ():
        if need.faction.key == force.faction.key and need.key in spare:
            spare[need.key] = max(0, spare[need.key] - need.needed)
    return Spares(dict(spare))
