"""Read a git repository over HTTP: its branches and tags, and the game files of one commit."""

import io
import re
import stat
import struct
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha1
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from dulwich import errors, pack
from dulwich.client import AbstractHttpGitClient, default_user_agent_string
from dulwich.object_store import DiskObjectStore, ObjectStoreGraphWalker, peel_sha
from dulwich.objects import Commit, ObjectID, Tree

from rules.translation import gettext as _
from units.formats import download
from units.formats.download import Cause, DownloadFailed
from units.formats.files import limits
from units.formats.files.text import make_storable

MAX_REFERENCE_BYTES = 20 * limits.MB  # Room for some 200,000 branches and tags.
MAX_OBJECTS = 100_000  # Files and folders in one commit.
_DATA_SUFFIXES = (".gst", ".gstz", ".cat", ".catz", ".json", ".yaml", ".yml")
_BRANCHES, _TAGS = "refs/heads/", "refs/tags/"
_WANTED_REFERENCES = (b"HEAD", _BRANCHES.encode(), _TAGS.encode())
_PRE_RELEASE = re.compile(r"(?<![a-z])(alpha|beta|rc|pre|preview|dev|test)(?![a-z])", re.IGNORECASE)
_VERSION = re.compile(r"v?\.?\d+(\.\d+)", re.IGNORECASE)
# What dulwich raises for an answer that is not sound.
_DAMAGE_ERRORS = (
    errors.GitProtocolError,
    errors.ChecksumMismatch,
    errors.FileFormatException,
    errors.ApplyDeltaError,
    pack.UnresolvedDeltas,
    AssertionError,
    LookupError,
    OverflowError,
    ValueError,
    struct.error,
    zlib.error,
)


class Reference(NamedTuple):
    """A branch or tag, and the id of what it points at."""

    name: str
    target: str


@dataclass(frozen=True, slots=True)
class Checkout:
    """The files at the root of one commit that may be game data."""

    files: dict[str, bytes]
    committed: datetime


class Repository:
    """A remote repository. If it has moved for good, its first answer changes `address`."""

    def __init__(self, address: str) -> None:
        self._client = _GuardedClient(address)

    @property
    def address(self) -> str:
        return self._client.address

    @property
    def has_answered(self) -> bool:
        """Whether the server has answered as a git server does."""
        return bool(self._client.last_answered)

    def find_branch(self, name: str = "") -> Reference:
        """Return the named branch, or else tag. With no name, return the default branch."""
        targets = self._list_references()
        for full_name in (_BRANCHES + name, _TAGS + name) if name else ("HEAD",):
            if full_name in targets:
                return Reference(name, targets[full_name])
        message = _("The repository has no branch or tag “%(name)s”.") % {"name": name}
        raise DownloadFailed(message if name else _("The repository is empty."), Cause.MISSING)

    def find_latest_tag(self) -> Reference:
        """Return the tag with the highest version number. Git does not say when a tag was made."""
        tags = [
            Reference(name.removeprefix(_TAGS), target)
            for name, target in self._list_references().items()
            if name.startswith(_TAGS) and not name.endswith("^{}")
        ]
        if not tags:
            raise DownloadFailed(_("The repository has no tags. Follow a branch."), Cause.MISSING)
        return max(tags, key=lambda tag: _rank_tag(tag.name))

    def _list_references(self) -> dict[str, str]:
        with _refuse_damage():
            found = self._client.get_refs("", ref_prefix=_WANTED_REFERENCES).refs
            return {_decode(name): _decode(target) for name, target in found.items() if target}

    def check_out(self, reference: Reference) -> Checkout:
        """Download one commit, without its history."""
        target, received = ObjectID(reference.target.encode()), io.BytesIO()
        with _refuse_damage(), TemporaryDirectory() as folder:
            self._client.fetch_pack(
                "",
                lambda refs, depth=None: [target],
                ObjectStoreGraphWalker([], lambda commit: []),
                received.write,
                depth=1,
                ref_prefix=[b"HEAD"],
            )
            _check_unpacked_size(received)
            with closing(DiskObjectStore.init(folder)) as store:
                received.seek(0)
                store.add_thin_pack(received.read, None)
                commit = peel_sha(store, target)[1]
                if not isinstance(commit, Commit):
                    raise ValueError("not a commit")
                files = dict(_read_root_files(store, commit))
                return Checkout(files, datetime.fromtimestamp(commit.commit_time, UTC))


