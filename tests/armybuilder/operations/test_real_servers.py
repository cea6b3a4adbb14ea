"""Real processes on loopback. ARMYBUILDER_FULL_TESTS=1 makes the runs long; -s prints figures."""

import json
import re
import sqlite3
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from tests.armybuilder.accounts.players import PASSWORD
from tests.armybuilder.operations.crowd import (
    CSRF,
    Browser,
    Crowd,
    assert_whole,
    history_in,
    rows_in,
)
from tests.armybuilder.operations.postgres import Cluster
from tests.corpus import FULL
from tests.sites import ROOT, Site, children_of, is_running

EDITS = 600 if FULL else 15  # Between one mishap and the next.
SETTINGS = {
    "ARMYBUILDER_SECRET_KEY": "shared by the servers of one site",
    "ARMYBUILDER_API_RATE": "10/day",
    "ARMYBUILDER_FAILED_SIGN_IN_RATE": "2/day",
}


def started_together(stack, sites):
    for site in sites:
        stack.callback(site.stop)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(Site.start, sites))


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    home = tmp_path_factory.mktemp("sqlite")
    with ExitStack() as stack:
        yield started_together(stack, [Site(home, **SETTINGS) for _ in "12"])


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def on_postgres(tmp_path_factory, cluster):
    """As on two machines: they share nothing but an empty database, and start at one moment."""
    homes = [tmp_path_factory.mktemp("postgres") for _ in "12"]
    with ExitStack() as stack:
        sites = [Site(home, DATABASE_URL=cluster.url, **SETTINGS) for home in homes]
        yield started_together(stack, sites)


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def sites(request):
    return request.getfixturevalue(request.param)


def backed_up(site, path):
    done = site.run("backup", path)
    assert done.returncode == 0, done.stderr
    return path


def test_limits_hold_across_servers(sites):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda site: Browser().send(site, "/api/v1/games/"), sites * 8)
        assert sorted(reply.status for reply in replies) == [200] * 10 + [429] * 6
    guess = {"username": "nobody", "password": "wrong"}
    guesses = [Browser().send(site, "/admin/login/", guess).status for site in sites * 2]
    assert guesses == [200, 200, 429, 429]


def test_a_body_may_be_sent_in_chunks(on_sqlite):
    browser, site = Browser(), on_sqlite[0]
    made = browser.send(site, "/games/bolt-action-3/examples/0/", {}).headers["Location"]
    roster = browser.send(site, f"{made}export.json").text.encode()
    chunks = [
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n',
        roster,
        *[b" " * 50_000] * 50,
        b"\r\n--b--\r\n",
    ]
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    headers |= {"Cookie": f"csrftoken={CSRF}", "X-CSRFToken": CSRF}

    with closing(HTTPConnection("127.0.0.1", site.port, timeout=120)) as connection:
        connection.request("POST", "/lists/open/", iter(chunks), headers)
        assert connection.getresponse().status == 302


def test_fifty_players_lose_no_edit_to_a_backup_or_a_killed_server(sites, tmp_path):
    victim = sites[1]
    with Crowd(*sites) as crowd:
        crowd.save(EDITS)
        before_backup = list(crowd.saved)
        assert_whole(backed_up(sites[0], tmp_path / "during.zip"), before_backup)
        assert set(crowd.outcomes) == {200, 409}

        children = children_of(victim.process.pid)
        victim.process.kill()
        victim.process.wait()
        crowd.wait_until(lambda: not any(map(is_running, children)))
        assert len(children) == 2
        crowd.save(EDITS)
        crowd.rest()
        victim.start(port=victim.port)
        crowd.save(EDITS)

    print(crowd.summary())
    assert set(crowd.outcomes) == {200, 409, "no reply"}
    assert_whole(backed_up(victim, tmp_path / "after.zip"), crowd.saved)


def test_reading_goes_on_while_edits_wait_for_an_import(on_sqlite):
    site, browser = on_sqlite[0], Browser()
    army = browser.send(site, "/games/epic-40k/examples/0/", {}).headers["Location"]
    del browser.cookies["visited"]  # As on a later day, when a visit is recorded.
    database = sqlite3.connect(site.home / "armybuilder.sqlite3", 60, isolation_level=None)

    with ThreadPoolExecutor(12) as pool, closing(database):
        database.execute("BEGIN IMMEDIATE")
        edits = [
            pool.submit(Browser().send, site, "/games/epic-40k/examples/0/", {}) for _ in range(12)
        ]
        pages = [browser.send(site, path).status for path in (army, "/", "/lists/", "/health/") * 2]
        assert (pages, any(edit.done() for edit in edits)) == ([200] * 8, False)
        assert "visited" not in browser.cookies
        database.execute("ROLLBACK")
        assert [edit.result().status for edit in edits] == [302] * 12


def test_a_server_reports_that_its_jobs_are_being_run(sites):
    for _ in range(600):
        if (reply := Browser().send(sites[0], "/health/jobs/")).status == 200:
            break
        time.sleep(0.1)
    assert json.loads(reply.text) == {"status": "ok", "jobs": "running"}


def test_players_carry_on_from_a_backup_that_is_restored_under_them(sites, tmp_path):
    with Crowd(*sites) as crowd:
        backup = backed_up(sites[0], tmp_path / "before.zip")
        crowd.save(EDITS)
        discarded = set(crowd.saved.copy())
        done = sites[0].run("restore", backup, "--replace")
        restored = time.monotonic()
        crowd.wait_until(lambda: sum(at > restored for at in [*crowd.saved.values()]) >= EDITS)

    print(crowd.summary())
    assert (done.returncode, set(crowd.outcomes)) == (0, {200, 409})
    after = backed_up(sites[0], tmp_path / "after.zip")
    assert_whole(after, [edit for edit, sent in crowd.saved.items() if sent > restored])
    assert discarded.isdisjoint(history_in(rows_in(after)))


