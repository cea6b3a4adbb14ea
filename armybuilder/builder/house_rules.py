"""Write house rules, read them by their link, and put them on a list."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armybuilder.accounts.owners import owner_of, user_of
from armybuilder.builder.forms import NewListForm
from armybuilder.builder.start import to_builder
from armybuilder.common.addresses import public_url
from armybuilder.common.http import PAGE_METHODS, posted_id, posted_version
from armybuilder.house_rules import services
from armybuilder.house_rules.forms import HouseRulesForm
from armybuilder.house_rules.models import HouseRulesVersion
from armybuilder.house_rules.pages import form_page, is_saving, shown_lines, typed_in
from armybuilder.house_rules.releases import lapsed, reference_in, release_under, version_named
from armybuilder.lists import services as lists
from armybuilder.lists.house_rules import set_on_list
from armybuilder.lists.services import recent_lists
from rules.errors import Refusal
from units.services.releases import current_release_id, layering_of, load_release

FORM = "house_rules/form.html"


@login_required
@require_http_methods(PAGE_METHODS)
def new(request: HttpRequest) -> HttpResponse:
    source = version_named(request.GET.get("copy", "")) if request.method != "POST" else None
    start = {"game": source.rules.game.slug if source else request.GET.get("game", "")}
    lines = source.lines if source else ()
    form = HouseRulesForm(typed_in(request, start), saving=is_saving(request), lines=lines)

    def save() -> HouseRulesVersion:
        name = form.cleaned_data["name"]
        return services.create(user_of(request), form.chosen, name, form.lines())

    return form_page(request, FORM, form, save)


@login_required
@require_http_methods(PAGE_METHODS)
def edit(request: HttpRequest, rules_id: UUID) -> HttpResponse:
    latest = services.own_rules(user_of(request), rules_id)
    form = HouseRulesForm(
        typed_in(request, {"name": latest.name, "version": latest.number}),
        saving=is_saving(request),
        game=latest.rules.game,
        lines=() if request.method == "POST" else latest.lines,
    )

    def save() -> HouseRulesVersion:
        name, seen = form.cleaned_data["name"], posted_version(request)
        return services.revise(user_of(request), rules_id, name, form.lines(), seen=seen)

    return form_page(request, FORM, form, save, version=latest)


@never_cache
@require_http_methods(PAGE_METHODS)
def show(request: HttpRequest, rules_id: UUID) -> HttpResponse:
    owner, version = (
        owner_of(request),
        services.public_version(rules_id, request.GET.get("version", "")),
    )
    game, posted = version.rules.game, request.POST if request.method == "POST" else None
    if posted and "list" in posted:
        army = lists.own_list(owner, posted_id(request, "list"))
        return _put_on_list(request, army.pk, version.reference, army.version)
    base_id = current_release_id(game)
    form = NewListForm(load_release(base_id), posted)
    if form.is_valid():
        said, release_id = form.cleaned_data, release_under(version, base_id)
        name, limit = form.list_name(), said.get("limit")
        return to_builder(
            lists.start_list(
                owner, game, said["faction"], name=name, limit=limit, release_id=release_id
            )
        )
    context = {
        "version": version,
        "game": game,
        "lines": shown_lines(version, base_id),
        "versions": version.rules.versions.defer("lines_json").order_by("-number")[:20],
        "is_author": owner.user and services.rules_of(owner.user).filter(rules=rules_id).exists(),
        "link": public_url(request, request.path),
        "form": form,
        "lists": recent_lists(owner, game),
    }
    return render(request, "house_rules/show.html", context, status=400 if form.errors else 200)


def _put_on_list(request: HttpRequest, list_id: UUID, reference: str, seen: int) -> HttpResponse:
    saved = set_on_list(owner_of(request), list_id, reference, seen=seen)
    if version := version_named(reference):
        for sentence in lapsed(version, saved.checked.base_release_id):
            messages.warning(request, sentence)
    return redirect(saved.army)


@never_cache
@require_http_methods(PAGE_METHODS)
def of_list(request: HttpRequest, list_id: UUID) -> HttpResponse:
    owner, error = owner_of(request), ""
    army = lists.own_list(owner, list_id)
    if request.method == "POST":
        try:
            reference = request.POST.get("house_rules", "")
            return _put_on_list(request, list_id, reference, posted_version(request))
        except Refusal as refusal:
            error = refusal.message
    version = version_named(reference_in(army.release_id))
    user = owner.user
    own = services.rules_of(user).filter(rules__game=army.game)[:100] if user else ()
    context = {
        "army": army,
        "version": version,
        "lines": shown_lines(version, layering_of(army.release_id)[0]),
        "own": [other for other in own if other != version],
        "error": error,
    }
    return render(request, "house_rules/of_list.html", context, status=400 if error else 200)
