"""A game's page, where a list starts."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.completing import fill_new_list
from armybuilder.builder.forms import NewListForm
from armybuilder.common.http import PAGE_METHODS
from armybuilder.games.directory import listed_games
from armybuilder.games.index import examples_of
from armybuilder.games.lookup import published_games
from armybuilder.lists import services
from armybuilder.lists.services import SavedList
from units.formats.rosters.roster_json import read_roster
from units.services.releases import load_release


@require_http_methods(PAGE_METHODS)
def game_page(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(published_games(), slug=slug)
    data = load_release(game.current.release_id)
    form = NewListForm(data, request.POST if request.method == "POST" else None)
    if form.is_valid():
        faction, limit = form.cleaned_data["faction"], form.cleaned_data.get("limit")
        saved = services.start_list(
            owner_of(request), game, faction, name=form.list_name(), limit=limit
        )
        if "surprise" in request.POST:
            saved = fill_new_list(request, saved)
        return redirect_to_builder(saved)
    examples = [
        {
            "name": example.get("name") or _("Example"),
            "faction": data.headings.get(faction := example["forces"][0]["faction"], faction),
            "limits": example.get("limits", {}),
        }
        for example in examples_of(data)
    ]
    context = {"game": game, "note": data.system.note, "form": form, "examples": examples}
    context["more_armies"] = listed_games().get(data.companion.more_armies)
    context["has_matchups"] = bool(data.companion.attacks)
    return render(request, "games/game.html", context, status=400 if form.errors else 200)


@require_POST
def open_example(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    game = get_object_or_404(published_games(), slug=slug)
    examples = examples_of(load_release(game.current.release_id))
    if number >= len(examples):
        raise Http404
    checked = services.prepare_upload(read_roster(examples[number]), game.slug)
    return redirect(services.create_list(owner_of(request), checked, _("Opened an example")).army)


def redirect_to_builder(saved: SavedList) -> HttpResponse:
    """Redirect to a new list's builder, or to the choice of a force if it has none yet."""
    if saved.checked.roster.forces:
        return redirect(saved.army)
    return redirect("builder:forces", saved.army.pk)
