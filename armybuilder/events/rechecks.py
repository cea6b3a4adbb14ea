"""Check submitted lists again: after the event has changed, or as the organiser settles a text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction

from armybuilder.accounts.owners import Owner
from armybuilder.events import submissions
from armybuilder.events.check import find_event
from armybuilder.events.faults import is_covered
from armybuilder.events.judging import CheckedSubmission, build_unreadable, check_submission
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.events.sent import Sent, Settled, read_stored, read_stored_text
from rules.errors import Refusal
from units.formats.uploads import Upload


def list_pending(event: Event) -> Sequence[UUID]:
    """Return the ids of the submissions that a change to the event has not yet reached."""
    return list(event.submissions.exclude(pending="").values_list("pk", flat=True))


def recheck_pending(event: Event, ids: Iterable[UUID]) -> None:
    """Check each of these submissions again, and save each by itself.

    Players may go on submitting meanwhile, and the organiser may change the event again.
    """
    for pk in ids:
        while submission := event.submissions.exclude(pending="").filter(pk=pk).first():
            checked = _check_again(event, submission)
            with transaction.atomic():
                current = Event.objects.select_for_update().filter(pk=event.pk).first()
                if current and (current.terms, current.name) == (event.terms, event.name):
                    _save_if_unchanged(submission, checked)
                    break
            event = find_event(event.pk)


def fill_in_older_waivers(event: Event) -> None:
    """Work out what was waived on lists that were accepted before faults were stored."""
    older = event.submissions.filter(status=Submission.Status.ACCEPTED, waived__isnull=True)
    for submission in older.exclude(pending=Submission.Pending.CHECK):
        faults = _check_again(event, submission).columns["faults"]
        older.filter(pk=submission.pk, receipt=submission.receipt_id).update(waived=faults)


def settle_lines(
    owner: Owner, event: Event, submission_id: UUID, settled: Settled, *, seen: UUID | None
) -> Submission:
    """Read a pasted list again with the organiser's decisions, and give it a new receipt."""
    submissions.require_organiser(owner, event)
    submission = submissions.find_pasted(owner, event, submission_id)
    submissions.require_same_receipt(submission, seen)
    checked = _check(event, submission, read_stored_text(submission, settled))
    checked.columns["settled"] = msgspec.to_builtins(settled)
    with transaction.atomic():
        current = submissions.find_pasted(
            owner, submissions.select_for_writing(event), submission_id
        )
        submissions.require_same_receipt(current, submission.receipt_id)
        return _save_new_verdict(current, checked)


def _has_notes(submission: Submission) -> bool:
    return Receipt.objects.filter(pk=submission.receipt_id, has_notes=True).exists()


def _check(event: Event, submission: Submission, upload: Upload) -> CheckedSubmission:
    return check_submission(event, Sent(upload), submission.player, notes=_has_notes(submission))


def _check_again(event: Event, submission: Submission) -> CheckedSubmission:
    """Check a stored list. One that the new terms refuse is kept, as unreadable."""
    upload = read_stored(submission)
    try:
        return _check(event, submission, upload)
    except Refusal as refusal:
        notes = _has_notes(submission)
        checked = build_unreadable(event, upload, submission.player, refusal.message, notes=notes)
        kept: dict[str, Any] = {"sent_json": submission.sent_json}
        return replace(checked, columns=checked.columns | kept)


def _save_if_unchanged(submission: Submission, checked: CheckedSubmission) -> None:
    """Save a re-check, unless the list was replaced, withdrawn or re-checked while it ran."""
    same = Submission.objects.filter(pk=submission.pk, receipt=submission.receipt_id)
    current = same.exclude(pending="").first()
    if current and current.pending == Submission.Pending.WORDING:
        same.update(reasons=checked.columns["reasons"], pending="")
    elif current:
        _save_new_verdict(current, checked)


def _save_new_verdict(submission: Submission, checked: CheckedSubmission) -> Submission:
    """Save the same list's new receipt. A waiver covers only the faults that the organiser saw."""
    is_accepted = submission.status == Submission.Status.ACCEPTED
    if is_accepted and not is_covered(checked.columns["faults"], submission.waived or {}):
        submission.status, submission.note = Submission.Status.SUBMITTED, ""
    return submissions.save_submission(submission, checked)