class _GuardedClient(AbstractHttpGitClient):
    """Sends dulwich's requests through `download.fetch`, and so within its limits."""

    def __init__(self, address: str) -> None:
        super().__init__(address, thin_packs=False)
        self.address, self.last_answered = address, ""
        self._deadline = time.monotonic() + download.MAX_TOTAL_SECONDS

    def _http_request(
        self,
        url: str,
        headers: dict[str, str] | None = None,
        data: Any = None,
        raise_for_status: bool = True,
    ) -> tuple[Any, Callable[[int], bytes]]:
        download.check_address(url, came_from=self.last_answered)  # A server can name others.
        headers = {"User-Agent": default_user_agent_string(), **(headers or {})}
        reply = download.fetch(url, headers, body=data, deadline=self._deadline)
        content, content_type = reply.content or b"", reply.headers.get_content_type()
        if not content_type.startswith("application/x-git-"):
            raise DownloadFailed(_("There is no git repository at this address."), Cause.MISSING)
        if data is None or b"command=ls-refs" in data:
            limits.check_bytes(len(content), MAX_REFERENCE_BYTES, _("A list of branches and tags"))
        self.last_answered = reply.address
        if reply.has_moved:
            self.address = reply.address.rpartition("/info/refs")[0] or self.address
        body = io.BytesIO(content)
        led_to = "" if reply.address == url else reply.address
        response = SimpleNamespace(
            content_type=content_type, redirect_location=led_to, close=body.close
        )
        return response, body.read


@contextmanager
def _refuse_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE_ERRORS as error:
        message = _("The repository's answer is damaged or cut short (%(reason)s).")
        reason = make_storable(str(error))[:200] or type(error).__name__
        raise DownloadFailed(message % {"reason": reason}) from None


def _decode(name: bytes) -> str:
    return make_storable(name.decode(errors="replace"))


def _rank_tag(name: str) -> tuple[bool, bool, list[int], str]:
    """Put releases above pre-releases and versions above other names, then compare numbers."""
    numbers = [int(number) for number in re.findall(r"\d{1,18}", name)]
    return not _PRE_RELEASE.search(name), bool(_VERSION.match(name)), numbers, name


def _check_unpacked_size(received: io.BytesIO) -> None:
    """Refuse a pack whose objects pass a game's limits. Each size is checked before it is used."""
    received.seek(0)
    count, total = pack.read_pack_header(received.read)[1], 0
    if count > MAX_OBJECTS:
        raise limits.too_many_files()
    for _index in range(count):
        start = received.tell()
        header = _read_varint(received)
        total += header >> 7 << 4 | header & 0b1111  # The three bits between are its type.
        limits.check_bytes(total, limits.MAX_GAME_BYTES, _("A game"))
        received.seek(start)
        unpacked, unused = pack.unpack_object(received.read, sha1)
        received.seek(-len(unused), io.SEEK_CUR)
        if unpacked.pack_type_num in pack.DELTA_TYPES:
            delta = io.BytesIO(b"".join(unpacked.decomp_chunks))
            _base_size, result_size = _read_varint(delta), _read_varint(delta)
            total += result_size
    limits.check_bytes(total, limits.MAX_GAME_BYTES, _("A game"))


def _read_varint(stream: io.BytesIO) -> int:
    """Read a number that is stored seven bits to a byte, lowest first."""
    number = 0
    for shift in range(0, 64, 7):
        byte = stream.read(1)[0]
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            return number
    raise ValueError("a size is too long")


def _read_root_files(store: DiskObjectStore, commit: Commit) -> Iterator[tuple[str, bytes]]:
    """Yield the root's data files. Folders hold backups and tools, and New Recruit skips them."""
    tree, total = store[commit.tree], 0
    if not isinstance(tree, Tree):
        raise ValueError("not a tree")
    for entry in tree.iteritems():
        name = _decode(entry.path)
        if stat.S_ISREG(entry.mode) and name.lower().endswith(_DATA_SUFFIXES):
            content = store[entry.sha].as_raw_string()
            total += len(content)  # One object may be there under many names.
            limits.check_bytes(total, limits.MAX_GAME_BYTES, _("A game"))
            yield name, content
