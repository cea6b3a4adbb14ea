"""Download a game's archive, for `import_game` and for the import page's job."""

import http.client
import ipaddress
import ssl
import tempfile
import time
import urllib.error
import urllib.request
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


def download(address: str) -> list[GameFile]:
    """Return the game files in the zip archive at `address`."""
    check_address(address)
    try:
        with tempfile.TemporaryFile() as file:  # An endless download must not fill the memory.
            _fetch(address, file)
            file.seek(0)
            content = file.read()
    except (OSError, http.client.HTTPException, ValueError) as error:
        raise Refusal("download_failed", _describe_error(error)) from None
    if not is_zip(content):
        message = _(
            "The address gave no zip archive. Use the link to the .zip or .bsr file itself."
        )
        raise Refusal("not_game_data", message)
    return find_game_files_in(
        unquote(urlsplit(address).path).rpartition("/")[2] or "download", content
    )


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
    def redirect_request(
        self, req: urllib.request.Request, fp: IO[bytes], *answer: Any, **options: Any
    ) -> urllib.request.Request | None:
        fp.close()  # Otherwise the redirect's body, however long, is read into memory.
        check_address(answer[-1], came_from=req.full_url)
        return super().redirect_request(req, fp, *answer)


def _fetch(address: str, file: IO[bytes]) -> None:
    proxies = urllib.request.ProxyHandler({} if _is_local(address) else None)
    opener = urllib.request.build_opener(proxies, _CheckedRedirects)
    opener.addheaders = [("User-Agent", "armybuilder")]
    deadline = time.monotonic() + MAX_TOTAL_SECONDS
    with opener.open(quote(address, safe="%/:?&=#+,;@[]"), timeout=MAX_SILENT_SECONDS) as response:
        declared_size = response.length or 0
        limits.check_bytes(declared_size, limits.MAX_GAME_BYTES, _("A game"))
        while chunk := response.read1(_CHUNK_BYTES):
            limits.check_bytes(file.tell() + len(chunk), limits.MAX_GAME_BYTES, _("A game"))
            if time.monotonic() > deadline:
                raise TimeoutError
            file.write(chunk)
    if file.tell() < declared_size:
        raise http.client.IncompleteRead(b"")


def _describe_error(error: BaseException) -> str:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        if error.code in range(300, 400):
            return _("The server's redirects lead to no file.")
        return _("The server answered %(code)d (%(reason)s).") % {
            "code": error.code,
            "reason": error.reason,
        }
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, TimeoutError):
        return _("The server took too long. Try again, or download the file and import that.")
    if isinstance(cause, ssl.SSLCertVerificationError):
        message = _("The server's certificate cannot be trusted (%(reason)s).")
        return message % {"reason": cause.verify_message}
    if isinstance(cause, http.client.IncompleteRead):
        return _("The download was cut short. Try again.")
    reason = getattr(cause, "strerror", None) or cause
    return _("The download failed (%(reason)s).") % {"reason": reason}
