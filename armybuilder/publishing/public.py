"""Players' pages: a game's releases, and the preview of a list's upgrade."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.checking.messages import describe_finding
from armybuilder.common.http import PAGE_METHODS, read_posted_version
from armybuilder.games.lookup import published_games
from armybuilder.lists import upgrades
from armybuilder.lists.services import get_own_list
from armybuilder.publishing.diff import diff_releases
from armybuilder.publishing.paid import compare_prices
from armybuilder.publishing.views import CHANGES_PER_PAGE
from rules.errors import Refusal
from rules.models import maintained_games
from units.formats.files.text import make_storable
from units.models import Publication


@require_safe
def releases(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(published_games(), slug=slug)
    published = Publication.objects.filter(release__game=game)
    current = published.filter(release=game.current.release_id).first()
    context = {
        "game": game,
        "publications": Paginator(published, 50).get_page(request.GET.get("page")),
        "current": current,
        "maintains": game in maintained_games(request.user),
    }
    return render(request, "publishing/releases.html", context)


@require_safe
def release(request: HttpRequest, slug: str, release_id: str) -> HttpResponse:
    """Show what a publishing of a release changed, or all that changed `since` another release."""
    game = get_object_or_404(published_games(), slug=slug)
    listed = game.releases.filter(listed=True)
    found = get_object_or_404(listed, pk=release_id)
    publications = {str(each.pk): each for each in found.publications.all()}
    latest = next(iter(publications.values()))
    shown = publications.get(request.GET.get("publication", ""), latest)
    since_id = make_storable(request.GET.get("since", ""))
    since = get_object_or_404(listed, pk=since_id) if since_id else None
    old = since or shown.previous
    pages = Paginator(diff_releases(old, found) if old else [], CHANGES_PER_PAGE)
    context = {
        "game": game,
        "release": found,
        "publication": shown,
        "is_current": shown == latest and found.pk == game.current.release_id,
        "others": [each for each in publications.values() if each != shown],
        "since": since,
        "old": old,
        "paid": compare_prices(old.pk, found.pk) if old else None,
        "changes": pages.get_page(request.GET.get("page")),
        "maintains": game in maintained_games(request.user),
    }
    return render(request, "publishing/release.html", context)


@never_cache
@require_http_methods(PAGE_METHODS)
def upgrade(request: HttpRequest, list_id: UUID) -> HttpResponse:
    owner = owner_of(request)
    army = get_own_list(owner, list_id)
    if request.method == "POST":
        seen = read_posted_version(request)
        try:
            upgrades.accept_upgrade(
                owner, list_id, seen=seen, release_id=request.POST.get("release", "")
            )
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return redirect(request.path)
        messages.success(request, _("The list uses the current data now. Undo takes it back."))
        return redirect(army)
    preview = upgrades.preview_upgrade(army)
    if preview is None:
        return redirect(army)
    known = {describe_finding(finding) for finding in preview.before.report.violations}
    found = dict.fromkeys(map(describe_finding, preview.after.report.violations))
    problems = [text for text in found if text not in known]
    context = {"army": army, "preview": preview, "problems": problems}
    context["since"] = army.game.releases.filter(
        pk=preview.before.base_release_id, listed=True
    ).first()
    return render(request, "publishing/upgrade.html", context)
