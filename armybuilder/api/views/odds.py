"""A rule's exact odds."""

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.lookup import find_rule_index
from armybuilder.api.openapi import describe_cacheable, free_form_query
from armybuilder.api.serializers.games import ReleaseQuery
from armybuilder.api.serializers.odds import OddsSerializer
from armybuilder.api.views.base import ReleaseDataView
from armybuilder.games import odds


class OddsView(ReleaseDataView):
    @describe_cacheable(
        "Work out a rule's exact odds",
        OddsSerializer,
        ReleaseQuery,
        free_form_query("inputs", "string"),
    )
    def get(self, request: Request, slug: str, key: str) -> Response:
        """Each rule has its own inputs, which default to the simplest case."""
        inputs = {name: str(value) for name, value in request.query_params.items()}
        rule = find_rule_index(slug, inputs.pop("release", "")).find(key).rule
        return self.respond(OddsSerializer, odds.calculate_odds(rule, inputs), rule=rule)
