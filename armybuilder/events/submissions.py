"""Check, save, decide on and withdraw submissions, and say who may see them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from typing import Any
from uuid import UUID

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.report_json import find_stated_cost_warnings, report_to_json
from armybuilder.checking.services import CheckedRoster, check_roster, upload_of
from armybuilder.common.forms import MAX_NAME, require_line
from armybuilder.events import receipts
from armybuilder.events.bundles import unbundle_files
from armybuilder.events.check import check_for_event
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.lists import services as lists
from armybuilder.printouts.printout import collapse_repeats
from rules.errors import Refusal, refusals_at
from units.formats.files.json_text import parse_json
from units.formats.files.limits import MAX_ROSTER_BYTES
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import read_roster, write_roster
from units.formats.uploads import Upload

MAX_SUBMISSIONS = 500
_ASSIGNMENTS_UNKNOWN = "assignments_unknown"
Status = Submission.Status


@dataclass(frozen=True, slots=True)
class CheckedSubmission:
    """A list that has been checked for an event, and is ready to be saved."""

    receipt: Receipt
    columns: dict[str, Any]


def read_uploaded_file(file: UploadedFile[bytes]) -> Upload:
    return read_roster_file(file.read(MAX_ROSTER_BYTES + 1))


def read_saved_list(owner: Owner, list_id: UUID) -> Upload:
    """Return one of the owner's saved lists as an upload."""
    return upload_of(lists.check_list(lists.get_own_list(owner, list_id)))


def read_sent_json(sent: str) -> Upload:
    """Read the JSON that `write_sent_json` wrote."""
    value = parse_json(make_storable(sent), MAX_ROSTER_BYTES)
    if not isinstance(value, dict):
        return read_roster(value)
    is_unknown = value.pop(_ASSIGNMENTS_UNKNOWN, None)
    upload = read_roster(value)
    if is_unknown is None:  # An older submission. Only one from a file stated its totals.
        is_unknown = upload.stated_costs is not None
    upload.roster = msgspec.structs.replace(upload.roster, assignments_unknown=bool(is_unknown))
    return upload


def _list_flag_reasons(checked: CheckedRoster) -> list[str]:
    """Return the reasons why an organiser should look at a list.

    A stated total that is right without the house rules' prices is not a reason.
    """
    report = report_to_json(checked, breakdown=False)
    findings = [*report["violations"], *report["unmatched"], *report["unchecked"]]
    misstated = list(find_stated_cost_warnings(checked))
    if misstated and checked.house_rules:
        base = check_roster(checked.game, checked.base_release_id, checked.roster)
        if not any(find_stated_cost_warnings(replace(base, stated_costs=checked.stated_costs))):
            misstated = []
    return collapse_repeats(finding["message"] for finding in (*findings, *misstated))


def write_sent_json(checked: CheckedRoster, upload: Upload) -> str:
    """Return the roster as JSON, with its claimed house rules and totals, and what it left out."""
    sent = write_roster(checked.roster, checked.data, checked.game.slug, "", upload.house_rules)
    if checked.stated_costs is not None:
        sent["costs"] = {name: str(cost) for name, cost in checked.stated_costs.items()}
    return json.dumps(sent | {_ASSIGNMENTS_UNKNOWN: checked.roster.assignments_unknown})


def check_submission(event: Event, upload: Upload, player: str) -> CheckedSubmission:
    """Check a list for an event and build its receipt. Save nothing."""
    checked = check_for_event(event, upload)
    report, main = checked.report, checked.data.main_cost_type
    factions = (force.faction.name for force in report.tree.root.forces_inside(nested=True))
    columns = {
        "player": player,
        "sent_json": write_sent_json(checked, upload),
        "name": checked.roster.name[:MAX_NAME],
        "factions": ", ".join(dict.fromkeys(factions)),
        "total": float(report.costs.get(main, Decimal(0))) if main else None,
        "verdict": report.verdict,
        "reasons": _list_flag_reasons(checked),
    }
    receipt = receipts.build_receipt(checked, player=player, event_name=event.name)
    return CheckedSubmission(receipt, columns)


def recheck_submission(event: Event, submission: Submission) -> CheckedSubmission:
    with refusals_at(submission.player):
        return check_submission(event, read_sent_json(submission.sent_json), submission.player)


def select_for_writing(event: Event) -> Event:
    """Read the event again, and hold its row until the transaction ends.

    Refuse if its terms have changed meanwhile, or if the organiser has locked it.
    """
    current = Event.objects.select_for_update().filter(pk=event.pk).first()
    if current is None or current.terms != event.terms:
        raise Refusal("busy", _("The event has just been changed. Try again."))
    if current.locked:
        raise Refusal("event_closed", _("The event is locked, so its lists cannot be changed."))
    return current


def save_submission(
    submission: Submission, checked: CheckedSubmission, *, keep_decision: bool = False
) -> Submission:
    """Save a checked list and its receipt, which replaces the submission's earlier receipt."""
    if not submission._state.adding:
        receipts.end_receipt(submission.receipt_id, Receipt.Fate.REPLACED)
    elif submission.event.submissions.count() >= MAX_SUBMISSIONS:
        message = _("An event may have at most %(count)d lists.")
        raise Refusal("event_full", message % {"count": MAX_SUBMISSIONS})
    checked.receipt.save()
    submission.receipt = checked.receipt
    for name, value in checked.columns.items():
        setattr(submission, name, value)
    if not keep_decision:
        submission.status, submission.note = Status.SUBMITTED, ""
    submission.save()
    return submission


