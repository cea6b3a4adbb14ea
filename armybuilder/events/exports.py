"""An event's lists as files."""

import csv
import io

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.exports import attachment, file_stem
from armybuilder.events import submissions
from armybuilder.events.models import Event, Receipt
from armybuilder.events.receipts import printout_in
from armybuilder.operations.addresses import public_url
from armybuilder.takeaway.pdf import render_pdf
from armybuilder.takeaway.switches import Switches
from rules.errors import Refusal

CSV, PDF = "text/csv", "application/pdf"
PDF_PART = 25  # Lists in each part, for an event that is too much for one PDF.
COLUMNS = (
    *("player", "list", "faction", "points", "verdict", "flagged", "reasons"),
    *("status", "note", "submitted", "receipt"),
)


def text_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def table_csv(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    submissions.require_organiser(owner, event)
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in submissions.visible(owner, event):
        total = row.total
        writer.writerow(
            [
                *map(text_cell, (row.player, row.name, row.factions)),
                int(total) if total is not None and total.is_integer() else total,
                row.verdict,
                "yes" if row.is_flagged else "no",
                text_cell("\n".join(row.reasons)),
                row.status,
                text_cell(row.note),
                event.local(row.submitted).isoformat(timespec="seconds"),
                public_url(request, Receipt(pk=row.receipt_id).get_absolute_url()),
            ]
        )
    # Excel needs the byte order mark to read UTF-8.
    content = output.getvalue().encode("utf-8-sig")
    return attachment(f"{file_stem(event.name)}.csv", content, f"{CSV}; charset=utf-8")


def lists_pdf(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    submissions.require_organiser(owner, event)
    rows = submissions.visible(owner, event).select_related("receipt")
    rows = rows.defer("receipt__report_json", "receipt__roster_json")
    part = request.GET.get("part", "")
    chosen = Paginator(rows, PDF_PART).get_page(part) if part else rows
    printouts = [
        printout_in(row.receipt, request, row.waiver and _("Waiver: %s") % row.waiver)
        for row in chosen
    ]
    if not printouts:
        raise Refusal("not_found", _("The event has no lists yet."))
    switches = Switches.read(request.GET)
    content = render_pdf(printouts, form=switches.form, paper=switches.paper)
    return attachment(f"{file_stem(event.name)}.pdf", content, PDF)


def receipt_pdf(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    switches = Switches.read(request.GET)
    content = render_pdf([printout_in(receipt, request)], form=switches.form, paper=switches.paper)
    return attachment(f"{file_stem(receipt.name)}.pdf", content, PDF)
