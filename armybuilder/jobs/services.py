"""Queue a job, and move it from state to state.

Each move is one conditional UPDATE, so of two processes that try the same move, one makes it.
"""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.jobs.kinds import KINDS
from armybuilder.jobs.models import Job, JobFile
from rules.models import Game

MAX_SILENCE = timedelta(minutes=2)  # After this long with no heartbeat, a worker counts as gone.
FIRST_RETRY_DELAY = timedelta(minutes=1)  # It doubles with each retry.
FILES_KEPT = timedelta(days=1)
JOBS_KEPT = timedelta(days=30)
NamedFile = tuple[str, bytes]


class ClaimLost(Exception):
    """The job was deleted, or passed to another worker, while this worker ran it."""


@transaction.atomic
def queue_job(
    kind: str,
    user: Any = None,
    game: Game | None = None,
    *,
    uploads: Iterable[NamedFile] = (),
    **arguments: Any,
) -> Job:
    """Add a job to the queue. The caller has checked that the user may start it."""
    job = Job.objects.create(kind=KINDS[kind].name, user=user, game=game, arguments=arguments)
    for name, data in uploads:
        JobFile.objects.create(job=job, name=name, data=data)
    return job


def claim_next_job(worker: str) -> Job | None:
    """Mark the job that has been due longest as run by `worker`, and return it."""
    now = timezone.now()
    due = Job.objects.filter(state=Job.State.WAITING, run_after__lte=now, kind__in=KINDS)
    while job_id := due.order_by("run_after").values_list("pk", flat=True).first():
        if due.filter(pk=job_id).update(state=Job.State.RUNNING, worker=worker, heard=now):
            return Job.objects.filter(pk=job_id).first()
    return None


@transaction.atomic
def finish_job(
    job: Job,
    result: dict[str, Any] | None = None,
    *,
    download: NamedFile | None = None,
    game: Game | None = None,
) -> None:
    """Mark a job as done, store its result, and delete its uploads.

    Call this in the transaction that saves the work: a job that is not done has then changed
    nothing. It raises ClaimLost, which rolls that work back, if the job is no longer this worker's.
    """
    # A worker that was only slow may still finish a job that was marked as interrupted.
    claimed = Job.objects.filter(pk=job.pk, worker=job.worker).exclude(state=Job.State.DONE)
    columns = {"result": result or {}, "game": game or job.game, "heard": timezone.now()}
    if not claimed.update(state=Job.State.DONE, error="", can_retry=False, **columns):
        raise ClaimLost
    job.state = Job.State.DONE
    job.files.all().delete()
    if download:
        JobFile.objects.create(job=job, name=download[0], data=download[1], is_result=True)


def select_running(job: Job) -> QuerySet[Job]:
    """Select the job's row, if the same worker is still running it."""
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING, worker=job.worker)


@transaction.atomic
def fail_job(job: Job, error: str, *, can_retry: bool, **columns: Any) -> None:
    """Mark a job as failed. Its uploads are kept only if it can be run again."""
    columns |= {"error": error, "can_retry": can_retry, "heard": timezone.now()}
    if select_running(job).update(state=Job.State.FAILED, **columns) and not can_retry:
        job.files.all().delete()


def retry_or_fail(job: Job, error: str) -> None:
    """Queue a job again after a delay if it has an automatic retry left, or else fail it."""
    if job.retries < job.definition.max_retries:
        run_after = timezone.now() + FIRST_RETRY_DELAY * 2**job.retries
        requeue(select_running(job), run_after=run_after, retries=job.retries + 1)
    else:
        fail_job(job, error, can_retry=True)


def retry_job(job: Job, **arguments: Any) -> None:
    """Queue a failed job again, with any new arguments. A double click queues it once."""
    requeue(Job.objects.filter(pk=job.pk, can_retry=True), arguments=job.arguments | arguments)


def requeue(jobs: QuerySet[Job], **columns: Any) -> None:
    """Put jobs back in the queue, and clear what their last run left."""
    progress = {"doing": "", "done": 0, "total": 0}
    outcome = {"result": {}, "error": "", "can_retry": False}
    columns = {"run_after": timezone.now(), "retries": 0} | progress | outcome | columns
    jobs.update(state=Job.State.WAITING, **columns)


def recover_interrupted(jobs: QuerySet[Job], idle_worker: str | None = None) -> None:
    """Retry or fail each running job whose worker has fallen silent, or is `idle_worker`."""
    abandoned = Q(heard__lt=timezone.now() - MAX_SILENCE) | Q(worker=idle_worker)
    message = _("The work was interrupted, and nothing was changed. Start it again.")
    for job in jobs.filter(abandoned, state=Job.State.RUNNING, kind__in=KINDS):
        retry_or_fail(job, message)


@transaction.atomic
def delete_old_files() -> None:
    """Delete the uploads and downloads of jobs that ended more than FILES_KEPT ago."""
    old = Job.objects.filter(
        state__in=(Job.State.DONE, Job.State.FAILED), heard__lt=timezone.now() - FILES_KEPT
    )
    old.filter(can_retry=True).update(can_retry=False)  # First, so that no retry gets in between.
    JobFile.objects.filter(job__in=old).delete()


def delete_old_jobs() -> None:
    """Delete the jobs that ended more than JOBS_KEPT ago. A scheduled kind keeps its one row."""
    scheduled = [kind.name for kind in KINDS.values() if kind.every]
    ended = Job.objects.filter(
        state__in=(Job.State.DONE, Job.State.FAILED), heard__lt=timezone.now() - JOBS_KEPT
    )
    ended.exclude(kind__in=scheduled).only("pk").delete()
