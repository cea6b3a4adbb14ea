"""Download over HTTP, within limits on addresses, redirects, size and time."""

import http.client
import ipaddress
import ssl
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from enum import StrEnum
from http import HTTPStatus
from typing import IO, Any
from urllib.parse import quote, unquote, urlsplit

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.archives import is_zip
from units.formats.game_files import GameFile, find_game_files_in

MAX_SILENT_SECONDS = 30
MAX_TOTAL_SECONDS = 15 * 60
_CHUNK_BYTES = 256 * 1024
_PERMANENT_REDIRECTS = {HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.PERMANENT_REDIRECT}


class Cause(StrEnum):
    """Why a download failed. The values are stored."""

    RATE_LIMIT = "rate_limit"
    TIME_OUT = "time_out"
    UNREACHABLE = "unreachable"
    MISSING = "missing"
    OTHER = "other"


class DownloadFailed(Refusal):
    """A download that may work later. `wait_seconds` is how long the server asked us to wait."""

    def __init__(self, message: str, cause: Cause = Cause.OTHER, wait_seconds: int = 0) -> None:
        super().__init__("download_failed", message)
        self.cause, self.wait_seconds = cause, wait_seconds


@dataclass(frozen=True, slots=True)
class Reply:
    """A server's answer. `content` is None if it says that nothing has been modified."""

    content: bytes | None
    headers: Message
    address: str  # After any redirects.
    has_moved: bool  # There were redirects, and all were permanent.


def download(address: str) -> list[GameFile]:
    """Return the game files in the zip archive at `address`."""
    content = require_zip(fetch(address).content or b"")
    return find_game_files_in(
        unquote(urlsplit(address).path).rpartition("/")[2] or "download", content
    )


def require_zip(content: bytes) -> bytes:
    """Return a download's content, or refuse it if it is not a zip archive."""
    if not is_zip(content):
        message = _(
            "The address gave no zip archive. Use the link to the .zip or .bsr file itself."
        )
        raise Refusal("not_game_data", message)
    return content


def fetch(
    address: str,
    headers: Mapping[str, str] | None = None,
    *,
    body: bytes | None = None,
    deadline: float | None = None,
) -> Reply:
    """GET an address, or POST `body` to it. Requests may share a `time.monotonic` deadline."""
    check_address(address)
    redirects = _CheckedRedirects()
    proxies = urllib.request.ProxyHandler({} if _is_local(address) else None)
    opener = urllib.request.build_opener(proxies, redirects)
    opener.addheaders = [("User-Agent", "armybuilder")]
    deadline = deadline or time.monotonic() + MAX_TOTAL_SECONDS
    try:
        quoted = quote(address, safe="%/:?&=#+,;@[]")
        request = urllib.request.Request(quoted, body, dict(headers or {}))
        with opener.open(request, timeout=MAX_SILENT_SECONDS) as response:
            content = _read_body(response, deadline)
            return Reply(content, response.headers, response.url, redirects.are_permanent)
    except urllib.error.HTTPError as error:
        error.close()
        if error.code == HTTPStatus.NOT_MODIFIED:
            return Reply(None, error.headers, error.url, redirects.are_permanent)
        raise _explain_status(error) from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        raise _explain_error(error) from None


def read_date(headers: Message, name: str) -> datetime | None:
    """Return the time in a header, or None if it has none."""
    try:
        moment = parsedate_to_datetime(headers.get(name, ""))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None


def check_address(address: str, came_from: str = "") -> None:
    """Refuse an address that may not be fetched. `came_from` is the one that redirected to it."""
    try:
        parts = urlsplit(address)
        host, _port = parts.hostname, parts.port
    except ValueError:
        raise Refusal("invalid_address", _("This is not a web address."), address) from None
    if parts.username is not None:
        raise Refusal("invalid_address", _("An address may not hold a user name or password."))
    if not host or parts.scheme not in (("https", "http") if _is_local(address) else ("https",)):
        raise Refusal("invalid_address", _("A game is downloaded over https only."), address)
    if came_from and _is_local(address) and not _is_local(came_from):
        raise Refusal("invalid_address", _("The server redirects to this machine."), address)


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class _CheckedRedirects(urllib.request.HTTPRedirectHandler):
    def __init__(self) -> None:
        self.statuses: set[int] = set()

    @property
    def are_permanent(self) -> bool:
        return bool(self.statuses) and self.statuses <= _PERMANENT_REDIRECTS

    def redirect_request(
        self, req: urllib.request.Request, fp: IO[bytes], *answer: Any, **options: Any
    ) -> urllib.request.Request | None:
        fp.close()  # Otherwise the redirect's body, however long, is read into memory.
        check_address(answer[-1], came_from=req.full_url)
        self.statuses.add(answer[0])
        return super().redirect_request(req, fp, *answer)


def _read_body(response: http.client.HTTPResponse, deadline: float) -> bytes:
    declared_size = response.length or 0
    limits.check_bytes(declared_size, limits.MAX_GAME_BYTES, _("A game"))
    with tempfile.TemporaryFile() as file:  # An endless download must not fill the memory.
        while chunk := response.read1(_CHUNK_BYTES):
            limits.check_bytes(file.tell() + len(chunk), limits.MAX_GAME_BYTES, _("A game"))
            if time.monotonic() > deadline:
                raise TimeoutError
            file.write(chunk)
        if file.tell() < declared_size:
            raise http.client.IncompleteRead(b"")
        file.seek(0)
        return file.read()


def _explain_status(error: urllib.error.HTTPError) -> DownloadFailed:
    if error.code in range(300, 400):
        return DownloadFailed(_("The server's redirects lead to no file."))
    message = _("The server answered %(code)d (%(reason)s).")
    message %= {"code": error.code, "reason": error.reason}
    wait = _read_wait_seconds(error.headers)
    if wait or error.code == HTTPStatus.TOO_MANY_REQUESTS:
        return DownloadFailed(f"{message} {_('It asks us to wait.')}", Cause.RATE_LIMIT, wait)
    is_missing = error.code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
    return DownloadFailed(message, Cause.MISSING if is_missing else Cause.OTHER)


def _read_wait_seconds(headers: Message) -> int:
    """Return the wait that `Retry-After` or GitHub's rate limit asks for, or else 0."""
    after, reset = headers.get("Retry-After", ""), headers.get("X-RateLimit-Reset", "")
    if after.isdecimal():
        return int(after[:9])
    if until := read_date(headers, "Retry-After"):
        return max(1, int(until.timestamp() - time.time()))
    if headers.get("X-RateLimit-Remaining") == "0" and reset.isdecimal():
        return max(1, int(reset[:12]) - int(time.time()))
    return 0


def _explain_error(error: BaseException) -> DownloadFailed:
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, TimeoutError):
        message = _("The server took too long. Try again, or download the file and import that.")
        return DownloadFailed(message, Cause.TIME_OUT)
    if isinstance(cause, ssl.SSLCertVerificationError):
        message = _("The server's certificate cannot be trusted (%(reason)s).")
        return DownloadFailed(message % {"reason": cause.verify_message})
    if isinstance(cause, http.client.IncompleteRead):
        return DownloadFailed(_("The download was cut short. Try again."))
    reason = getattr(cause, "strerror", None) or cause
    message = _("The download failed (%(reason)s).") % {"reason": reason}
    return DownloadFailed(message, Cause.UNREACHABLE if isinstance(cause, OSError) else Cause.OTHER)
