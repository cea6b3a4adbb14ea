"""A game's units and upgrades, as its data lists them."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    Json,
    Named,
    NamedSerializer,
    NumberField,
    OutputSerializer,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.checks import ProfileSerializer
from armybuilder.api.serializers.games import ReleaseQuery, SearchQuery
from armybuilder.checking.report_json import profile_to_json
from armybuilder.games.index import IndexedUpgrade
from rules.engine.evaluation import format_profile
from rules.engine.model import Entry, FactionData, Option, Profile, Rule
from units.models import Entry as EntryRow


class UnitQuery(SearchQuery):
    faction = optional_text_field("A key or a name.")


class UnitsQuery(UnitQuery):
    detail = s.BooleanField(
        default=True, help_text="With false, only keys, names, factions, categories and prices."
    )


class DatasheetQuery(ReleaseQuery):
    faction = optional_text_field("A key or a name. The default is the first that has the unit.")


class UpgradeQuery(UnitQuery):
    kind = s.ChoiceField(EntryRow.Kind.values, required=False)


class ListedPrice(NamedTuple):
    cost_type: str
    rating: str | None
    value: Decimal
    sample: bool


class PriceSerializer(OutputSerializer):
    cost_type = s.CharField()
    rating = s.CharField(allow_null=True)
    value = NumberField()
    sample = s.BooleanField(help_text="No source gives this figure.")


class ListedUpgrade(NamedTuple):
    """An upgrade outside any unit, with the attributes that it shares with an `Option`."""

    faction: FactionData
    key: str
    sources: Sequence[Entry]
    faction_key: str | None  # None if factions share the upgrade.


class UnitMember:
    """An option or group of a unit, with the bounds that the data lists for one such unit."""

    def __init__(self, unit: Option, option: Option) -> None:
        self.option, self.faction = option, unit.faction
        self.key, self.sources = option.key, option.sources
        self.group = option.groups[-1].key if option.groups else None
        self.bounds_vary = False
        listed: dict[str, list[Decimal]] = {"min": [], "max": []}
        for bound in option.constraints:
            if (
                bound.field != "selections"
                or bound.counts
                or bound.warning
                or bound.type not in listed
            ):
                continue
            is_own = bound.scope == "parent" or bound.scope in unit.ids
            is_modified = bound.key in option.steps.by_field
            self.bounds_vary |= is_modified or bound.percent or not is_own
            # A 0 that modifiers raise, as for "one in every five", is not worth showing.
            is_shown = not bound.percent and (bound.value > 0 if is_modified else bound.value >= 0)
            # A maximum for the whole force or army holds for one unit too. A minimum does not.
            if is_shown and (is_own or bound.type == "max"):
                listed[bound.type].append(bound.value)
        self.minimum = max(listed["min"], default=None) or None
        self.maximum = min(listed["max"], default=None)


ListedEntry = Option | UnitMember | ListedUpgrade


def kind_of(upgrade: Entry) -> str:
    return upgrade.kind or "equipment"


def list_prices(entry: ListedEntry) -> list[ListedPrice]:
    """Return an entry's prices as the data lists them."""
    names = entry.faction.game.cost_names
    costs = {(cost.type, cost.rating): cost for source in entry.sources for cost in source.costs}
    rated = {cost_type for cost_type, rating in costs if rating}
    return [
        ListedPrice(names[cost.type], cost.rating or None, cost.value, cost.sample)
        for cost in costs.values()
        if cost.type in names and (cost.rating or (cost.value and cost.type not in rated))
    ]


