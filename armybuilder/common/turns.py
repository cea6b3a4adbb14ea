"""Keep reading from waiting for a writer.

SQLite has one write lock, which an import can hold for many seconds. So `serve` has many threads,
of which only a few have a turn to run. A request gives its turn up while it waits for the lock.
A write that a reader can do without, such as the day of a visit, does not wait at all.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError, connection, transaction
from django.http import HttpRequest, HttpResponse

TURNS = 4  # The requests that a process runs at once.
MAX_WAITING = 64  # The requests that may wait aside. Any more are answered with 503.
MAX_WAIT_SECONDS = 60
# For a turn after waiting aside. The request may hold a lock that those with turns are waiting for.
MAX_RETURN_SECONDS = 5
_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")

_turns = threading.Semaphore(TURNS)
_places_aside = threading.Semaphore(MAX_WAITING)
_head_of_queue = threading.Lock()  # SQLite's waiters poll, so one could be passed over for ever.


class TooBusy(Exception):
    """Too many requests are waiting, or this one has waited too long. It is answered with 503."""


class _Request(threading.local):
    takes_turns = False
    has_turn = False
    is_write_optional = False


_request = _Request()


class TurnsMiddleware:
    """Run a few requests at a time. PostgreSQL has no use for this: its writers lock only rows."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if connection.vendor != "sqlite":
            raise MiddlewareNotUsed
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _request.takes_turns = True
        _take_turn(MAX_WAIT_SECONDS)
        try:
            with (
                connection.execute_wrapper(_run_statement),
                connection.execute_wrapper(_close_failed_begin),
            ):
                return self.get_response(request)
        finally:
            _give_up_turn()
            _request.takes_turns = False
            if connection.connection:  # Or each of the many threads would keep 2 MB of pages.
                connection.connection.execute("PRAGMA shrink_memory")


def _take_turn(max_seconds: int) -> None:
    """Wait for a turn. If none comes, the rest of the request runs without one."""
    if _request.takes_turns and not _request.has_turn:
        _request.takes_turns = _request.has_turn = _turns.acquire(timeout=max_seconds)


def _give_up_turn() -> None:
    if _request.has_turn:
        _request.has_turn = False
        _turns.release()


@contextmanager
def wait_aside(lock: threading.Lock) -> Iterator[None]:
    """Hold a lock, and let other requests run meanwhile. The turn comes back at the next query."""
    if not _places_aside.acquire(blocking=False):
        raise TooBusy
    try:
        _give_up_turn()
        if not lock.acquire(timeout=MAX_WAIT_SECONDS):
            raise TooBusy
        try:
            yield
        finally:
            lock.release()
    finally:
        _places_aside.release()


def _run_statement(execute: Callable[..., Any], sql: str, *others: Any) -> Any:
    if connection.in_atomic_block or _request.is_write_optional:
        return execute(sql, *others)  # It has the write lock, or will not wait for it.
    if sql.startswith(_WRITES):
        with wait_aside(_head_of_queue):
            return execute(sql, *others)
    _take_turn(MAX_RETURN_SECONDS)
    return execute(sql, *others)


def _close_failed_begin(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Close the cursor of a BEGIN that failed, which Django leaves to the garbage collector.

    The collector may run in any thread, and blocks while the cursor's connection waits for the
    write lock. If that thread holds the lock, both are stuck until the wait times out.
    """
    try:
        return execute(sql, params, many, context)
    except OperationalError:
        if sql.startswith("BEGIN"):
            context["cursor"].close()
        raise


def write_if_free(write: Callable[[], object]) -> bool:
    """Make a write, unless it would have to wait or the disk is full. Return whether it did."""
    with suppress(OperationalError), _without_waiting():
        write()
        return True
    return False


@contextmanager
def _without_waiting() -> Iterator[None]:
    """Run a transaction that fails if it meets a lock."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET LOCAL lock_timeout = '20ms'")
                yield
            return
        usual = cursor.execute("PRAGMA busy_timeout").fetchone()[0]
        cursor.execute("PRAGMA busy_timeout = 20")
        _request.is_write_optional = True
        try:
            with transaction.atomic():
                yield
        finally:
            _request.is_write_optional = False
            connection.cursor().execute(f"PRAGMA busy_timeout = {usual}")
