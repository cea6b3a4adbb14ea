"""Paste a list, see what was made of each line, and open it in the builder."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.review import build_review, read_decisions
from armybuilder.checking.pasted import AmbiguousGame, describe_assumptions
from armybuilder.checking.services import check_upload, describe_match_doubts
from armybuilder.common.forms import parse_amount
from armybuilder.common.http import PAGE_METHODS
from armybuilder.common.ratelimit import throttle_like_api
from armybuilder.games.lookup import published_games
from armybuilder.lists import services
from rules.errors import Refusal
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_roster_text
from units.formats.uploads import Upload

_TEMPLATE = "builder/paste.html"


@csrf_exempt  # It stores nothing, and a phone's Share menu posts here without a token.
@never_cache
@require_http_methods(PAGE_METHODS)
def paste(request: HttpRequest) -> HttpResponse:
    """Show the box to paste into, or the review of what was pasted."""
    if request.method != "POST":
        return render(request, _TEMPLATE, {"games": published_games()})
    try:
        return render_review(request, _read_posted_list(request))
    except Refusal as refusal:
        return _render_refusal(request, _posted_text_of(request), refusal)


@require_POST
def open_pasted(request: HttpRequest) -> HttpResponse:
    """Save a pasted list, with the player's decisions on its lines, and go to its builder."""
    try:
        upload = _read_posted_list(request)
        checked = services.prepare_upload(upload, request.POST.get("game", ""))
    except Refusal as refusal:
        return _render_refusal(request, _posted_text_of(request), refusal)
    saved = services.create_list(owner_of(request), checked, _("Pasted as text"))
    seen = {*describe_match_doubts(upload, checked.data).values()}
    seen.update(describe_assumptions(upload.reading))
    for notice in checked.file_doubts:
        if notice not in seen:
            messages.warning(request, notice)
    return redirect(saved.army)


def render_review(request: HttpRequest, upload: Upload) -> HttpResponse:
    """Return the page that shows an upload's verdict, and what was made of each of its lines."""
    text = upload.pasted.text if upload.pasted else _posted_text_of(request)
    try:
        checked = check_upload(upload, slug=request.POST.get("game", ""))
    except Refusal as refusal:
        return _render_refusal(request, text, refusal)
    context = {"text": text, "games": published_games(), "slug": checked.game.slug}
    return render(request, _TEMPLATE, context | {"review": build_review(upload, checked)})


def _render_refusal(request: HttpRequest, text: str, refusal: Refusal) -> HttpResponse:
    """Return the box with the text still in it, under the reason why it was not read."""
    candidates = refusal.games if isinstance(refusal, AmbiguousGame) else []
    context = {
        "text": text,
        "games": published_games(),
        "slug": request.POST.get("game", ""),
        "refusal": refusal,
        "candidates": candidates,
    }
    return render(request, _TEMPLATE, context, status=200 if candidates else 400)


def _posted_text_of(request: HttpRequest) -> str:
    return make_storable(request.POST.get("text", ""))


def _read_posted_list(request: HttpRequest) -> Upload:
    throttle_like_api(request)
    upload = read_roster_text(_posted_text_of(request))
    if upload.pasted:
        upload.pasted.faction = request.POST.get("faction", "")
        upload.pasted.limit = parse_amount(request.POST.get("limit", ""), _("The limit"))
        upload.pasted.decisions = read_decisions(request.POST)
    return upload
