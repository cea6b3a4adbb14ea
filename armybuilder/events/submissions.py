"""The one writer of submissions, and who may read them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.report_json import report_json, stated_cost_warnings
from armybuilder.checking.services import Checked, check, upload_of
from armybuilder.common.forms import MAX_NAME, required_line
from armybuilder.events import receipts
from armybuilder.events.bundles import unbundled
from armybuilder.events.check import check_for_event
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.lists import services as lists
from armybuilder.printouts.printout import counted
from rules.errors import Refusal, refusals_at
from units.formats.files.limits import ROSTER_BYTES
from units.formats.files.text import storable
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import write_roster
from units.formats.uploads import Upload

MOST_SUBMISSIONS = 500
Status = Submission.Status


@dataclass(frozen=True, slots=True)
class Judged:
    """A list that has been checked for an event, and is ready to be stored."""

    receipt: Receipt
    columns: dict[str, Any]


def upload_in_file(file: UploadedFile[bytes]) -> Upload:
    return read_roster_file(file.read(ROSTER_BYTES + 1))


def upload_in_list(owner: Owner, list_id: UUID) -> Upload:
    return upload_of(lists.check_list(lists.own_list(owner, list_id)))


def upload_in_sent(sent: str) -> Upload:
    return read_roster_file(storable(sent).encode())


def reasons_in(checked: Checked) -> list[str]:
    """Why an organiser should look at it. A total from before the house rules' prices is honest."""
    report = report_json(checked, breakdown=False)
    findings = [*report["violations"], *report["unmatched"], *report["unchecked"]]
    misstated = list(stated_cost_warnings(checked))
    if misstated and checked.house_rules:
        plain = check(checked.game, checked.base_release_id, checked.roster)
        if not any(stated_cost_warnings(replace(plain, stated_costs=checked.stated_costs))):
            misstated = []
    return counted(finding["message"] for finding in (*findings, *misstated))


def as_sent(checked: Checked, upload: Upload) -> str:
    """The roster with what it claimed, which `upload_in_sent` reads again."""
    sent = write_roster(checked.roster, checked.data, checked.game.slug, "", upload.house_rules)
    if checked.stated_costs is not None:
        sent["costs"] = {name: str(cost) for name, cost in checked.stated_costs.items()}
    return json.dumps(sent)


def judge(event: Event, upload: Upload, player: str) -> Judged:
    checked = check_for_event(event, upload)
    report, main = checked.report, checked.data.main_cost_type
    factions = (force.faction.name for force in report.tree.root.forces_inside(nested=True))
    columns = {
        "player": player,
        "sent_json": as_sent(checked, upload),
        "name": checked.roster.name[:MAX_NAME],
        "factions": ", ".join(dict.fromkeys(factions)),
        "total": float(report.costs.get(main, Decimal(0))) if main else None,
        "verdict": report.verdict,
        "reasons": reasons_in(checked),
    }
    return Judged(receipts.draft_receipt(checked, player=player, event_name=event.name), columns)


def judge_again(event: Event, submission: Submission) -> Judged:
    with refusals_at(submission.player):
        return judge(event, upload_in_sent(submission.sent_json), submission.player)


def hold(event: Event) -> Event:
    """The event as it now is, held until the transaction ends. It must be unlocked."""
    now = Event.objects.select_for_update().filter(pk=event.pk).first()
    if now is None or now.terms != event.terms:
        raise Refusal("busy", _("The event has just been changed. Try again."))
    if now.locked:
        raise Refusal("event_closed", _("The event is locked, so its lists cannot be changed."))
    return now


def store(submission: Submission, judged: Judged, *, keep_decision: bool = False) -> Submission:
    if not submission._state.adding:
        receipts.end(Receipt.objects.filter(pk=submission.receipt_id), Receipt.Fate.REPLACED)
    elif submission.event.submissions.count() >= MOST_SUBMISSIONS:
        said = _("An event may have at most %(count)d lists.")
        raise Refusal("event_full", said % {"count": MOST_SUBMISSIONS})
    judged.receipt.save()
    submission.receipt = judged.receipt
    for name, value in judged.columns.items():
        setattr(submission, name, value)
    if not keep_decision:
        submission.status, submission.note = Status.SUBMITTED, ""
    submission.save()
    return submission


def own_submission(owner: Owner, event: Event) -> Submission | None:
    return event.submissions.filter(owner.owns).first()


def may_submit(event: Event, own: Submission | None) -> bool:
    """A list that was sent back may still be replaced after the deadline."""
    return event.is_open or (not event.locked and own is not None and own.status == Status.RETURNED)


def _closed() -> Refusal:
    return Refusal("event_closed", _("The deadline has passed. Ask the organiser."))


def submit(owner: Owner, event: Event, upload: Upload, player: str) -> Submission:
    """A frozen copy, legal or not, in place of any that the owner sent before."""
    judged = judge(event, upload, required_line(player, "player"))
    with transaction.atomic():
        event, own = hold(event), own_submission(owner, event)
        if not may_submit(event, own):
            raise _closed()
        own = own or Submission(event=event, user=owner.user, guest=owner.guest)
        own.submitted = timezone.now()
        return store(own, judged)


def require_organiser(owner: Owner, event: Event) -> None:
    if not event.is_run_by(owner):
        raise Refusal("forbidden", _("Only the event's organiser can do that."))


def submit_files(
    owner: Owner, event: Event, files: Iterable[UploadedFile[bytes]]
) -> list[Submission | Refusal]:
    """Each file is the list of the player that it is named after. A bad one stops no other."""
    require_organiser(owner, event)
    judged: list[Judged | Refusal] = []
    players: set[str] = set()
    for file in unbundled(files):
        player = file.player
        try:
            if player.casefold() in players:
                raise Refusal("same_player", _("Another of the files is for this player."))
            judged.append(judge(event, read_roster_file(file.read()), player))
            players.add(player.casefold())
        except Refusal as refusal:
            judged.append(refusal.at(file.name))
    with transaction.atomic():
        event = hold(event)
        earlier = {s.player.casefold(): s for s in event.submissions.filter(user=None, guest="")}

        def stored(item: Judged) -> Submission:
            submission = earlier.get(item.columns["player"].casefold()) or Submission(event=event)
            submission.submitted = timezone.now()
            return store(submission, item)

        return [stored(item) if isinstance(item, Judged) else item for item in judged]


def visible(owner: Owner, event: Event) -> QuerySet[Submission]:
    found = event.submissions.defer("sent_json").order_by(Lower("player"), "submitted")
    return found if event.is_run_by(owner) or event.is_public else found.filter(owner.owns)


def find_submission(owner: Owner, event: Event, submission_id: UUID) -> Submission:
    submission = visible(owner, event).filter(pk=submission_id).first()
    if submission is None:
        raise Refusal("not_found", _("The event has no such list for you to see."))
    return submission


@transaction.atomic
def decide(
    owner: Owner, event: Event, submission_id: UUID, status: str, note: str, *, seen: UUID | None
) -> Submission:
    """`seen` is the receipt that the organiser was looking at, so that no other list is waived."""
    require_organiser(owner, event)
    submission, note = find_submission(owner, hold(event), submission_id), storable(note).strip()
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
    event = hold(event)
    submission = find_submission(owner, event, submission_id)
    if not submission.is_of(owner):
        require_organiser(owner, event)
    elif not event.is_run_by(owner) and not may_submit(event, submission):
        raise _closed()
    receipts.end(Receipt.objects.filter(pk=submission.receipt_id), Receipt.Fate.WITHDRAWN)
    submission.delete()
