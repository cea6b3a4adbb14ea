"""Gather all that is known of one unit, for its page and for the API."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.utils.translation import gettext as _

from armybuilder.builder.offers import Menu, Offer
from armybuilder.checking.cards import Card, card_of_option, cards_of
from armybuilder.games.index import GameIndex
from armybuilder.games.reach import place_units, usual_force_for
from rules.engine.advice import Costs, Trials
from rules.engine.editing import Edit, apply_edits
from rules.engine.evaluation import Node, build_tree, could_join, is_passenger_of, title_of
from rules.engine.model import Option
from rules.errors import Refusal


@dataclass(frozen=True, slots=True)
class SheetOption:
    """One thing that a unit has or can take."""

    key: str
    name: str
    group: str  # The names of the model and the group that it is in.
    count: int  # How many the unit starts with.
    minimum: Decimal | None
    maximum: Decimal | None
    costs: Costs  # What one more adds.
    card: Card


@dataclass(frozen=True)
class Datasheet:
    """A unit at its default size and wargear, alone in the kind of force that usually has it."""

    unit: Option
    node: Node
    index: GameIndex

    @property
    def name(self) -> str:
        return title_of(self.node)

    @property
    def costs(self) -> Costs:
        return {key: cost for key, cost in self.node.tree.total(self.node).items() if cost}

    @cached_property
    def cards(self) -> list[Card]:
        return cards_of(self.node)

    @cached_property
    def options(self) -> list[SheetOption]:
        """Its options, and those of the models and upgrades that it starts with."""
        return list(_list_options(self.node, Trials(self.node.tree), ""))

    @cached_property
    def _others(self) -> list[tuple[Option, Node]]:
        units = self.index.units_of(self.unit.faction.key)
        return list(place_units([unit for unit in units if unit.key != self.unit.key]))

    @property
    def led_by(self) -> list[Option]:
        return [unit for unit, other in self._others if could_join(other, self.node)]

    @property
    def leads(self) -> list[Option]:
        return [unit for unit, other in self._others if could_join(self.node, other)]

    @property
    def carried_by(self) -> list[Option]:
        return [unit for unit, other in self._others if is_passenger_of(other, self.node)]


def _list_options(parent: Node, trials: Trials, inside: str) -> Iterator[SheetOption]:
    menu = Menu(parent, trials)
    menu.add_options()
    groups = {group.key: group.name for group in menu.groups}
    for offer in menu.offers:
        yield _read_option(offer, " › ".join(filter(None, (inside, groups.get(offer.group_key)))))
    for offer in menu.offers:
        for taken in offer.taken[:1]:
            yield from _list_options(taken, trials, offer.name)


def _read_option(offer: Offer, group: str) -> SheetOption:
    choice = offer.choice
    assert choice
    low, high = choice.budget.minimum, choice.budget.maximum
    costs = offer.find_price() if high is None or choice.amount < high else {}
    card = card_of_option(offer.node)
    return SheetOption(offer.key, offer.name, group, choice.amount, low, high, costs, card)


def find_datasheet(index: GameIndex, key: str, faction_keys: list[str]) -> Datasheet:
    """Return the unit's datasheet in the first of these factions that can field it, or refuse."""
    for faction_key in faction_keys:
        units = (unit for unit in index.faction(faction_key).root.choices() if unit.key == key)
        if (unit := next(units, None)) and (force := usual_force_for(unit)):
            adding = Edit("add", part=force.id, key=key)
            roster, added = apply_edits(index.data, force.roster, [adding])
            return Datasheet(unit, build_tree(index.data, roster).node(added), index)
    raise Refusal("not_found", _("The game has no such unit, or no force that can field it."))
