"""A game's rules."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    NamedSerializer,
    OutputSerializer,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.games import SearchQuery
from armybuilder.games.rule_index import IndexedRule, RuleIndex
from armybuilder.games.rule_units import RuleUnit
from rules import models
from rules.engine.model import Option


class RuleQuery(SearchQuery):
    kind = s.ChoiceField(models.Rule.Kind.values, required=False)
    status = s.ChoiceField(models.Rule.Status.values, required=False)
    tag = optional_text_field("Such as a nation or a theatre.")


class RuleSerializer(OutputSerializer):
    key_order = ("key", "name", "text", "kind", "status", "replaced_by", "page", "tags")
    key = s.CharField(source="rule.key")
    name = text_field(source="rule.name")
    text = text_field(source="rule.text")
    kind = s.CharField(source="rule.kind")
    status = s.CharField(source="rule.status")
    replaced_by = text_field(source="rule.replaced_by")
    book = text_field()
    page = text_field(source="rule.page")
    tags = s.DictField(source="rule.tags", child=s.ListField(child=s.CharField()))
    aliases = s.ListField(source="rule.aliases", child=text_field(), help_text="Its other names.")
    has_odds = s.BooleanField()

    def has_odds_of(self, item: IndexedRule) -> bool:
        return item.rule.odds is not None


class RuleUnitSerializer(NamedSerializer):
    faction = s.CharField(source="faction.key")

    def name_of(self, unit: Option | RuleUnit) -> str:
        return unit.entry.name if isinstance(unit, Option) else unit.name


# The context holds the `index` of rules.
class RuleDetailSerializer(RuleSerializer):
    units = RuleUnitSerializer(many=True)

    def units_of(self, item: IndexedRule) -> list[RuleUnit]:
        index: RuleIndex = self.context["index"]
        return index.units.find(item.rule.key)
