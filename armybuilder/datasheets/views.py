"""The pages of one unit, of a faction's units, and of units side by side."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from armybuilder.builder.page import Context
from armybuilder.builder.panes.stats import build_stat_tables
from armybuilder.checking.advice import format_price_change
from armybuilder.checking.cards import Card
from armybuilder.common.http import HtmxRequest
from armybuilder.datasheets.browsing import UnitRow, choose_columns, number_in, rows_of
from armybuilder.datasheets.sheets import Datasheet, SheetOption, find_datasheet
from armybuilder.games.index import GameIndex
from armybuilder.games.views import find_game_and_index
from rules.engine.evaluation import title_of
from rules.engine.model import FactionData, Option
from rules.errors import Refusal
from rules.models import Game

MAX_COMPARED = 4


@dataclass(frozen=True, slots=True)
class _Links:
    """Makes addresses that stay in the release that the request named."""

    game: Game
    release: str

    def url(self, name: str, *keys: str, **query: str) -> str:
        query |= {"release": self.release} if self.release else {}
        path = reverse(name, args=[self.game.slug, *keys])
        return f"{path}?{urlencode(query)}" if query else path

    def rule_url(self, key: str) -> str:
        return self.url("games:rule", key)

    def unit_url(self, unit: Option) -> str:
        return self.url("datasheets:unit", unit.key, faction=unit.faction.key)


def _read_request(request: HttpRequest, slug: str) -> tuple[GameIndex, _Links, list[str]]:
    """Return the index, the maker of links, and the key of the faction named or else of all."""
    game, index = find_game_and_index(request, slug)
    wanted = request.GET.get("faction", "")
    keys = [heading.key for heading in index.data.playable if wanted in ("", heading.key)]
    if not keys:
        raise Refusal("not_found", _("The game has no such faction."))
    return index, _Links(game, request.GET.get("release", "")), keys


def _build_card(card: Card, links: _Links) -> Context:
    return {
        "card": card,
        "name": title_of(card.node),
        "tables": build_stat_tables(card, links.rule_url),
        "rules": [
            {"name": r.name, "url": links.rule_url(r.key), "odds": r.odds} for r in card.rules
        ],
    }


def _build_sheet(sheet: Datasheet, links: _Links) -> Context:
    return {
        "name": sheet.name,
        "key": sheet.unit.key,
        "url": links.unit_url(sheet.unit),
        "price": format_price_change(sheet.index.data, sheet.costs).lstrip("+"),
        "parts": [node for node in sheet.node.children if node.option.type == "model"],
        "cards": [_build_card(card, links) for card in sheet.cards],
    }


def _build_option(option: SheetOption, sheet: Datasheet, links: _Links) -> Context:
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
    )
    context = {
        "game": links.game,
        "faction": sheet.unit.faction,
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
        "has_matchups": bool(index.data.companion.attacks),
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
        context |= _build_table(request, index.faction(faction_keys[0]), links)
    else:
        context["factions"] = [
            (heading.name, links.url("datasheets:units", faction=heading.key))
            for heading in index.data.playable
        ]
    return render(request, "datasheets/units.html", context)


def _build_table(request: HttpRequest, faction: FactionData, links: _Links) -> Context:
    """Return a faction's units, filtered and sorted as the query says."""
    query, names = request.GET, rows_of(faction)
    rows = names.search(query.get("q", "")[:200])
    rows = [row for row in rows if query.get("category", "") in ("", row.category)]
    table_name, headings = choose_columns(rows)
    by = query.get("by", "") if query.get("by") in headings else ""

    def value_of(row: UnitRow) -> Decimal | None:
        return number_in(row.stat(table_name, by)) if by else row.price

    low, high = (number_in(query.get(name, "")) for name in ("from", "to"))
    if low is not None:
        rows = [row for row in rows if (value := value_of(row)) is not None and value >= low]
    if high is not None:
        rows = [row for row in rows if (value := value_of(row)) is not None and value <= high]
    if sign := {"up": 1, "down": -1}.get(query.get("order", "")):
        rows.sort(key=lambda row: (value_of(row) is None, sign * (value_of(row) or 0)))
    return {
        "faction": faction,
        "categories": sorted({row.category for row in names.filter("")} - {""}),
        "cost_name": faction.game.cost_names.get(faction.game.main_cost_type or "", ""),
        "headings": headings,
        "ticked": query.getlist("unit"),
        "ticked_elsewhere": sorted(set(query.getlist("unit")) - {row.unit.key for row in rows}),
        "rows": [
            (row, links.unit_url(row.unit), [row.stat(table_name, h) for h in headings])
            for row in rows
        ],
    }
