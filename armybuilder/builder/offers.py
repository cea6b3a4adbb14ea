"""What can be chosen at one place in a list. The builder's panes and the API both show this."""

from dataclasses import dataclass, field

from armybuilder.lists.models import ArmyList
from rules.engine.advice import Costs, Trials
from rules.engine.editing import (
    Budget,
    Choice,
    Section,
    forces_on_offer,
    menu_of,
    slots_of,
    units_on_offer,
)
from rules.engine.evaluation import Finding, Node, slot_of, title_of
from rules.engine.model import FORCE, FactionData, Option


@dataclass(slots=True)
class Offer:
    """A force, unit or option that can be taken at a place. Trials run only when asked for."""

    place: Node
    node: Node  # Its first selection, or a hypothetical one.
    trials: Trials
    group_key: str = ""
    choice: Choice | None = None  # Only an option of a selection has one.

    @property
    def option(self) -> Option:
        return self.node.option

    @property
    def key(self) -> str:
        return self.option.key

    @property
    def name(self) -> str:
        return self.choice.name if self.choice else title_of(self.node)

    @property
    def note(self) -> str:
        return self.option.text_of("note")

    @property
    def is_force(self) -> bool:
        return self.option.type == FORCE

    @property
    def taken(self) -> list[Node]:
        """The forces or selections of this option that the place already has."""
        if self.choice:
            return self.choice.taken
        inside = (*self.place.forces, *self.place.children)
        return [n for n in inside if n.option.key == self.key and n.faction is self.node.faction]

    def find_price(self) -> Costs:
        """Return what one more would add: nothing for a force or a radio button already picked."""
        choice = self.choice
        if self.is_force or (choice and choice.control == "radio" and choice.taken):
            return {}
        return self.trials.price(self.place, self.option, choice.displaced if choice else ())

    def find_broken_limits(self) -> list[Finding]:
        """Return the limits that one more would break. Only units are tried."""
        if self.is_force or self.choice:
            return []
        return self.trials.find_broken_limits(self.place, self.option)


@dataclass(slots=True)
class OfferGroup:
    """A category of a force, or a group of a selection's options."""

    key: str
    name: str
    budgets: list[Budget]
    note: str = ""
    group_key: str = ""  # Of the group around it.
    section: Section | None = None  # Only a group of options has one, and `items`.
    items: "list[Offer | OfferGroup]" = field(default_factory=list)


@dataclass(slots=True)
class Menu:
    """The offers at the army, a force or a selection, with their groups."""

    place: Node
    trials: Trials
    groups: list[OfferGroup] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)  # Names, and the game's reasons.

    def add_forces(self, faction: FactionData) -> None:
        """Add the faction's forces that can go in the army or force."""
        nodes = forces_on_offer(self.place, faction)
        self.offers += [Offer(self.place, node, self.trials) for node in nodes]

    def add_units(self) -> None:
        """Add the units that can go in the force, with its categories as their groups."""
        slots = {slot.key: slot for slot in slots_of(self.place) if slot.key}
        self.groups += [OfferGroup(s.key, s.name, s.budgets, s.note) for s in slots.values()]
        nodes, self.refused = units_on_offer(self.place)
        for node in nodes:
            key = slot_of(node) or ""
            self.offers.append(Offer(self.place, node, self.trials, key if key in slots else ""))

    def add_options(self) -> OfferGroup:
        """Add the selection's options, and return them nested in one group that has no key."""
        section = menu_of(self.place)
        self.refused = section.refused
        return self._fill_group(OfferGroup("", section.name, [], section=section), section)

    def _fill_group(self, group: OfferGroup, section: Section) -> OfferGroup:
        for item in section.items:
            if isinstance(item, Choice):
                offer = Offer(self.place, item.node, self.trials, group.key, item)
                self.offers.append(offer)
                group.items.append(offer)
            else:
                budgets = [item.budget] if item.budget else []
                key, note = item.node.option.key, item.node.option.text_of("note")
                inner = OfferGroup(key, item.name, budgets, note, group.key, item)
                self.groups.append(inner)
                group.items.append(self._fill_group(inner, item))
        return group


def default_faction_of(place: Node, army: ArmyList) -> FactionData:
    """Return the faction whose forces are offered first: the force's, the list's or the first."""
    data, key = place.tree.game, place.faction.key if place.part else army.faction
    faction = data.faction(key) or data.faction(data.playable[0].key)
    assert faction  # A game with no faction is its own.
    return faction
