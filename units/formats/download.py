"""Fetch a data repository's archive. Only an operator's command comes here, never a request."""

import http.client
import ipaddress
import ssl
import time
import urllib.error
import urllib.request
from typing import IO, Any
from urllib.parse import quote, unquote, urlsplit

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.archives import Temporary, is_zip
from units.formats.game_files import GameFile, files_in

SILENT_SECONDS = 30
TOTAL_SECONDS = 15 * 60
_CHUNK = 256 * 1024


def download(address: str) -> list[GameFile]:
    check_address(address)
    content = Temporary()
    try:
        _fetch(address, content.file)
    except (OSError, http.client.HTTPException, ValueError) as error:
        raise Refusal("download_failed", _reason(error)) from None
    if not is_zip(content):
        message = _(
            "The address gave no zip archive. Use the link to the .zip or .bsr file itself."
        )
        raise Refusal("not_game_data", message)
    return files_in(unquote(urlsplit(address).path).rpartition("/")[2] or "download", content)


def check_address(address: str, came_from: str = "") -> None:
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


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: urllib.request.Request, fp: IO[bytes], *answer: Any, **options: Any
    ) -> urllib.request.Request | None:
        fp.close()  # Or its body, however long, would be read into memory.
        check_address(answer[-1], came_from=req.full_url)
        return super().redirect_request(req, fp, *answer)


def _fetch(address: str, file: IO[bytes]) -> None:
    proxies = urllib.request.ProxyHandler({} if _is_local(address) else None)
    opener = urllib.request.build_opener(proxies, _Redirects)
    opener.addheaders = [("User-Agent", "armybuilder")]
    deadline = time.monotonic() + TOTAL_SECONDS
    with opener.open(quote(address, safe="%/:?&=#+,;@[]"), timeout=SILENT_SECONDS) as response:
        promised = response.length or 0
        limits.check_bytes(promised, limits.GAME_BYTES, _("A game"))
        while chunk := response.read1(_CHUNK):
            limits.check_bytes(file.tell() + len(chunk), limits.GAME_BYTES, _("A game"))
            if time.monotonic() > deadline:
                raise TimeoutError
            file.write(chunk)
    if file.tell() < promised:
        raise http.client.IncompleteRead(b"")
    file.flush()


def _reason(error: BaseException) -> str:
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