def test_the_site_recovers_by_itself_after_postgresql_crashes(on_postgres, cluster, tmp_path):
    def health():
        return {Browser().send(site, "/health/").status for site in on_postgres}

    with Crowd(*on_postgres) as crowd:
        crowd.save(EDITS)
        cluster.crash()
        crowd.rest()
        try:
            assert health() == {503}
        finally:
            cluster.start()
        assert health() == {200}
        crowd.save(EDITS)

    print(crowd.summary())
    assert {200, 503} <= set(crowd.outcomes) <= {200, 409, 503}
    assert_whole(backed_up(on_postgres[0], tmp_path / "after.zip"), crowd.saved)


@pytest.fixture(scope="module")
def club(on_sqlite, tmp_path_factory):
    """A site on SQLite with an administrator, who has a list and a group; and its backup."""
    site, browser = on_sqlite[0], Browser()
    form = {"username": "root", "password1": PASSWORD, "password2": PASSWORD}
    assert browser.send(site, re.search(r"/setup/\w+/", site.output)[0], form).status == 302
    army = browser.send(site, "/games/epic-40k/examples/0/", {}).headers["Location"]
    group = {"name": "Équipe ☂", "permissions": 1}
    assert browser.send(site, "/admin/auth/group/add/", group).status == 302
    backup = backed_up(site, tmp_path_factory.mktemp("backup") / "club.zip")
    return SimpleNamespace(site=site, browser=browser, army=army, backup=backup)


def comparable(backup):
    """Its rows in one order, with content types and permissions by name instead of by number."""
    rows = rows_in(backup)
    types = {r["id"]: (r["app_label"], r["model"]) for r in rows.pop("contenttypes.ContentType")}
    names = {
        "content_type_id": types,
        "permission_id": {row["id"]: row["codename"] for row in rows.pop("auth.Permission")},
    }
    for table in rows.values():
        for row in table:
            row.update({name: names[name].get(row[name]) for name in names.keys() & row.keys()})
        table.sort(key=lambda row: str(next(iter(row.values()))))
    return rows


def test_a_backup_carries_a_whole_site_from_sqlite_to_a_running_postgresql(
    club, on_postgres, tmp_path
):
    first, second = on_postgres
    lost = (stranger := Browser()).send(first, "/games/epic-40k/examples/0/", {})
    refused = first.run("restore", club.backup)
    assert refused.returncode == 2 and "--replace" in refused.stderr

    done = first.run("restore", club.backup, "--replace")

    assert done.returncode == 0, done.stderr
    assert club.backup.stat().st_mode & 0o077 == 0
    assert comparable(backed_up(second, tmp_path / "moved.zip")) == comparable(club.backup)
    assert stranger.send(second, lost.headers["Location"]).status == 404
    assert club.browser.send(second, club.army).status == 200
    assert club.browser.send(second, "/admin/auth/group/add/", {"name": "Next"}).status == 302
    assert club.browser.send(second, "/games/epic-40k/examples/0/", {}).status == 302


def test_a_damaged_backup_changes_nothing_and_a_sound_one_goes_back_in_time(club, tmp_path):
    later = club.browser.send(club.site, "/games/epic-40k/examples/0/", {}).headers["Location"]
    with zipfile.ZipFile(club.backup) as sound, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        for name in sound.namelist():
            bad.writestr(name, b"" if name.startswith("units.Release.") else sound.read(name))

    refused = club.site.run("restore", tmp_path / "bad.zip", "--replace")
    assert refused.returncode == 2 and "Nothing was changed" in refused.stderr
    assert club.browser.send(club.site, later).status == 200

    assert club.site.run("restore", club.backup, "--replace").returncode == 0
    assert [club.browser.send(club.site, path).status for path in (club.army, later)] == [200, 404]


RACE = """
import os, sys
from datetime import timedelta
from django.utils import timezone
from armybuilder.jobs import schedule, services
from armybuilder.jobs.kinds import JobKind, KINDS, register

KINDS.clear()
register(JobKind(name="race", label="Race", every=timedelta(hours=1)))(print)
start = timezone.now()
print("ready", flush=True)
for line in sys.stdin:
    timezone.now = lambda: start + timedelta(days=int(line))
    schedule.queue_due_jobs()
    if job := services.claim_next_job(str(os.getpid())):
        services.finish_job(job)
    print(int(bool(job)), flush=True)
"""


def test_three_workers_that_race_run_a_scheduled_job_once_a_period(sites):
    command = [sys.executable, ROOT / "manage.py", "shell", "--no-imports", "-v0", "-c", RACE]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        workers = [
            stack.enter_context(subprocess.Popen(command, env=site.environment, **pipes))
            for site in (*sites, sites[0])
        ]
        assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 3
        runs = []
        for day in range(1, 31):
            for worker in workers:
                print(day, file=worker.stdin, flush=True)
            runs.append(sum(int(worker.stdout.readline()) for worker in workers))

    assert runs == [1] * 30


def test_a_server_removes_abandoned_lists_unasked(on_sqlite):
    site, guest = on_sqlite[1], Browser()
    guest.send(site, "/games/epic-40k/examples/0/", {})
    site.stop()
    with closing(
        sqlite3.connect(site.home / "armybuilder.sqlite3", 60, isolation_level=None)
    ) as db:
        db.execute("UPDATE lists_armylist SET updated = '2001-01-01 00:00:00'")
        db.execute("DELETE FROM accounts_visit")
        site.start()
        for _ in range(600):
            if not (left := db.execute("SELECT 1 FROM lists_armylist WHERE guest > ''").fetchall()):
                break
            time.sleep(0.1)
    assert left == []
