"""Repair, Finish my list and Surprise me: results shown as changes, and saved as one version."""

import secrets
from dataclasses import dataclass, replace
from urllib.parse import urlencode
from uuid import UUID

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.forms import read_edits
from armybuilder.builder.page import Context
from armybuilder.checking.completing import Completion, add_terms, complete_roster
from armybuilder.checking.differences import Difference, list_differences
from armybuilder.checking.services import CheckedRoster, check_upload, upload_of
from armybuilder.checking.terms import find_terms
from armybuilder.collection.services import count_owned_models
from armybuilder.common.http import PAGE_METHODS, read_posted_version
from armybuilder.common.ratelimit import caller_of
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from armybuilder.lists.services import SavedList
from rules.engine.advice import MAX_RESULTS, Wishes
from rules.engine.editing import apply_edits
from rules.engine.evaluation import Node, is_setup, label_of, limits_in_force
from rules.engine.model import FactionData
from units.formats.files.text import make_storable

MAX_WORDS = 50


@dataclass(frozen=True, slots=True)
class Query:
    """What a page's address asks for."""

    avoid: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    seed: int = 0
    owned: bool = False  # Add only models that are in the player's collection.
    own_terms: bool = False  # Ignore the event that the list is built for.

    @property
    def url(self) -> str:
        fields = {name: getattr(self, name) for name in self.__slots__}
        given = {k: int(v) if v is True else v for k, v in fields.items() if v}
        return f"?{urlencode(given, doseq=True)}"

    def with_word(self, field: str, word: str) -> "Query":
        """Return the query with a word in one of its lists, and in no other."""
        bare = self.without_word(word)
        return replace(bare, **{field: (*getattr(bare, field), word)})  # type: ignore[arg-type]

    def without_word(self, word: str) -> "Query":
        avoid, prefer, keep = (
            tuple(each for each in words if each != word)
            for words in (self.avoid, self.prefer, self.keep)
        )
        return replace(self, avoid=avoid, prefer=prefer, keep=keep)


def _read_query(query: QueryDict) -> Query:
    avoid, prefer, keep = (
        tuple(dict.fromkeys(make_storable(word[:200]) for word in query.getlist(name)[:MAX_WORDS]))
        for name in ("avoid", "prefer", "keep")
    )
    seed = query.get("seed", "")
    number = int(seed) if seed.isdecimal() and len(seed) < 10 else 0
    return Query(avoid, prefer, keep, number, "owned" in query, "own_terms" in query)


@never_cache
@require_http_methods(PAGE_METHODS)
def suggest(request: HttpRequest, list_id: UUID, fill: bool) -> HttpResponse:
    """Show ways to repair or fill a list. On POST, save the one that was chosen."""
    army = services.get_own_list(owner_of(request), list_id)
    asked, entry = _read_query(request.GET), getattr(army, "built_for", None)
    checked = services.check_list(army)
    upload, terms = upload_of(checked), None
    if entry and not asked.own_terms:
        upload.event = str(entry.event_id)
        terms = find_terms(upload)
    start = check_upload(upload, terms=terms) if terms else checked
    if request.method == "POST":
        return _save_choice(request, army, start, fill=fill)
    ids = {node.id: node for node in start.report.tree.root.walk() if node.part}
    asked = replace(asked, keep=tuple(id_ for id_ in asked.keep if id_ in ids))
    factions = _list_factions(army, start)
    owned = count_owned_models(owner_of(request), army.game, factions)
    seed = asked.seed + army.pk.int % 10**9  # Or every empty list would get the same options.
    wishes = Wishes(asked.avoid, asked.prefer, asked.keep, owned if asked.owned else None, seed)
    wishes = add_terms(wishes, terms, "")  # A result is saved with the event's own house rules.
    found = complete_roster(
        start, army.faction, wishes, caller_of(request), fill=MAX_RESULTS * fill
    )
    results = [_build_result(checked, each, asked) for each in found.results]
    context = {
        "army": army,
        "fill": fill,
        "results": [result for result in results if result["forces"]],
        "reason": found.reason,
        "is_short": fill and bool(found.results) and found.results[0].is_short,
        "wishes": _list_wishes(asked, ids),
        "again_url": replace(asked, seed=asked.seed + 1).url,
        "owned": asked.owned,
        "owned_url": (asked.owned or owned.total()) and replace(asked, owned=not asked.owned).url,
        "faction": factions[0] if factions else None,
        "event": entry and entry.event,
        "own_terms": asked.own_terms,
        "terms_url": replace(asked, own_terms=not asked.own_terms).url,
    }
    return render(request, "builder/completing.html", context)


