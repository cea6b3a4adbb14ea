"""Rate-limit counters that all of a site's processes share. Each update is one statement.

On PostgreSQL they are a table. With SQLite they have a file of their own: SQLite allows one
writer at a time, and a request that only reads must not queue behind an import. While that
file cannot be written, as on a full disk, each process counts in its own memory.
"""

import logging
import math
import sqlite3
import threading
import time
from functools import cache
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac
from filelock import FileLock

from armybuilder.common.environment import Rate

_COUNT = """
    INSERT INTO operations_counter AS old (name, hits, ends) VALUES (%s, %s, %s)
    ON CONFLICT (name) DO UPDATE SET
        hits = excluded.hits + CASE WHEN old.ends > %s THEN old.hits ELSE 0 END,
        ends = CASE WHEN old.ends > %s THEN old.ends ELSE excluded.ends END
    RETURNING hits, ends
"""
_SET_UP = """
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=NORMAL;
    CREATE TABLE IF NOT EXISTS operations_counter (name TEXT PRIMARY KEY, hits INT, ends INT);
"""
_KEEP_ALIVE = """
    INSERT INTO operations_counter (name, hits, ends) VALUES (%s, 0, %s)
    ON CONFLICT (name) DO UPDATE SET ends = excluded.ends
"""
_sqlite_lock = threading.Lock()  # A process's threads share its connections.
logger = logging.getLogger(__name__)


def count(subject: str, rate: Rate, hits: int = 1) -> int:
    """Add hits to a counter. Return the seconds to wait if it is over the rate, or else 0."""
    now = math.floor(time.time())
    [(total, ends)] = _run(_COUNT, _hash_subject(subject), hits, now + rate.seconds, now, now)
    return 0 if total <= max(rate.limit, hits) else int(ends - now)


def decrement(subject: str) -> None:
    """Take one hit off a counter."""
    _run(
        "UPDATE operations_counter SET hits = hits - 1 WHERE name = %s AND hits > 0",
        _hash_subject(subject),
    )


def reset(subject: str) -> None:
    _run("DELETE FROM operations_counter WHERE name = %s", _hash_subject(subject))


def keep_alive(subject: str, seconds: int) -> None:
    """Make a counter last for this long from now."""
    _run(_KEEP_ALIVE, _hash_subject(subject), math.floor(time.time()) + seconds)


def is_alive(subject: str) -> bool:
    statement = "SELECT 1 FROM operations_counter WHERE name = %s AND ends > %s"
    return bool(_run(statement, _hash_subject(subject), math.floor(time.time())))


def delete_expired() -> None:
    _run("DELETE FROM operations_counter WHERE ends <= %s", math.floor(time.time()))


def _hash_subject(subject: str) -> str:
    """Hash a counter's subject, which may be an address or a password typed in the wrong box."""
    return salted_hmac("counter", subject.encode(errors="replace"), algorithm="sha256").hexdigest()


def _run(statement: str, *values: str | int) -> list[Any]:
    if connection.vendor == "sqlite":
        return _run_on_sqlite(statement.replace("%s", "?"), values)
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall()) if cursor.description else []


def _run_on_sqlite(statement: str, values: tuple[str | int, ...]) -> list[Any]:
    with _sqlite_lock:
        try:
            return _connect_to_file().execute(statement, values).fetchall()
        except (sqlite3.DatabaseError, OSError) as error:
            logger.warning("The rate counters' file cannot be used: %s", error)
            return _connect_to_memory().execute(statement, values).fetchall()


@cache
def _connect_to_file() -> sqlite3.Connection:
    # Two connections that switch a new file to WAL together do not wait for each other.
    with FileLock(settings.HOME / "counters.lock"):
        return _connect(str(settings.HOME / "counters.sqlite3"))


@cache
def _connect_to_memory() -> sqlite3.Connection:
    return _connect(":memory:")


def _connect(name: str) -> sqlite3.Connection:
    opened = sqlite3.connect(name, 30, isolation_level=None, check_same_thread=False)
    opened.executescript(_SET_UP)
    return opened
