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
from units.formats.files.archives import Archive, Bytes, OnDisk, is_litter, is_zip
from units.formats.files.sniffing import HEAD, PACK_LINES, Content, sniff
from units.formats.files.text import decode

# Content decides what a file is. A name decides only whether an unreadable file is an error.
_DATA_SUFFIXES = (".gst", ".cat", ".gstz", ".catz")
_GAME_DATA = (Content.BATTLESCRIBE_DATA, Content.PACK)
_MOST_NESTING = 3  # A `.catz`, in a `.bsr`, in a download.
_MOST_LISTED = 40_000  # In all the archives together, with their folders and litter.
_GLANCE = 2048  # Bytes, which are enough to know most game data by.
_GAME = gettext_noop("A game")
Read = Callable[[int | None], bytes]


@dataclass(frozen=True, slots=True)
class GameFile:
    name: str
    content: Content
    size: int
    read: Read


def files_at(path: Path) -> list[GameFile]:
    finder = _Finder()
    try:
        if path.is_dir():
            for file in _walk(path):
                finder.offer(file.relative_to(path).as_posix(), OnDisk(file))
        elif path.is_file():
            finder.offer(path.name, OnDisk(path), required=True)
        else:
            message = _("There is no folder or file at %(path)s.")
            raise Refusal("not_found", message % {"path": path})
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(error.filename)) from None
    return finder.found


def files_in(name: str, data: Bytes) -> list[GameFile]:
    finder = _Finder()
    finder.offer(name, data, required=True)
    return finder.found


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = (Path(parent, name) for name in sorted(names) if not is_litter(name))
        yield from (path for path in paths if path.is_file())


class _Finder:
    def __init__(self) -> None:
        self.found: list[GameFile] = []
        self.files = self.listed = 0
        self.bytes = self.nested_bytes = 0

    def offer(self, name: str, content: Bytes, *, required: bool = False) -> None:
        with self._examining(name, len(content), required=required) as required:
            if is_zip(glance := content[:_GLANCE]):
                self._open(name, content, 1)
            else:
                self._look(name, len(content), lambda most: content[:most], glance, required)

    @contextmanager
    def _examining(self, name: str, size: int, *, required: bool) -> Iterator[bool]:
        required = required or name.lower().endswith(_DATA_SUFFIXES)
        before = len(self.found)
        try:
            yield required
        except Refusal as refusal:
            raise refusal if refusal.message.startswith(name) else refusal.at(name) from None
        if required and len(self.found) == before:
            what = (
                _("This is not BattleScribe data or a pack.") if size else _("The file is empty.")
            )
            raise Refusal("not_game_data", what, name)

    def _look(self, name: str, size: int, read: Read, head: bytes, required: bool) -> None:
        self.files += 1
        if self.files > limits.GAME_FILES:
            raise limits.too_many_files()
        if (content := sniff(head)) not in _GAME_DATA:
            head = read(HEAD)
            content = sniff(head)
            is_yaml = name.lower().endswith((".yaml", ".yml"))
            if is_yaml and any(line.search(decode(head)) for line in PACK_LINES):
                content = Content.PACK  # It lacks the other line: an error, not a stray file.
        if content in _GAME_DATA or required:
            limits.check_bytes(size, limits.GAME_FILE_BYTES, gettext_noop("A game file"))
            refuse_entities(decode(head))
        if content in _GAME_DATA:
            self.bytes += size
            limits.check_bytes(self.bytes, limits.GAME_BYTES, _GAME)
            self.found.append(GameFile(name, content, size, read))

    def _open(self, name: str, content: Bytes, depth: int) -> None:
        limits.check_bytes(len(content), limits.GAME_BYTES, _GAME)
        archive = Archive(content)
        self.listed += max(archive.listed, _MOST_LISTED // (2 * limits.GAME_FILES))
        if self.listed > _MOST_LISTED:
            raise limits.too_many_files()
        declared = sum(member.file_size for member in archive.members)
        limits.check_bytes(self.bytes + declared, limits.GAME_BYTES, _GAME)
        for member in archive.members:
            # A zipped catalogue goes by the name of its zip.
            is_alone = len(archive.members) == 1 and name.lower().endswith(_DATA_SUFFIXES)
            inner = name if is_alone else member.filename
            size, read = member.file_size, partial(archive.read, member)
            with self._examining(inner, size, required=False) as required:
                if is_zip(glance := read(_GLANCE)) and depth < _MOST_NESTING:
                    self.nested_bytes += size
                    limits.check_bytes(
                        self.nested_bytes,
                        limits.INNER_ARCHIVE_BYTES,
                        gettext_noop("Zips inside a zip"),
                    )
                    self._open(inner, read(None), depth + 1)
                else:
                    self._look(inner, size, read, glance, required)