def _list_wishes(asked: Query, parts: dict[str, Node]) -> list[tuple[str, str]]:
    """Return each wish's label, and the URL that drops it."""
    words = [
        *((_("Not: %s") % word, word) for word in asked.avoid),
        *((_("More: %s") % word, word) for word in asked.prefer),
        *((_("Keep: %s") % label_of(parts[id_]), id_) for id_ in asked.keep),
    ]
    return [(label, asked.without_word(word).url) for label, word in words]


def _list_factions(army: ArmyList, checked: CheckedRoster) -> list[FactionData]:
    """Return the factions of a list's forces, or else the one that it was started with."""
    used = [force.faction for force in checked.report.tree.root.forces_inside(nested=True)]
    return used or list(filter(None, [checked.data.faction(army.faction)]))


def _save_choice(
    request: HttpRequest, army: ArmyList, start: CheckedRoster, *, fill: bool
) -> HttpResponse:
    seen = read_posted_version(request)
    if seen != army.version:
        messages.warning(request, _("The list has changed since. These are for it as it is now."))
        return redirect(request.get_full_path())
    edits = [services.clean_edit(edit) for edit in read_edits(request.POST)]
    roster = apply_edits(start.data, start.roster, edits)[0]
    change = _("Finished the list") if fill else _("Repaired the list")
    services.replace_roster(owner_of(request), army.pk, roster, start.release_id, change, seen=seen)
    messages.success(request, _("%s. Undo takes it all back.") % change)
    return redirect(army)


def _build_result(before: CheckedRoster, result: Completion, asked: Query) -> Context:
    report, cost_type = result.checked.report, before.data.main_cost_type
    return {
        "verdict": report.verdict,
        "spent": report.costs.get(cost_type),
        "limit": limits_in_force(report.tree).get(cost_type),
        "cost_name": before.data.main_cost_name,
        "edits": msgspec.json.encode(result.edits).decode(),
        "forces": [
            (force, [(row, _list_steering(row, asked)) for row in force.rows])
            for force in list_differences(before.report.tree, report.tree)
        ],
    }


def _list_steering(row: Difference, asked: Query) -> list[tuple[str, str]]:
    """Return the links that ask for other results because of one row: their labels and URLs."""
    unit = row.node
    if unit is None or is_setup(unit):
        return []
    if row.kind != "added":
        is_kept = unit.id in asked.keep
        return [] if is_kept else [(_("Leave it as it is"), asked.with_word("keep", unit.id).url)]
    name = unit.option.entry.name
    return [
        (_("Not this"), asked.with_word("avoid", name).url),
        (_("More like this"), asked.with_word("prefer", name).url),
    ]


def fill_new_list(request: HttpRequest, saved: SavedList) -> SavedList:
    """Fill a list that was just started, as its second version. Say so if that cannot be done."""
    army, wishes = saved.army, Wishes(seed=secrets.randbits(32))
    found = complete_roster(saved.checked, army.faction, wishes, caller_of(request), fill=1)
    if not found.results:
        messages.warning(request, found.reason)
        return saved
    return services.append_version(army, found.results[0].checked, _("Filled at random"))
