"""The task planner."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples
from armybuilder.api.lookup import find_index
from armybuilder.api.openapi import describe, describe_cacheable, free_form_query
from armybuilder.api.serializers.planner import (
    ForcePlan,
    PlanQuery,
    PlanQuestionSerializer,
    PlansSerializer,
)
from armybuilder.api.views.base import ReleaseDataView
from armybuilder.checking.services import check_upload
from armybuilder.games.planner import parse_points, parse_tasks, tasks_of
from rules.engine.evaluation import label_of, plan_tasks
from rules.errors import Refusal
from units.formats.rosters.roster_json import read_roster


class PlannerView(ReleaseDataView):
    @describe_cacheable(
        "Plan tasks from a pool of points",
        PlansSerializer,
        PlanQuery,
        free_form_query("tasks", "integer"),
    )
    def get(self, request: Request, slug: str) -> Response:
        """Give each task as a parameter named by its rule's key, such as `e40.lay-wire=2`."""
        inputs = request.query_params.dict()
        data = find_index(slug, str(inputs.pop("release", ""))).data
        rules, points = tasks_of(data), parse_points(str(inputs.pop("points", "")))
        found = plan_tasks(
            rules, dict.fromkeys(data.cost_types, points), parse_tasks(rules, inputs)
        )
        return self.respond(PlansSerializer, [ForcePlan(data, plan) for plan in found])

    @describe(
        "Plan tasks for each force of a roster",
        PlansSerializer,
        request=PlanQuestionSerializer,
        examples=[examples.request_example("Lay wire, in epic-40k", examples.PLAN)],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Forces never share points, so the same tasks are tried on each."""
        find_index(slug)
        body = request.data if isinstance(request.data, dict) else {}
        if not isinstance(wanted := body.get("tasks", {}), dict):
            raise Refusal("invalid_request", _("This must be an object."), "tasks")
        checked = check_upload(read_roster(body.get("roster")), slug=slug)
        rules, tree = tasks_of(checked.data), checked.report.tree
        chosen = parse_tasks(rules, wanted)
        found = [
            ForcePlan(checked.data, plan, label_of(force), force.path)
            for force in tree.root.forces_inside(nested=True)
            for plan in plan_tasks(rules, tree.total(force), chosen)
        ]
        return self.respond(PlansSerializer, found)
