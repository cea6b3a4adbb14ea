"""The choices that are open at one place in a list, each with the edit that makes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import shapes
from armybuilder.api.base import documented, options_of
from armybuilder.api.games import factions_named
from armybuilder.api.lists import OwnListView
from armybuilder.api.shapes import Json, number_or_null
from armybuilder.checking import messages
from armybuilder.checking.report_json import costs_json
from armybuilder.lists import services
from rules.engine.advice import Trials
from rules.engine.editing import Budget as menus_Budget
from rules.engine.editing import Choice as menus_Choice
from rules.engine.editing import Section, forces_on_offer, menu_of, slots_of, units_on_offer
from rules.engine.evaluation import Kind, Node, slot_of, title_of
from rules.engine.model import FactionData, GameData, not_in_list
from units.formats.rosters.roster_json import json_number


class Budget(shapes.Shape):
    cost_type = s.CharField(allow_null=True, help_text="Null where it counts selections.")
    found = s.FloatField()
    minimum = s.FloatField(allow_null=True)
    maximum = s.FloatField(allow_null=True)


class ChoiceGroup(shapes.Named):
    group = s.CharField(allow_null=True, help_text="The key of the group around it.")
    budgets = Budget(many=True)


class Choice(shapes.Named):
    type = s.CharField(help_text="force, unit, model or upgrade.")
    group = s.CharField(allow_null=True, help_text="The key of its group, or its force's category.")
    control = s.ChoiceField(("add", "fixed", "radio", "checkbox", "stepper"))
    taken = s.ListField(child=s.CharField(), help_text="The ids of its selections here.")
    budgets = Budget(many=True)
    costs = shapes.costs_field(help_text="What one more would add. Empty for a force.")
    sample = s.BooleanField()
    objections = s.ListField(child=s.CharField(), help_text="The limits that a unit would break.")
    edit = shapes.Edit(allow_null=True, help_text="Takes one more, or toggles a checkbox.")


class RefusedChoice(shapes.Shape):
    name = shapes.any_text()
    message = s.CharField()


class Choices(shapes.Shape):
    groups = ChoiceGroup(many=True)
    choices = Choice(many=True)
    refused = RefusedChoice(many=True, help_text="Not on offer, for a reason that the game gives.")


class PlaceOptions(shapes.Shape):
    at = shapes.optional_text("The id of a force or selection. The default is the army itself.")
    faction = shapes.optional_text("Whose forces to offer: a key or a name.")


@dataclass
class _Menu:
    place: Node
    groups: list[Json] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.data, self.trials = self.place.tree.game, Trials(self.place.tree)

    def _budgets(self, budgets: Sequence[menus_Budget | None]) -> list[Json]:
        return [
            {
                "cost_type": self.data.cost_names.get(budget.cost_type),
                "found": json_number(budget.found),
                "minimum": number_or_null(budget.minimum),
                "maximum": number_or_null(budget.maximum),
            }
            for budget in filter(None, budgets)
        ]

    def _offer(self, node: Node, asked: Json | None, **fields: Any) -> None:
        option, beside = node.option, (*self.place.forces, *self.place.children)
        same = (other for other in beside if other.option.key == option.key)
        plain = {
            "key": option.key,
            "name": title_of(node),
            "type": option.type,
            "group": None,
            "control": "add",
            "taken": [other.id for other in same if other.faction is node.faction],
            "budgets": [],
            "costs": {},
            "sample": option.is_sample,
            "objections": [],
            "edit": asked and {**asked, "part": self.place.id, "key": option.key},
        }
        self.choices.append(plain | fields)

    def add_forces(self, faction: FactionData) -> None:
        for node in forces_on_offer(self.place, faction):
            self._offer(node, {"action": "add_force", "faction": faction.key})

    def add_units(self) -> None:
        slots = {slot.key: slot for slot in slots_of(self.place) if slot.key}
        self.groups += [
            {"key": key, "name": slot.name, "group": None, "budgets": self._budgets(slot.budgets)}
            for key, slot in slots.items()
        ]
        offered, self.refused = units_on_offer(self.place)
        for node in offered:
            slot = slot_of(node)
            objections = self.trials.objections(self.place, node.option)
            self._offer(
                node,
                {"action": "add"},
                group=slot if slot in slots else None,
                costs=costs_json(self.data, self.trials.price(self.place, node.option)),
                objections=[messages.objection(finding) for finding in objections],
            )

    def add_options(self, section: Section, group: str | None = None) -> None:
        for item in section.items:
            if isinstance(item, menus_Choice):
                self._option(item, group)
                continue
            key, budgets = item.node.option.key, self._budgets([item.budget])
            self.groups.append({"key": key, "name": item.name, "group": group, "budgets": budgets})
            self.add_options(item, key)

    def _option(self, choice: menus_Choice, group: str | None) -> None:
        edits: dict[str, Json] = {
            "radio": {"action": "pick", "group": choice.radio_group},
            "checkbox": {"action": "toggle"},
            "stepper": {"action": "step", "amount": 1},
        }
        edit = edits.get(choice.control)
        is_dropped = choice.control == "checkbox" and choice.taken
        if edit and (ordinary := choice.gives_back if is_dropped else choice.replaces):
            edit["instead_of"] = ordinary.option.key
        is_picked = choice.control == "radio" and choice.taken
        price = {} if is_picked else self.trials.price(self.place, choice.option, choice.displaced)
        self._offer(
            choice.node,
            edit,
            group=group,
            control=choice.control,
            taken=[node.id for node in choice.taken],
            budgets=self._budgets([choice.budget]),
            costs=costs_json(self.data, price),
        )


def _faction(data: GameData, wanted: str, usual: str) -> FactionData:
    keys = factions_named(data, wanted)
    return next(filter(None, map(data.faction, keys if wanted else (usual, *keys))))


class ChoicesView(OwnListView):
    @documented("List the choices open at a place in a list", Choices, PlaceOptions)
    def get(self, request: Request, list_id: UUID) -> Response:
        """The army offers forces, a force offers forces and units, and a selection its options."""
        army, options = services.own_list(self.owner, list_id), options_of(request, PlaceOptions)
        tree, at = services.check_list(army).report.tree, options.get("at", "")
        place = next((node for node in tree.root.walk() if node.id == at), None)
        if place is None:
            raise not_in_list().at("at")
        menu = _Menu(place)
        if place.kind is Kind.SELECTION:
            menu.add_options(section := menu_of(place))
            menu.refused = section.refused
        else:
            usual = place.faction.key if place.part else army.faction
            menu.add_forces(_faction(tree.game, options.get("faction", ""), usual))
        if place.kind is Kind.FORCE:
            menu.add_units()
        refused = [{"name": name, "message": message} for name, message in menu.refused]
        return Response({"groups": menu.groups, "choices": menu.choices, "refused": refused})
