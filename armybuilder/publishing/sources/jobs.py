"""The jobs that add a game, check its source, and publish an update that was held."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from armybuilder.games.directory import listed_games
from armybuilder.jobs.kinds import JobKind, TemporaryFault, register
from armybuilder.jobs.models import Job
from armybuilder.jobs.services import finish_job, queue_job
from armybuilder.publishing.jobs import ask_which_system, is_maintainer, read_chosen_system
from armybuilder.publishing.services import log_change
from armybuilder.publishing.sources import following
from armybuilder.publishing.sources.adding import add_game
from armybuilder.publishing.sources.addresses import parse_source
from rules.errors import Refusal
from rules.models import Game
from units.formats.download import DownloadFailed
from units.formats.games import Progress, SeveralSystems

ADD, CHECK, PUBLISH_HELD, FOLLOW = "add-game", "check-source", "publish-held", "follow-sources"
_UNFINISHED = (Job.State.WAITING, Job.State.RUNNING)


def require_administrator(user: Any) -> None:
    """Refuse anyone else, since only an administrator may make the server fetch anything."""
    if not user.is_superuser:
        message = _("Only an administrator may add a game, or change or check its source.")
        raise Refusal("forbidden", message)


def _is_administrator(request: HttpRequest, job: Job) -> bool:
    return request.user.is_superuser


_build_job_kind = partial(
    JobKind,
    can_see=_is_administrator,
    login_url="admin:login",
    page_template="sources/job.html",
    status_template="sources/job_status.html",
)


def _queue_once(kind: str, user: Any, game: Game | None, **arguments: str) -> Job:
    """Queue a job, unless the same one is unfinished, as after a double click."""
    same = Job.objects.filter(kind=kind, game=game, arguments=arguments, state__in=_UNFINISHED)
    return same.first() or queue_job(kind, user, game, uploads=(), **arguments)


def _finish(job: Job, outcome: following.Outcome) -> None:
    log_change(job.user, outcome.game, outcome.summary)
    result = {"summary": outcome.summary, "details": outcome.details}
    finish_job(job, result | {"needs_attention": outcome.needs_attention}, game=outcome.game)


def start_add(user: Any, text: str, slug: str = "") -> Job:
    """Queue the adding of the game that `text` names."""
    require_administrator(user)
    source = parse_source(text)
    name = listed_games()[source.listed_as].name if source.listed_as else source.location
    return _queue_once(ADD, user, None, source=source.listed_as or text, slug=slug, name=name)


def unfinished_adds() -> QuerySet[Job]:
    return Job.objects.filter(kind=ADD, state__in=_UNFINISHED)


def recent_adds() -> QuerySet[Job]:
    """Return the jobs that are adding games, or ended within the hour."""
    lately = Q(heard__gt=timezone.now() - timedelta(hours=1))
    return Job.objects.filter(lately | Q(state__in=_UNFINISHED), kind=ADD)


@register(
    _build_job_kind(name=ADD, label=gettext_lazy("Add a game"), read_answer=read_chosen_system)
)
def run_add(job: Job, progress: Progress[Any]) -> None:
    source, slug = parse_source(job.arguments["source"]), job.arguments["slug"]
    try:
        outcome = add_game(
            source, slug=slug, system=job.arguments.get("system", ""), progress=progress
        )
    except SeveralSystems as several:
        raise ask_which_system(several.systems) from None
    except DownloadFailed as failure:
        raise TemporaryFault(failure.message) from None
    _finish(job, outcome)


def start_check(user: Any, game: Game) -> Job:
    require_administrator(user)
    return _queue_once(CHECK, user, following.find_source(game).game)


@register(_build_job_kind(name=CHECK, label=gettext_lazy("Check for an update")))
def run_check(job: Job, progress: Progress[Any]) -> None:
    assert job.game
    _finish(job, following.check_source(job.game, progress))


def start_publishing_held(user: Any, game: Game, version: str) -> Job:
    """Queue the publishing of a held update. The user must maintain the game."""
    held = following.find_publishable_update(game, version)
    return _queue_once(PUBLISH_HELD, user, game, version=held.version)


@register(
    _build_job_kind(
        name=PUBLISH_HELD, label=gettext_lazy("Publish an update"), can_see=is_maintainer
    )
)
def run_publish_held(job: Job, progress: Progress[Any]) -> None:
    assert job.game
    _finish(job, following.publish_held_update(job.game, job.arguments["version"], progress))


@register(JobKind(name=FOLLOW, label=gettext_lazy("Follow sources"), every=timedelta(minutes=5)))
def run_follow(job: Job, progress: Progress[Any]) -> None:
    if settings.UPDATE_HOURS:
        following.check_due_sources(progress)
