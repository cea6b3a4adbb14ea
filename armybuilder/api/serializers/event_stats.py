"""An event's statistics."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    NumberField,
    OutputSerializer,
    Serializer,
    limited_text_field,
    text_field,
)
from armybuilder.events.stats import Entrant, Stats, Taken

Brought = tuple[Entrant, int]


class EventStatsQuery(Serializer):
    faction = limited_text_field("Count only the lists with the faction of this name.")
    search = limited_text_field("Give only the units and choices with this name, or one like it.")


class BroughtSerializer(OutputSerializer):
    id = s.UUIDField(help_text="The submission's.")
    player = s.CharField()
    count = s.IntegerField()

    def id_of(self, brought: Brought) -> object:
        return brought[0].id

    def player_of(self, brought: Brought) -> str:
        return brought[0].player

    def count_of(self, brought: Brought) -> int:
        return brought[1]


class TakenSerializer(OutputSerializer):
    name = text_field()
    lists = s.IntegerField(help_text="How many lists have it.")
    count = s.IntegerField(help_text="How many were taken in all.")
    brought_by = BroughtSerializer(many=True)


class CostBinSerializer(OutputSerializer):
    above = NumberField()
    up_to = NumberField()
    lists = s.IntegerField()


class CostSpreadSerializer(OutputSerializer):
    name = s.CharField()
    lowest = NumberField()
    median = NumberField()
    mean = NumberField()
    highest = NumberField()
    bins = CostBinSerializer(many=True)


class EventStatsSerializer(OutputSerializer):
    """Each collection starts with what is in the most lists."""

    lists = s.IntegerField(help_text="How many are counted, legal or not.")
    unread = s.IntegerField(help_text="How many are left out because they could not be read.")
    factions = TakenSerializer(many=True)
    units = TakenSerializer(many=True)
    upgrades = TakenSerializer(many=True, help_text="Those with a price.")
    wargear = TakenSerializer(many=True, help_text="The upgrades with no price.")
    setup = TakenSerializer(many=True, help_text="Choices such as a period or a detachment.")
    costs = CostSpreadSerializer(many=True)

    def lists_of(self, stats: Stats) -> int:
        return len(stats.entrants)

    def units_of(self, stats: Stats) -> list[Taken]:
        return stats.taken["units"]

    def upgrades_of(self, stats: Stats) -> list[Taken]:
        return stats.taken["upgrades"]

    def wargear_of(self, stats: Stats) -> list[Taken]:
        return stats.taken["wargear"]

    def setup_of(self, stats: Stats) -> list[Taken]:
        return stats.taken["setup"]
