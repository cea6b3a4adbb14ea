"""Open lists from a file, and export all of a player's lists as a zip."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.http import file_stem_of
from armybuilder.house_rules.releases import look_up_version
from armybuilder.lists import services
from armybuilder.printouts.exports import encode_json, roster_to_json
from rules.errors import Refusal, refusals_at
from units.formats.files import limits
from units.formats.files.archives import zip_files
from units.formats.rosters.roster_files import (
    may_be_text_list,
    read_roster_file,
    split_rosters,
    unzip_roster,
)
from units.formats.uploads import Upload
from units.models import Release

MAX_PARTS = 30_000  # Forces and selections in all the rosters of one zip: some 200 real lists.


def export_list_files(owner: Owner) -> dict[str, bytes]:
    """Return each of the owner's lists as a JSON roster, by file name."""
    files = {}
    for number, army in enumerate(services.lists_of(owner).order_by("created"), start=1):
        roster = roster_to_json(army.roster, army.game.slug, army.release_id)
        files[f"{number:03} {file_stem_of(army.name)}.json"] = encode_json(roster)
    return files


def zip_all_lists(owner: Owner) -> bytes:
    """Return a zip of all the owner's lists."""
    return zip_files(export_list_files(owner))


def open_file(owner: Owner, data: bytes, slug: str = "") -> list[services.SavedList]:
    """Save a roster, or each roster in a zip, as a new list. If any is refused, none is saved.

    A text or PDF in the zip may be only a covering note, so it is left out with a notice instead.
    """
    left_out: list[Refusal] = []
    ready = []
    for name, upload in _read_uploads(data, left_out):
        with _refusals_of(name, left_out if upload.pasted else None):
            ready.append(_prepare_upload(upload, slug))
    if not ready:
        raise left_out[0]
    notices = (_("%s It was left out.") % refusal.message for refusal in left_out)
    ready[0] = replace(ready[0], file_doubts=(*ready[0].file_doubts, *notices))
    with transaction.atomic():
        return [services.create_list(owner, checked, services.OPENED) for checked in ready]


def read_lone_text(data: bytes) -> Upload | None:
    """Return the upload if `data` is one text or PDF, which a player reviews before it is saved."""
    return read_roster_file(data) if may_be_text_list(data) else None


@contextmanager
def _refusals_of(name: str, left_out: list[Refusal] | None) -> Iterator[None]:
    """Name the file in any refusal, and add that to `left_out` if given, instead of raising it."""
    try:
        yield
    except Refusal as refusal:
        if left_out is None:
            raise refusal.at(name) from None
        left_out.append(refusal.at(name))


def _prepare_upload(upload: Upload, slug: str) -> CheckedRoster:
    """Check an upload, without the release and house rules it names if this site lacks them."""
    if not Release.objects.filter(pk=upload.release).exists():
        upload.release = ""  # It was saved on another site.
    if not upload.house_rules or look_up_version(upload.house_rules):
        return services.prepare_upload(upload, slug)
    checked = services.prepare_upload(replace(upload, house_rules=""), slug)
    notice = _("This site does not have the list's house rules, so it is checked without them.")
    return replace(checked, file_doubts=(*checked.file_doubts, notice))


def _read_uploads(data: bytes, left_out: list[Refusal]) -> list[tuple[str, Upload]]:
    """Read every roster in `data`, with its name. Checking is far slower, so it comes after."""
    uploads, size, parts = [], 0, 0
    for name, content in split_rosters(data):
        with refusals_at(name):
            content = unzip_roster(content)
        size += len(content)
        limits.check_bytes(size, limits.MAX_ROSTER_BYTES, _("The files together"))
        with _refusals_of(name, left_out if may_be_text_list(content) else None):
            uploads.append((name, read_roster_file(content)))
            parts += uploads[-1][1].count_parts()
        if parts > MAX_PARTS:
            message = _("The files together may have at most %s selections. Open fewer at once.")
            raise Refusal("too_large", message % f"{MAX_PARTS:,}")
    return uploads
