"""Find the game data in a folder or an archive. Every size is checked before anything is parsed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats.battlescribe.parsing import refuse_entities
from units.formats.files import limits
from units.formats.files.archives import Archive, is_junk, is_zip
from units.formats.files.sniffing import (
    GAME_DATA,
    HEAD_BYTES,
    PACK_LINES,
    Content,
    decode_head,
    sniff,
)

# Content decides what a file is. A name decides only whether an unreadable file is an error.
_DATA_SUFFIXES = (".gst", ".cat", ".gstz", ".catz")
_MAX_NESTING = 3  # A `.catz`, in a `.bsr`, in a download.
_MAX_ENTRIES = 40_000  # In all the archives together, with their folders and junk.
_SHORT_HEAD_BYTES = 2048  # Enough to recognise most game data.
_GAME = gettext_noop("A game")
Read = Callable[[int | None], bytes]  # Returns that many of a file's first bytes, or all of them.


@dataclass(frozen=True, slots=True)
class GameFile:
    """A pack or BattleScribe file that has been recognised, but not yet read."""

    name: str
    content: Content
    size: int
    read: Read


def find_game_files(path: Path) -> list[GameFile]:
    """Return the game files in a folder, an archive or a single file on disk."""
    finder = _Finder()
    try:
        if path.is_dir():
            for file in _walk(path):
                name = file.relative_to(path).as_posix()
                finder.add(name, file.stat().st_size, partial(_read_from_disk, file))
        elif path.is_file():
            size = path.stat().st_size
            finder.add(path.name, size, partial(_read_from_disk, path), required=True)
        else:
            message = _("There is no folder or file at %(path)s.")
            raise Refusal("not_found", message % {"path": path})
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(error.filename)) from None
    return finder.found


def find_game_files_in(name: str, data: bytes) -> list[GameFile]:
    """Return the game files in an archive or a single file in memory."""
    finder = _Finder()
    finder.add(name, len(data), lambda size: data[:size], required=True)
    return finder.found


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_junk(name))
        paths = (Path(parent, name) for name in sorted(names) if not is_junk(name))
        yield from (path for path in paths if path.is_file())


def _read_from_disk(path: Path, size: int | None) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.") from None


@contextmanager
def _name_refusals(name: str) -> Iterator[None]:
    """Put `name` before a refusal's message, unless the message already starts with it."""
    try:
        yield
    except Refusal as refusal:
        raise refusal if refusal.message.startswith(name) else refusal.at(name) from None


class _Finder:
    """Collects game files, and holds their running totals to the limits."""

    def __init__(self) -> None:
        self.found: list[GameFile] = []
        self.file_count = self.entry_count = 0
        self.game_bytes = self.inner_archive_bytes = 0

    def add(
        self, name: str, size: int, read: Read, depth: int = 0, *, required: bool = False
    ) -> None:
        """Collect the game data in a file that is inside `depth` archives.

        A `required` file is refused if it has none.
        """
        required = required or name.lower().endswith(_DATA_SUFFIXES)
        count_before = len(self.found)
        with _name_refusals(name):
            head = read(_SHORT_HEAD_BYTES)
            if is_zip(head) and depth < _MAX_NESTING:
                self._add_archive(name, size, read, depth)
            else:
                self._add_file(name, size, read, head, required)
        if required and len(self.found) == count_before:
            message = (
                _("This is not BattleScribe data or a pack.") if size else _("The file is empty.")
            )
            raise Refusal("not_game_data", message, name)

    def _add_file(self, name: str, size: int, read: Read, head: bytes, required: bool) -> None:
        self.file_count += 1
        if self.file_count > limits.MAX_GAME_FILES:
            raise limits.too_many_files()
        if (content := sniff(head)) not in GAME_DATA:
            head = read(HEAD_BYTES)
            content = sniff(head)
            is_yaml = name.lower().endswith((".yaml", ".yml"))
            if is_yaml and any(line.search(decode_head(head)) for line in PACK_LINES):
                content = Content.PACK  # It lacks the other line, which its reader will report.
        if content in GAME_DATA or required:
            limits.check_bytes(size, limits.MAX_GAME_FILE_BYTES, gettext_noop("A game file"))
            refuse_entities(decode_head(head))
        if content in GAME_DATA:
            self.game_bytes += size
            limits.check_bytes(self.game_bytes, limits.MAX_GAME_BYTES, _GAME)
            self.found.append(GameFile(name, content, size, read))

    def _add_archive(self, name: str, size: int, read: Read, depth: int) -> None:
        if depth:
            self.inner_archive_bytes += size
            what = gettext_noop("Zips inside a zip")
            limits.check_bytes(self.inner_archive_bytes, limits.MAX_INNER_ARCHIVE_BYTES, what)
        limits.check_bytes(size, limits.MAX_GAME_BYTES, _GAME)
        archive = Archive(read(None))
        # Even an empty archive counts for something, so that there cannot be countless ones.
        self.entry_count += max(archive.entry_count, _MAX_ENTRIES // (2 * limits.MAX_GAME_FILES))
        if self.entry_count > _MAX_ENTRIES:
            raise limits.too_many_files()
        limits.check_bytes(self.game_bytes + archive.unzipped_size, limits.MAX_GAME_BYTES, _GAME)
        # A zipped catalogue goes by the name of its zip.
        is_alone = len(archive.members) == 1 and name.lower().endswith(_DATA_SUFFIXES)
        for member in archive.members:
            inner_name = name if is_alone else member.filename
            self.add(inner_name, member.file_size, partial(archive.read, member), depth + 1)
