"""Export an event's table and lists, and receipts, as files to download."""

from decimal import Decimal

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.common.addresses import public_url
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.common.ratelimit import throttle_typesetting
from armybuilder.events import submissions
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.events.receipts import load_printout
from armybuilder.printouts.pdf import render_book, render_pdf
from armybuilder.printouts.switches import Switches
from rules.errors import Refusal
from units.prices.cells import Cell, write_csv

CSV, PDF = "text/csv", "application/pdf"
COLUMNS = (
    *("player", "list", "faction", "points", "verdict", "flagged", "reasons"),
    *("status", "note", "submitted", "receipt"),
)


def export_table_csv(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    """Return the event's table as a CSV download, for its organiser only."""
    submissions.require_organiser(owner, event)
    rows: list[tuple[Cell, ...]] = [
        (
            row.player,
            row.name,
            row.factions,
            "" if row.total is None else Decimal(str(row.total)),
            row.verdict,
            "yes" if row.is_flagged else "no",
            "\n".join(row.reasons),
            row.status,
            row.note,
            event.to_local_time(row.submitted).isoformat(timespec="seconds"),
            public_url(request, Receipt(pk=row.receipt_id).get_absolute_url()),
        )
        for row in submissions.find_visible(owner, event)
    ]
    content = write_csv([COLUMNS, *rows])
    return send_file(f"{file_stem_of(event.name)}.csv", content, f"{CSV}; charset=utf-8")


def export_lists_pdf(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    """Return all the event's lists as one PDF download, for its organiser only."""
    submissions.require_organiser(owner, event)
    rows = submissions.find_visible(owner, event).select_related("receipt")
    rows = rows.defer("receipt__report_json", "receipt__roster_json")
    if not rows:
        raise Refusal("not_found", _("The event has no lists yet."))
    throttle_typesetting(request, len(rows))
    printouts = (load_printout(row.receipt, request, _describe_standing(row)) for row in rows)
    switches = Switches.read(request.GET)
    content = render_book(event.name, printouts, form=switches.form, paper=switches.paper)
    return send_file(f"{file_stem_of(event.name)}.pdf", content, PDF)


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
        [load_printout(receipt, request)], form=switches.form, paper=switches.paper
    )
    return send_file(f"{file_stem_of(receipt.name)}.pdf", content, PDF)
