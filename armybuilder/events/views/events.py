"""An event's page, and the pages on which players send lists to it."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts.owners import Owner, owner_of
from armybuilder.builder.start import redirect_to_builder
from armybuilder.common.addresses import public_url
from armybuilder.common.http import PAGE_METHODS, read_posted_id, read_posted_version
from armybuilder.events import services, standing, submissions
from armybuilder.events.check import find_event
from armybuilder.events.costs import list_used_costs
from armybuilder.events.judging import check_or_explain
from armybuilder.events.models import Event, Submission
from armybuilder.events.sent import (
    Sent,
    read_saved_list,
    read_sent_json,
    read_uploaded_file,
    write_sent_json,
)
from armybuilder.events.uploads import fold_player
from armybuilder.house_rules.pages import describe_lines
from armybuilder.lists.services import recent_lists_of
from armybuilder.printouts.printout import build_printout
from rules.errors import Refusal
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_roster_text
from units.services.releases import load_release

NO_LIST = "none"  # As `chosen`: no saved list is to be sent unless the player picks one.


def _build_entry_context(request: HttpRequest, owner: Owner, event: Event) -> dict[str, Any]:
    """Return the template context for the form that sends in a list."""
    own = submissions.find_own_submission(owner, event)
    lists = recent_lists_of(owner, event.game)
    chosen = request.POST.get("list") or request.GET.get("list")
    if own and not chosen:
        chosen = str(own.army_id) if any(army.pk == own.army_id for army in lists) else NO_LIST
    return {
        "event": event,
        "own": own,
        "can_submit": submissions.can_submit(event, own),
        "lists": lists,
        "chosen": chosen,
        "checked_file": request.POST.get("checked_file"),
        "text": make_storable(request.POST.get("text", "")),
        "player": request.POST.get("player") or (own.player if own else ""),
    }


@never_cache
@require_safe
def show(request: HttpRequest, event_id: UUID) -> HttpResponse:
    owner, event = owner_of(request), find_event(event_id)
    is_organiser = event.is_run_by(owner)
    rows = list(submissions.find_visible(owner, event)) if event.shows_lists_to(owner) else []
    if is_organiser:
        _mark_namesakes(rows)
        rows.sort(key=lambda row: not row.is_flagged)
    costs = list_used_costs(load_release(event.release_id), [row.costs for row in rows])
    context = _build_entry_context(request, owner, event) | {
        "is_organiser": is_organiser,
        "link": public_url(request, request.path),
        "factions": services.allowed_factions_of(event),
        "lines": describe_lines(event.house_rules, event.release_id),
        "rows": rows,
        "table": [(row, [(name, row.costs.get(name)) for name in costs]) for row in rows],
        "costs": costs,
        "flagged": sum(row.is_flagged for row in rows),
        "pending": sum(bool(row.pending) for row in rows),
    }
    return render(request, "events/event.html", context)


def _mark_namesakes(rows: list[Submission]) -> None:
    """Mark entries that share a name: one person may have sent two from different browsers."""
    counts = Counter(fold_player(row.player) for row in rows)
    for row in rows:
        row.has_namesake = counts[fold_player(row.player)] > 1


@require_POST
def start(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Start a list for the event, and open it in the builder."""
    faction = request.POST.get("faction", "")
    return redirect_to_builder(
        services.start_list(owner_of(request), find_event(event_id), faction)
    )


def _read_posted_list(request: HttpRequest, owner: Owner) -> Sent:
    """Return the file, the pasted text, the file that was checked before, or a saved list."""
    if files := request.FILES.getlist("file"):
        return read_uploaded_file(files[0])
    if request.POST.get("text", "").strip():
        return Sent(read_roster_text(request.POST["text"]))
    if request.POST.get("list") == "file":
        return Sent(read_sent_json(request.POST.get("checked_file", "")))
    if not request.POST.get("list"):
        raise Refusal("invalid_request", _("Choose a list or a file, or paste a list."))
    return read_saved_list(owner, read_posted_id(request, "list"))


def _build_check_context(request: HttpRequest, event: Event, sent: Sent) -> dict[str, Any]:
    """Check a list, and keep it in the form: a browser does not keep a file for the next page."""
    upload, checked = sent.upload, check_or_explain(event, sent)
    context: dict[str, Any] = {"text": upload.pasted.text} if upload.pasted else {}
    if upload.pasted and not upload.pasted.text:
        # So that Submit does not send a saved list in the scan's place.
        context["chosen"] = NO_LIST
    if isinstance(checked, str):
        return context | {"unreadable": checked}
    if not upload.pasted and "file" in request.FILES:
        context = {"chosen": "file", "text": "", "checked_file": write_sent_json(checked, upload)}
    return context | {"printout": build_printout(checked)}


@never_cache
@require_http_methods(PAGE_METHODS)
def enter(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Show the form that sends in a list. A POST submits the list, or only checks it."""
    owner, event = owner_of(request), find_event(event_id)
    context = _build_entry_context(request, owner, event)
    try:
        if "check" in request.POST:
            context |= _build_check_context(request, event, _read_posted_list(request, owner))
        elif request.method == "POST":
            sent, player = _read_posted_list(request, owner), request.POST.get("player", "")
            notes = "include_notes" in request.POST
            submission = submissions.submit(owner, event, sent, player, notes=notes)
            messages.success(request, _("Submitted. Later edits to your list will not change it."))
            return redirect(submission)
    except Refusal as refusal:
        context["error"] = refusal.message
    return render(request, "events/enter.html", context, status=400 if "error" in context else 200)


@require_POST
def list_terms(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Give a saved list its event's terms, or stop checking it against the event."""
    if "detach" in request.POST:
        return redirect(standing.detach_list(owner_of(request), list_id))
    seen = read_posted_version(request)
    return redirect(standing.take_terms(owner_of(request), list_id, seen=seen).army)
