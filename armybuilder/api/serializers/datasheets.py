"""One unit's datasheet."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    Json,
    NamedSerializer,
    NumberField,
    OutputSerializer,
    costs_field,
    text_field,
)
from armybuilder.api.serializers.checks import ProfileSerializer
from armybuilder.api.serializers.rules import RuleUnitSerializer
from armybuilder.api.serializers.units import ListedPrice, PriceSerializer, list_prices
from armybuilder.checking.report_json import profile_to_json
from armybuilder.datasheets.sheets import Datasheet, SheetOption, Size
from rules.engine.model import Rule
from units.formats.rosters.roster_json import costs_to_json


class RuleTextSerializer(OutputSerializer):
    key = s.CharField()
    name = text_field()
    text = text_field()


class DatasheetOptionSerializer(NamedSerializer):
    group = text_field("The names of the model and the group that it is in.")
    count = s.IntegerField(help_text="How many the unit starts with.")
    minimum = NumberField(allow_null=True)
    maximum = NumberField(allow_null=True)
    costs = costs_field(help_text="What one more adds.")
    profiles = ProfileSerializer(many=True, help_text="Its own, and those of its options.")
    rules = RuleTextSerializer(many=True, source="card.rules")

    def costs_of(self, option: SheetOption) -> Json:
        return costs_to_json(self.context["data"], option.costs)

    def profiles_of(self, option: SheetOption) -> list[Json]:
        return [profile_to_json(profile) for profile in option.card.profiles]


class DatasheetSizeSerializer(OutputSerializer):
    models = s.IntegerField()
    costs = costs_field()

    def costs_of(self, size: Size) -> Json:
        return costs_to_json(self.context["data"], size.costs)


# The context holds the game's `data`.
class DatasheetSerializer(OutputSerializer):
    key = s.CharField(source="unit.key")
    name = text_field()
    faction = s.CharField(source="unit.faction.key", help_text="The faction's key.")
    costs = costs_field(help_text="At its default size and wargear.")
    prices = PriceSerializer(many=True, help_text="As listed.")
    sizes = DatasheetSizeSerializer(many=True, help_text="Empty if the unit has only one.")
    keywords = s.ListField(child=text_field())
    profiles = ProfileSerializer(many=True, help_text="With its default wargear.")
    rules = RuleTextSerializer(many=True)
    options = DatasheetOptionSerializer(many=True)
    led_by = RuleUnitSerializer(many=True)
    leads = RuleUnitSerializer(many=True)
    carried_by = RuleUnitSerializer(many=True)
    carries = RuleUnitSerializer(many=True)

    def costs_of(self, sheet: Datasheet) -> Json:
        return costs_to_json(self.context["data"], sheet.costs)

    def prices_of(self, sheet: Datasheet) -> list[ListedPrice]:
        return list_prices(sheet.unit)

    def keywords_of(self, sheet: Datasheet) -> list[str]:
        return sheet.cards[0].keywords

    def profiles_of(self, sheet: Datasheet) -> list[Json]:
        return [profile_to_json(profile) for card in sheet.cards for profile in card.profiles]

    def rules_of(self, sheet: Datasheet) -> list[Rule]:
        return [rule for card in sheet.cards for rule in card.rules]
