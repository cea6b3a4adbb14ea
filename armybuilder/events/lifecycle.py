"""Keep entries and receipts true when a guest signs in, or an account or an event is deleted."""

from typing import Any

from django.db import transaction

from armybuilder.accounts.models import User
from armybuilder.events import receipts
from armybuilder.events.models import Event, Receipt, Submission


@transaction.atomic
def merge_entries(guest: str, user: User) -> list[Submission]:
    """Where a guest and their account have both entered an event, keep only the later list.

    Return the entries that were kept.
    """
    entered = Submission.objects.filter(user=user).values("event")
    doubled = Submission.objects.filter(user=None, guest=guest, event__in=entered)
    kept = []
    for event in Event.objects.select_for_update().filter(pk__in=doubled.values("event")):
        both = event.submissions.filter(user=user) | event.submissions.filter(guest=guest)
        *earlier, later = both.order_by("submitted")
        for entry in earlier:
            receipts.end_receipt(entry.receipt_id, Receipt.Fate.REPLACED)
            Receipt.objects.filter(submission_id=entry.pk).update(submission_id=later.pk)
            later.decisions = sorted(entry.decisions + later.decisions, key=lambda d: d["time"])
            entry.delete()
        later.save(update_fields=["decisions"])
        kept.append(later)
    return kept


def forget_player(instance: User, **signal: Any) -> None:
    """Withdraw a deleted account's entries, and take its name and notes off its receipts."""
    standing = list(instance.submissions.values_list("receipt", flat=True))
    for receipt_id in standing:
        receipts.end_receipt(receipt_id, Receipt.Fate.WITHDRAWN)
    for receipt_id in {*standing, *instance.receipts.values_list("pk", flat=True)}:
        receipts.anonymise(Receipt.objects.get(pk=receipt_id))


def cancel_receipts(instance: Event, **signal: Any) -> None:
    """Mark a deleted event's receipts, so that none reads as standing."""
    for receipt_id in instance.submissions.values_list("receipt", flat=True):
        receipts.end_receipt(receipt_id, Receipt.Fate.CANCELLED)
