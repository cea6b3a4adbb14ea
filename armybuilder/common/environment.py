"""Read settings from the environment. A bad value stops the program with advice."""

import os
import re
import sqlite3
import sys
from collections.abc import Collection
from email.utils import parseaddr
from pathlib import Path
from typing import Any, NamedTuple, NoReturn
from urllib.parse import SplitResult, urlsplit

import dj_database_url

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
_HOST = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")
_BASE_ADDRESS = re.compile(
    r"(https://[^\s/@?#]+|http://(localhost|127(\.\d+){3}|\[::1])(:\d+)?)(/[^\s?#]*)?"
)


class Rate(NamedTuple):
    limit: int
    seconds: int


def refuse(name: str, advice: str) -> NoReturn:
    """Print advice about a variable and exit. Its value is left out, as it may hold a password."""
    print(f"{name} {advice}", file=sys.stderr)
    raise SystemExit(2)


def read_text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def read_choice(name: str, default: str, choices: Collection[str]) -> str:
    value = read_text(name, default).lower()
    if value not in choices:
        refuse(name, f"must be one of: {', '.join(choices)}.")
    return value


def read_number(name: str, default: int, *, minimum: int = 0, maximum: int = 36500) -> int:
    value = read_text(name, str(default))
    if not re.fullmatch(r"[0-9]{1,9}", value) or not minimum <= int(value) <= maximum:
        refuse(name, f"must be a whole number from {minimum} to {maximum}.")
    return int(value)


def read_rate(name: str, default: str) -> Rate | None:
    """Read a rate such as "600/minute". Return None for "off"."""
    value = read_text(name, default).lower()
    if value == "off":
        return None
    found = re.fullmatch(r"([1-9][0-9]{0,8})/([1-9][0-9]{0,2})? ?([a-z]+?)s?", value)
    if not found or found[3] not in _PERIODS:
        refuse(name, 'must be "off", or a rate such as 600/minute, 10/15minutes or 5000/day.')
    return Rate(int(found[1]), int(found[2] or 1) * _PERIODS[found[3]])


def read_hosts(name: str) -> list[str]:
    names = [item.strip().lower() for item in read_text(name).split(",") if item.strip()]
    if not all(map(_HOST.fullmatch, names)):
        refuse(name, "must be host names with commas between them, without a scheme or a port.")
    return names


def _read_url(name: str, schemes: Collection[str], advice: str) -> SplitResult | None:
    if not read_text(name):
        return None
    try:
        url = urlsplit(read_text(name))
        is_valid = url.scheme in schemes and url.hostname and url.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or url.path.strip("/") or url.query or url.fragment:
        refuse(name, advice)
    return url


def read_origin(name: str) -> str:
    """Read a site's address, and return its scheme and host."""
    advice = "must be an address without a path, such as https://lists.example.org."
    url = _read_url(name, ("http", "https"), advice)
    if url and "@" in url.netloc:
        refuse(name, advice)
    return f"{url.scheme}://{url.netloc.lower()}" if url else ""


def read_base_address(name: str, default: str) -> str:
    """Read an address that paths are added to, and return it without its last slash."""
    address = read_text(name, default).rstrip("/")
    if not _BASE_ADDRESS.fullmatch(address):
        refuse(name, "must be an https address, such as https://git.example.org/mirror.")
    return address


def read_mail_server(name: str) -> SplitResult | None:
    advice = "must look like smtp+tls://USER:PASSWORD@HOST:587 (or smtps://, or plain smtp://)."
    return _read_url(name, MAIL_PORTS, advice)


def read_sender(name: str) -> str:
    if "@" not in parseaddr(read_text(name))[1]:
        refuse(name, "must be the address that mail comes from, such as lists@example.org.")
    return read_text(name)


def read_database(name: str, default_file: Path) -> dict[str, Any]:
    """Read a database URL, and return Django's settings for it. The default is SQLite."""
    found: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    if url := read_text(name):
        if "#" in url or re.match(r"postgres\w*://[^/?]+[/?][^=]*@", url):
            refuse(name, "must have the / ? and # of its password written as %2F, %3F and %23.")
        try:
            found = dict(dj_database_url.parse(url))
        except ValueError:
            found = {"ENGINE": ""}
    if found["ENGINE"].endswith("sqlite3"):
        if sqlite3.sqlite_version_info < (3, 35):  # The rate counters use RETURNING.
            refuse(name, "must name PostgreSQL, or Python must have SQLite 3.35 or later.")
        options: dict[str, Any] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            # Without a limit, the log stays as large as the largest import made it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA journal_size_limit=8000000",
        }
    elif found["ENGINE"].endswith("postgresql") and found["NAME"]:
        options = {"connect_timeout": 10}
    else:
        refuse(name, "must look like postgres://USER:PASSWORD@HOST:5432/DATABASE.")
    options |= found.get("OPTIONS", {})
    return found | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
