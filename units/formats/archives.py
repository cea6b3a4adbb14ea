"""Zip archives, opened without trusting what they say of themselves."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from rules.errors import Refusal
from units.formats import limits

_MOST_MEMBERS = 50_000  # Counted before the archive's directory is parsed.
_ESCAPING = re.compile(r"^([a-zA-Z]:|/)|(^|/)\.\.(/|$)")


def is_zip(data: bytes) -> bool:
    return data[:4] in (b"PK\x03\x04", b"PK\x05\x06")


def is_litter(path: str) -> bool:
    """What an operating system or git leaves beside the real files."""
    parts = (part for part in path.split("/") if part not in (".", ""))
    return any(part.startswith(".") or part.upper() == "__MACOSX" for part in parts)


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError):
        message = "The zip archive is damaged or cut short. Save or download it again."
        raise Refusal("damaged_archive", message) from None


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
            raise too_many_files()
        with _damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.members: list[zipfile.ZipInfo] = []
        for member in self._zip.infolist():
            path = member.filename.replace("\\", "/")
            if _ESCAPING.search(path):
                raise Refusal("unsafe_file", f"The path “{path}” leaves the archive.")
            if path and not path.endswith("/") and not is_litter(path):
                self.members.append(member)
        if len(self.members) > limits.GAME_FILES:
            raise too_many_files()

    def read(self, member: zipfile.ZipInfo, most: int | None = None) -> bytes:
        """Never inflates more than the size that the member declares."""
        if member.flag_bits & 1:
            raise Refusal("damaged_archive", "The zip archive has a password. Save it without one.")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            message = "The zip archive uses an unusual compression. Save it as an ordinary zip."
            raise Refusal("damaged_archive", message)
        with _damage(), self._zip.open(member) as stream:
            return stream.read(member.file_size + 1 if most is None else most)


def too_many_files() -> Refusal:
    return Refusal("too_large", f"There may be at most {limits.GAME_FILES:,} files.")


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
