"""Run queued jobs, one at a time."""

import logging
import shutil
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import close_old_connections, connection, reset_queries
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock

from armybuilder.common.faults import DATABASE_ERRORS, is_disk_full
from armybuilder.jobs import services
from armybuilder.jobs.heartbeat import MAX_SILENT_SECONDS, record_heartbeat
from armybuilder.jobs.kinds import Question, TemporaryFault
from armybuilder.jobs.models import Job
from armybuilder.jobs.schedule import queue_due_jobs
from rules.errors import Refusal
from units.formats.games import Progress

POLL_SECONDS = 1
SWEEP_SECONDS = 15  # Between looks for interrupted and scheduled jobs, which take many queries.
HEARTBEAT_SECONDS = 0.5
logger = logging.getLogger(__name__)


def run_worker(max_cpu_seconds: float) -> None:
    """Run jobs until they have taken this much CPU time, or until SIGINT or SIGTERM.

    The first signal lets the current job finish.
    """
    is_stopping, cpu_seconds = False, 0.0

    def stop(number: int, frame: Any) -> None:
        nonlocal is_stopping
        is_stopping = True
        signal.signal(number, signal.SIG_DFL)

    with FileLock(settings.HOME / "worker.lock"):  # So no two live workers have the same name.
        _use_empty_scratch_folder()
        signal.signal(signal.SIGINT, stop)
        signal.signal(signal.SIGTERM, stop)
        threading.Thread(target=_report_alive, daemon=True).start()
        # At the start, and after an outage, a job may be left running in this worker's name.
        idle_worker: str | None = worker_name()
        next_sweep = 0.0
        while not is_stopping and cpu_seconds < max_cpu_seconds:
            close_old_connections()
            reset_queries()
            try:
                if idle_worker or time.monotonic() >= next_sweep:
                    services.recover_interrupted(Job.objects.all(), idle_worker)
                    queue_due_jobs()
                    idle_worker, next_sweep = None, time.monotonic() + SWEEP_SECONDS
                started = time.process_time()
                if run_next_job():
                    cpu_seconds += time.process_time() - started
                else:
                    time.sleep(POLL_SECONDS)
            except DATABASE_ERRORS as error:
                logger.error("The database cannot be used: %s", error)
                idle_worker = worker_name()
                time.sleep(5 * POLL_SECONDS)


def _use_empty_scratch_folder() -> None:
    """Keep jobs' temporary files in one folder, and delete what a killed worker left there."""
    folder = settings.HOME / "scratch"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tempfile.tempdir = str(folder)


def _report_alive() -> None:
    while True:
        try:
            record_heartbeat()
        except DATABASE_ERRORS:
            connection.close()
        time.sleep(MAX_SILENT_SECONDS / 6)


def worker_name() -> str:
    return f"{socket.gethostname()}:{settings.HOME}"


def run_next_job() -> bool:
    """Claim a due job, run it and record how it ended. Return whether there was such a job."""
    job = services.claim_next_job(worker_name())
    if job is None:
        return False
    try:
        _run_job(job)
    except Exception as error:
        logger.exception("Job %s failed.", job.pk)
        message = _("Something went wrong, and nothing was changed. The server's log says what.")
        if is_disk_full(error):
            message = _("The site's disk is full, and nothing was changed.")
        services.retry_or_fail(job, message)
    return True


def _run_job(job: Job) -> None:
    try:
        with _send_heartbeats(job) as progress:
            job.definition.work(job, progress)
        if job.state != Job.State.DONE:
            services.finish_job(job)
    except services.ClaimLost:
        logger.warning("Job %s was taken from this worker.", job.pk)
    except Refusal as refusal:
        services.fail_job(job, refusal.message, can_retry=False)
    except Question as question:
        services.fail_job(job, str(question), can_retry=True, result=question.result)
    except TemporaryFault as fault:
        logger.warning("Job %s met a temporary fault: %s", job.pk, fault)
        services.retry_or_fail(job, str(fault))


@contextmanager
def _send_heartbeats(job: Job) -> Iterator[Progress[Any]]:
    """Save the job's progress and heartbeat from a thread, and yield its `progress` function.

    The thread has its own connection. The job's own transaction would hide what it wrote.
    """
    latest: dict[str, Any] = {}
    ended = threading.Event()

    def progress(items: Sequence[Any], doing: str) -> Iterable[Any]:
        for done, item in enumerate(items):
            latest.update(doing=doing, done=done, total=len(items))
            yield item

    def beat() -> None:
        while not ended.wait(HEARTBEAT_SECONDS):
            try:
                services.select_running(job).update(heard=timezone.now(), **latest)
            except DATABASE_ERRORS:  # SQLite is locked while an import is saved.
                connection.close()
        connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield progress
    finally:
        ended.set()