def find_own_submission(owner: Owner, event: Event) -> Submission | None:
    return event.submissions.filter(owner.owns).first()


def can_submit(event: Event, own: Submission | None) -> bool:
    """Return whether a player may submit. A list sent back may be replaced after the deadline."""
    return event.is_open or (not event.locked and own is not None and own.status == Status.RETURNED)


def _deadline_error() -> Refusal:
    return Refusal("event_closed", _("The deadline has passed. Ask the organiser."))


def submit(owner: Owner, event: Event, upload: Upload, player: str) -> Submission:
    """Save a frozen copy of a list, legal or not, in place of the owner's earlier submission."""
    checked = check_submission(event, upload, require_line(player, "player"))
    with transaction.atomic():
        event, own = select_for_writing(event), find_own_submission(owner, event)
        if not can_submit(event, own):
            raise _deadline_error()
        own = own or Submission(event=event, user=owner.user, guest=owner.guest)
        own.submitted = timezone.now()
        return save_submission(own, checked)


def require_organiser(owner: Owner, event: Event) -> None:
    if not event.is_run_by(owner):
        raise Refusal("forbidden", _("Only the event's organiser can do that."))


def _is_list_for(event: Event, data: bytes) -> bool:
    try:
        check_for_event(event, read_roster_file(data))
    except Refusal as refusal:
        return refusal.code == "wrong_game"
    return True


def submit_files(
    owner: Owner, event: Event, files: Iterable[UploadedFile[bytes]]
) -> list[Submission | Refusal]:
    """Submit each file for the player that it is named after. A bad file stops no other."""
    require_organiser(owner, event)
    results: list[CheckedSubmission | Refusal] = []
    players: set[str] = set()
    for file in unbundle_files(files, partial(_is_list_for, event)):
        player = file.player
        try:
            if player.casefold() in players:
                raise Refusal("same_player", _("Another of the files is for this player."))
            results.append(check_submission(event, read_roster_file(file.read()), player))
            players.add(player.casefold())
        except Refusal as refusal:
            results.append(refusal.at(file.name))
    with transaction.atomic():
        event = select_for_writing(event)
        earlier = {s.player.casefold(): s for s in event.submissions.filter(user=None, guest="")}

        def save(item: CheckedSubmission) -> Submission:
            submission = earlier.get(item.columns["player"].casefold()) or Submission(event=event)
            submission.submitted = timezone.now()
            return save_submission(submission, item)

        return [save(item) if isinstance(item, CheckedSubmission) else item for item in results]


def find_visible(owner: Owner, event: Event) -> QuerySet[Submission]:
    """Return all submissions to the organiser, or once they are public; else the owner's own."""
    found = event.submissions.defer("sent_json").order_by(Lower("player"), "submitted")
    return found if event.is_run_by(owner) or event.is_public else found.filter(owner.owns)


def find_submission(owner: Owner, event: Event, submission_id: UUID) -> Submission:
    submission = find_visible(owner, event).filter(pk=submission_id).first()
    if submission is None:
        raise Refusal("not_found", _("The event has no such list for you to see."))
    return submission


@transaction.atomic
def decide(
    owner: Owner, event: Event, submission_id: UUID, status: str, note: str, *, seen: UUID | None
) -> Submission:
    """Accept a list, send it back, or undo either, and record the decision.

    `seen` is the receipt that the organiser was looking at, so that no other list is waived.
    """
    require_organiser(owner, event)
    submission, note = (
        find_submission(owner, select_for_writing(event), submission_id),
        make_storable(note).strip(),
    )
    if seen not in (None, submission.receipt_id):
        raise Refusal("stale_edit", _("The player has just replaced this list. Look at it again."))
    if status == Status.RETURNED and not note:
        raise Refusal("note_needed", _("Tell the player why the list is sent back."))
    if status == Status.ACCEPTED and submission.reasons and not note:
        raise Refusal("note_needed", _("This list is flagged. Say what is waived, and why."))
    submission.status, submission.note = status, "" if status == Status.SUBMITTED else note
    submission.decisions.append(
        {
            "status": status,
            "note": note,
            "time": timezone.now().isoformat(),
            "receipt": str(submission.receipt_id),
        }
    )
    submission.save(update_fields=("status", "note", "decisions"))
    return submission


@transaction.atomic
def withdraw(owner: Owner, event: Event, submission_id: UUID) -> None:
    """Delete a submission, for its player or the organiser, and mark its receipt withdrawn."""
    event = select_for_writing(event)
    submission = find_submission(owner, event, submission_id)
    if not submission.is_owned_by(owner):
        require_organiser(owner, event)
    elif not event.is_run_by(owner) and not can_submit(event, submission):
        raise _deadline_error()
    receipts.end_receipt(submission.receipt_id, Receipt.Fate.WITHDRAWN)
    submission.delete()
