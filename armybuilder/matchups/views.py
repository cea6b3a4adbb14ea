"""The pages: two datasheets as a chart, two lists as a table, and one of its pairs as a chart."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.page import Context
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.addresses import UUID_PATTERN
from armybuilder.common.errors import status_of
from armybuilder.common.forms import MAX_NAME
from armybuilder.common.http import PAGE_METHODS
from armybuilder.common.ratelimit import throttle_like_api
from armybuilder.events.models import Event
from armybuilder.games.index import UNIT_TYPES
from armybuilder.games.lookup import find_release, published_games
from armybuilder.games.odds_page import describe_input
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.matchups import services
from armybuilder.matchups.pair_page import build_pair_context
from armybuilder.matchups.table_page import MEASURES, build_table_context, name_units
from armybuilder.matchups.units import ListedUnit
from armybuilder.sharing.services import find_share
from rules.engine.editing import Edit, natural_sort_key
from rules.engine.model import GameData
from rules.errors import Refusal
from rules.odds import Value
from rules.odds.attacks import Procedure
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_roster_text
from units.services.releases import load_release

_LIST_ID = re.compile(UUID_PATTERN)
_SHARE_LINK = re.compile(r"(?:.*/s/)?([\w-]+)(?:[/?#].*)?", re.ASCII)


def _read_situation(request: HttpRequest, procedure: Procedure) -> dict[str, Value]:
    given = {item.name: request.GET.get(item.name) for item in procedure.switches}
    return services.read_situation(procedure, given)


def _describe_switches(procedure: Procedure, situation: Mapping[str, Value]) -> Context:
    inputs = [describe_input(item, situation) for item in procedure.switches]
    return {"procedure": procedure, "inputs": inputs}


def _work_out_pair(
    request: HttpRequest,
    data: GameData,
    procedure: Procedure,
    attacker: ListedUnit | None,
    target: ListedUnit | None,
) -> Context:
    """Return the context of the switches and, once both units are chosen, of their matchup."""
    situation = _read_situation(request, procedure)
    context = _describe_switches(procedure, situation)
    context["cost_name"] = data.main_cost_name
    if attacker and target:
        [[pair]] = services.work_out_pairs(procedure, [attacker], [target], situation)
        context |= build_pair_context(pair)
    return context


@require_safe
def pair(request: HttpRequest, slug: str) -> HttpResponse:
    """Show one datasheet attacking another, each at its default size and wargear."""
    game = get_object_or_404(published_games(), slug=slug)
    data = load_release(find_release(game, request.GET.get("release", "")))
    procedure = services.find_procedure(game, data)
    attacker, target = (
        _pick_datasheet(request, data, procedure, s) for s in ("attacker", "target")
    )
    swapped = request.GET.copy()
    for one, other in (("attacker", "target"), ("target", "attacker")):
        for suffix in ("", "_faction"):
            swapped[one + suffix] = request.GET.get(other + suffix, "")
    context = {
        "game": game,
        "factions": _group_factions(data),
        "pickers": [attacker, target],
        "kept": {name: request.GET[name] for name in ["release"] if name in request.GET},
        "swap_url": f"?{swapped.urlencode()}",
    }
    context |= _work_out_pair(request, data, procedure, attacker["unit"], target["unit"])
    return render(request, "matchups/pair.html", context)


def _group_factions(data: GameData) -> dict[str, list[tuple[str, str]]]:
    """Return the factions' keys and short names, under the families that their names start with."""
    families: dict[str, list[tuple[str, str]]] = {}
    for faction in sorted(data.playable, key=lambda each: natural_sort_key(each.name)):
        family, _dash, name = faction.name.rpartition(" - ")
        families.setdefault(family, []).append((faction.key, name))
    return families


