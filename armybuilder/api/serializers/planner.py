"""The task planner's plans."""

from typing import NamedTuple

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    NumberField,
    OutputSerializer,
    Serializer,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.games import ReleaseQuery
from armybuilder.api.serializers.rosters import RosterSerializer
from rules.engine.evaluation import TaskPlan
from rules.engine.model import GameData


class PlanQuery(ReleaseQuery):
    points = optional_text_field("The pool, such as 8 or 3.5.")


class PlanQuestionSerializer(Serializer):
    roster = RosterSerializer()
    tasks = s.DictField(child=s.IntegerField(), required=False, help_text="By the rule's key.")


class PlannedTaskSerializer(OutputSerializer):
    key = s.CharField(source="rule.key")
    name = text_field(source="task.name")
    cost = NumberField(source="task.cost")
    chosen = s.IntegerField()
    most = s.IntegerField(help_text="How many the points buy, if they buy nothing else.")
    more = s.IntegerField(help_text="How many more fit in this plan.")


class ForcePlan(NamedTuple):
    """A plan, with the name and path of the force that it is for, if any."""

    data: GameData
    plan: TaskPlan
    force: str | None = None
    path: str | None = None


class PlanSerializer(OutputSerializer):
    force = s.CharField(allow_null=True, help_text="The force's name.")
    path = s.CharField(allow_null=True)
    cost_type = s.CharField()
    points = NumberField(source="plan.points")
    spent = NumberField(source="plan.spent")
    left = NumberField(source="plan.left", help_text="Below 0 if the plan does not fit.")
    fits = s.BooleanField(source="plan.fits")
    tasks = PlannedTaskSerializer(source="plan.lines", many=True)

    def cost_type_of(self, item: ForcePlan) -> str:
        return item.data.cost_names.get(item.plan.cost_type, item.plan.cost_type)


class PlansSerializer(OutputSerializer):
    plans = PlanSerializer(source="*", many=True)
