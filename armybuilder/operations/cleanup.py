"""Remove what nobody will come back for. Every web process does so hourly, so none needs cron."""

import logging
import threading
import time
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connections, transaction
from django.db.models import Q
from django.utils import timezone

from armybuilder.accounts.models import Visit
from armybuilder.common import counters
from armybuilder.lists.models import ArmyList

EVERY_SECONDS = 3600
BATCH = 100  # Lists to a transaction, so that players' edits get in between.
logger = logging.getLogger(__name__)


def expire() -> int:
    """Says how many lists went."""
    now = timezone.now()
    long_ago = now - timedelta(days=settings.GUEST_DAYS)
    came_back = Visit.objects.filter(day__gte=long_ago.date()).values("guest")
    edited = ArmyList.objects.filter(user=None, updated__gte=long_ago).values("guest")
    abandoned = Q(user=None) & ~Q(guest__in=came_back) & ~Q(guest__in=edited)
    due = ArmyList.objects.filter(
        abandoned | Q(deleted__lt=now - timedelta(days=settings.DELETED_DAYS))
    )
    gone = 0
    while batch := list(due.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            # Asked again under a lock: one may have been restored, or moved to an account, since.
            still = list(due.filter(pk__in=batch).select_for_update().values_list("pk", flat=True))
            ArmyList.objects.filter(pk__in=still).delete()
        gone += len(still)
    Visit.objects.filter(day__lt=long_ago.date()).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    counters.forget_ended()
    return gone


def keep_expiring() -> None:
    if settings.EXPIRE_IN_BACKGROUND:
        threading.Thread(target=_expire_for_ever, name="expiry", daemon=True).start()


def _expire_for_ever() -> None:
    while True:
        try:
            logger.info("Removed %d expired lists.", expire())
        except Exception:
            logger.exception("Expired lists could not be removed. The next try is in an hour.")
        finally:
            connections.close_all()
        time.sleep(EVERY_SECONDS)
