"""An event's page, and the pages on which players send lists to it."""

from datetime import datetime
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
from armybuilder.common.forms import MAX_NOTE
from armybuilder.common.http import PAGE_METHODS, read_posted_id
from armybuilder.events import services, submissions
from armybuilder.events.check import check_for_event, find_event
from armybuilder.events.models import Event, Submission
from armybuilder.events.receipts import load_printout
from armybuilder.house_rules.pages import describe_lines
from armybuilder.lists.services import recent_lists_of
from armybuilder.printouts.printout import build_printout
from rules.errors import Refusal
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_roster_text
from units.formats.uploads import Upload


def _build_entry_context(request: HttpRequest, owner: Owner, event: Event) -> dict[str, Any]:
    """Return the template context for the form that sends in a list."""
    own = submissions.find_own_submission(owner, event)
    return {
        "event": event,
        "own": own,
        "can_submit": submissions.can_submit(event, own),
        "lists": recent_lists_of(owner, event.game),
        "chosen": request.POST.get("list") or request.GET.get("list"),
        "checked_file": request.POST.get("checked_file"),
        "text": make_storable(request.POST.get("text", "")),
        "player": request.POST.get("player") or (own.player if own else ""),
    }


@never_cache
@require_safe
def show(request: HttpRequest, event_id: UUID) -> HttpResponse:
    owner, event = owner_of(request), find_event(event_id)
    is_organiser = event.is_run_by(owner)
    rows = list(submissions.find_visible(owner, event)) if is_organiser or event.is_public else []
    context = _build_entry_context(request, owner, event) | {
        "is_organiser": is_organiser,
        "link": public_url(request, request.path),
        "factions": services.allowed_factions_of(event),
        "lines": describe_lines(event.house_rules, event.release_id),
        "rows": sorted(rows, key=lambda row: not row.is_flagged) if is_organiser else rows,
        "flagged": sum(row.is_flagged for row in rows),
    }
    return render(request, "events/event.html", context)


@require_POST
def start(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Start a list for the event, and open it in the builder."""
    faction = request.POST.get("faction", "")
    return redirect_to_builder(
        services.start_list(owner_of(request), find_event(event_id), faction)
    )


def _read_posted_list(request: HttpRequest, owner: Owner) -> Upload:
    """Return the file, the pasted text, the file that was checked before, or a saved list."""
    if files := request.FILES.getlist("file"):
        return submissions.read_uploaded_file(files[0])
    if request.POST.get("text", "").strip():
        return read_roster_text(request.POST["text"])
    if request.POST.get("list") == "file":
        return submissions.read_sent_json(request.POST.get("checked_file", ""))
    if not request.POST.get("list"):
        raise Refusal("invalid_request", _("Choose a list or a file, or paste a list."))
    return submissions.read_saved_list(owner, read_posted_id(request, "list"))


@never_cache
@require_http_methods(PAGE_METHODS)
def enter(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Show the form that sends in a list. A POST submits the list, or only checks it."""
    owner, event = owner_of(request), find_event(event_id)
    context = _build_entry_context(request, owner, event)
    try:
        if "check" in request.POST:
            upload = _read_posted_list(request, owner)
            checked = check_for_event(event, upload)
            context["printout"] = build_printout(checked)
            if upload.pasted:
                context["text"] = upload.pasted.text
            elif "file" in request.FILES:  # A browser does not keep the file for the next page.
                context |= {
                    "chosen": "file",
                    "text": "",
                    "checked_file": submissions.write_sent_json(checked, upload),
                }
        elif request.method == "POST":
            upload, player = _read_posted_list(request, owner), request.POST.get("player", "")
            submission = submissions.submit(owner, event, upload, player)
            messages.success(request, _("Submitted. Later edits to your list will not change it."))
            return redirect(submission)
    except Refusal as refusal:
        context["error"] = refusal.message
    return render(request, "events/enter.html", context, status=400 if "error" in context else 200)


@never_cache
@require_http_methods(PAGE_METHODS)
def submission(request: HttpRequest, event_id: UUID, submission_id: UUID) -> HttpResponse:
    """Show a submission. A POST records the organiser's decision on it."""
    owner, event, error = owner_of(request), find_event(event_id), None
    status, note = request.POST.get("status"), request.POST.get("note", "")[:MAX_NOTE]
    if status in Submission.Status.values:
        try:
            seen = read_posted_id(request, "receipt")
            submissions.decide(owner, event, submission_id, status, note, seen=seen)
            return redirect(event)
        except Refusal as refusal:
            error = refusal
    found = submissions.find_submission(owner, event, submission_id)
    is_organiser, is_own = event.is_run_by(owner), found.is_owned_by(owner)
    context = {
        "event": event,
        "submission": found,
        "printout": load_printout(found.receipt, request),
        "is_organiser": is_organiser,
        "is_own": is_own,
        "can_change": is_own and submissions.can_submit(event, found),
        "decisions": [
            (Submission.Status(d["status"]).label, datetime.fromisoformat(d["time"]), d["note"])
            for d in (found.decisions if is_organiser or is_own else ())
        ],
        "error": error,
        "note": note,
    }
    return render(request, "events/submission.html", context, status=400 if error else 200)


@require_POST
def withdraw(request: HttpRequest, event_id: UUID, submission_id: UUID) -> HttpResponse:
    event = find_event(event_id)
    submissions.withdraw(owner_of(request), event, submission_id)
    messages.success(request, _("The list is withdrawn."))
    return redirect(event)
