"""The pages of one submission: to read it, decide on it, settle its lines or withdraw it."""

from datetime import datetime
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.review import build_review, read_decisions
from armybuilder.common.errors import status_of
from armybuilder.common.forms import MAX_NOTE
from armybuilder.common.http import PAGE_METHODS, file_stem_of, read_posted_id, send_file
from armybuilder.events import rechecks, submissions
from armybuilder.events.check import check_for_event, find_event
from armybuilder.events.models import SentPdf, Submission
from armybuilder.events.pdfs import PDF
from armybuilder.events.receipts import load_entry_printout, site_of
from armybuilder.events.sent import Settled, read_stored_text, settled_of
from rules.errors import Refusal
from units.formats.files.text import make_storable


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
        "printout": load_entry_printout(event, found, site_of(request)),
        "is_organiser": is_organiser,
        "is_own": is_own,
        "has_pdf": (is_organiser or is_own) and SentPdf.objects.filter(submission=found).exists(),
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


@never_cache
@require_http_methods(PAGE_METHODS)
def settle(request: HttpRequest, event_id: UUID, submission_id: UUID) -> HttpResponse:
    """Show a pasted list line by line. A POST tries the organiser's decisions, or saves them."""
    owner, event, error = owner_of(request), find_event(event_id), None
    entry = submissions.find_pasted(owner, event, submission_id)
    submissions.require_organiser(owner, event)
    settled = settled_of(entry)
    try:
        if request.method == "POST":
            seen = read_posted_id(request, "receipt")
            submissions.require_same_receipt(entry, seen)
            faction = make_storable(request.POST.get("faction", ""))
            settled = Settled(faction, read_decisions(request.POST))
            if "save" in request.POST:
                rechecks.settle_lines(owner, event, submission_id, settled, seen=seen)
                messages.success(request, _("Saved. The list has a new receipt."))
                return redirect(entry)
    except Refusal as refusal:
        error = refusal
    upload = read_stored_text(entry, settled)
    try:
        checked = check_for_event(event, upload)
    except Refusal as refusal:  # Such as a faction that has none of the units.
        error, settled = refusal, settled_of(entry)
        upload = read_stored_text(entry, settled)
        checked = check_for_event(event, upload)
    context = {
        "event": event,
        "submission": entry,
        "review": build_review(upload, checked),
        "faction": settled.faction,
        "error": error,
    }
    status = status_of(error) if error and not request.headers.get("HX-Request") else 200
    return render(request, "events/settle.html", context, status=status)


@never_cache
@require_safe
def sent_pdf(request: HttpRequest, event_id: UUID, submission_id: UUID) -> HttpResponse:
    pdf = submissions.find_sent_pdf(owner_of(request), find_event(event_id), submission_id)
    return send_file(f"{file_stem_of(pdf.submission.player)}.pdf", bytes(pdf.data), PDF)
