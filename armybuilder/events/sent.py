"""Read what a player sends to an event, and store it so that it can be checked again."""

import json
import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgspec
from django.core.files import File

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import CheckedRoster, upload_of
from armybuilder.events.models import Submission
from armybuilder.events.receipts import blank_notes
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from rules.engine.model import Roster
from rules.engine.pasting import Decision
from units.formats.files.json_text import parse_json
from units.formats.files.limits import MAX_ROSTER_BYTES, MB
from units.formats.files.text import make_storable
from units.formats.rosters.pdf_refusals import PdfWithoutText
from units.formats.rosters.roster_files import read_roster_file, unzip_roster
from units.formats.rosters.roster_json import read_roster, write_roster
from units.formats.uploads import PastedText, Upload

MAX_KEPT_PDF_BYTES = 5 * MB
ROSTER_SUFFIX = re.compile(r"\.(rosz?|json|zip)$", re.IGNORECASE)
_ASSIGNMENTS_UNKNOWN, _GUESSED = "assignments_unknown", "guessed"


@dataclass(frozen=True, slots=True)
class Sent:
    """A list as it reached the event. A scan is an upload whose pasted text is empty."""

    upload: Upload
    army: ArmyList | None = None  # If it is a saved list.
    pdf: bytes = b""
    keep_if_unreadable: bool = True


class Settled(msgspec.Struct, omit_defaults=True):
    """How the organiser says to read a pasted list: its faction's key, and decisions by item."""

    faction: str = ""
    decisions: dict[str, Decision] = {}


def read_file(name: str, data: bytes) -> Sent:
    """Read a file of any format. A PDF is kept beside its text, unless it is large."""
    data = unzip_roster(data)
    can_keep = len(data) <= MAX_KEPT_PDF_BYTES
    try:
        upload = read_roster_file(data)
    except PdfWithoutText:
        if not can_keep:
            raise
        upload = Upload(Roster(), pasted=PastedText("", is_from_pdf=True))
    if upload.pasted and upload.pasted.is_from_pdf:
        return Sent(upload, pdf=data if can_keep else b"")
    # Text under a roster's name is a damaged file, which nobody can judge by eye.
    has_roster_suffix = ROSTER_SUFFIX.search(name.lower().removesuffix(".zip"))
    return Sent(upload, keep_if_unreadable=not has_roster_suffix)


def read_uploaded_file(file: "File[bytes]") -> Sent:
    return read_file(file.name or "", file.read(MAX_ROSTER_BYTES + 1))


def read_saved_list(owner: Owner, list_id: UUID) -> Sent:
    army = lists.get_own_list(owner, list_id)
    return Sent(upload_of(lists.check_list(army)), army)


def read_stored(submission: Submission) -> Upload:
    """Return a submission's list, to be checked again.

    A text is read again only while some of it is in doubt, which other terms may clear up.
    """
    has_roster = not submission.unreadable or json.loads(submission.sent_json).get("forces")
    if submission.open_lines or not has_roster:
        return read_stored_text(submission, settled_of(submission))
    return read_sent_json(submission.sent_json)


def settled_of(submission: Submission) -> Settled:
    return msgspec.convert(submission.settled, Settled)


def read_stored_text(submission: Submission, settled: Settled) -> Upload:
    """Return a submission's text, to be read as the organiser has settled it."""
    pasted = PastedText(submission.text, faction=settled.faction, decisions=settled.decisions)
    stored = read_sent_json(submission.sent_json)
    roster = Roster(name=stored.roster.name, notes=stored.roster.notes)
    return Upload(roster, house_rules=stored.house_rules, pasted=pasted)


def read_sent_json(sent: str) -> Upload:
    """Read the JSON that `write_sent_json` wrote."""
    value = parse_json(make_storable(sent), MAX_ROSTER_BYTES)
    if not isinstance(value, dict):
        return read_roster(value)
    is_unknown, guessed = value.pop(_ASSIGNMENTS_UNKNOWN, None), value.pop(_GUESSED, None)
    upload = read_roster(value)
    if isinstance(guessed, list):
        upload.guessed = tuple(make_storable(str(name)) for name in guessed)
    if is_unknown is None:  # An older submission. Only one from a file stated its totals.
        is_unknown = upload.stated_costs is not None
    upload.roster = msgspec.structs.replace(upload.roster, assignments_unknown=bool(is_unknown))
    return upload


def write_sent_json(checked: CheckedRoster, upload: Upload, *, with_notes: bool = True) -> str:
    """Return the roster as JSON, with its claimed house rules and totals, and what is in doubt."""
    roster = checked.roster
    sent: Any = write_roster(roster, checked.data, checked.game.slug, "", upload.house_rules)
    sent = sent if with_notes else blank_notes(sent)
    if checked.stated_costs is not None:
        sent["costs"] = {name: str(cost) for name, cost in checked.stated_costs.items()}
    unknown = {_ASSIGNMENTS_UNKNOWN: roster.assignments_unknown, _GUESSED: upload.list_guesses()}
    return json.dumps(sent | unknown)
