"""The registry of the kinds of job, and the exceptions by which a job's function ends early."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest
from django_stubs_ext import StrOrPromise

from units.formats.games import Progress

if TYPE_CHECKING:
    from armybuilder.jobs.models import Job

Work = Callable[["Job", Progress[Any]], None]
KINDS: dict[str, "JobKind"] = {}


class TemporaryFault(Exception):
    """A fault that may pass, such as a time-out. Its text is shown to the user."""


class Question(Exception):
    """Stops a job until its user answers. `result` is what the kind's template needs to ask."""

    def __init__(self, message: str, result: dict[str, Any]) -> None:
        super().__init__(message)
        self.result = result


def is_owner(request: HttpRequest, job: "Job") -> bool:
    """Return whether the user started the job. Administrators own the jobs that have no user."""
    return request.user.pk == job.user_id if job.user_id else request.user.is_superuser


@dataclass(kw_only=True)
class JobKind:
    """How the jobs of one kind are run and shown. docs/jobs.md explains each field."""

    name: str  # Stored in each job, so never rename it.
    label: StrOrPromise
    max_retries: int = 0  # Automatic ones. The work must then be safe to repeat.
    every: timedelta | None = None  # Queue it this often, with no user.
    can_see: Callable[[HttpRequest, "Job"], bool] = is_owner
    login_url: str | None = None  # For visitors who are signed out. By default, the site's.
    status_template: str = "jobs/status.html"
    page_template: str = "jobs/job.html"
    # Turns the form that answers a `Question` into arguments for the next run.
    read_answer: Callable[["Job", Mapping[str, Any]], dict[str, Any]] | None = None
    work: Work = field(init=False)


def register(kind: JobKind) -> Callable[[Work], Work]:
    """Return a decorator that registers a function as the work of `kind`."""

    def decorate(work: Work) -> Work:
        if kind.name in KINDS:
            raise ValueError(f"There is already a kind of job named {kind.name!r}.")
        kind.work = work
        KINDS[kind.name] = kind
        return work

    return decorate
