"""Dice odds, and the task planner."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples, shapes
from armybuilder.api.base import ReleaseDataView, cacheable, documented
from armybuilder.api.games import ReleaseOptions, index_for
from armybuilder.checking.services import check_upload
from armybuilder.games import odds
from armybuilder.games.planner import chosen_tasks, pool_of, tasks_of
from rules.engine.evaluation import Plan as EnginePlan
from rules.engine.evaluation import label_of, plans
from rules.engine.model import GameData
from rules.errors import Refusal
from units.formats.rosters.roster_json import json_number, read_roster


def _any_names(name: str, kind: str) -> OpenApiParameter:
    """Query parameters whose names come from the game's data."""
    schema = {"type": "object", "additionalProperties": {"type": kind}}
    return OpenApiParameter(name, schema, style="form", explode=True)


class Outcome(shapes.Shape):
    name = s.CharField()
    probability = s.CharField(help_text="An exact fraction, such as 1/6.")


class Figure(shapes.Shape):
    name = s.CharField()
    value = s.CharField(help_text="An exact fraction, or a few words.")


class Parameter(shapes.Shape):
    name = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    kind = s.ChoiceField(("integer", "boolean", "choice"))
    default = s.JSONField()
    minimum = s.IntegerField(allow_null=True)
    maximum = s.IntegerField(allow_null=True)
    choices = s.ListField(child=s.JSONField())


class Odds(shapes.Shape):
    outcomes = Outcome(many=True, help_text="They add up to 1.")
    figures = Figure(many=True)
    inputs = s.DictField(help_text="The values used.")
    parameters = Parameter(many=True, help_text="The query parameters that this rule takes.")


class OddsView(ReleaseDataView):
    @cacheable("Work out a rule's exact odds", Odds, ReleaseOptions, _any_names("inputs", "string"))
    def get(self, request: Request, slug: str, key: str) -> Response:
        """Each rule has its own inputs, which default to the simplest case."""
        inputs = request.query_params.dict()
        rule = index_for(slug, str(inputs.pop("release", ""))).rule(key).rule
        answer = odds.answer(rule, {name: str(value) for name, value in inputs.items()})
        names = ("name", "label", "kind", "default", "minimum", "maximum")
        return Response(
            {
                "outcomes": [
                    {"name": outcome.name, "probability": str(Fraction(outcome.probability))}
                    for outcome in answer.outcomes
                ],
                "figures": [{"name": f.name, "value": str(f.value)} for f in answer.figures],
                "inputs": dict(answer.inputs),
                "parameters": [
                    {name: getattr(field, name) for name in names}
                    | {"choices": [choice.value for choice in field.choices]}
                    for field in odds.question_of(rule).inputs
                ],
            }
        )


class PlannedTask(shapes.Named):
    cost = s.FloatField()
    chosen = s.IntegerField()
    most = s.IntegerField(help_text="How many the points buy, if they buy nothing else.")
    more = s.IntegerField(help_text="How many more fit in this plan.")


class Plan(shapes.Shape):
    force = s.CharField(allow_null=True, help_text="The force's name.")
    path = s.CharField(allow_null=True)
    cost_type = s.CharField()
    points = s.FloatField()
    spent = s.FloatField()
    left = s.FloatField(help_text="Below 0 if the plan does not fit.")
    fits = s.BooleanField()
    tasks = PlannedTask(many=True)


class Plans(shapes.Shape):
    plans = Plan(many=True)


class PlanOptions(ReleaseOptions):
    points = shapes.optional_text("The pool, such as 8 or 3.5.")


class PlanQuestion(shapes.Shape):
    roster = shapes.Roster()
    tasks = s.DictField(child=s.IntegerField(), required=False, help_text="By the rule's key.")


def _plan_json(data: GameData, plan: EnginePlan, force: Any = None, path: Any = None) -> Any:
    figures: dict[str, Decimal] = {"points": plan.points, "spent": plan.spent, "left": plan.left}
    return {
        "force": force,
        "path": path,
        "cost_type": data.cost_names.get(plan.cost_type, plan.cost_type),
        **{name: json_number(value) for name, value in figures.items()},
        "fits": plan.fits,
        "tasks": [
            {"key": line.rule.key, "name": line.task.name, "cost": json_number(line.task.cost)}
            | {"chosen": line.chosen, "most": line.most, "more": line.more}
            for line in plan.lines
        ],
    }


class PlannerView(ReleaseDataView):
    @cacheable(
        "Plan tasks from a pool of points", Plans, PlanOptions, _any_names("tasks", "integer")
    )
    def get(self, request: Request, slug: str) -> Response:
        """Give each task as a parameter named by its rule's key, such as `e40.lay-wire=2`."""
        inputs = request.query_params.dict()
        data = index_for(slug, str(inputs.pop("release", ""))).data
        rules, points = tasks_of(data), pool_of(str(inputs.pop("points", "")))
        found = plans(rules, dict.fromkeys(data.cost_types, points), chosen_tasks(rules, inputs))
        return Response({"plans": [_plan_json(data, plan) for plan in found]})

    @documented(
        "Plan tasks for each force of a roster",
        Plans,
        request=PlanQuestion,
        examples=[examples.sent("Lay wire, in epic-40k", examples.PLAN)],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Forces never share points, so the same tasks are tried on each."""
        index_for(slug)
        body = request.data if isinstance(request.data, dict) else {}
        if not isinstance(wanted := body.get("tasks", {}), dict):
            raise Refusal("invalid_request", _("This must be an object."), "tasks")
        checked = check_upload(read_roster(body.get("roster")), slug=slug)
        rules, tree = tasks_of(checked.data), checked.report.tree
        chosen = chosen_tasks(rules, wanted)
        found = [
            _plan_json(checked.data, plan, label_of(force), force.path)
            for force in tree.root.forces_inside(nested=True)
            for plan in plans(rules, tree.total(force), chosen)
        ]
        return Response({"plans": found})