class _EntrySerializer(NamedSerializer):
    type = s.CharField()
    note = text_field()
    prices = PriceSerializer(
        many=True, help_text="As listed, before anything in a roster changes them."
    )
    profiles = ProfileSerializer(many=True)
    rules = NamedSerializer(many=True)

    def name_of(self, entry: ListedEntry) -> str:
        return entry.sources[0].name

    def type_of(self, entry: ListedEntry) -> str:
        return entry.sources[0].type

    def note_of(self, entry: ListedEntry) -> str:
        return " ".join([source.note for source in entry.sources if source.note])

    def prices_of(self, entry: ListedEntry) -> list[ListedPrice]:
        return list_prices(entry)

    def profiles_of(self, entry: ListedEntry) -> list[Json]:
        profiles: list[Profile | None] = [p for source in entry.sources for p in source.profiles]
        for source in entry.sources:
            for reference in source.references:
                if reference.type == "profile":
                    profiles.append(entry.faction.profile(reference.target))
        return [profile_to_json(format_profile(entry.faction, p)) for p in profiles if p]

    def rules_of(self, entry: ListedEntry) -> list[Rule]:
        return [
            rule
            for source in entry.sources
            for reference in source.references
            if reference.type == "rule" and (rule := entry.faction.rule(reference.target))
        ]


class _BoundsSerializer(OutputSerializer):
    group = s.CharField(allow_null=True, help_text="The key of the group around it.")
    minimum = NumberField(allow_null=True, help_text="As listed, for one unit.")
    maximum = NumberField(allow_null=True, help_text="As listed, for one unit.")
    bounds_vary = s.BooleanField(help_text="The rest of the list can change its bounds.")


class UnitOptionSerializer(_EntrySerializer, _BoundsSerializer):
    key_order = ("key", "name", "type", "note", "prices", "profiles", "rules", "kind")
    kind = s.CharField(allow_null=True)

    def kind_of(self, member: UnitMember) -> str | None:
        return kind_of(member.option.entry) if member.option.type == "upgrade" else None


class UnitGroupSerializer(NamedSerializer, _BoundsSerializer):
    def name_of(self, member: UnitMember) -> str:
        return member.option.entry.name


class UnitSummarySerializer(NamedSerializer):
    faction = s.CharField(source="faction.key", help_text="The faction's key.")
    category = NamedSerializer(allow_null=True)
    prices = PriceSerializer(many=True, help_text="As listed.")

    def name_of(self, unit: Option) -> str:
        return unit.entry.name

    def prices_of(self, unit: Option) -> list[ListedPrice]:
        return list_prices(unit)

    def category_of(self, unit: Option) -> Named | None:
        return _category_of(unit)


def _category_of(unit: Option) -> Named | None:
    name = unit.faction.name_of(unit.primary)
    return Named(unit.primary, name) if name else None


class UnitSerializer(_EntrySerializer):
    faction = s.CharField(source="faction.key", help_text="The faction's key.")
    category = NamedSerializer(allow_null=True)
    groups = UnitGroupSerializer(
        many=True, help_text="A group's bounds are on all its options together."
    )
    options = UnitOptionSerializer(many=True, help_text="Its models and upgrades.")

    def category_of(self, unit: Option) -> Named | None:
        return _category_of(unit)

    def groups_of(self, unit: Option) -> list[UnitMember]:
        groups = dict.fromkeys(
            group for option in _shown_options_of(unit) for group in option.groups
        )
        return [UnitMember(unit, group) for group in groups]

    def options_of(self, unit: Option) -> list[UnitMember]:
        return [UnitMember(unit, option) for option in _shown_options_of(unit)]


def _shown_options_of(unit: Option) -> list[Option]:
    return [
        option
        for option in unit.choices()
        if not (option.hidden or any(group.hidden for group in option.groups))
    ]


# The context holds the game's `index`.
class UpgradeSerializer(_EntrySerializer):
    kind = s.CharField()
    faction = s.CharField(
        source="faction_key", allow_null=True, help_text="Null if factions share it."
    )

    def to_representation(self, instance: IndexedUpgrade) -> Json:
        entry, owner = instance.entry, instance.catalogue
        faction = self.context["index"].faction(owner.key)
        faction_key = owner.key if owner.type == "faction" else None
        return super().to_representation(ListedUpgrade(faction, entry.key, [entry], faction_key))

    def kind_of(self, upgrade: ListedUpgrade) -> str:
        return kind_of(upgrade.sources[0])
