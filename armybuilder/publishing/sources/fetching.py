"""Ask a source whether it has changed, and download it if so. Nothing is saved here."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.publishing.sources.addresses import shorten_address
from armybuilder.publishing.sources.models import Source
from rules.engine.model import fold
from rules.errors import Refusal
from units.formats.download import Cause, DownloadFailed, Reply, fetch, read_date, require_zip
from units.formats.files.archives import zip_files
from units.formats.game_files import GameFile, find_game_files_in
from units.formats.games import Progress, SeveralSystems, SourceGame, read_game


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One version of a source's files."""

    version: str
    label: str
    dated: datetime
    archive: bytes

    def find_files(self) -> list[GameFile]:
        return find_game_files_in(_("The source"), self.archive)

    def read(self, key: str, name: str, progress: Progress[Any]) -> SourceGame:
        """Read the game. Of several game systems, take the one with this id, or else this name."""
        files = self.find_files()
        try:
            return read_game(files, key, progress)
        except SeveralSystems as several:
            systems = several
        except Refusal as refusal:
            if not key or refusal.code != "no_game_system":
                raise
            return self.read("", name, progress)
        if named := [system for system in systems.systems if fold(system.name) == fold(name)]:
            return read_game(files, named[0].key, progress)
        raise systems


def fetch_if_changed(source: Source, progress: Progress[Any]) -> Snapshot | None:
    """Return the source's newest version, or None if that is the one last seen.

    What is learnt on the way is set on `source`: its kind, where it has moved, and what was seen.
    """
    if source.kind == Source.Kind.ZIP:
        return _fetch_zip(source, progress)
    try:
        return _fetch_repository(source, progress)
    except DownloadFailed as failure:
        if source.kind or failure.cause != Cause.MISSING:
            raise
    return _fetch_zip(source, progress)


def _fetch_repository(source: Source, progress: Progress[Any]) -> Snapshot | None:
    from units.formats.repository import Repository  # Only a job needs its git library.

    repository = Repository(source.address)
    try:
        if source.follows_tags:
            newest = repository.find_latest_tag()
        else:
            newest = repository.find_branch(source.branch)
    finally:
        if repository.has_answered:
            source.kind = Source.Kind.REPOSITORY
    if (location := shorten_address(repository.address)) != shorten_address(source.address):
        source.moved_from, source.location = source.location, location
    if newest.target == source.seen:
        return None
    for reference in progress([newest], _("Downloading")):
        checkout = repository.check_out(reference)
    source.seen = newest.target
    label = newest.name if source.follows_tags else newest.target[:7]
    dated = min(checkout.committed, timezone.now())
    return Snapshot(newest.target, label, dated, zip_files(checkout.files))


def _fetch_zip(source: Source, progress: Progress[Any]) -> Snapshot | None:
    for address in progress([source.address], _("Downloading")):
        reply = fetch(address, source.validators)
    if reply.content is None:
        return None
    version = hashlib.sha256(require_zip(reply.content)).hexdigest()
    source.kind, source.validators = Source.Kind.ZIP, _validators_of(reply)
    if version == source.seen:
        return None
    source.seen, now = version, timezone.now()
    dated = min(read_date(reply.headers, "Last-Modified") or now, now)
    return Snapshot(version, "", dated, reply.content)


def _validators_of(reply: Reply) -> dict[str, str]:
    """Return the headers that ask whether this reply is still the newest."""
    validators = {"If-None-Match": reply.headers.get("ETag", "")}
    modified, sent = read_date(reply.headers, "Last-Modified"), read_date(reply.headers, "Date")
    if modified and sent and modified < sent:  # Otherwise it could change again in that second.
        validators["If-Modified-Since"] = reply.headers["Last-Modified"]
    return {name: value for name, value in validators.items() if value and value.isprintable()}
