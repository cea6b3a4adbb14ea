"""Typeset an event's lists, or one receipt, as a PDF."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.common.ratelimit import throttle_typesetting
from armybuilder.events import submissions
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.events.receipts import load_entry_printout, load_printout, site_of
from armybuilder.printouts.pdf import render_book, render_pdf
from armybuilder.printouts.switches import Switches
from rules.errors import Refusal

PDF = "application/pdf"


def list_entries(owner: Owner, event: Event) -> list[Submission]:
    """Return the entries for the event's PDF. Refuse anyone but its organiser, or no entries."""
    submissions.require_organiser(owner, event)
    entries = list(submissions.find_visible(owner, event))
    if not entries:
        raise Refusal("not_found", _("The event has no lists yet."))
    return entries


def render_lists(
    event: Event, entries: Iterable[Submission], site: str, *, form: str, paper: str
) -> tuple[str, bytes]:
    """Return the name and content of a PDF of these entries, loading one receipt at a time."""
    printouts = (load_entry_printout(event, e, site, _describe_standing(e)) for e in entries)
    content = render_book(event.name, printouts, form=form, paper=paper)
    return f"{file_stem_of(event.name)}.pdf", content


def export_lists_pdf(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    """Return all the event's lists as one PDF download, for its organiser only."""
    entries, switches = list_entries(owner, event), Switches.read(request.GET)
    throttle_typesetting(request, len(entries))
    file = render_lists(event, entries, site_of(request), form=switches.form, paper=switches.paper)
    return send_file(*file, PDF)


def _describe_standing(submission: Submission) -> str:
    """Return the waiver, status or flag that the list's own verdict does not show."""
    if submission.waiver:
        return _("Waiver: %(note)s") % {"note": submission.waiver}
    if submission.status == Submission.Status.RETURNED:
        return submission.get_status_display()
    if submission.is_flagged and submission.verdict == "legal":
        return _("Flagged: %(reasons)s") % {"reasons": " ".join(submission.reasons)}
    return _("Flagged") if submission.is_flagged else ""


def export_receipt_pdf(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    throttle_typesetting(request)
    switches = Switches.read(request.GET)
    content = render_pdf(
        [load_printout(receipt, site_of(request))], form=switches.form, paper=switches.paper
    )
    return send_file(f"{file_stem_of(receipt.name)}.pdf", content, PDF)