def _pick_datasheet(
    request: HttpRequest, data: GameData, procedure: Procedure, side: str
) -> Context:
    """Return one side's menu of units, and the unit that the address names, if it is there."""
    faction_key, key = request.GET.get(f"{side}_faction", ""), request.GET.get(side, "")
    is_playable = any(heading.key == faction_key for heading in data.playable)
    faction = data.faction(faction_key) if is_playable else None
    options = list(faction.root.choices()) if faction else []
    names = {o.key: o.entry.name for o in options if o.type in UNIT_TYPES or o.key == key}
    chosen = next((option for option in options if option.key == key), None)
    unit = services.read_default_unit(procedure, chosen) if chosen else None
    choices = sorted(names.items(), key=lambda choice: natural_sort_key(choice[1]))
    return {"side": side, "faction": faction_key, "key": key, "choices": choices, "unit": unit}


@dataclass(frozen=True, slots=True)
class PageLinks:
    """Where the pages of two lists lead."""

    back: ArmyList | Event  # Where they were opened from.
    choose: str  # The page that chooses other lists.
    table: str
    pair: str


@dataclass(frozen=True, slots=True)
class TwoLists:
    """Two lists, with the one that attacks first."""

    links: PageLinks
    names: list[str]
    data: GameData
    procedure: Procedure
    attackers: list[ListedUnit]
    targets: list[ListedUnit]
    kept: dict[str, str]  # The query parameters that name them.
    unread: list[str]  # The names of those with parts that the game data does not have.

    @property
    def swapped(self) -> dict[str, str]:
        return self.kept | {"attacking": "theirs" if self.kept["attacking"] == "mine" else "mine"}


def _open_lists(request: HttpRequest, mine: ArmyList) -> TwoLists:
    """Open the list that `against` names: one of the player's by its id, or a shared one."""
    throttle_like_api(request)
    named = make_storable(request.GET.get("against", "")).strip()[:500]
    if list_id := _LIST_ID.search(named):
        against, other = list_id[0], lists.get_own_list(owner_of(request), UUID(list_id[0]))
    elif link := _SHARE_LINK.fullmatch(named):
        against, other = link[1], find_share(link[1]).army
    else:
        raise Refusal("invalid_input", _("That is not a link to a shared list."))
    table_url = reverse("matchups:table", args=[mine.pk])
    links = PageLinks(mine, table_url, table_url, reverse("matchups:list-pair", args=[mine.pk]))
    named_lists = [(a.name or _("Unnamed list"), lists.check_list(a)) for a in (mine, other)]
    return build_two_lists(request, links, named_lists, {"against": against})


def build_two_lists(
    request: HttpRequest,
    links: PageLinks,
    named_lists: list[tuple[str, CheckedRoster]],
    kept: dict[str, str],
) -> TwoLists:
    """Set two lists against each other. The first attacks, unless the address says otherwise."""
    attacking = "theirs" if request.GET.get("attacking") == "theirs" else "mine"
    (name, one), (other_name, other) = named_lists[:: 1 if attacking == "mine" else -1]
    unread = [each for each, checked in named_lists if checked.report.unmatched]
    sides, kept = services.read_sides(one, other), kept | {"attacking": attacking}
    return TwoLists(links, [name, other_name], one.data, *sides, kept, unread)


