"""Check what was sent to an event, and build its receipt. Nothing here saves anything."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster, check_roster
from armybuilder.common.forms import MAX_NAME
from armybuilder.events import receipts
from armybuilder.events.check import build_terms, check_for_event
from armybuilder.events.faults import find_faults
from armybuilder.events.models import Event, Receipt
from armybuilder.events.sent import Sent, write_sent_json
from armybuilder.printouts.forces import ForceBlock
from armybuilder.printouts.printout import Printout, build_printout
from rules.engine.evaluation import Report, Unchecked
from rules.engine.model import Roster
from rules.engine.pasting import Status
from rules.errors import Refusal
from units.formats.rosters.roster_json import costs_to_json
from units.formats.uploads import Upload

_NO_LIST_FOUND = ("not_a_roster", "pdf_not_roster")


@dataclass(frozen=True, slots=True)
class CheckedSubmission:
    """A list that has been checked for an event, and is ready to be saved."""

    receipt: Receipt
    columns: dict[str, Any]


def check_or_explain(event: Event, sent: Sent) -> CheckedRoster | str:
    """Check a list for an event, or return why it is a text or PDF that cannot be read."""
    pasted = sent.upload.pasted
    if pasted and not pasted.text:
        return _("It is a PDF with no text in it, such as a scan.")
    try:
        return check_for_event(event, sent.upload)
    except Refusal as refusal:
        if not (pasted and sent.keep_if_unreadable and refusal.code in _NO_LIST_FOUND):
            raise
        return _("No unit of %(game)s was found in its text.") % {"game": event.game.name}


def check_submission(event: Event, sent: Sent, player: str, *, notes: bool) -> CheckedSubmission:
    """Check a list for an event. `notes` says whether the player's notes go with it."""
    upload, checked = sent.upload, check_or_explain(event, sent)
    if isinstance(checked, str):
        return build_unreadable(event, upload, player, checked, notes=notes)
    report, main = checked.report, checked.data.main_cost_type
    factions = (force.faction.name for force in report.tree.root.forces_inside(nested=True))
    items = upload.reading.items if upload.reading else []
    columns = _build_columns(event, checked, upload, player, notes=notes) | {
        "factions": ", ".join(dict.fromkeys(factions)),
        "total": float(report.costs.get(main, Decimal(0))) if main else None,
        "costs": costs_to_json(checked.data, report.costs),
        "open_lines": len({i.line for i in items if i.status in (Status.UNREAD, Status.DOUBTFUL)}),
        "unreadable": "",
    }
    receipt = receipts.build_receipt(checked, notes=notes, player=player, event_name=event.name)
    return CheckedSubmission(receipt, columns)


def build_unreadable(
    event: Event, upload: Upload, player: str, cause: str, *, notes: bool
) -> CheckedSubmission:
    """Return an unverified submission with no units, whose receipt shows any text as it came."""
    terms = build_terms(event)
    empty = check_roster(event.game, terms.release_id, Roster(name=upload.roster.name))
    tree = empty.report.tree
    message = _("This list could not be read, so the organiser must judge it by eye. %(cause)s")
    doubt = Unchecked(tree.root, "", "unreadable", message % {"cause": cause})
    checked = replace(empty, report=Report(tree, empty.report.costs, unchecked=[doubt]))
    columns = _build_columns(event, checked, upload, player, notes=notes)
    columns |= {"factions": "", "total": None, "costs": {}, "open_lines": 0, "unreadable": cause}
    receipt = receipts.build_receipt(checked, notes=notes, player=player, event_name=event.name)
    receipts.store_printout(receipt, _build_text_printout(checked, upload))
    return CheckedSubmission(receipt, columns)


def _build_columns(
    event: Event, checked: CheckedRoster, upload: Upload, player: str, *, notes: bool
) -> dict[str, Any]:
    reasons, faults = find_faults(event, checked)
    return {
        "player": player,
        "sent_json": write_sent_json(checked, upload, with_notes=notes),
        "name": checked.roster.name[:MAX_NAME],
        "verdict": checked.report.verdict,
        "reasons": reasons,
        "faults": faults,
        "pending": "",
    }


def _build_text_printout(checked: CheckedRoster, upload: Upload) -> Printout:
    text = (upload.pasted and upload.pasted.text) or _("The organiser has the file.")
    block = ForceBlock("", _("As it was sent"), "", 0, "", text, [], [])
    return replace(build_printout(checked), total="", other_totals=[], forces=[block])
