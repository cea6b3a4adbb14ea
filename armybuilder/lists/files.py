"""Lists in from a file, and all of a player's lists out to one."""

from django.db import transaction
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.exports import json_file, roster_json
from armybuilder.common.http import file_stem
from armybuilder.lists import services
from rules.engine.model import descend
from rules.errors import Refusal, refusals_at
from units.formats.files import limits
from units.formats.files.archives import Archive, is_zip, zipped
from units.formats.files.sniffing import HEAD, Content, sniff
from units.formats.rosters.roster_files import read_roster_file, unzipped_roster
from units.formats.uploads import Upload
from units.models import Release

MOST_PARTS = 30_000  # In all the rosters of one zip: some 200 real lists.


def list_files(owner: Owner) -> dict[str, bytes]:
    files = {}
    for number, army in enumerate(services.lists_of(owner).order_by("created"), start=1):
        roster = roster_json(army.roster, army.game.slug, army.release_id)
        files[f"{number:03} {file_stem(army.name)}.json"] = json_file(roster)
    return files


def all_lists(owner: Owner) -> bytes:
    return zipped(list_files(owner))


def open_file(owner: Owner, data: bytes, slug: str = "") -> list[services.Saved]:
    """One roster, or a zip of several. If any cannot be opened, none is."""
    ready = []
    for name, upload in _uploads_in(data):
        if not Release.objects.filter(pk=upload.release).exists():
            upload.release = ""  # It was saved on another site.
        with refusals_at(name):
            ready.append(services.checked_upload(upload, slug))
    with transaction.atomic():
        return [services.create(owner, checked, services.OPENED) for checked in ready]


def _uploads_in(data: bytes) -> list[tuple[str, Upload]]:
    """All are read before any is checked, which takes far longer."""
    uploads, size, parts = [], 0, 0
    for name, content in _rosters_in(data):
        with refusals_at(name):
            content = unzipped_roster(content)
        size += len(content)
        limits.check_bytes(size, limits.ROSTER_BYTES, _("The files together"))
        with refusals_at(name):
            upload = read_roster_file(content)
        parts += sum(1 for _part in descend(upload.roster))
        if parts > MOST_PARTS:
            said = _("The files together may have at most %s selections. Open fewer at once.")
            raise Refusal("too_large", said % f"{MOST_PARTS:,}")
        uploads.append((name, upload))
    return uploads


def _rosters_in(data: bytes) -> list[tuple[str, bytes]]:
    limits.check_bytes(len(data), limits.ROSTER_BYTES, _("A roster"))
    if is_zip(data):
        archive = Archive(data)
        size = sum(member.file_size for member in archive.members)
        limits.check_bytes(size, limits.ROSTER_BYTES, _("A roster"))
        rosters = (Content.ROS, Content.JSON, Content.ZIP)
        members = [m for m in archive.members if sniff(archive.read(m, HEAD)) in rosters]
        if len(members) > 1:
            return [(member.filename, archive.read(member)) for member in members]
    return [("", data)]
