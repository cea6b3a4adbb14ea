"""Queue, run and follow background jobs. None stays "running" once its worker is gone."""

import logging
import socket
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import get_text_list, get_valid_filename
from django.utils.translation import gettext as _
from django_tasks import task

from armybuilder.publishing import services
from armybuilder.publishing.impact import impact_of
from armybuilder.publishing.models import Job, JobFile
from rules.errors import Refusal
from rules.models import Game, maintained_games
from units.formats.download import check_address, download
from units.formats.files import limits
from units.formats.game_files import GameFile, files_at
from units.formats.games import Progress, SeveralSystems, SourceGame, read_game
from units.models import Release
from units.services.import_report import import_report
from units.services.importing import Imported, import_game, slug_for

BEAT_SECONDS = 0.5
SILENCE = timedelta(minutes=2)
IMPACT_KEPT = timedelta(minutes=10)
QUESTION_KEPT = timedelta(days=1)
UPLOAD_BYTES = 100 * limits.MB
logger = logging.getLogger(__name__)


def start_import(
    user: Any,
    game: Game | None,
    *,
    files: Sequence["UploadedFile[Any]"] = (),
    address: str = "",
    slug: str = "",
    system: str = "",
) -> Job:
    """With a game, which the caller has from `access`, this updates it."""
    if (address or game is None) and not user.is_superuser:
        message = _("Only an administrator may add a game, or import one from an address.")
        raise Refusal("forbidden", message)
    if files and address:
        raise Refusal("invalid_import", _("Choose files or give an address, and not both."))
    if not (files or address):
        either = _("Choose the files to import, or give an address.")
        message = either if user.is_superuser else _("Choose the files to import.")
        raise Refusal("invalid_import", message)
    if address:
        check_address(address)
    if sum(file.size or 0 for file in files) > UPLOAD_BYTES:
        message = _("An upload may be at most %(size)d MB. Zip the files.")
        raise Refusal("too_large", message % {"size": UPLOAD_BYTES // limits.MB})
    with transaction.atomic():
        job = _queue(Job.Kind.IMPORT, user, game, address=address, slug=slug, system=system)
        for file in files:
            name = get_valid_filename(f"_{file.name}")[1:][-120:].lstrip(".") or "upload"
            JobFile.objects.create(job=job, name=name, data=file.read())
    return job


@transaction.atomic
def choose_system(job: Job, key: str) -> None:
    """Run an import again, with the files that it kept. Callers get the job from `find_job`."""
    job = Job.objects.select_for_update().get(pk=job.pk)
    if not job.systems:  # It was answered in another tab, or by a double click.
        return
    if key not in (system["key"] for system in job.systems):
        raise Refusal("invalid_import", _("The files hold no such game system."))
    job.arguments["system"] = key
    job.state, job.result, job.error = Job.State.WAITING, {}, ""
    job.doing, job.done, job.total = "", 0, 0
    job.save()
    run_job.enqueue(str(job.pk))


def drop_unanswered() -> None:
    """Free the uploads of imports whose game system nobody chose."""
    message = _("No game system was chosen, and nothing was changed. Start it again.")
    old = Job.objects.filter(state=Job.State.FAILED, heard__lt=timezone.now() - QUESTION_KEPT)
    for job in old.filter(result__has_key="systems"):
        _end(job, Job.State.FAILED, result={}, error=message)


def impact_job(user: Any, current: Release, draft: Release) -> Job:
    """A recent job for the same two releases, or else a new one."""
    recent = Job.objects.filter(
        kind=Job.Kind.IMPACT,
        arguments__current=current.pk,
        arguments__draft=draft.pk,
        created__gt=timezone.now() - IMPACT_KEPT,
    )
    job = recent.exclude(state=Job.State.FAILED).first()
    return job or _queue(Job.Kind.IMPACT, user, draft.game, current=current.pk, draft=draft.pk)


@transaction.atomic
def _queue(kind: str, user: Any, game: Game | None, **arguments: str) -> Job:
    job = Job.objects.create(kind=kind, user=user, game=game, arguments=arguments)
    run_job.enqueue(str(job.pk))
    return job


def imports_of(game: Game | None) -> QuerySet[Job]:
    """With no game, those of new games that are unfinished or have failed."""
    return Job.objects.filter(kind=Job.Kind.IMPORT, game=game).select_related("user")


def find_job(user: Any, job_id: UUID) -> Job:
    job = Job.objects.filter(pk=job_id).select_related("game").first()
    if job is None or not (user.is_superuser or job.game in maintained_games(user)):
        raise Refusal("not_found", _("You have no such job."))
    if job.state == Job.State.RUNNING and job.heard < timezone.now() - SILENCE:
        give_up(pk=job.pk, heard=job.heard)
        job.refresh_from_db()
    return job


def worker_name() -> str:
    return f"{socket.gethostname()}:{settings.HOME}"


def give_up(**which: Any) -> None:
    """A job is marked done in the transaction that does its work, so these did nothing."""
    message = _("The work was interrupted, and nothing was changed. Start it again.")
    for job in Job.objects.filter(state=Job.State.RUNNING, **which):
        _end(job, Job.State.FAILED, error=message)


def _end(job: Job, state: str, **columns: Any) -> None:
    Job.objects.filter(pk=job.pk).exclude(state=Job.State.DONE).update(state=state, **columns)
    job.files.all().delete()


@task()
def run_job(job_id: str) -> None:
    try:
        _run(job_id)
    except Exception:
        logger.exception("Job %s failed.", job_id)  # The task worker only stores the traceback.
        message = _("Something went wrong, and nothing was changed. The server's log says what.")
        for job in Job.objects.filter(pk=job_id):
            _end(job, Job.State.FAILED, error=message)
        raise


def _run(job_id: str) -> None:
    claimed = {"state": Job.State.RUNNING, "worker": worker_name(), "heard": timezone.now()}
    if not Job.objects.filter(pk=job_id, state=Job.State.WAITING).update(**claimed):
        return
    drop_unanswered()
    job = Job.objects.get(pk=job_id)
    try:
        with _reporting(job) as progress:
            _WORK[job.kind](job, progress)
    except SeveralSystems as several:
        _ask_which(job, several)
    except Refusal as refusal:
        _end(job, Job.State.FAILED, error=refusal.message)


def _ask_which(job: Job, several: SeveralSystems) -> None:
    """Unlike a job that has ended, it keeps its files."""
    systems = [{"key": system.key, "name": system.name} for system in several.systems]
    message = _("The files hold %(count)d game systems. Choose the one to import.")
    Job.objects.filter(pk=job.pk).update(
        state=Job.State.FAILED, result={"systems": systems}, error=message % {"count": len(systems)}
    )


@contextmanager
def _reporting(job: Job) -> Iterator[Progress[Any]]:
    """Progress is written by a thread, since the job's own transaction would hide it."""
    now: dict[str, Any] = {}
    over = threading.Event()

    def progress(items: Sequence[Any], doing: str) -> Iterable[Any]:
        for done, item in enumerate(items):
            now.update(doing=doing, done=done, total=len(items))
            yield item

    def beat() -> None:
        while not over.wait(BEAT_SECONDS):
            with suppress(OperationalError):  # SQLite is locked while an import is saved.
                Job.objects.filter(pk=job.pk).update(heard=timezone.now(), **now)
        connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield progress
    finally:
        over.set()


def _import(job: Job, progress: Progress[Any]) -> None:
    with TemporaryDirectory() as folder:
        for file in job.files.iterator(chunk_size=1):
            Path(folder, file.name).write_bytes(file.data)
        address, paths = job.arguments["address"], list(Path(folder).iterdir())
        given = paths[0] if len(paths) == 1 else Path(folder)
        files = download(address) if address else files_at(given)
        source = _read(job, files, progress)

    def finish(imported: Imported) -> None:
        report = list(import_report(source, imported, everything=False))
        services.record(job.user, imported.game, report[-1])
        _end(job, Job.State.DONE, game=imported.game, result={"report": report}, error="")

    import_game(source, _slug(job, source), progress, finish=finish)


def _read(job: Job, files: Sequence[GameFile], progress: Progress[Any]) -> SourceGame:
    """Of several game systems, an update can only mean its game's own."""
    try:
        return read_game(files, job.arguments["system"], progress)
    except SeveralSystems as several:
        if job.game is None:
            raise
        if all(system.key != job.game.system_key for system in several.systems):
            raise _wrong_game(job.game, *(system.name for system in several.systems)) from None
    return read_game(files, job.game.system_key, progress)


def _wrong_game(game: Game, *given: str) -> Refusal:
    message = _("These files are for %(given)s, not for %(game)s.")
    names = get_text_list([f"“{name}”" for name in given], _("and"))
    return Refusal("wrong_game", message % {"given": names, "game": game})


def _slug(job: Job, source: SourceGame) -> str:
    """A slip of the hand must not put one game's data in place of another's."""
    if job.game:
        if job.game.system_key != source.system.key:
            raise _wrong_game(job.game, source.system.name)
        return job.game.slug
    slug = slug_for(source, job.arguments["slug"])
    if Game.objects.filter(slug=slug).exists():
        message = _("There is already a game “%(slug)s”. Update it, or give another slug.")
        raise Refusal("invalid_slug", message % {"slug": slug})
    return slug


def _impact(job: Job, progress: Progress[Any]) -> None:
    found = Release.objects.in_bulk(job.arguments.values())
    if len(found) < 2:
        raise Refusal("not_found", _("That draft has been replaced. Review it again."))
    impact = impact_of(found[job.arguments["current"]], found[job.arguments["draft"]], progress)
    _end(job, Job.State.DONE, result=asdict(impact), error="")


_WORK: dict[str, Callable[[Job, Progress[Any]], None]] = {
    Job.Kind.IMPORT: _import,
    Job.Kind.IMPACT: _impact,
}
