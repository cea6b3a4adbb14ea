"""Read zip archives without trusting their paths, counts and sizes, and write them."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits

_MAX_DIRECTORY_BYTES = 4 * limits.MB  # Room for some 30,000 names, junk included.
_DAMAGE_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    RuntimeError,
)
_LEAVES_ARCHIVE = re.compile(r"^([a-zA-Z]:|/)|(^|/)\.\.(/|$)")


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_junk(path: str) -> bool:
    """Return whether `path` is something that an operating system or git left behind."""
    parts = (part for part in path.split("/") if part not in (".", ""))
    return any(part.startswith(".") or part.upper() == "__MACOSX" for part in parts)


@contextmanager
def _refuse_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE_ERRORS:
        message = _("The zip archive is damaged or cut short. Save or download it again.")
        raise Refusal("damaged_archive", message) from None


class _DirectoryGuard(io.BytesIO):
    """Refuses a huge directory, which `zipfile` would read in one piece and then parse."""

    is_active = True

    def read(self, size: int | None = -1) -> bytes:
        if self.is_active and size and size > _MAX_DIRECTORY_BYTES:
            raise limits.too_many_files()
        return super().read(size)


class Archive:
    """A zip whose paths and file count have been checked. `members` omits folders and junk."""

    def __init__(self, data: bytes) -> None:
        guard = _DirectoryGuard(data)
        with _refuse_damage():
            self._zip = zipfile.ZipFile(guard)
            entries = self._zip.infolist()
            if sum(entry.compress_size for entry in entries) > len(data):
                raise zipfile.BadZipFile  # Members overlap, so one stream would be read many times.
        guard.is_active = False
        self.entry_count = len(entries)
        self.members: list[zipfile.ZipInfo] = []
        for member in entries:
            path = member.filename.replace("\\", "/")
            if _LEAVES_ARCHIVE.search(path):
                message = _("The path “%(path)s” leaves the archive.")
                raise Refusal("unsafe_file", message % {"path": path})
            if path and not path.endswith("/") and not is_junk(path):
                self.members.append(member)
        if len(self.members) > limits.MAX_GAME_FILES:
            raise limits.too_many_files()
        self.unzipped_size = sum(member.file_size for member in self.members)

    def read(self, member: zipfile.ZipInfo, size: int | None = None) -> bytes:
        """Return a member's first `size` bytes, or all of it, up to the size that it declares."""
        if member.flag_bits & 1:
            message = _("The zip archive has a password. Save it without one.")
            raise Refusal("damaged_archive", message)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            message = _("The zip archive uses an unusual compression. Save it as an ordinary zip.")
            raise Refusal("damaged_archive", message)
        with _refuse_damage(), self._zip.open(member) as file:
            # With no size, `read` inflates without bound. With 0, it skips the checksum.
            return file.read(size or member.file_size + 1)


def zip_files(files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return a zip archive of `files`, which are keyed by path."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
