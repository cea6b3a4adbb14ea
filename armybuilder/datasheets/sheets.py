"""Gather all that is known of one unit, for its page and for the API."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.utils.translation import gettext as _

from armybuilder.builder.offers import Menu, Offer
from armybuilder.checking.cards import Card, card_of_option, cards_of
from armybuilder.datasheets.transports import could_carry
from armybuilder.games.index import GameIndex, units_of
from armybuilder.games.reach import build_default_unit, is_offered_at_first, place_units
from rules.engine.advice import Costs, Trials
from rules.engine.editing import Edit, apply_edits
from rules.engine.evaluation import Node, could_join, evaluate, title_of
from rules.engine.model import Option
from rules.errors import Refusal

MAX_SIZES = 40  # Of one unit that are tried. A unit that grows past them lists none.


@dataclass(frozen=True, slots=True)
class Size:
    """What a unit costs with so many models."""

    models: int
    costs: Costs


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
        return _read_size(self.node).costs

    @cached_property
    def sizes(self) -> list[Size]:
        """Its price at each size, as its commonest model is added. One size alone is not listed."""
        models = [node for node in self.node.children if node.option.type == "model"]
        if not models:
            return []
        # A leader's entry comes first, so of two with the same count the last is the trooper.
        commonest = max(reversed(models), key=lambda node: node.amount)
        step = Edit("step", part=self.node.id, key=commonest.option.key, amount=Decimal(1))
        roster, sizes = self.node.tree.roster, [_read_size(self.node)]
        while len(sizes) <= MAX_SIZES:
            roster = apply_edits(self.index.data, roster, [step])[0]
            report = evaluate(self.index.data, roster)
            unit = report.tree.node(self.node.id)
            size = _read_size(unit)
            is_over = any(
                found.code == "too_many"
                and found.subjects[0] is not unit
                and unit in found.place.self_and_ancestors()
                for found in report.violations
            )
            if is_over or size.models <= sizes[-1].models:
                return sizes if len(sizes) > 1 else []
            sizes.append(size)
        return []

    @cached_property
    def cards(self) -> list[Card]:
        return cards_of(self.node)

    @cached_property
    def options(self) -> list[SheetOption]:
        """Its options, and those of the models and upgrades that it starts with."""
        return list(_list_options(self.node, Trials(self.node.tree), ""))

    @cached_property
    def _others(self) -> list[tuple[Option, Node]]:
        units = units_of(self.unit.faction)
        placed = place_units([unit for unit in units if unit.key != self.unit.key])
        # A unit that a new list hides, such as a Legend, is named only beside another such.
        is_hidden = not is_offered_at_first(self.unit)
        return [(unit, node) for unit, node in placed if is_hidden or is_offered_at_first(unit)]

    @property
    def led_by(self) -> list[Option]:
        return [unit for unit, other in self._others if could_join(other, self.node)]

    @property
    def leads(self) -> list[Option]:
        return [unit for unit, other in self._others if could_join(self.node, other)]

    @property
    def carried_by(self) -> list[Option]:
        return [unit for unit, other in self._others if could_carry(other, self.node)]

    @property
    def carries(self) -> list[Option]:
        return [unit for unit, other in self._others if could_carry(self.node, other)]


def _read_size(unit: Node) -> Size:
    models = sum(node.number for node in unit.walk() if node.option.type == "model")
    return Size(models, {key: cost for key, cost in unit.tree.total(unit).items() if cost})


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
        if (unit := next(units, None)) and (node := build_default_unit(unit)):
            return Datasheet(unit, node, index)
    raise Refusal("not_found", _("The game has no such unit, or no force that can field it."))
