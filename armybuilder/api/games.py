"""Published game data."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import filters, game_json, shapes
from armybuilder.api.base import DataView, ReleaseDataView, cacheable, options_of
from armybuilder.games.index import GameIndex, index_of
from armybuilder.games.lookup import find_game, find_release, published_games
from rules.engine.model import GameData, fold
from rules.errors import Refusal
from rules.models import Game, Rule
from units.models import Entry


class GameOptions(shapes.Shape):
    built_in = s.BooleanField(required=False)


class ReleaseOptions(shapes.Shape):
    release = shapes.optional_text("The default is the game's current release.")


class SearchOptions(ReleaseOptions):
    search = shapes.optional_text("Words that must all occur.")


class UnitOptions(SearchOptions):
    faction = shapes.optional_text("A key or a name.")


class UpgradeOptions(UnitOptions):
    kind = s.ChoiceField(Entry.Kind.values, required=False)


class RuleOptions(SearchOptions):
    kind = s.ChoiceField(Rule.Kind.values, required=False)
    status = s.ChoiceField(Rule.Status.values, required=False)
    tag = shapes.optional_text("Such as a nation or a theatre.")


def index_for(slug: str, release: str = "") -> GameIndex:
    try:
        return index_of(find_release(find_game(slug), release))
    except Refusal as refusal:
        raise Refusal("not_found", refusal.message) from None


def published_game(slug: str) -> Game:
    index_for(slug)
    return find_game(slug)


def factions_named(data: GameData, wanted: str) -> list[str]:
    """The keys of those with this key or name, or of all if none is wanted."""
    keys = [h.key for h in data.playable if wanted in ("", h.key) or fold(wanted) == fold(h.name)]
    if wanted and not keys:
        message = _("The game has no such faction. It has: %(names)s.")
        names = ", ".join(heading.name for heading in data.playable)
        raise Refusal("unknown_faction", message % {"names": names}, "faction")
    return keys


class GamesView(DataView):
    queryset = published_games()
    filter_backends, filterset_class = filters.BACKENDS, filters.GameFilter

    @cacheable("List the games", game_json.Game(many=True), GameOptions, filters=True)
    def get(self, request: Request) -> Response:
        found = self.get_queryset().filter(**options_of(request, GameOptions))
        return self.page(self.filter_queryset(found), game_json.game)


class GameView(DataView):
    @cacheable("Read a game, with its example rosters", game_json.GameDetail)
    def get(self, request: Request, slug: str) -> Response:
        return Response(game_json.game_detail(published_game(slug)))


class FactionsView(ReleaseDataView):
    @cacheable("List a game's factions", game_json.Faction(many=True), SearchOptions)
    def get(self, request: Request, slug: str) -> Response:
        options = options_of(request, SearchOptions)
        index = index_for(slug, options.get("release", ""))
        found = [h for h in index.data.playable if _matches(options, h.name)]
        return self.page(found, lambda heading: game_json.faction(index.faction(heading.key)))


class UnitsView(ReleaseDataView):
    @cacheable("List a game's units", game_json.Unit(many=True), UnitOptions)
    def get(self, request: Request, slug: str) -> Response:
        options = options_of(request, UnitOptions)
        index = index_for(slug, options.get("release", ""))
        keys = factions_named(index.data, options.get("faction", ""))
        found = [
            u for u in index.units if u.faction.key in keys and _matches(options, u.entry.name)
        ]
        return self.page(found, game_json.unit)


class UpgradesView(ReleaseDataView):
    @cacheable("List a game's upgrades", game_json.Upgrade(many=True), UpgradeOptions)
    def get(self, request: Request, slug: str) -> Response:
        options = options_of(request, UpgradeOptions)
        index = index_for(slug, options.get("release", ""))
        seen = set(index.data.headings)
        if faction := options.get("faction"):
            named = map(index.faction, factions_named(index.data, faction))
            seen = {source.catalogue.key for each in named for source in each.indexes}
        found = [
            item
            for item in index.upgrades
            if options.get("kind") in (None, game_json.kind_of(item.entry))
            if item.catalogue.key in seen and _matches(options, item.entry.name)
        ]
        return self.page(found, lambda item: game_json.upgrade(index, item))


class RulesView(ReleaseDataView):
    @cacheable("Search a game's rules", game_json.Rule(many=True), RuleOptions)
    def get(self, request: Request, slug: str) -> Response:
        options = options_of(request, RuleOptions)
        index = index_for(slug, options.pop("release", ""))
        tags = (options.pop("tag", ""),)
        return self.page(index.search_rules(tags=tags, **options), game_json.rule)


class RuleView(ReleaseDataView):
    @cacheable("Read a rule, with the units that have it", game_json.RuleDetail, ReleaseOptions)
    def get(self, request: Request, slug: str, key: str) -> Response:
        index = index_for(slug, options_of(request, ReleaseOptions).get("release", ""))
        return Response(game_json.rule_detail(index, key))


def _matches(options: dict[str, Any], name: str) -> bool:
    return all(word in fold(name) for word in fold(options.get("search", "")).split())
