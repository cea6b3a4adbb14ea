"""Export an event's table as CSV."""

from decimal import Decimal

from django.http import HttpRequest, HttpResponse

from armybuilder.accounts.owners import Owner
from armybuilder.common.addresses import public_url
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.events import submissions
from armybuilder.events.costs import list_shown_costs
from armybuilder.events.models import Event, Receipt
from units.formats.files.cells import Cell, write_csv
from units.services.releases import load_release

CSV = "text/csv"
COLUMNS = (
    *("player", "list", "faction", "points", "verdict", "flagged", "reasons"),
    *("status", "note", "submitted", "receipt"),
)


def export_table_csv(request: HttpRequest, owner: Owner, event: Event) -> HttpResponse:
    """Return the event's table as a CSV download, for its organiser only.

    Each cost type has a column under its own name, after those that every game has.
    """
    submissions.require_organiser(owner, event)
    costs = list_shown_costs(load_release(event.release_id))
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
            *(Decimal(str(row.costs[name])) if name in row.costs else "" for name in costs),
        )
        for row in submissions.find_visible(owner, event)
    ]
    content = write_csv([(*COLUMNS, *costs), *rows])
    return send_file(f"{file_stem_of(event.name)}.csv", content, f"{CSV}; charset=utf-8")
