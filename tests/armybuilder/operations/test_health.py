"""What the site says and does when its job worker has stopped, or its disk is full."""

import errno
import sqlite3
import tempfile
import threading
from contextlib import closing

import pytest
from django.db import OperationalError, connection

from armybuilder.common import counters, turns
from armybuilder.common.environment import Rate
from armybuilder.jobs.heartbeat import MAX_SILENT_SECONDS, record_heartbeat
from armybuilder.jobs.services import queue_job
from armybuilder.operations.jobs import EXPIRY
from tests.armybuilder.accounts.players import member
from tests.armybuilder.common.test_faults import failing_with

pytestmark = pytest.mark.django_db
on_sqlite = pytest.mark.one_database


def health_of(client):
    pages = client.get("/health/"), client.get("/health/jobs/")
    return [(page.status_code, *page.json().values()) for page in pages]


def test_health_says_when_jobs_are_not_being_run(client, clock):
    record_heartbeat()
    clock.now += MAX_SILENT_SECONDS - 1
    assert health_of(client) == [(200, "ok", "running")] * 2
    clock.now += 1
    assert health_of(client) == [(200, "ok", "stopped"), (503, "jobs_stopped", "stopped")]


def test_a_waiting_jobs_page_says_that_no_worker_is_running(client, clock):
    client.force_login(user := member())
    page = queue_job(EXPIRY, user).get_absolute_url()
    assert "not running background jobs" in client.get(page).text
    record_heartbeat()
    assert "not running background jobs" not in client.get(page).text


@on_sqlite
def test_health_fails_on_a_full_disk(client, clock, monkeypatch):
    def refuse(**options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert health_of(client) == [(503, "disk_full", "stopped")] * 2


@pytest.fixture
def full_database():
    """A connection with an empty table of counters, which has no room for a long row."""
    with closing(counters._connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        yield database


@on_sqlite
def test_rates_are_still_counted_when_their_file_is_full(clock, monkeypatch, full_database):
    with pytest.raises(sqlite3.OperationalError, match="full"):
        full_database.executemany(
            "INSERT INTO operations_counter VALUES (?, 0, 0)", ([f"{n:064}"] for n in range(999))
        )
    monkeypatch.setattr(counters, "_connect_to_file", lambda: full_database)
    assert [counters.count("guess", Rate(2, 60)) for _ in range(3)] == [0, 0, 60]


@pytest.mark.parametrize("path", ["/", "/api/v1/games/"])
def test_a_full_disk_is_named_as_the_cause(client, full_database, path):
    with pytest.raises(sqlite3.OperationalError) as caught:
        full_database.execute("CREATE TABLE another (id)")
    from_database = OperationalError()
    from_database.__cause__ = caught.value
    for error in (from_database, OSError(errno.ENOSPC, "No space left on device")):
        with failing_with(error):
            page = client.get(path)
        assert (page.status_code, "disk is full" in page.text) == (503, True)


def test_a_request_that_finds_no_place_to_wait_is_turned_away(monkeypatch):
    monkeypatch.setattr(turns, "_places_aside", threading.Semaphore(1))
    with turns.wait_aside(threading.Lock()), pytest.raises(turns.TooBusy):
        turns.wait_aside(threading.Lock()).__enter__()


def test_a_write_that_is_skipped_leaves_the_connection_usable():
    def write():
        raise OperationalError

    assert (turns.write_if_free(write), turns.write_if_free(member)) == (False, True)
    assert not connection.needs_rollback
