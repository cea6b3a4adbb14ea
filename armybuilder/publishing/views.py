"""Maintainers' pages: review, publish, discard, roll back and import."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.start import redirect_to_builder
from armybuilder.common.http import PAGE_METHODS
from armybuilder.lists.services import start_list
from armybuilder.publishing import jobs, services
from armybuilder.publishing.access import find_maintained_game
from armybuilder.publishing.diff import diff_releases
from armybuilder.publishing.forms import ImportForm, TrialForm
from armybuilder.publishing.impact import is_quick_to_measure, measure_impact
from armybuilder.publishing.lint import find_new_warnings
from armybuilder.publishing.paid import compare_prices
from rules.errors import Refusal
from rules.models import Game
from units.services.releases import load_release

CHANGES_PER_PAGE = 300
signed_in = login_required(login_url="admin:login")


@signed_in
@never_cache
@require_http_methods(PAGE_METHODS)
def review(request: HttpRequest, slug: str) -> HttpResponse:
    game = find_maintained_game(request.user, slug)
    if request.method == "POST":
        return _discard(request, game)
    found = services.review_draft(game)
    current, draft = found.current, found.draft
    context: dict[str, Any] = {"game": game, "review": found}
    context["form"] = TrialForm(load_release(draft.pk))
    if found.has_changes:
        pages = Paginator(diff_releases(current, draft), CHANGES_PER_PAGE)
        context["changes"] = pages.get_page(request.GET.get("page"))
        context["warnings"] = find_new_warnings(current, draft)
        context["paid"] = compare_prices(current.pk if current else None, draft.pk)
    if found.has_changes and current:
        if is_quick_to_measure(game.pk):
            context["impact"] = measure_impact(current, draft)
        else:
            context["job"] = jobs.start_impact(request.user, current, draft)
    return render(request, "publishing/review.html", context)


def _discard(request: HttpRequest, game: Game) -> HttpResponse:
    seen, back_to = request.POST.get("draft", ""), request.POST.get("back_to", "")
    try:
        services.discard(request.user, game, seen=seen, back_to=back_to)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, _("The draft's changes were discarded."))
    return redirect("publishing:review", game.slug)


@signed_in
@require_POST
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    game = find_maintained_game(request.user, slug)
    seen, note = request.POST.get("draft", ""), request.POST.get("note", "")
    try:
        release = services.publish(request.user, game, seen=seen, note=note)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("publishing:review", slug)
    messages.success(request, _("Published. New lists use it, and saved ones are offered it."))
    return redirect("publishing:release", slug, release.pk)


@signed_in
@require_POST
def roll_back(request: HttpRequest, slug: str) -> HttpResponse:
    game = find_maintained_game(request.user, slug)
    release = services.roll_back(request.user, game, request.POST.get("release", ""))
    message = _("Release %(release)s is current now. The draft stays until you discard it.")
    messages.success(request, message % {"release": release})
    return redirect("publishing:releases", slug)


@signed_in
@require_POST
def try_draft(request: HttpRequest, slug: str) -> HttpResponse:
    game = find_maintained_game(request.user, slug)
    draft = services.review_draft(game).draft
    form = TrialForm(load_release(draft.pk), request.POST)
    if not form.is_valid():
        raise Refusal("invalid_edit", _("The draft has no such faction."))
    faction, name = form.cleaned_data["faction"], _("Trial of the draft")
    saved = start_list(owner_of(request), game, faction, name=name, limit=None, release_id=draft.pk)
    return redirect_to_builder(saved)


@signed_in
@require_http_methods(PAGE_METHODS)
def import_game(request: HttpRequest, slug: str = "") -> HttpResponse:
    game = find_maintained_game(request.user, slug) if slug else None
    if not (game or request.user.is_superuser):
        raise Refusal("forbidden", _("Only an administrator may add a game."))
    posted = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(request.user, game, *posted)
    if form.is_valid():
        try:
            return redirect(jobs.start_import(request.user, game, **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {"game": game, "form": form, "jobs": jobs.imports_of(game)[:5]}
    return render(request, "publishing/import.html", context, status=400 if form.errors else 200)
