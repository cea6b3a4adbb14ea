"""The pages of a player's collection."""

from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.collection.reading import MAX_FILE_BYTES, Reading, read_counts
from armybuilder.collection.services import (
    MAX_COUNT,
    Holding,
    Shelf,
    describe_valid_counts,
    find_shelf,
    summarise_shelves,
)
from armybuilder.collection.units import starting_size_of, units_of
from armybuilder.common.http import (
    PAGE_METHODS,
    HtmxRequest,
    file_stem_of,
    mark_as_acted,
    send_file,
)
from armybuilder.common.ratelimit import throttle_like_api
from armybuilder.games.lookup import published_games
from rules.engine.model import NameIndex
from rules.errors import Refusal
from units.formats.files.cells import write_csv
from units.services.releases import load_release


class CountForm(forms.Form):
    """One stepper. It sends the count that it shows, so a form that is sent twice acts once."""

    unit = forms.CharField()
    count = forms.IntegerField(min_value=0, max_value=MAX_COUNT, required=False)
    step = forms.IntegerField(min_value=-1, max_value=1, required=False)


@never_cache
@require_safe
def shelves(request: HttpRequest) -> HttpResponse:
    context = {"shelves": summarise_shelves(owner_of(request)), "games": published_games()}
    return render(request, "collection/shelves.html", context)


@require_safe
def factions(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(published_games(), slug=slug)
    context = {"game": game, "factions": load_release(game.current.release_id).playable}
    return render(request, "collection/factions.html", context)


@never_cache
@require_safe
def download(request: HttpRequest, slug: str, faction_key: str) -> HttpResponse:
    shelf = find_shelf(owner_of(request), slug, faction_key)
    rows = [(each.name, Decimal(each.count)) for each in shelf.read().values()]
    content = write_csv([("Unit", "Models"), *rows])
    return send_file(f"{file_stem_of(shelf.faction.name)}.csv", content, "text/csv; charset=utf-8")


@never_cache
@require_http_methods(PAGE_METHODS)
def shelf_page(request: HtmxRequest, slug: str, faction_key: str) -> HttpResponse:
    """Show one faction's models. On POST, save a stepper's count or import many."""
    shelf = find_shelf(owner_of(request), slug, faction_key)
    if request.method != "POST":
        return _render_shelf(request, shelf)
    if "unit" in request.POST:
        return _save_count(request, shelf)
    try:
        reading = _import_counts(request, shelf)
    except Refusal as refusal:
        text = request.POST.get("text", "")
        return _render_shelf(request, shelf, status=400, refusal=refusal, text=text)
    if not reading.unread:
        return redirect(request.path)
    text = "\n".join(line.text for line in reading.unread)
    return mark_as_acted(_render_shelf(request, shelf, unread=reading.unread, text=text))


def _save_count(request: HtmxRequest, shelf: Shelf) -> HttpResponse:
    form = CountForm(request.POST)
    if not form.is_valid():
        raise Refusal("invalid_request", describe_valid_counts())
    unit, count, step = (form.cleaned_data[name] for name in ("unit", "count", "step"))
    shelf.set_counts({unit: min(MAX_COUNT, max(0, (count or 0) + (step or 0)))})
    if request.htmx:
        return HttpResponse(status=204)
    return redirect(f"{request.get_full_path()}#unit-{slugify(unit)}")


def _import_counts(request: HttpRequest, shelf: Shelf) -> Reading:
    """Save the counts in the posted file or text, and say what was saved."""
    throttle_like_api(request)
    file, text = request.FILES.get("file"), request.POST.get("text", "")
    if bool(file) == bool(text.strip()):
        raise Refusal("invalid_request", _("Either type your models or choose a file."))
    content = file.read(MAX_FILE_BYTES + 1) if file else text.encode(errors="replace")
    reading = read_counts(shelf, content)
    shelf.set_counts(reading.counts)
    if units := len(reading.counts):
        said = ngettext("Set the count of %d unit.", "Set the counts of %d units.", units) % units
        guesses = (
            _("Read “%(typed)s” as %(name)s.") % {"typed": typed, "name": name}
            for typed, name in reading.guesses.items()
        )
        messages.success(request, " ".join((said, *guesses)))
        _warn_of_small_counts(request, shelf, reading)
    return reading


def _warn_of_small_counts(request: HttpRequest, shelf: Shelf, reading: Reading) -> None:
    """Point out counts that cannot field their unit, since they were likely meant as units."""
    units = units_of(shelf.faction).by_key
    small = [
        _("%(name)s starts with %(size)d") % {"name": units[key].entry.name, "size": size}
        for key, count in reading.counts.items()
        if key in units and 0 < count < (size := starting_size_of(units[key]))
    ]
    if small:
        said = _("Counts are of models, and some are too few for one unit: %s.")
        messages.warning(request, said % "; ".join(small[:10]))


def _render_shelf(
    request: HttpRequest, shelf: Shelf, *, status: int = 200, **context: Any
) -> HttpResponse:
    held, units, search = shelf.read(), units_of(shelf.faction), request.GET.get("q", "")[:200]
    found = units.names.filter(search)
    lost = NameIndex((h for h in held.values() if not h.is_in_data), lambda h: [h.name])
    others: dict[str, list[Holding]] = {}
    for key in (key for key in found if key not in held):
        category = shelf.faction.name_of(units.by_key[key].primary) or _("Other")
        others.setdefault(category, []).append(Holding(key, units.name_of(key), 0, True))
    context |= {
        "game": shelf.game,
        "faction": shelf.faction,
        "search": search,
        "owned": [held[key] for key in found if key in held] + lost.filter(search, typos=False),
        "others": sorted(others.items()),
    }
    return render(request, "collection/shelf.html", context, status=status)
