"""Delete what nobody will come back for."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from armybuilder.accounts.models import Visit
from armybuilder.collection.models import OwnedUnit
from armybuilder.common import counters
from armybuilder.jobs.services import delete_old_files, delete_old_jobs
from armybuilder.lists.models import ArmyList
from armybuilder.operations import repeats
from armybuilder.publishing.sources.models import GameRequest
from units.models import Release
from units.services.collecting import delete_unused_blobs, delete_unused_previews

BATCH = 100  # Lists to a transaction, so that players' edits get in between.
PREVIEWS_KEPT = timedelta(days=7)


def delete_expired() -> int:
    """Delete expired lists and records, old jobs and unused game data. Return how many lists."""
    now = timezone.now()
    cutoff = now - timedelta(days=settings.GUEST_DAYS)
    visited = Visit.objects.filter(guest=OuterRef("guest"), day__gte=cutoff.date())
    edited = ArmyList.objects.filter(guest=OuterRef("guest"), user=None, updated__gte=cutoff)
    abandoned = Q(user=None) & ~Exists(visited) & ~Exists(edited)
    expired = ArmyList.objects.filter(
        abandoned | Q(deleted__lt=now - timedelta(days=settings.DELETED_DAYS))
    ).values_list("pk", flat=True)
    count = 0
    while batch := list(expired[:BATCH]):
        with transaction.atomic():
            # Check again under a lock: a list may have been restored, or moved to an account.
            locked = list(expired.filter(pk__in=batch).select_for_update())
            ArmyList.objects.filter(pk__in=locked).delete()
        count += len(locked)
    counted = OwnedUnit.objects.filter(guest=OuterRef("guest"), user=None, updated__gte=cutoff)
    OwnedUnit.objects.filter(abandoned & ~Exists(counted)).delete()
    Visit.objects.filter(day__lt=cutoff.date()).delete()
    GameRequest.objects.filter(user=None, created__lt=cutoff).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    counters.delete_expired()
    repeats.delete_expired()
    delete_old_files()
    delete_old_jobs()
    delete_unused_previews(Release.objects.filter(created__lt=now - PREVIEWS_KEPT))
    delete_unused_blobs()
    return count