@never_cache
@require_http_methods(PAGE_METHODS)
def table(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Show every pair of the player's list and another, or ask which other."""
    mine = lists.get_own_list(owner_of(request), list_id)
    services.find_procedure(mine.game, load_release(mine.release_id))
    try:
        if request.method == "POST":
            return _save_pasted_list(request, mine)
        if request.GET.get("against"):
            return render_table(request, _open_lists(request, mine))
    except Refusal as refusal:
        return _render_opponents(request, mine, refusal)
    return _render_opponents(request, mine)


def _render_opponents(
    request: HttpRequest, mine: ArmyList, refusal: Refusal | None = None
) -> HttpResponse:
    others = lists.lists_of(owner_of(request)).filter(game=mine.game).exclude(pk=mine.pk)
    text = make_storable(request.POST.get("text", ""))
    context = {"mine": mine, "others": others, "refusal": refusal, "text": text}
    status = status_of(refusal) if refusal else 200
    return render(request, "matchups/opponents.html", context, status=status)


def _save_pasted_list(request: HttpRequest, mine: ArmyList) -> HttpResponse:
    """Save the opponent's list among the player's, so that the table has an address."""
    throttle_like_api(request)
    upload = read_roster_text(make_storable(request.POST.get("text", "")))
    checked = lists.prepare_upload(upload, mine.game.slug)
    army = lists.create_list(owner_of(request), checked, _("Pasted as text")).army
    if army.name == mine.game.name and army.factions:  # The text gave it no name.
        naming = Edit("describe", name=army.factions[:MAX_NAME])
        army = lists.edit_list(owner_of(request), army.pk, [naming], seen=army.version).army
    messages.success(request, _("“%(name)s” is saved in My lists.") % {"name": army.name})
    for doubt in checked.file_doubts:
        messages.warning(request, doubt)
    return redirect(f"{request.path}?against={army.pk}")


def render_table(request: HttpRequest, sides: TwoLists) -> HttpResponse:
    situation = _read_situation(request, sides.procedure)
    show = shown if (shown := request.GET.get("show", "")) in MEASURES else next(iter(MEASURES))
    defaults = sides.procedure.read_situation({})
    changed = {name: value for name, value in situation.items() if value != defaults[name]}

    def url_of(pair: services.Pair) -> str:
        ids = {"attacker": pair.attacker.id, "target": pair.target.id}
        return f"{sides.links.pair}?{urlencode(sides.kept | ids | changed | {'show': show})}"

    context = _describe_switches(sides.procedure, situation) | {
        "sides": sides,
        "kept": sides.kept,
        "measures": MEASURES,
        "show": show,
        "measure": MEASURES[show],
        "swap_url": f"?{urlencode(sides.swapped | changed | {'show': show})}",
    }
    if sides.attackers and sides.targets:
        pairs = services.work_out_pairs(sides.procedure, sides.attackers, sides.targets, situation)
        context |= build_table_context(pairs, MEASURES[show], url_of)
    return render(request, "matchups/table.html", context)


@never_cache
@require_safe
def list_pair(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Show one unit of a list attacking one of another."""
    mine = lists.get_own_list(owner_of(request), list_id)
    return render_pair(request, _open_lists(request, mine))


def render_pair(request: HttpRequest, sides: TwoLists) -> HttpResponse:
    attacker = _pick_listed(request, "attacker", sides.attackers)
    target = _pick_listed(request, "target", sides.targets)
    query = {name: request.GET[name] for name in request.GET if name not in ("attacker", "target")}
    ids = {"attacker": target["key"], "target": attacker["key"]}
    context = {
        "sides": sides,
        "pickers": [attacker, target],
        "kept": sides.kept | {"show": request.GET.get("show", "")},
        "table_url": f"{sides.links.table}?{urlencode(query)}",
        "swap_url": f"?{urlencode(query | sides.swapped | ids)}",
    }
    context |= _work_out_pair(
        request, sides.data, sides.procedure, attacker["unit"], target["unit"]
    )
    return render(request, "matchups/pair.html", context)


def _pick_listed(request: HttpRequest, side: str, units: list[ListedUnit]) -> Context:
    key = request.GET.get(side, "")
    unit = next((each for each in units if key in (each.id, *each.leader_ids)), None)
    choices = list(zip((each.id for each in units), name_units(units), strict=True))
    return {"side": side, "key": unit.id if unit else "", "choices": choices, "unit": unit}


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    """Ask which of the visitor's lists to set against a shared one."""
    share = find_share(token)
    own = lists.lists_of(owner_of(request)).filter(game=share.army.game)
    return render(request, "matchups/shared.html", {"share": share, "own": own})
