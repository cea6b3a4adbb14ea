"""The pages that write house rules, show them by their link, and put them on a list."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armybuilder.accounts.owners import owner_of, user_of
from armybuilder.builder.forms import NewListForm
from armybuilder.builder.start import redirect_to_builder
from armybuilder.common.addresses import public_url
from armybuilder.common.http import PAGE_METHODS, read_posted_id, read_posted_version
from armybuilder.house_rules import services
from armybuilder.house_rules.forms import HouseRulesForm
from armybuilder.house_rules.models import HouseRulesVersion
from armybuilder.house_rules.pages import describe_lines, handle_form
from armybuilder.house_rules.releases import (
    apply_house_rules,
    describe_unapplied_lines,
    look_up_version,
    reference_of,
)
from armybuilder.lists import services as lists
from armybuilder.lists.house_rules import set_house_rules
from armybuilder.lists.services import recent_lists_of
from rules.errors import Refusal
from units.services.releases import base_and_house_rules_of, current_release_id, load_release

FORM_TEMPLATE = "house_rules/form.html"


@login_required
@require_http_methods(PAGE_METHODS)
def new(request: HttpRequest) -> HttpResponse:
    """Write new house rules, starting from those that `?copy=` names, if any."""
    source = look_up_version(request.GET.get("copy", ""))
    initial = {"game": source.rules.game.slug if source else request.GET.get("game", "")}
    lines = source.lines if source else ()
    form = HouseRulesForm(request, initial, lines=lines)

    def save() -> HouseRulesVersion:
        name = form.cleaned_data["name"]
        return services.create_house_rules(
            user_of(request), form.chosen_game, name, form.build_lines()
        )

    return handle_form(request, FORM_TEMPLATE, form, save)


@login_required
@require_http_methods(PAGE_METHODS)
def edit(request: HttpRequest, rules_id: UUID) -> HttpResponse:
    latest = services.find_own_version(user_of(request), rules_id)
    initial = {"name": latest.name, "version": latest.number}
    form = HouseRulesForm(request, initial, game=latest.rules.game, lines=latest.lines)

    def save() -> HouseRulesVersion:
        name, seen = form.cleaned_data["name"], read_posted_version(request)
        return services.revise_house_rules(
            user_of(request), rules_id, name, form.build_lines(), seen=seen
        )

    return handle_form(request, FORM_TEMPLATE, form, save, version=latest)


@never_cache
@require_http_methods(PAGE_METHODS)
def show(request: HttpRequest, rules_id: UUID) -> HttpResponse:
    """Show house rules. A POST puts them on a saved list, or starts a new list under them."""
    owner = owner_of(request)
    version = services.find_public_version(rules_id, request.GET.get("version", ""))
    game, posted = version.rules.game, request.POST if request.method == "POST" else None
    if posted and "list" in posted:
        army = lists.get_own_list(owner, read_posted_id(request, "list"))
        return _set_and_redirect(request, army.pk, version.reference, army.version)
    base_id = current_release_id(game)
    form = NewListForm(load_release(base_id), posted)
    if form.is_valid():
        values, release_id = form.cleaned_data, apply_house_rules(version, base_id)
        name, limit = form.list_name(), values.get("limit")
        return redirect_to_builder(
            lists.start_list(
                owner, game, values["faction"], name=name, limit=limit, release_id=release_id
            )
        )
    context = {
        "version": version,
        "game": game,
        "lines": describe_lines(version, base_id),
        "versions": version.rules.versions.defer("lines_json").order_by("-number")[:20],
        "is_author": owner.user
        and services.latest_versions_of(owner.user).filter(rules=rules_id).exists(),
        "link": public_url(request, request.path),
        "form": form,
        "lists": recent_lists_of(owner, game),
    }
    return render(request, "house_rules/show.html", context, status=400 if form.errors else 200)


def _set_and_redirect(
    request: HttpRequest, list_id: UUID, reference: str, seen: int
) -> HttpResponse:
    """Set a list's house rules, warn of lines that do not apply, and redirect to the list."""
    saved = set_house_rules(owner_of(request), list_id, reference, seen=seen)
    if version := look_up_version(reference):
        for message in describe_unapplied_lines(version, saved.checked.base_release_id):
            messages.warning(request, message)
    return redirect(saved.army)


@never_cache
@require_http_methods(PAGE_METHODS)
def of_list(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Show a list's house rules. A POST changes or drops them."""
    owner, error = owner_of(request), ""
    army = lists.get_own_list(owner, list_id)
    if request.method == "POST":
        try:
            reference = request.POST.get("house_rules", "")
            return _set_and_redirect(request, list_id, reference, read_posted_version(request))
        except Refusal as refusal:
            error = refusal.message
    version = look_up_version(reference_of(army.release_id))
    user = owner.user
    own = services.latest_versions_of(user).filter(rules__game=army.game)[:100] if user else ()
    context = {
        "army": army,
        "version": version,
        "lines": describe_lines(version, base_and_house_rules_of(army.release_id)[0]),
        "own": [other for other in own if other != version],
        "error": error,
    }
    return render(request, "house_rules/of_list.html", context, status=400 if error else 200)
