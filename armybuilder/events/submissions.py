"""Save, decide on and withdraw submissions, and say who may see them."""

from __future__ import annotations

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.common.forms import require_line
from armybuilder.events import receipts
from armybuilder.events.judging import CheckedSubmission, check_submission
from armybuilder.events.models import Event, EventList, Receipt, SentPdf, Submission
from armybuilder.events.sent import Sent
from rules.errors import Refusal
from units.formats.files.text import make_storable

MAX_SUBMISSIONS = 500
Status = Submission.Status


def select_for_writing(event: Event) -> Event:
    """Read the event again, and hold its row until the transaction ends.

    Refuse if its terms have changed meanwhile, or if the organiser has locked it.
    """
    current = Event.objects.select_for_update().filter(pk=event.pk).first()
    if current is None or current.terms != event.terms:
        raise Refusal("busy", _("The event has just been changed. Try again."))
    require_unlocked(current)
    return current


def require_unlocked(event: Event) -> None:
    if event.locked:
        raise Refusal("event_closed", _("The event is locked, so its lists cannot be changed."))


def save_submission(submission: Submission, checked: CheckedSubmission) -> Submission:
    """Save a checked list and its receipt, which replaces the submission's earlier receipt."""
    if not submission._state.adding:
        receipts.end_receipt(submission.receipt_id, Receipt.Fate.REPLACED)
    elif submission.event.submissions.count() >= MAX_SUBMISSIONS:
        message = _("An event may have at most %(count)d lists.")
        raise Refusal("event_full", message % {"count": MAX_SUBMISSIONS})
    receipt = checked.receipt
    receipt.submission_id = submission.pk
    receipt.user_id, receipt.guest = submission.user_id, submission.guest
    receipt.save()
    submission.receipt = receipt
    for name, value in checked.columns.items():
        setattr(submission, name, value)
    submission.save()
    return submission


def save_new_list(submission: Submission, sent: Sent, checked: CheckedSubmission) -> Submission:
    """Save another list as the submission's. What was decided of the last one no longer holds."""
    submission.submitted = checked.receipt.created = timezone.now()
    submission.status, submission.note = Status.SUBMITTED, ""
    submission.settled, submission.waived = {}, None
    submission.text = sent.upload.pasted.text if sent.upload.pasted else ""
    submission.army, submission.army_version = sent.army, sent.army.version if sent.army else None
    save_submission(submission, checked)
    SentPdf.objects.filter(submission=submission).delete()
    if sent.pdf:
        SentPdf.objects.create(submission=submission, data=sent.pdf)
    if sent.army:
        EventList.objects.update_or_create(army=sent.army, defaults={"event": submission.event})
    return submission


def find_own_submission(owner: Owner, event: Event) -> Submission | None:
    return event.submissions.filter(owner.owns).first()


def can_submit(event: Event, own: Submission | None) -> bool:
    """Return whether a player may submit. A list sent back may be replaced after the deadline."""
    return event.is_open or (not event.locked and own is not None and own.status == Status.RETURNED)


def _make_deadline_refusal() -> Refusal:
    return Refusal("event_closed", _("The deadline has passed. Ask the organiser."))


def submit(owner: Owner, event: Event, sent: Sent, player: str, *, notes: bool) -> Submission:
    """Save a frozen copy of a list, legal or not, in place of the owner's earlier submission."""
    checked = check_submission(event, sent, require_line(player, "player"), notes=notes)
    with transaction.atomic():
        event, own = select_for_writing(event), find_own_submission(owner, event)
        if not can_submit(event, own):
            raise _make_deadline_refusal()
        own = own or Submission(event=event, user=owner.user, guest=owner.guest)
        return save_new_list(own, sent, checked)


def require_organiser(owner: Owner, event: Event) -> None:
    if not event.is_run_by(owner):
        raise Refusal("forbidden", _("Only the event's organiser can do that."))


def find_visible(owner: Owner, event: Event) -> QuerySet[Submission]:
    """Return all submissions to the organiser, or once they are public; else the owner's own."""
    found = event.submissions.defer("sent_json", "text").order_by(Lower("player"), "submitted")
    return found if event.shows_lists_to(owner) else found.filter(owner.owns)


def find_submission(owner: Owner, event: Event, submission_id: UUID) -> Submission:
    submission = find_visible(owner, event).filter(pk=submission_id).first()
    if submission is None:
        raise Refusal("not_found", _("The event has no such list for you to see."))
    return submission


def find_pasted(owner: Owner, event: Event, submission_id: UUID) -> Submission:
    """Return a submission that was read from a text, and so has lines to settle."""
    submission = find_submission(owner, event, submission_id)
    if not submission.text or submission.unreadable:
        raise Refusal("not_found", _("This list was not read from a text, so it has no lines."))
    return submission


def find_sent_pdf(owner: Owner, event: Event, submission_id: UUID) -> SentPdf:
    """Return the PDF that a submission came as, for its player or the organiser."""
    submission = find_submission(owner, event, submission_id)
    if not submission.is_owned_by(owner):
        require_organiser(owner, event)
    if pdf := SentPdf.objects.filter(submission=submission).first():
        return pdf
    raise Refusal("not_found", _("No PDF is kept for this list."))


def require_same_receipt(submission: Submission, seen: UUID | None) -> None:
    if seen not in (None, submission.receipt_id):
        message = _("This list has just been replaced or checked again. Look at it again.")
        raise Refusal("stale_edit", message)


@transaction.atomic
def decide(
    owner: Owner, event: Event, submission_id: UUID, status: str, note: str, *, seen: UUID | None
) -> Submission:
    """Accept a list, send it back, or undo either, and record the decision.

    `seen` is the receipt that the organiser was looking at, so that no other list is waived.
    """
    require_organiser(owner, event)
    submission = find_submission(owner, select_for_writing(event), submission_id)
    note = make_storable(note).strip()
    require_same_receipt(submission, seen)
    if status == Status.RETURNED and not note:
        raise Refusal("note_needed", _("Tell the player why the list is sent back."))
    if status == Status.ACCEPTED and submission.unreadable:
        note = note or _("Judged by eye.")
    if status == Status.ACCEPTED and submission.reasons and not note:
        raise Refusal("note_needed", _("This list is flagged. Say what is waived, and why."))
    submission.status, submission.note = status, "" if status == Status.SUBMITTED else note
    submission.waived = submission.faults if status == Status.ACCEPTED else None
    submission.decisions.append(
        {
            "status": status,
            "note": note,
            "time": timezone.now().isoformat(),
            "receipt": str(submission.receipt_id),
        }
    )
    submission.save(update_fields=("status", "note", "waived", "decisions"))
    return submission


@transaction.atomic
def withdraw(owner: Owner, event: Event, submission_id: UUID) -> None:
    """Delete a submission, for its player or the organiser, and mark its receipt withdrawn."""
    event = select_for_writing(event)
    submission = find_submission(owner, event, submission_id)
    if not submission.is_owned_by(owner):
        require_organiser(owner, event)
    elif not event.is_run_by(owner) and not can_submit(event, submission):
        raise _make_deadline_refusal()
    receipts.end_receipt(submission.receipt_id, Receipt.Fate.WITHDRAWN)
    submission.delete()
