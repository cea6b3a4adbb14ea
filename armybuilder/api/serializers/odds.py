"""A rule's exact odds."""

from collections.abc import Sequence
from fractions import Fraction

from rest_framework import serializers as s

from armybuilder.api.serializers.base import OutputSerializer
from armybuilder.games.odds import question_of
from rules.odds import Input, Odds, Outcome


class OutcomeSerializer(OutputSerializer):
    name = s.CharField()
    probability = s.CharField(help_text="An exact fraction, such as 1/6.")

    def probability_of(self, outcome: Outcome) -> Fraction:
        return Fraction(outcome.probability)


class FigureSerializer(OutputSerializer):
    name = s.CharField()
    value = s.CharField(help_text="An exact fraction, or a few words.")


class ParameterSerializer(OutputSerializer):
    name = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    kind = s.ChoiceField(("integer", "boolean", "choice"))
    default = s.JSONField()
    minimum = s.IntegerField(allow_null=True)
    maximum = s.IntegerField(allow_null=True)
    choices = s.ListField(child=s.JSONField())

    def choices_of(self, parameter: Input) -> list[object]:
        return [choice.value for choice in parameter.choices]


# The context holds the `rule`.
class OddsSerializer(OutputSerializer):
    outcomes = OutcomeSerializer(many=True, help_text="They add up to 1.")
    figures = FigureSerializer(many=True)
    inputs = s.DictField(help_text="The values used.")
    parameters = ParameterSerializer(
        many=True, help_text="The query parameters that this rule takes."
    )

    def parameters_of(self, odds: Odds) -> Sequence[Input]:
        return question_of(self.context["rule"]).inputs
