"""Find the game data in a folder or an archive. Every size is checked before anything is parsed."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rules.errors import Refusal
from units.formats import limits
from units.formats.archives import Archive, is_litter, too_many_files
from units.formats.sniffing import HEAD, Content, sniff

# Content decides what a file is. A name decides only whether an unreadable file is an error.
_DATA_SUFFIXES = (".gst", ".cat", ".gstz", ".catz")
_GAME_DATA = (Content.BATTLESCRIBE_DATA, Content.PACK)
_MOST_NESTING = 3  # A `.catz`, in a `.bsr`, in a download.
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
                finder.offer(file.relative_to(path).as_posix(), file.stat().st_size, _reader(file))
        elif path.is_file():
            finder.offer(path.name, path.stat().st_size, _reader(path), required=True)
        else:
            raise Refusal("not_found", f"There is no folder or file at {path}.")
    except OSError as error:
        raise Refusal("unreadable", f"{error.strerror}.", str(error.filename)) from None
    return finder.found


def files_in(name: str, data: bytes) -> list[GameFile]:
    finder = _Finder()
    finder.offer(name, len(data), lambda most: data[:most], required=True)
    return finder.found


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = (Path(parent, name) for name in sorted(names) if not is_litter(name))
        yield from (path for path in paths if path.is_file())


def _reader(path: Path) -> Read:
    def read(most: int | None) -> bytes:
        with path.open("rb") as stream:
            return stream.read(most)

    return read


class _Finder:
    def __init__(self) -> None:
        self.found: list[GameFile] = []
        self.files = 0
        self.bytes = 0

    def offer(
        self, name: str, size: int, read: Read, *, required: bool = False, depth: int = 0
    ) -> None:
        required = required or name.lower().endswith(_DATA_SUFFIXES)
        before = len(self.found)
        try:
            self._look(name, size, read, depth, required)
        except Refusal as refusal:
            raise refusal.at(name.rpartition("/")[2] if depth else name) from None
        if required and len(self.found) == before:
            what = "This is not BattleScribe data or a pack." if size else "The file is empty."
            raise Refusal("not_game_data", what, name)

    def _look(self, name: str, size: int, read: Read, depth: int, required: bool) -> None:
        content = sniff(read(HEAD))
        if content is Content.ZIP and depth < _MOST_NESTING:
            self._open(name, size, read, depth)
            return
        self.files += 1
        if self.files > limits.GAME_FILES:
            raise too_many_files()
        if content in _GAME_DATA or required:
            limits.check_bytes(size, limits.GAME_FILE_BYTES, "A game file")
        if content in _GAME_DATA:
            self._count(size)
            self.found.append(GameFile(name, content, size, read))

    def _open(self, name: str, size: int, read: Read, depth: int) -> None:
        limits.check_bytes(size, limits.GAME_BYTES, "A game")
        if depth:
            limits.check_bytes(size, limits.GAME_FILE_BYTES, "An archive inside an archive")
            self._count(size)
        archive = Archive(read(None))
        declared = sum(member.file_size for member in archive.members)
        limits.check_bytes(self.bytes + declared, limits.GAME_BYTES, "A game")
        for member in archive.members:
            # A zipped catalogue goes by the name of its zip.
            inner = name if len(archive.members) == 1 else member.filename
            self.offer(inner, member.file_size, partial(archive.read, member), depth=depth + 1)

    def _count(self, size: int) -> None:
        self.bytes += size
        limits.check_bytes(self.bytes, limits.GAME_BYTES, "A game")
