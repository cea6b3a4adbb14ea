"""The pages of one unit, of a faction's units, and of units side by side."""

from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from armybuilder.builder.page import Context
from armybuilder.builder.panes.stats import build_stat_tables
from armybuilder.checking.advice import format_price, format_price_change
from armybuilder.checking.cards import Card, members_of
from armybuilder.common.formatting import shorten_faction_name
from armybuilder.common.http import HtmxRequest
from armybuilder.datasheets.sheets import Datasheet, SheetOption, find_datasheet
from armybuilder.datasheets.table_page import build_table_context
from armybuilder.games.index import GameIndex, index_of
from armybuilder.games.links import Links
from armybuilder.games.odds import fill_inputs
from armybuilder.games.views import find_game_and_release
from rules.engine.editing import natural_sort_key
from rules.engine.evaluation import title_of
from rules.engine.model import Rule
from rules.errors import Refusal

MAX_COMPARED = 4
MAX_PRICES = 6  # With more, only those of the smallest and largest size are shown.


def _read_request(request: HttpRequest, slug: str) -> tuple[GameIndex, Links, list[str]]:
    """Return the index, the maker of links, and the key of the faction named or else of all."""
    game, release_id = find_game_and_release(request, slug)
    index = index_of(release_id)
    wanted = request.GET.get("faction", "")
    keys = [heading.key for heading in index.data.playable if wanted in ("", heading.key)]
    if not keys:
        raise Refusal("not_found", _("The game has no such faction."))
    return index, Links(game, request.GET.get("release", "")), keys


def _build_card(card: Card, links: Links) -> Context:
    members = list(members_of(card.node))

    def url_of(rule: Rule) -> str:
        return links.rule_url(rule.key, **fill_inputs(rule, card.profiles, members))

    return {
        "card": card,
        "name": title_of(card.node),
        "tables": build_stat_tables(card, links.rule_url),
        "rules": [{"name": r.name, "url": url_of(r), "odds": r.odds} for r in card.rules],
    }


def _build_sheet(sheet: Datasheet, links: Links) -> Context:
    return {
        "name": sheet.name,
        "key": sheet.unit.key,
        "url": links.unit_url(sheet.unit),
        "price": format_price(sheet.index.data, sheet.costs),
        "parts": [node for node in sheet.node.children if node.option.type == "model"],
        "cards": [_build_card(card, links) for card in sheet.cards],
    }


def _list_prices(sheet: Datasheet) -> list[Context]:
    """Return each price that the unit can have, with the fewest and most models that it buys."""
    main, prices = sheet.index.data.main_cost_type, []
    for _cost, same in groupby(sheet.sizes, lambda size: size.costs.get(main)):
        sizes = list(same)
        price = format_price(sheet.index.data, sizes[0].costs)
        prices.append({"fewest": sizes[0].models, "most": sizes[-1].models, "price": price})
    return prices if len(prices) <= MAX_PRICES else [prices[0], prices[-1]]


def _build_option(option: SheetOption, sheet: Datasheet, links: Links) -> Context:
    price = format_price_change(sheet.index.data, option.costs)
    return _build_card(option.card, links) | {"option": option, "price": price}


@require_safe
@vary_on_headers("HX-Request")
def datasheet(request: HtmxRequest, slug: str, unit_key: str) -> HttpResponse:
    index, links, faction_keys = _read_request(request, slug)
    sheet = find_datasheet(index, unit_key, faction_keys)
    related = (
        (_("Can be led by"), sheet.led_by),
        (_("Can join"), sheet.leads),
        (_("Can be carried by"), sheet.carried_by),
        (_("Can carry"), sheet.carries),
    )
    context = {
        "game": links.game,
        "faction_name": shorten_faction_name(sheet.unit.faction.name),
        "prices": _list_prices(sheet),
        "faction_url": links.url("datasheets:units", faction=sheet.unit.faction.key),
        "sheet": _build_sheet(sheet, links),
        "groups": [
            (name, [_build_option(option, sheet, links) for option in options])
            for name, options in groupby(sheet.options, lambda option: option.group)
        ],
        "related": [
            (title, sorted((unit.entry.name, links.unit_url(unit)) for unit in units))
            for title, units in related
            if units
        ],
        "matchup_urls": {s: links.matchup_url(s, sheet.unit) for s in ("attacker", "target")}
        if index.data.companion.attacks
        else None,
        "in_place": bool(request.htmx),
    }
    return render(request, f"datasheets/{'body' if request.htmx else 'unit'}.html", context)


@require_safe
def compare(request: HttpRequest, slug: str) -> HttpResponse:
    index, links, faction_keys = _read_request(request, slug)
    keys = list(dict.fromkeys(request.GET.getlist("unit")))
    sheets = [find_datasheet(index, key, faction_keys) for key in keys[:MAX_COMPARED]]
    columns = [_build_sheet(sheet, links) for sheet in sheets]
    tables = [[table for card in each["cards"] for table in card["tables"]] for each in columns]
    in_order = sorted((table for own in tables for table in own), key=lambda t: t["is_prose"])
    context = {
        "game": links.game,
        "faction_url": links.url("datasheets:units", faction=faction_keys[0]),
        "sheets": columns,
        "rows": [
            [[table for table in own if table["name"] == name] for own in tables]
            for name in dict.fromkeys(table["name"] for table in in_order)
        ],
        "has_too_many": len(keys) > MAX_COMPARED,
    }
    return render(request, "datasheets/compare.html", context)


@require_safe
def browse(request: HttpRequest, slug: str) -> HttpResponse:
    index, links, faction_keys = _read_request(request, slug)
    context: Context = {"game": links.game, "release": links.release}
    if len(faction_keys) == 1:
        faction, has_others = index.faction(faction_keys[0]), len(index.data.playable) > 1
        context |= build_table_context(request.GET, faction, links) | {
            "faction": faction,
            "faction_name": shorten_faction_name(faction.name),
            "back_url": links.url("datasheets:units" if has_others else "builder:game"),
        }
    else:
        context["factions"] = [
            (heading.name, links.url("datasheets:units", faction=heading.key))
            for heading in sorted(index.data.playable, key=lambda f: natural_sort_key(f.name))
        ]
    return render(request, "datasheets/units.html", context)
