"""An organiser's long work: large uploads, re-checks, and the PDF of every list."""

from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from armybuilder.accounts.owners import Owner
from armybuilder.events import pdfs, rechecks, uploads
from armybuilder.events.check import find_event
from armybuilder.events.models import Event, Submission
from armybuilder.jobs.kinds import JobKind, TemporaryFault, register
from armybuilder.jobs.models import Job
from armybuilder.jobs.services import finish_job, queue_job
from rules.errors import Refusal
from units.formats.games import Progress

UPLOAD, RECHECK, PDF = "event-upload", "event-recheck", "event-pdf"
MAX_LISTS_AT_ONCE = 3  # More are a job: a pasted list can take half a second to read.


def queue_event_job(kind: str, event: Event, **arguments: Any) -> Job:
    """Queue work for the event's organiser. The caller has checked that they asked for it."""
    arguments |= {"event": str(event.pk), "event_name": event.name}
    return queue_job(kind, event.organiser, event.game, **arguments)


def summarise_upload(results: list[Submission | Refusal]) -> dict[str, Any]:
    """Return how many lists an upload saved, and what else its organiser should know."""
    saved = [result for result in results if isinstance(result, Submission)]
    warnings = {
        _("These replace the lists that the players sent themselves: %s."): [
            entry.player for entry in saved if entry.user_id or entry.guest
        ],
        _("These could not be read, and are kept for you to judge by eye: %s."): [
            entry.player for entry in saved if entry.unreadable
        ],
    }
    return {
        "count": len(saved),
        "warnings": [message % ", ".join(names) for message, names in warnings.items() if names],
        "errors": [result.message for result in results if isinstance(result, Refusal)],
    }


def _build_job_kind(name: str, label: StrOrPromise) -> JobKind:
    page, status = "events/job.html", "events/job_status.html"
    return JobKind(
        name=name, label=label, max_retries=1, page_template=page, status_template=status
    )


@register(_build_job_kind(UPLOAD, gettext_lazy("Checking the files")))
def run_upload(job: Job, progress: Progress[Any]) -> None:
    event = find_event(job.arguments["event"])
    sent = (ContentFile(bytes(file.data), file.name) for file in job.uploads)
    files = progress(list(uploads.list_players_files(event, sent)), _("Checking lists"))
    checked = uploads.check_files(event, files, notes=False)
    try:
        with transaction.atomic():
            finish_job(job, summarise_upload(uploads.save_files(event, checked)))
    except Refusal as refusal:  # The files are kept, so that they need not be sent again.
        raise TemporaryFault(refusal.message) from None


@register(_build_job_kind(RECHECK, gettext_lazy("Checking every list again")))
def run_recheck(job: Job, progress: Progress[Any]) -> None:
    event = find_event(job.arguments["event"])
    pending = rechecks.list_pending(event)
    rechecks.recheck_pending(event, progress(pending, _("Checking lists")))
    finish_job(job, {"count": len(pending)})


@register(_build_job_kind(PDF, gettext_lazy("The PDF of every list")))
def run_pdf(job: Job, progress: Progress[Any]) -> None:
    event, given = find_event(job.arguments["event"]), job.arguments
    entries = progress(pdfs.list_entries(Owner(job.user), event), _("Typesetting lists"))
    file = pdfs.render_lists(
        event, entries, given["site"], form=given["form"], paper=given["paper"]
    )
    finish_job(job, download=file)
