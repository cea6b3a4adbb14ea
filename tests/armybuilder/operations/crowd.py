"""Fifty players editing at once over HTTP, who remember what the site told them was saved."""

import http.client
import itertools
import json
import random
import threading
import time
import zipfile
from collections import Counter
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.corpus import FULL

CSRF = "c" * 32
PLAYERS, SHARED_LISTS, SHARING = 50, 4, 20


class Browser:
    def __init__(self):
        self.cookies = {"csrftoken": CSRF}

    def send(self, site, path, form=None, **headers):
        headers |= {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if form is not None:
            form = urlencode(form | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=120)
        try:
            connection.request("GET" if form is None else "POST", path, form, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies = self.cookies | {k: v.value for k, v in SimpleCookie(header).items()}
        return response


class Crowd:
    """Twenty of them share four lists. Each request goes to any one of the servers."""

    def __init__(self, *sites):
        self.sites, self.over = sites, threading.Event()
        self.playing = threading.Event()
        self.outcomes, self.seconds = [], []
        self.saved = {}  # When each acknowledged edit was sent.
        lists = [self._new_list() for _ in range(PLAYERS - SHARING + SHARED_LISTS)]
        seats = lists[:SHARED_LISTS] * (SHARING // SHARED_LISTS) + lists[SHARED_LISTS:]
        self.threads = [
            threading.Thread(target=self._play, args=(number, *seat))
            for number, seat in enumerate(seats)
        ]

    def _new_list(self):
        browser = Browser()
        made = browser.send(self.sites[0], "/games/bolt-action-3/examples/0/", {})
        return browser, made.headers["Location"].split("/")[2]

    def _play(self, number, browser, list_id):
        dice, version = random.Random(number), 1
        for turn in itertools.count():
            self.playing.wait()
            if self.over.is_set():
                return
            name, started = f"Player {number}, edit {turn}", time.monotonic()
            form = {"version": version, "edit": json.dumps([{"action": "describe", "name": name}])}
            try:
                site = dice.choice(self.sites)
                reply = browser.send(site, f"/lists/{list_id}/", form, **{"HX-Request": "true"})
                status = reply.status
            except (OSError, http.client.HTTPException):
                status = "no reply"
            self.outcomes.append(status)
            if status == 200:
                self.saved[list_id, version + 1, name] = started
                self.seconds.append(time.monotonic() - started)
            if status in (200, 409):
                version = int(reply.headers["List-Version"])
            else:
                time.sleep(0.5)

    def wait_until(self, condition):
        deadline = time.monotonic() + 600
        while not condition():
            assert time.monotonic() < deadline and 500 not in self.outcomes, self.summary()
            time.sleep(0.05)

    def rest(self):
        """Until the next `save`. It spares a short run the cost of edits while a server starts."""
        if not FULL:
            self.playing.clear()

    def save(self, count):
        self.playing.set()
        target = len(self.saved) + count
        self.wait_until(lambda: len(self.saved) >= target)

    def summary(self):
        seconds = sorted(self.seconds) or [0]
        median, slow = (seconds[len(seconds) * share // 100] for share in (50, 95))
        run = f"{dict(Counter(self.outcomes))} in {time.monotonic() - self.started:.0f} s"
        return f"{run}; a save took {median:.2f} s (median), {slow:.2f} s (95th percentile)"

    def __enter__(self):
        self.started = time.monotonic()
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self.over.set()
        self.playing.set()
        for thread in self.threads:
            thread.join()


def rows_in(backup):
    """Every table of a backup file, as dictionaries."""
    with zipfile.ZipFile(backup) as archive:
        return {
            label: [
                dict(zip(names, json.loads(line), strict=True))
                for line in archive.read(f"{label}.jsonl").splitlines()
            ]
            for label, names in json.loads(archive.read("manifest.json"))["columns"].items()
        }


def history_in(rows):
    return {(row["army_id"], row["number"], row["name"]) for row in rows["lists.ListVersion"]}


def assert_whole(backup, saved):
    """Every acknowledged edit is there, and each list is the last of an unbroken history."""
    rows = rows_in(backup)
    history = history_in(rows)
    lengths = Counter(list_id for list_id, _number, _name in history)
    assert set(saved) - history == set()
    for army in rows["lists.ArmyList"]:
        assert (army["id"], army["version"], army["name"]) in history
        assert lengths[army["id"]] == army["version"]
