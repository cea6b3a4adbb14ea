"""Zip archives, opened without trusting what they say of themselves."""

import io
import os
import re
import struct
import tempfile
import threading
import weakref
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zlib_ng import zlib_ng

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits

_LARGEST_DIRECTORY = 4 * limits.MB  # Room for some 30,000 names, litter included.
_DAMAGE: tuple[type[Exception], ...] = (
    zipfile.BadZipFile,
    zlib_ng.error,  # type: ignore[assignment]  # Its stub calls it an instance.
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    RuntimeError,
)
_LOCAL_HEADER = struct.Struct("<4s22x2H")  # Its mark, and the lengths of the two fields after it.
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


class Temporary:
    """The content of a file that has no path. The file lasts as long as this does."""

    def __init__(self) -> None:
        self.file, self._lock = tempfile.TemporaryFile(), threading.Lock()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def __len__(self) -> int:
        return os.fstat(self.file.fileno()).st_size

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _step = part.indices(len(self))
        with self._lock:
            self.file.seek(start)
            return self.file.read(max(0, stop - start))


Bytes = bytes | OnDisk | Temporary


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
        self.data, self.position = data, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = max(0, offset + (0, self.position, len(self.data))[whence])
        return self.position

    def read(self, size: int = -1) -> bytes:
        if size > _LARGEST_DIRECTORY:
            raise limits.too_many_files()
        piece = self.data[self.position : self.position + size if size >= 0 else None]
        self.position += len(piece)
        return piece


class Archive:
    def __init__(self, data: Bytes) -> None:
        with _damage():
            listed = zipfile.ZipFile(_Stream(data)).infolist()
        self._data, self.listed = data, len(listed)
        self.members: list[zipfile.ZipInfo] = []
        for member in listed:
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
        wanted = min(most or member.file_size, member.file_size)
        with _damage():
            content = self._inflated(member, wanted)
            is_part = len(content) == wanted < member.file_size
            if not is_part and zlib_ng.crc32(content) != member.CRC:
                raise zipfile.BadZipFile
        return content

    def _inflated(self, member: zipfile.ZipInfo, most: int) -> bytes:
        """Twice as fast as `zipfile`, and threads share no position in the file."""
        start = member.header_offset + _LOCAL_HEADER.size
        mark, *lengths = _LOCAL_HEADER.unpack(self._data[member.header_offset : start])
        if mark != b"PK\x03\x04":
            raise zipfile.BadZipFile
        start += sum(lengths)
        if member.compress_type == zipfile.ZIP_STORED or not most:  # To zlib, 0 is no bound.
            return self._data[start : start + min(member.compress_size, most)]
        # No real compressor doubles what it is given.
        packed = self._data[start : start + min(member.compress_size, 2 * most + 4096)]
        return zlib_ng.decompressobj(-zlib_ng.MAX_WBITS).decompress(packed, most)


def zipped(files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
