"""Zip archives, opened without trusting what they say of themselves."""

import io
import mmap
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats import limits

_LARGEST_DIRECTORY = 4 * limits.MB  # Room for some 30,000 names, litter included.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    RuntimeError,
)
_ESCAPING = re.compile(r"^([a-zA-Z]:|/)|(^|/)\.\.(/|$)")


class OnDisk:
    """A file's content, read a slice at a time."""

    def __init__(self, path: Path) -> None:
        self.path, self.size = path, path.stat().st_size

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _step = part.indices(self.size)
        try:
            with self.path.open("rb") as stream:
                stream.seek(start)
                return stream.read(max(0, stop - start))
        except OSError as error:
            raise Refusal("unreadable", f"{error.strerror}.") from None


Bytes = bytes | mmap.mmap | OnDisk


def mapped(file: IO[bytes]) -> Bytes:
    """The content of a file that has no path. Only the parts that are read take memory."""
    is_empty = not os.fstat(file.fileno()).st_size
    return b"" if is_empty else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def is_zip(data: Bytes) -> bool:
    return data[:4] in (b"PK\x03\x04", b"PK\x05\x06")


def is_litter(path: str) -> bool:
    """What an operating system or git leaves beside the real files."""
    parts = (part for part in path.split("/") if part not in (".", ""))
    return any(part.startswith(".") or part.upper() == "__MACOSX" for part in parts)


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        message = _("The zip archive is damaged or cut short. Save or download it again.")
        raise Refusal("damaged_archive", message) from None


class _Stream(io.RawIOBase):
    """`zipfile` parses a directory of any size, having read it in one piece: that is refused."""

    def __init__(self, data: Bytes) -> None:
        self.data, self.position, self.is_opening = data, 0, True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = max(0, offset + (0, self.position, len(self.data))[whence])
        return self.position

    def read(self, size: int = -1) -> bytes:
        if self.is_opening and size > _LARGEST_DIRECTORY:
            raise limits.too_many_files()
        piece = self.data[self.position : self.position + size if size >= 0 else None]
        self.position += len(piece)
        return piece


class Archive:
    def __init__(self, data: Bytes) -> None:
        stream = _Stream(data)
        with _damage():
            self._zip = zipfile.ZipFile(stream)
        stream.is_opening = False
        self.listed = len(self._zip.infolist())
        self.members: list[zipfile.ZipInfo] = []
        for member in self._zip.infolist():
            path = member.filename.replace("\\", "/")
            if _ESCAPING.search(path):
                message = _("The path “%(path)s” leaves the archive.")
                raise Refusal("unsafe_file", message % {"path": path})
            if path and not path.endswith("/") and not is_litter(path):
                self.members.append(member)
        if len(self.members) > limits.GAME_FILES:
            raise limits.too_many_files()

    def read(self, member: zipfile.ZipInfo, most: int | None = None) -> bytes:
        """Never inflates more than the size that the member declares."""
        if member.flag_bits & 1:
            message = _("The zip archive has a password. Save it without one.")
            raise Refusal("damaged_archive", message)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            message = _("The zip archive uses an unusual compression. Save it as an ordinary zip.")
            raise Refusal("damaged_archive", message)
        with _damage(), self._zip.open(member) as stream:
            return stream.read(member.file_size + 1 if most is None else most)


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
