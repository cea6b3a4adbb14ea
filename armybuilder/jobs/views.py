"""A job's page, and its download."""

import mimetypes
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.common.http import PAGE_METHODS, HtmxRequest, send_file
from armybuilder.common.turns import write_if_free
from armybuilder.jobs import services
from armybuilder.jobs.heartbeat import is_worker_alive
from armybuilder.jobs.kinds import KINDS
from armybuilder.jobs.models import Job
from rules.errors import Refusal


@never_cache
@require_http_methods(PAGE_METHODS)
def job_page(request: HtmxRequest, job_id: UUID) -> HttpResponse:
    """Show a job's progress or outcome. A POST runs it again, with any answer to its question."""
    job = _find_job(job_id)
    if job is None or not job.definition.can_see(request, job):
        return _turn_away(request, job)
    is_stalled = not job.is_over and not is_worker_alive()
    if is_stalled:  # No worker is left to do this.
        write_if_free(lambda: services.recover_interrupted(Job.objects.filter(pk=job_id)))
        job.refresh_from_db()
    kind = job.definition
    may_retry = request.user.is_superuser or request.user == job.user
    if request.method == "POST":
        if not may_retry:
            message = _("Only an administrator, or whoever started this job, may run it again.")
            raise Refusal("forbidden", message)
        answer = kind.read_answer(job, request.POST) if kind.read_answer else {}
        services.retry_job(job, **answer)
        return redirect(job)
    is_fragment = request.htmx
    template = kind.status_template if is_fragment else kind.page_template
    context = {"job": job, "offers_retry": may_retry and job.can_retry, "is_stalled": is_stalled}
    return render(request, template, context)


@never_cache
@require_safe
def download(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = _find_job(job_id)
    if job is None or not job.definition.can_see(request, job):
        return _turn_away(request, job)
    if (file := job.download) is None:
        raise Refusal("not_found", _("This job has no file to download. Files are kept for a day."))
    content_type = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    return send_file(file.name, bytes(file.data), content_type)


def _find_job(job_id: UUID) -> Job | None:
    return Job.objects.filter(pk=job_id, kind__in=KINDS).select_related("game").first()


def _turn_away(request: HttpRequest, job: Job | None) -> HttpResponse:
    """Send a signed-out visitor to sign in. For anyone else, raise "not found"."""
    if request.user.is_authenticated:
        raise Refusal("not_found", _("You have no such job."))
    return redirect_to_login(request.get_full_path(), job.definition.login_url if job else None)
