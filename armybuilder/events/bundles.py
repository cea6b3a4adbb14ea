"""The files that an organiser drops in, each of which may be a zip of many."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from armybuilder.common.forms import one_line
from rules.errors import Refusal
from units.formats.files import limits
from units.formats.files.archives import Archive, is_zip

MOST_FILES = 200
MOST_UNZIPPED = 100 * limits.MB
_ROSTER_SUFFIX = re.compile(r"(\.(rosz?|json|zip))+$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlayersFile:
    name: str
    read: Callable[[], bytes]

    @property
    def player(self) -> str:
        return one_line(_ROSTER_SUFFIX.sub("", self.name)) or _("Unnamed")


def unbundled(files: Iterable[UploadedFile[bytes]]) -> Iterator[PlayersFile]:
    """In the order sent. Only one of the uploads is in memory at a time."""
    count = unzipped = 0
    for file in files:
        data = file.read(limits.ROSTER_BYTES + 1)
        found = [PlayersFile(one_line(file.name or ""), partial(bytes, data))]
        if archive := _bundle_in(data):
            found = _files_in(archive)
            unzipped += sum(member.file_size for member in archive.members)
        count += len(found)
        limits.check_bytes(unzipped, MOST_UNZIPPED, _("The files together"))
        if count > MOST_FILES:
            said = _("Send at most %(count)d files at once.")
            raise Refusal("too_large", said % {"count": MOST_FILES})
        yield from found


def _bundle_in(data: bytes) -> Archive | None:
    """A zip with one roster is that player's own. A damaged one is reported when it is read."""
    with suppress(Refusal):
        if is_zip(data):
            archive = Archive(data)
            if sum(bool(_ROSTER_SUFFIX.search(m.filename)) for m in archive.members) > 1:
                return archive
    return None


def _files_in(archive: Archive) -> list[PlayersFile]:
    """Where players have a folder each, the folder tells files of one name apart."""
    paths = [PurePosixPath(member.filename.replace("\\", "/")) for member in archive.members]
    uses = Counter(path.name.casefold() for path in paths)
    names = ("/".join(p.parts[-2:]) if uses[p.name.casefold()] > 1 else p.name for p in paths)
    return [
        PlayersFile(one_line(name), partial(archive.read, member))
        for name, member in zip(names, archive.members, strict=True)
    ]
