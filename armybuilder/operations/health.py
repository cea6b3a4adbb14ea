"""The health checks, for load balancers and monitors."""

import tempfile
from pathlib import Path

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.common.faults import DATABASE_ERRORS
from armybuilder.jobs.heartbeat import is_worker_alive
from rules.models import Game

MIN_FREE_BYTES = 256 * 1024  # Enough for a few edits.


@never_cache
@require_safe
def health(request: HttpRequest, *, needs_jobs: bool = False) -> HttpResponse:
    """Answer 200 when this process can use the database, and say whether jobs are being run.

    Stopped jobs make a 503 only with `needs_jobs`: a load balancer must not drop a site for them.
    """
    try:
        Game.objects.exists()
        jobs = "running" if is_worker_alive() else "stopped"
    except DATABASE_ERRORS:
        return JsonResponse({"status": "unavailable"}, status=503)
    status = "ok"
    if connection.vendor == "sqlite" and not _has_room_beside(connection.settings_dict["NAME"]):
        status = "disk_full"
    elif needs_jobs and jobs == "stopped":
        status = "jobs_stopped"
    return JsonResponse({"status": status, "jobs": jobs}, status=200 if status == "ok" else 503)


def _has_room_beside(database: str) -> bool:
    """Try a write, since a disk's free space says nothing of quotas or of a read-only disk."""
    try:
        with tempfile.TemporaryFile(dir=Path(database).parent) as probe:
            probe.write(bytes(MIN_FREE_BYTES))
    except OSError:
        return False
    return True
