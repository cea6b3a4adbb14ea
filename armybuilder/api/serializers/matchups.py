"""Two rosters, and what each unit of one does to each unit of the other."""

from typing import Any

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    OutputSerializer,
    Serializer,
    StrictSerializer,
    optional_text_field,
)
from armybuilder.api.serializers.odds import ParameterSerializer
from armybuilder.api.serializers.rosters import DefaultsQuery, RosterSerializer
from armybuilder.matchups.services import Pair

_PLACES = 12  # Past these, a float holds only its own rounding.


class MatchupsQuery(DefaultsQuery):
    game = optional_text_field("Overrides the rosters' own.")


# Describes the body in the schema.
class MatchupsRequestSerializer(Serializer):
    attacker = RosterSerializer()
    target = RosterSerializer()
    situation = s.DictField(required=False, help_text="The game's switches, by name.")


# Validates the body. It leaves the rosters to `read_json_roster`.
class MatchupsBodySerializer(StrictSerializer):
    attacker = s.JSONField()
    target = s.JSONField()
    situation = s.DictField(required=False, allow_null=True)


class RoundedField(s.FloatField):
    def to_representation(self, value: Any) -> Any:
        return round(float(value), _PLACES)


class MatchupSerializer(OutputSerializer):
    attacker = s.CharField(source="attacker.id")
    target = s.CharField(source="target.id")
    attacker_name = s.CharField(source="attacker.unit.name", help_text="With any leaders.")
    target_name = s.CharField(source="target.unit.name")
    mean_kills = RoundedField(source="matchup.mean_kills", help_text="In models.")
    chance_destroyed = RoundedField(source="matchup.chance_destroyed")
    chance_damaged = RoundedField(source="matchup.chance_damaged")
    mean_wounds = RoundedField(source="matchup.mean_wounds")
    kills_per_100 = RoundedField(allow_null=True, help_text="For 100 of the attacker's cost.")
    kills = s.ListField(
        source="matchup.kills", child=RoundedField(), help_text="The chance of 0, 1, 2… kills."
    )
    complete = s.BooleanField(
        help_text="False where the game's sources end at damage. No kills are then counted."
    )
    ignored = s.ListField(child=s.CharField(), help_text="The rules that were not applied.")
    notes = s.ListField(source="matchup.notes", child=s.CharField(), help_text="What was assumed.")

    def complete_of(self, pair: Pair) -> bool:
        return not (pair.matchup.stop or pair.missing)


class MatchupsSerializer(OutputSerializer):
    results = MatchupSerializer(many=True)
    unmatched = s.ListField(
        child=s.CharField(), help_text="The paths of parts that the game does not have."
    )
    situation = s.DictField(help_text="The values used.")
    switches = ParameterSerializer(many=True, help_text="What `situation` may hold.")
    sample = s.BooleanField(help_text="Whether no source gives the game's attack steps.")
    note = s.CharField(help_text="Where those steps come from, and what they leave out.")
