"""The matchups of two lists that were entered in an event."""

import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.checking.services import check_upload
from armybuilder.common.addresses import UUID_PATTERN
from armybuilder.common.ratelimit import throttle_like_api
from armybuilder.events.check import build_terms, find_event
from armybuilder.events.sent import read_sent_json
from armybuilder.events.stats import require_visible_lists
from armybuilder.events.submissions import find_submission
from armybuilder.matchups import views


def _open_entries(request: HttpRequest, event_id: UUID) -> views.TwoLists | None:
    """Open the submissions whose ids are `one` and `other`. Return None unless both are given."""
    owner, event = owner_of(request), find_event(event_id)
    require_visible_lists(owner, event)
    kept = {name: request.GET.get(name, "") for name in ("one", "other")}
    if not all(re.fullmatch(UUID_PATTERN, key, re.ASCII) for key in kept.values()):
        return None
    throttle_like_api(request)
    entries = [find_submission(owner, event, UUID(key)) for key in kept.values()]
    terms = build_terms(event)
    named_lists = [
        (entry.player, check_upload(read_sent_json(entry.sent_json), terms=terms, with_ids=True))
        for entry in entries
    ]
    table_url, pair_url = (
        reverse(f"matchups:{n}", args=[event_id]) for n in ("event", "event-pair")
    )
    links = views.PageLinks(event, _choice_url_of(event_id), table_url, pair_url)
    return views.build_two_lists(request, links, named_lists, kept)


def _choice_url_of(event_id: UUID) -> str:
    return reverse("events:stats", args=[event_id]) + "#matchup-choice"


@never_cache
@require_safe
def table(request: HttpRequest, event_id: UUID) -> HttpResponse:
    sides = _open_entries(request, event_id)
    return views.render_table(request, sides) if sides else redirect(_choice_url_of(event_id))


@never_cache
@require_safe
def pair(request: HttpRequest, event_id: UUID) -> HttpResponse:
    sides = _open_entries(request, event_id)
    return views.render_pair(request, sides) if sides else redirect(_choice_url_of(event_id))
