"""Games, and their factions, units, upgrades and rules."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import filters
from armybuilder.api.lookup import (
    find_faction_keys,
    find_index,
    find_published_game,
    find_rule_index,
    find_unit_key,
)
from armybuilder.api.openapi import describe_cacheable
from armybuilder.api.renderers import FastJSONRenderer
from armybuilder.api.serializers.datasheets import DatasheetSerializer
from armybuilder.api.serializers.games import (
    FactionSerializer,
    GameDetailSerializer,
    GameQuery,
    GameSerializer,
    ReleaseQuery,
    SearchQuery,
)
from armybuilder.api.serializers.rules import RuleDetailSerializer, RuleQuery, RuleSerializer
from armybuilder.api.serializers.units import (
    DatasheetQuery,
    UnitSerializer,
    UnitsQuery,
    UnitSummarySerializer,
    UpgradeQuery,
    UpgradeSerializer,
    kind_of,
)
from armybuilder.api.spooling import spool_page
from armybuilder.api.throttling import Throttle
from armybuilder.api.views.base import DataView, ReleaseDataView
from armybuilder.datasheets.sheets import find_datasheet
from armybuilder.games.lookup import published_games

BYTES_PER_REQUEST = 250_000  # Of a page of units, as the rate limit counts it.
_UNITS = PolymorphicProxySerializer(
    component_name="ListedUnit",
    serializers=[UnitSerializer, UnitSummarySerializer],
    resource_type_field_name=None,
    many=True,
)


class GamesView(DataView):
    queryset = published_games()
    filter_backends, filterset_class = filters.BACKENDS, filters.GameFilter

    @describe_cacheable("List the games", GameSerializer(many=True), GameQuery, filters=True)
    def get(self, request: Request) -> Response:
        games = self.get_queryset().filter(**self.read_query(GameQuery))
        return self.respond_with_page(GameSerializer, self.filter_queryset(games))


class GameView(DataView):
    @describe_cacheable("Read a game, with its example rosters", GameDetailSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return self.respond(GameDetailSerializer, find_published_game(slug))


class FactionsView(ReleaseDataView):
    @describe_cacheable("List a game's factions", FactionSerializer(many=True), SearchQuery)
    def get(self, request: Request, slug: str) -> Response:
        query = self.read_query(SearchQuery)
        index = find_index(slug, query.get("release", ""))
        headings = index.data.factions_by_name.search(query.get("search", ""))
        return self.respond_with_page(FactionSerializer, headings, index=index)


class UnitsView(ReleaseDataView):
    renderer_classes = (FastJSONRenderer,)
    request_cost = 1

    @describe_cacheable("List a game's units", _UNITS, UnitsQuery)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        """Prefer `detail=false`, then one datasheet. Each 250 kB counts as another request."""
        query = self.read_query(UnitsQuery)
        index = find_index(slug, query.get("release", ""))
        keys = find_faction_keys(index.data, query.get("faction", ""))
        found = index.unit_names.search(query.get("search", ""))
        units: Any = [unit for unit in found if unit.faction.key in keys]
        writer = (UnitSerializer if query["detail"] else UnitSummarySerializer)()
        items = map(writer.to_representation, self.paginate_queryset(units) or ())
        response = spool_page(self.get_paginated_response([]).data["next"], items)
        self.request_cost = int(response["Content-Length"]) // BYTES_PER_REQUEST
        if self.request_cost:
            Throttle().allow_request(request, self)  # The work is done, so the next one waits.
        return response


class DatasheetView(ReleaseDataView):
    @describe_cacheable("Read a unit's datasheet", DatasheetSerializer, DatasheetQuery)
    def get(self, request: Request, slug: str, unit_key: str) -> Response:
        query = self.read_query(DatasheetQuery)
        index = find_index(slug, query.get("release", ""))
        keys = find_faction_keys(index.data, query.get("faction", ""))
        sheet = find_datasheet(index, find_unit_key(index, unit_key, keys), keys)
        return self.respond(DatasheetSerializer, sheet, data=index.data)


class UpgradesView(ReleaseDataView):
    renderer_classes = (FastJSONRenderer,)

    @describe_cacheable("List a game's upgrades", UpgradeSerializer(many=True), UpgradeQuery)
    def get(self, request: Request, slug: str) -> Response:
        query = self.read_query(UpgradeQuery)
        index = find_index(slug, query.get("release", ""))
        catalogues = set(index.data.headings)
        if wanted := query.get("faction"):
            factions = map(index.faction, find_faction_keys(index.data, wanted))
            catalogues = {source.catalogue.key for each in factions for source in each.indexes}
        upgrades = [
            item
            for item in index.upgrade_names.search(query.get("search", ""))
            if query.get("kind") in (None, kind_of(item.entry))
            if item.catalogue.key in catalogues
        ]
        return self.respond_with_page(UpgradeSerializer, upgrades, index=index)


class RulesView(ReleaseDataView):
    @describe_cacheable("Search a game's rules", RuleSerializer(many=True), RuleQuery)
    def get(self, request: Request, slug: str) -> Response:
        query = self.read_query(RuleQuery)
        index = find_rule_index(slug, query.pop("release", ""))
        tags = (query.pop("tag", ""),)
        return self.respond_with_page(RuleSerializer, index.search(tags=tags, **query))


class RuleView(ReleaseDataView):
    @describe_cacheable(
        "Read a rule, with the units that have it", RuleDetailSerializer, ReleaseQuery
    )
    def get(self, request: Request, slug: str, key: str) -> Response:
        index = find_rule_index(slug, self.read_query(ReleaseQuery).get("release", ""))
        return self.respond(RuleDetailSerializer, index.find(key), index=index)
