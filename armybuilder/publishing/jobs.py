"""Publishing's two kinds of job: importing a game, and measuring a draft's impact."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.text import get_valid_filename
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from armybuilder.jobs.kinds import JobKind, Question, register
from armybuilder.jobs.models import Job
from armybuilder.jobs.services import finish_job, queue_job, select_running
from armybuilder.publishing import services
from armybuilder.publishing.impact import measure_impact
from rules.engine.model import Catalogue
from rules.errors import Refusal
from rules.models import Game, maintained_games
from units.formats.download import check_address, download
from units.formats.files import limits
from units.formats.game_files import GameFile, find_game_files
from units.formats.games import Progress, SeveralSystems, SourceGame, read_game
from units.models import Release
from units.services.import_report import describe_import
from units.services.importing import ImportResult, choose_slug, import_game, wrong_game_refusal

IMPORT, IMPACT = "import", "impact"
MAX_IMPACT_AGE = timedelta(minutes=10)
MAX_UPLOAD_BYTES = 100 * limits.MB


def is_maintainer(request: HttpRequest, job: Job) -> bool:
    return request.user.is_superuser or job.game in maintained_games(request.user)


_build_job_kind = partial(
    JobKind, can_see=is_maintainer, login_url="admin:login", page_template="publishing/job.html"
)


def start_import(
    user: Any,
    game: Game | None,
    *,
    files: Sequence["UploadedFile[Any]"] = (),
    address: str = "",
    slug: str = "",
    system: str = "",
) -> Job:
    """Queue the import of a new game, or an update of `game`, which the user must maintain."""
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
    if sum(file.size or 0 for file in files) > MAX_UPLOAD_BYTES:
        message = _("An upload may be at most %(size)d MB. Zip the files.")
        raise Refusal("too_large", message % {"size": MAX_UPLOAD_BYTES // limits.MB})
    uploads = ((_clean_file_name(file.name), file.read()) for file in files)
    return queue_job(IMPORT, user, game, uploads=uploads, address=address, slug=slug, system=system)


def _clean_file_name(name: str | None) -> str:
    return get_valid_filename(f"_{name}")[1:][-120:].lstrip(".") or "upload"


def imports_of(game: Game | None) -> QuerySet[Job]:
    """Return a game's imports. For None, return the unfinished and failed imports of new games."""
    return Job.objects.filter(kind=IMPORT, game=game).select_related("user")


def ask_which_system(systems: Sequence[Catalogue]) -> Question:
    message = _("The files hold %(count)d game systems. Choose the one to import.")
    choices = [{"key": system.key, "name": system.name} for system in systems]
    return Question(message % {"count": len(choices)}, {"systems": choices})


def read_chosen_system(job: Job, form: Mapping[str, Any]) -> dict[str, Any]:
    """Return the game system that the form chose, if the job is waiting for that choice."""
    if not (job.can_retry and "systems" in job.result):
        return {}
    if form.get("system") not in (system["key"] for system in job.result["systems"]):
        raise Refusal("invalid_import", _("The files hold no such game system."))
    return {"system": form["system"]}


@register(
    _build_job_kind(
        name=IMPORT,
        label=gettext_lazy("Import"),
        status_template="publishing/import_status.html",
        read_answer=read_chosen_system,
    )
)
def run_import(job: Job, progress: Progress[Any]) -> None:
    """Import and publish a game from the job's uploads, or from its address."""
    with TemporaryDirectory() as folder:
        storage = FileSystemStorage(folder)  # It renames a file whose name is taken.
        for file in job.uploads.iterator(chunk_size=1):
            storage.save(file.name, ContentFile(bytes(file.data)))
        address, paths = job.arguments["address"], list(Path(folder).iterdir())
        path = paths[0] if len(paths) == 1 else Path(folder)
        files = download(address) if address else find_game_files(path)
        source = _read_source(job, files, progress)

    def finish(imported: ImportResult) -> None:
        report = list(describe_import(source, imported, everything=False))
        services.log_change(job.user, imported.game, report[-1])
        finish_job(job, {"report": report}, game=imported.game)

    import_game(source, _choose_slug(job, source), progress, finish=finish)


def _read_source(job: Job, files: Sequence[GameFile], progress: Progress[Any]) -> SourceGame:
    """Read the game. Of several game systems, an update takes its own, and a new game asks."""
    try:
        return read_game(files, job.arguments["system"], progress)
    except SeveralSystems as several:
        if job.game is None:
            raise ask_which_system(several.systems) from None
        systems = {system.key: system.name for system in several.systems}
    if job.game.system_key not in systems:
        raise wrong_game_refusal(job.game, *systems.values())
    return read_game(files, job.game.system_key, progress)


def _choose_slug(job: Job, source: SourceGame) -> str:
    """Return the slug to import to. Refuse to put one game's data in place of another's."""
    if job.game:
        if job.game.system_key != source.system.key:
            raise wrong_game_refusal(job.game, source.system.name)
        return job.game.slug
    slug = choose_slug(source, job.arguments["slug"])
    if Game.objects.filter(slug=slug).exists():
        select_running(job).update(result={"existing": slug})  # Its page links to that game.
        message = _("There is already a game “%(slug)s”. Update it, or give another slug.")
        raise Refusal("invalid_slug", message % {"slug": slug})
    return slug


def start_impact(user: Any, current: Release, draft: Release) -> Job:
    """Return a recent impact job for the same two releases, or else queue a new one."""
    recent = Job.objects.filter(
        kind=IMPACT,
        arguments__current=current.pk,
        arguments__draft=draft.pk,
        created__gt=timezone.now() - MAX_IMPACT_AGE,
    )
    job = recent.exclude(state=Job.State.FAILED).first()
    return job or queue_job(IMPACT, user, draft.game, current=current.pk, draft=draft.pk)


@register(
    _build_job_kind(
        name=IMPACT,
        label=gettext_lazy("Impact on saved lists"),
        status_template="publishing/impact_status.html",
    )
)
def run_impact(job: Job, progress: Progress[Any]) -> None:
    releases = Release.objects.in_bulk(job.arguments.values())
    if len(releases) < 2:
        raise Refusal("not_found", _("That draft has been replaced. Review it again."))
    current, draft = releases[job.arguments["current"]], releases[job.arguments["draft"]]
    finish_job(job, asdict(measure_impact(current, draft, progress)))
