"""Fifty players, updates, the solver and event jobs on two servers, with each part killed in turn.

It takes minutes, so it runs only by name: `pytest -s tests/armybuilder/operations/soak.py`.
"""

import http.client
import json
import os
import random
import signal
import subprocess
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from tests.armybuilder.operations.crowd import CSRF, Crowd, assert_whole, rows_in
from tests.armybuilder.operations.postgres import Cluster
from tests.armybuilder.operations.test_real_servers import backed_up, started_together
from tests.drafts import LAIRD, SCOUTS, pack
from tests.forge import serve_forge
from tests.sites import Site, children_of, is_running

EDITS = 50  # Between one kill and the next.
ROSTER = {
    "game": "moor-war",
    "limits": {"pts": 500},
    "forces": [{"entry": "Host", "faction": "Clans", "selections": [LAIRD, SCOUTS]}],
}
SIGN_IN = """
from django.test import Client
from armybuilder.accounts.models import User
from armybuilder.accounts.tokens import create_token
user, client = User.objects.create_user("organiser"), Client()
client.force_login(user)
print(create_token(user, "soak"), client.cookies["sessionid"].value)
"""
HURRY_THE_SCHEDULE = """
import time
from django.db import Error, connection
from django.utils import timezone
from armybuilder.jobs.models import Job
from armybuilder.publishing.sources.models import Source
while not time.sleep(5):
    try:
        Source.objects.update(next_check=timezone.now())
        Job.objects.filter(kind="follow-sources").update(created="2001-01-01T00:00Z")
    except Error:
        connection.close()
"""
SHELL = ("shell", "--no-imports", "-v0", "-c")


class Background:
    """An organiser, a user of the solver and a game's author, each at work without a pause."""

    def __init__(self, sites, forge):
        self.sites, self.forge, self.price = sites, forge, 30
        self.outcomes, self.over = Counter(), threading.Event()
        token, session = sites[0].run(*SHELL, SIGN_IN).stdout.split()
        self.headers = {"Authorization": f"Bearer {token}", "X-CSRFToken": CSRF}
        self.headers["Cookie"] = f"csrftoken={CSRF}; sessionid={session}"
        terms = {"game": "moor-war", "name": "Open", "deadline": "2099-01-01T00:00Z", "limit": 500}
        self.event = json.loads(self.send("/api/v1/events/", json.dumps(terms)).text)["id"]
        chores = (self.solve, self.run_event, self.commit)
        self.threads = [threading.Thread(target=self.repeat, args=[chore]) for chore in chores]

    def send(self, path, body=None, kind="application/json"):
        port = random.choice(self.sites).port
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
            headers = self.headers | {"Content-Type": kind}
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        self.outcomes[path.rstrip("/").rpartition("/")[2], response.status] += 1
        return response

    def repeat(self, chore):
        while not self.over.wait(1):
            with suppress(OSError, http.client.HTTPException):
                chore()

    def solve(self):
        self.send("/api/v1/complete/", json.dumps({"roster": ROSTER}))

    def run_event(self):
        part = (
            '--b\r\nContent-Disposition: form-data; name="files"; filename="{}.json"\r\n\r\n{}\r\n'
        )
        files = "".join(part.format(name, json.dumps(ROSTER)) for name in "ABCDE") + "--b--\r\n"
        for page in ("upload/", "lists.pdf"):
            self.send(f"/events/{self.event}/{page}", files, "multipart/form-data; boundary=b")
        self.over.wait(20)

    def commit(self):
        self.price += 1
        self.forge.commit("club/moor", pack(("cost: 30", f"cost: {self.price}")))
        self.over.wait(15)

    def stop(self):
        self.over.set()
        for thread in self.threads:
            thread.join()


def find_process(site, part):
    """Return the id of a site's "web" worker, its "work" process or that one's "typst", or None."""
    with suppress(OSError):
        for child in children_of(site.process.pid):
            is_work = b"--attached" in Path(f"/proc/{child}/cmdline").read_bytes()
            if part == "typst" and is_work:
                return next(iter(children_of(child)), None)
            if part == ("work" if is_work else "web"):
                return child
    return None


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_nothing_is_lost_when_each_part_is_killed_in_turn(database, tmp_path):
    with ExitStack() as stack:
        forge = stack.enter_context(serve_forge(tmp_path / "forge"))
        forge.commit("club/moor", pack())
        settings = {"ARMYBUILDER_SECRET_KEY": "shared", "ARMYBUILDER_GIT_URL": forge.url}
        cluster = stack.enter_context(Cluster()) if database == "postgresql" else None
        settings |= {"DATABASE_URL": cluster.url} if cluster else {}
        homes = ("first", "second") if cluster else ("shared", "shared")
        sites = started_together(stack, [Site(tmp_path / home, **settings) for home in homes])
        assert sites[0].run("add_game", "club/moor").returncode == 0
        command = [*sites[0].command, *SHELL, HURRY_THE_SCHEDULE]
        hurrying = stack.enter_context(subprocess.Popen(command, env=sites[0].environment))
        stack.callback(hurrying.kill)
        others, crowd = Background(sites, forge), stack.enter_context(Crowd(*sites))
        stack.callback(others.stop)
        for thread in others.threads:
            thread.start()

        def kill(part, *among):
            found = []
            crowd.wait_until(
                lambda: found.extend(filter(None, (find_process(s, part) for s in among))) or found
            )
            with suppress(ProcessLookupError):
                os.kill(found[0], signal.SIGKILL)
            crowd.save(EDITS)

        crowd.save(EDITS)
        kill("typst", *sites)
        for site in sites:
            kill("web", site), kill("work", site)
        children = children_of(sites[1].process.pid)
        sites[1].process.kill()
        crowd.wait_until(lambda: not any(map(is_running, children)))
        crowd.save(EDITS), crowd.rest()
        sites[1].start(port=sites[1].port)
        if cluster:
            crowd.save(EDITS), cluster.crash(), time.sleep(3), cluster.start()
        crowd.save(EDITS), crowd.rest(), others.stop()

        def is_up_to_date():
            time.sleep(1)
            report = json.loads(others.send("/api/v1/check/", json.dumps(ROSTER)).text)
            return report.get("costs") == {"pts": 50 + others.price}

        def list_event_jobs():
            jobs = rows_in(backed_up(sites[0], tmp_path / "end.zip"))["jobs.Job"]
            return [job for job in jobs if job["kind"].startswith("event")]

        def have_jobs_ended():
            jobs[:] = list_event_jobs()
            return all(job["state"] in ("done", "failed") for job in jobs)

        crowd.wait_until(is_up_to_date)
        jobs = []
        crowd.wait_until(have_jobs_ended)
        ends = Counter((job["kind"], job["state"]) for job in jobs)
        print(crowd.summary(), f"others {others.outcomes}; {ends}; {others.price - 30} commits")
        assert_whole(tmp_path / "end.zip", crowd.saved)
        assert all(status != 500 for _route, status in others.outcomes)
        assert others.outcomes["complete", 200]
        assert ends["event-upload", "done"] and ends["event-pdf", "done"]
        assert all(job["can_retry"] for job in jobs if job["state"] == "failed")  # Killed twice.
        assert others.send("/health/jobs/").status == 200
