"""Split an organiser's uploads, each of which may be a zip of many, into players' files."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from django.core.files import File
from django.utils.translation import gettext as _

from armybuilder.common.forms import to_one_line
from armybuilder.events.sent import ROSTER_SUFFIX
from rules.errors import Refusal
from units.formats.files import limits
from units.formats.rosters.roster_files import ZippedFile, list_zip

MAX_FILES = 200
MAX_UNZIPPED_BYTES = 100 * limits.MB
_ANY_SUFFIX = re.compile(r"(\.(rosz?|json|zip|txt|md|pdf))+$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlayersFile:
    """A roster file that is named after its player."""

    name: str
    read: Callable[[], bytes]

    @property
    def player(self) -> str:
        """The name without its suffix, and with spaces for underscores: "Jane Doe"."""
        stem = to_one_line(_ANY_SUFFIX.sub("", self.name))
        return to_one_line(stem.replace("_", " ")) or stem or _("Unnamed")


def unbundle_files(
    files: Iterable[File[bytes]], is_list: Callable[[bytes], bool]
) -> Iterator[PlayersFile]:
    """Yield each player's file in the order sent, with one upload in memory at a time.

    `is_list` says whether a text or PDF holds a list, rather than a covering note.
    """
    count = unzipped_size = 0
    for file in files:
        data = file.read(limits.MAX_ROSTER_BYTES + 1)
        bundle = _list_bundle(data, is_list)
        found = _name_files(bundle) or [
            PlayersFile(to_one_line(file.name or ""), partial(bytes, data))
        ]
        unzipped_size += sum(member.size for member in bundle)
        count += len(found)
        check_limits(count, unzipped_size)
        yield from found


def check_limits(count: int, size: int) -> None:
    """Refuse too many files, or too many bytes of them."""
    limits.check_bytes(size, MAX_UNZIPPED_BYTES, _("The files together"))
    if count > MAX_FILES:
        message = _("Send at most %(count)d files at once.")
        raise Refusal("too_large", message % {"count": MAX_FILES})


def count_possible_lists(data: bytes) -> int:
    """Return the most lists that an upload can hold, without reading any."""
    try:
        return len(list_zip(data)) or 1
    except Refusal:
        return 1


def _list_bundle(data: bytes, is_list: Callable[[bytes], bool]) -> list[ZippedFile]:
    """Return the files in a zip of several rosters, or none if `data` is one player's own.

    Rosters are counted by name, so that a damaged roster is still reported under its player.
    """
    try:
        files = list_zip(data)
        return files if _has_several_lists(files, is_list) else []
    except Refusal:
        return []  # The damage is reported when the file is read.


def _has_several_lists(files: list[ZippedFile], is_list: Callable[[bytes], bool]) -> bool:
    rosters = [file.path for file in files if ROSTER_SUFFIX.search(file.path)]
    if len(rosters) > 1:
        return True
    limits.check_bytes(
        sum(file.size for file in files), MAX_UNZIPPED_BYTES, _("The files together")
    )
    # Files that differ only in their suffix, such as a roster and its PDF, are one player's.
    players = {_ANY_SUFFIX.sub("", path) for path in rosters}
    for file in files[:MAX_FILES]:
        # Only beside a roster is a text doubted: a zip of texts alone has one for each player.
        if file.may_be_text_list and (not rosters or is_list(file.read())):
            players.add(_ANY_SUFFIX.sub("", file.path))
        if len(players) > 1:
            return True
    return False


def _name_files(files: list[ZippedFile]) -> list[PlayersFile]:
    """Name each file without its folder, unless another file has the same name."""
    paths = [PurePosixPath(file.path.replace("\\", "/")) for file in files]
    uses = Counter(path.name.casefold() for path in paths)
    names = ("/".join(p.parts[-2:]) if uses[p.name.casefold()] > 1 else p.name for p in paths)
    return [
        PlayersFile(to_one_line(name), file.read) for name, file in zip(names, files, strict=True)
    ]
