"""A site made from a sample of what a release stored.

Each numbered folder is frozen: add a new one for a new format, and never edit an old one.
"""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from django.conf import settings

from tests.sites import Site


class SampleSite(Site):
    def __init__(self, home, number):
        super().__init__(home, ARMYBUILDER_SECRET_KEY=settings.SECRET_KEY)
        self.sample = Path(__file__).parent / str(number)
        self.addresses = json.loads(self.read("addresses.json"))

    def read(self, name):
        return (self.sample / name).read_text(encoding="utf-8")

    @contextmanager
    def connect(self):
        with closing(sqlite3.connect(self.home / "armybuilder.sqlite3")) as database, database:
            yield database

    def open_database(self):
        with self.connect() as database:
            database.executescript(self.read("database.sql"))

    def restore_backup(self, path=None):
        restored = self.run("restore", path or self.sample / "backup.zip")
        assert restored.returncode == 0, restored.stderr

    def query(self, statement):
        with self.connect() as database:
            return database.execute(statement).fetchall()

    def get(self, path, **headers):
        """Return a page's text. `path` may name the sample's addresses, as in `{list}`."""
        headers["Authorization"] = f"Bearer {self.addresses['token']}"
        request = Request(self.url + path.format(**self.addresses), headers=headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.read().decode()

    def api(self, path):
        return json.loads(self.get(f"/api/v1/{path}"))

    def price_file(self, name, *options):
        checked = self.run("check_list", self.sample / name, "--json", *options)
        return json.loads(checked.stdout)["costs"]["pts"]
