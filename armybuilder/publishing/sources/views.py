"""The directory's pages, and the page of a game's source."""

from itertools import groupby
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from armybuilder.accounts.owners import owner_of
from armybuilder.common.forms import to_one_line
from armybuilder.common.http import PAGE_METHODS
from armybuilder.common.ratelimit import throttle_posts
from armybuilder.games.directory import find_by_system, listed_games, search_directory
from armybuilder.publishing.access import find_maintained_game
from armybuilder.publishing.diff import diff_releases
from armybuilder.publishing.jobs import start_impact
from armybuilder.publishing.sources import adding, jobs, listing
from armybuilder.publishing.sources.forms import AddForm, SourceForm
from armybuilder.publishing.sources.models import HeldUpdate, Source
from armybuilder.publishing.views import CHANGES_PER_PAGE, signed_in
from rules.models import Game
from units.services.releases import current_release

MAX_RECENT_JOBS = 10


@never_cache
@require_safe
def directory(request: HttpRequest) -> HttpResponse:
    search, visitor = to_one_line(request.GET.get("q", "")), owner_of(request)
    listings = listing.build_listings(search_directory(search), visitor)
    context: dict[str, Any] = {"search": search, "total": len(listed_games())}
    context["sections"] = [(name, list(rows)) for name, rows in groupby(listings, _name_section)]
    if request.user.is_superuser:
        context |= {"requested": listing.list_requested(visitor), **_list_recent_adds()}
    return render(request, "sources/directory.html", context)


def _name_section(row: listing.Listing) -> str:
    if row.listed.popular:
        return _("Popular")
    return _("Current") if row.listed.is_current else _("Older, or of unknown age")


def _list_recent_adds() -> dict[str, Any]:
    recent = list(jobs.recent_adds()[:MAX_RECENT_JOBS])
    return {"jobs": recent, "is_adding": any(not job.is_over for job in recent)}


@signed_in
@never_cache
@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """Show the games that are on their way. Once all have ended, reload the directory."""
    jobs.require_administrator(request.user)
    context = _list_recent_adds()
    if not context["is_adding"]:
        return HttpResponseClientRefresh()
    return render(request, "sources/recent.html", context)


@signed_in
@never_cache
@require_http_methods(PAGE_METHODS)
def welcome(request: HttpRequest) -> HttpResponse:
    """Offer the popular games to a new site's administrator."""
    jobs.require_administrator(request.user)
    if request.method == "POST":
        chosen = [listing.find_listed(slug) for slug in request.POST.getlist("game")]
        started = [jobs.start_add(request.user, listed.slug) for listed in chosen]
        return redirect(started[0] if len(started) == 1 else "sources:directory")
    popular = [listed for listed in listed_games().values() if listed.popular]
    context = {"listings": listing.build_listings(popular, owner_of(request))}
    return render(request, "sources/welcome.html", context | {"total": len(listed_games())})


@signed_in
@require_http_methods(PAGE_METHODS)
def add(request: HttpRequest) -> HttpResponse:
    jobs.require_administrator(request.user)
    initial = {"source": to_one_line(request.GET.get("source", ""))}
    form = AddForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        given = form.cleaned_data
        return redirect(jobs.start_add(request.user, given["source"], given["slug"]))
    return render(request, "sources/add.html", {"form": form}, status=400 if form.errors else 200)


@require_POST
@throttle_posts
def ask(request: HttpRequest) -> HttpResponse:
    listed = listing.find_listed(request.POST.get("game", ""))
    listing.request_game(owner_of(request), listed)
    message = _("You have asked for %(game)s. The site's administrator will see that.")
    messages.success(request, message % {"game": listed.name})
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else reverse("sources:directory"))


@signed_in
@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    jobs.require_administrator(request.user)
    listing.dismiss_requests(listing.find_listed(request.POST.get("game", "")))
    return redirect("sources:directory")


@signed_in
@never_cache
@require_http_methods(PAGE_METHODS)
def source_page(request: HttpRequest, slug: str) -> HttpResponse:
    """Show a game's source and any held update. An administrator may change the source."""
    game = find_maintained_game(request.user, slug)
    adding.require_followable(game)
    source = Source.objects.filter(game=game).first()
    listed = find_by_system(game.system_key, game.name)
    posted = (request.POST,) if request.method == "POST" else ()
    if posted:
        jobs.require_administrator(request.user)
    form = SourceForm(source, listed.repository if listed else "", *posted)
    if form.is_valid():
        wanted = form.build_source()
        adding.set_source(
            game, wanted, is_paused=wanted.is_paused, needs_review=wanted.needs_review
        )
        if not wanted.is_paused:
            return redirect(jobs.start_check(request.user, game))
        messages.success(request, _("Paused. The game keeps its data."))
        return redirect("sources:source", slug)
    context = {"game": game, "source": source, "form": form, **_describe_held(request, game)}
    context["checks_by_itself"] = bool(settings.UPDATE_HOURS)
    return render(request, "sources/source.html", context, status=400 if form.errors else 200)


def _describe_held(request: HttpRequest, game: Game) -> dict[str, Any]:
    held = HeldUpdate.objects.filter(source__game=game).defer("archive").first()
    before = held and (held.compared_with or current_release(game))
    if not (held and held.preview and before):
        return {"held": held}
    pages = Paginator(diff_releases(before, held.preview), CHANGES_PER_PAGE)
    job = start_impact(request.user, before, held.preview)
    return {"held": held, "changes": pages.get_page(request.GET.get("page")), "job": job}


@signed_in
@require_POST
def check(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect(jobs.start_check(request.user, find_maintained_game(request.user, slug)))


@signed_in
@require_POST
def publish_held(request: HttpRequest, slug: str) -> HttpResponse:
    game, version = find_maintained_game(request.user, slug), request.POST.get("version", "")
    return redirect(jobs.start_publishing_held(request.user, game, version))


@signed_in
@require_POST
def unfollow(request: HttpRequest, slug: str) -> HttpResponse:
    jobs.require_administrator(request.user)
    adding.remove_source(find_maintained_game(request.user, slug))
    messages.success(request, _("The game no longer follows a source. It keeps its data."))
    return redirect("sources:source", slug)
