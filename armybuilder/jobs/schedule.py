"""Queue the kinds of job that repeat, once in each period across all servers.

Such a kind has one row, with a fixed id, which is queued again for each run. So runs never
overlap, missed periods make one run, and rows do not pile up. `created` is when it was last queued.
"""

from uuid import NAMESPACE_URL, uuid5

from django.db.models import Q
from django.utils import timezone

from armybuilder.jobs.kinds import KINDS
from armybuilder.jobs.models import Job
from armybuilder.jobs.services import requeue


def queue_due_jobs() -> None:
    """Queue each scheduled kind whose period has passed."""
    now = timezone.now()
    for kind in KINDS.values():
        if kind.every:
            # A time far ahead comes from a wrong clock, and must not hold the schedule up.
            _queue_if(kind.name, ~Q(created__gt=now - kind.every, created__lt=now + kind.every))


def queue_now(kind: str) -> None:
    """Queue a scheduled kind ahead of its time, unless it is already waiting or running."""
    _queue_if(kind, Q())


def _queue_if(kind: str, condition: Q) -> None:
    job_id = uuid5(NAMESPACE_URL, f"armybuilder:schedule:{kind}")
    now = timezone.now()
    Job.objects.get_or_create(pk=job_id, defaults={"kind": kind, "created": now})
    due = Job.objects.filter(condition, pk=job_id, state__in=(Job.State.DONE, Job.State.FAILED))
    if due.exists():  # On SQLite, even an UPDATE of no rows takes the write lock.
        requeue(due, created=now)
