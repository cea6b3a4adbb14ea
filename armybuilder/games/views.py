"""A game's rule index, and the page of each rule."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from armybuilder.common.http import HtmxRequest
from armybuilder.games.links import Links
from armybuilder.games.lookup import find_release, published_games
from armybuilder.games.odds_page import build_odds_context
from armybuilder.games.rule_index import RuleIndex, rule_index_of
from armybuilder.games.rule_links import link_rules, rule_names_of
from armybuilder.games.rule_units import RuleUnit
from rules.models import Game, maintained_games
from rules.models import Rule as RuleRow
from units.formats.files.text import make_storable

MAX_UNITS_IN_VIEW = 60  # With more on a rule's page, each faction's are folded away.


def find_game_and_release(request: HttpRequest, slug: str) -> tuple[Game, str]:
    """Return the game and the id of the release asked for. A maintainer may ask for a draft."""
    release_id = make_storable(request.GET.get("release", ""))
    if release_id:
        own = maintained_games(request.user).filter(slug=slug, releases=release_id)
        if game := own.first():
            return game, release_id
    game = get_object_or_404(published_games(), slug=slug)
    return game, find_release(game, release_id)


@require_safe
def rule_index(request: HttpRequest, slug: str) -> HttpResponse:
    game, release_id = find_game_and_release(request, slug)
    index = rule_index_of(release_id)
    query = request.GET
    chosen = {
        "search": query.get("q", ""),
        "kind": query.get("kind", ""),
        "status": query.get("status", ""),
    }
    tags = tuple(query.getlist("tag"))
    found = index.search(tags=tags, **chosen)
    context = {
        "game": game,
        "rules": Paginator(found, 100).get_page(query.get("page")),
        "chosen": chosen,
        "chosen_tags": tags,
        "tags": index.tags.items(),
        "kinds": _list_choices_in_use(index, "kind", RuleRow.Kind.choices),
        "statuses": _list_choices_in_use(index, "status", RuleRow.Status.choices),
    }
    return render(request, "games/rules.html", context)


def _list_choices_in_use(index: RuleIndex, field: str, choices: list[Any]) -> list[Any]:
    """Return the choices that some rule has, or none if there is nothing to choose between."""
    used = {getattr(item.rule, field) for item in index.by_key.values()}
    return [choice for choice in choices if choice[0] in used] if len(used) > 1 else []


def _link_units(index: RuleIndex, links: Links, units: Iterable[RuleUnit]) -> list[tuple[str, str]]:
    """Return each unit's name in order, with the URL of its datasheet or "" if it has none."""
    urls = {u.name: links.unit_url(u) if index.units.has_datasheet(u) else "" for u in units}
    return sorted(urls.items())


@require_safe
@vary_on_headers("HX-Request")
def rule_page(request: HtmxRequest, slug: str, key: str) -> HttpResponse:
    game, release_id = find_game_and_release(request, slug)
    index = rule_index_of(release_id)
    item = index.find(key)
    in_place = bool(request.htmx)
    context = {"game": game, "item": item, "rule": item.rule, "in_place": in_place}
    faction = index.data.faction(item.catalogue.key)
    assert faction
    links = Links(game, request.GET.get("release", ""))

    def url_of(other: str) -> str:
        return "" if other == key else links.rule_url(other)

    context["text"] = link_rules(item.rule.text, rule_names_of(faction), url_of)
    context |= build_odds_context(item.rule, request.GET) if item.rule.odds else {}
    if not in_place:
        units = index.units.find(key)
        context["is_folded"] = len(units) > MAX_UNITS_IN_VIEW
        context["units"] = [
            (name, _link_units(index, links, own))
            for name, own in groupby(units, lambda unit: unit.faction.name)
        ]
    template = "games/rule_body.html" if in_place else "games/rule.html"
    return render(request, template, context, status=400 if "odds_error" in context else 200)
