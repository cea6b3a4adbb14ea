"""The choices that are open at one place in a list, each with the edit that takes it."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    Json,
    NamedSerializer,
    NumberField,
    OutputSerializer,
    Serializer,
    costs_field,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.rosters import EditSerializer
from armybuilder.builder.offers import Menu, Offer, OfferGroup
from armybuilder.checking import messages
from rules.engine.editing import Budget, Choice
from rules.engine.model import GameData
from units.formats.rosters.roster_json import costs_to_json


class PlaceQuery(Serializer):
    at = optional_text_field("The id of a force or selection. The default is the army itself.")
    faction = optional_text_field("Whose forces to offer: a key or a name.")


# The context holds the game's `data`.
class BudgetSerializer(OutputSerializer):
    cost_type = s.CharField(allow_null=True, help_text="Null where it counts selections.")
    found = NumberField()
    minimum = NumberField(allow_null=True)
    maximum = NumberField(allow_null=True)

    def cost_type_of(self, budget: Budget) -> str | None:
        data: GameData = self.context["data"]
        return data.cost_names.get(budget.cost_type)


class ChoiceGroupSerializer(NamedSerializer):
    group = s.CharField(allow_null=True, help_text="The key of the group around it.")
    budgets = BudgetSerializer(many=True)
    note = s.CharField(help_text="The author's help on it.")

    def group_of(self, group: OfferGroup) -> str | None:
        return group.group_key or None


class ChoiceSerializer(NamedSerializer):
    type = s.CharField(source="option.type", help_text="force, unit, model or upgrade.")
    group = s.CharField(allow_null=True, help_text="The key of its group, or its force's category.")
    control = s.ChoiceField(("add", "fixed", "radio", "checkbox", "stepper"))
    taken = s.ListField(child=s.CharField(), help_text="The ids of its selections here.")
    budgets = BudgetSerializer(many=True)
    costs = costs_field(help_text="What one more would add. Empty for a force.")
    step = s.IntegerField(help_text="How many one more is, where they come in blocks.")
    sample = s.BooleanField(source="option.is_sample")
    note = s.CharField(help_text="The author's help on it.")
    objections = s.ListField(child=s.CharField(), help_text="The limits that a unit would break.")
    edit = EditSerializer(allow_null=True, help_text="Takes one more, or toggles a checkbox.")

    def group_of(self, offer: Offer) -> str | None:
        return offer.group_key or None

    def control_of(self, offer: Offer) -> str:
        return offer.choice.control if offer.choice else "add"

    def step_of(self, offer: Offer) -> int:
        return offer.choice.step if offer.choice else 1

    def taken_of(self, offer: Offer) -> list[str]:
        return [node.id for node in offer.taken]

    def budgets_of(self, offer: Offer) -> list[Budget]:
        return [offer.choice.budget] if offer.choice else []

    def costs_of(self, offer: Offer) -> Json:
        return costs_to_json(self.context["data"], offer.find_price())

    def objections_of(self, offer: Offer) -> list[str]:
        return [messages.describe_misfit(finding) for finding in offer.find_broken_limits()]

    def edit_of(self, offer: Offer) -> Json | None:
        if offer.choice:
            edit = _option_edit_of(offer.choice)
        elif offer.is_force:
            edit = {"action": "add_force", "faction": offer.node.faction.key}
        else:
            edit = {"action": "add"}
        return edit and edit | {"part": offer.place.id, "key": offer.key}


def _option_edit_of(choice: Choice) -> Json | None:
    """Return the edit that the option's control makes, without its place. A fixed one has none."""
    edits: dict[str, Json] = {
        "radio": {"action": "pick", "group": choice.radio_group},
        "checkbox": {"action": "toggle"},
        "stepper": {"action": "step", "amount": choice.step},
    }
    edit = edits.get(choice.control)
    is_dropped = choice.control == "checkbox" and choice.taken
    if edit and (ordinary := choice.gives_back if is_dropped else choice.replaces):
        edit["instead_of"] = ordinary.option.key
    return edit


class RefusedChoiceSerializer(Serializer):
    name = text_field()
    message = s.CharField()


class ChoicesSerializer(OutputSerializer):
    groups = ChoiceGroupSerializer(many=True)
    choices = ChoiceSerializer(source="offers", many=True)
    refused = RefusedChoiceSerializer(
        many=True, help_text="Not on offer, for a reason that the game gives."
    )

    def refused_of(self, menu: Menu) -> list[Json]:
        return [{"name": name, "message": message} for name, message in menu.refused]
