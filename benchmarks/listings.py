"""My lists and an event's table, as the number of lists in PostgreSQL grows."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from statistics import median
from subprocess import PIPE, Popen
from typing import Any

import django

from benchmarks.measuring import Result, median_time
from tests.armybuilder.operations.postgres import Cluster

PAGES = ("My lists", "An event's table")
SIZES = (1_000, 100_000)
OWN_LISTS, PLAYERS = 20, 60


def measure() -> Iterator[Result]:
    """The two sites are timed in turns, so that the machine disturbs them alike."""
    with _run_site(SIZES[0]) as small, _run_site(SIZES[1]) as large:
        for page in PAGES:
            turns = [(small(page), large(page)) for _ in range(21)]
            few, many = map(median, zip(*turns, strict=True))
            detail = f"{many * 1000:.1f} ms against {few * 1000:.1f} ms"
            yield Result(f"{page}, 100,000 lists against 1,000", many / few, 1.5, "×", detail)


@contextmanager
def _run_site(lists: int) -> Iterator[Callable[[str], float]]:
    """Start a process with so many lists, and yield a function that times one of its pages."""
    command = (sys.executable, "-m", __name__, str(lists))
    with Cluster() as cluster:
        environment = os.environ | {"DATABASE_URL": cluster.url}
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment) as process:

            def seconds(page: str) -> float:
                assert process.stdin and process.stdout
                print(page, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield seconds


def _copy(row: Any, copies: int, **columns: str) -> None:
    """Copy a row in SQL. In `columns`, `n` is the number of the copy."""
    from django.db import connection

    table, quote = row._meta.db_table, connection.ops.quote_name
    names = [field.column for field in row._meta.concrete_fields]
    values = ", ".join(columns.get(name, quote(name)) for name in names)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(map(quote, names))}) SELECT {values} "
            f"FROM {table}, generate_series(0, {copies - 1}) n WHERE id = %s",
            [row.pk],
        )
        cursor.execute(f"ANALYZE {table}")


def _time_pages(lists: int) -> None:
    from django.test import Client
    from django.utils import timezone

    from armybuilder.accounts.models import User
    from armybuilder.accounts.owners import Owner
    from armybuilder.events import sent, services, submissions
    from armybuilder.lists.models import ArmyList
    from armybuilder.management.base import prepare_site

    prepare_site()
    client, user = Client(), User.objects.create(username="organiser")
    client.force_login(user)
    for _ in range(OWN_LISTS):
        client.post("/games/bolt-action-3/examples/0/")
    army = ArmyList.objects.select_related("game")[0]
    plan = services.EventSettings(name="Open", deadline=timezone.now() + timedelta(days=1))
    event, upload = (
        services.create_event(user, army.game, plan),
        sent.read_saved_list(Owner(user), army.pk),
    )
    entries = [
        submissions.submit(Owner(guest=f"p{n}"), event, upload, f"Player {n}", notes=False)
        for n in range(PLAYERS)
    ]
    pages = dict(zip(PAGES, ("/lists/", event.get_absolute_url()), strict=True))

    # Every other player has 10 lists, and one list in ten is entered in some other event.
    own_id = "md5(n::text)::uuid"
    _copy(army, lists, id=own_id, user_id="NULL", guest="md5((n / 10)::text)")
    _copy(event, lists // 500, id=own_id)
    _copy(entries[0].receipt, lists // 10, id=own_id)
    others = {"event_id": "md5((n / 50)::text)::uuid", "guest": "n::text"}
    _copy(entries[0], lists // 10, id=own_id, receipt_id=own_id, **others)
    for url in (pages[line.strip()] for line in sys.stdin):
        assert client.get(url).status_code == 200
        print(median_time(partial(client.get, url), 3), flush=True)


if __name__ == "__main__":
    django.setup()
    _time_pages(int(sys.argv[1]))
