"""My lists and an event's table, as the number of lists in PostgreSQL grows."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import django

from benchmarks.measuring import Result, best_time
from tests.armybuilder.operations.postgres import Cluster

SIZES = (1_000, 100_000)
OWN_LISTS, PLAYERS = 20, 60


def measure() -> Iterator[Result]:
    with Cluster() as cluster:
        environment = os.environ | {"DATABASE_URL": cluster.url}
        printed = subprocess.check_output([sys.executable, "-m", __name__], env=environment)
    for page, (few, many) in json.loads(printed).items():
        detail = f"{many * 1000:.1f} ms against {few * 1000:.1f} ms"
        yield Result(f"{page}, 100,000 lists against 1,000", many / few, 1.5, "×", detail)


def _copy(row: Any, first: int, last: int, **columns: str) -> None:
    """Copies of a row, made in SQL. `n` is the number of the copy."""
    from django.db import connection

    table, quote = row._meta.db_table, connection.ops.quote_name
    names = [field.column for field in row._meta.concrete_fields]
    values = ", ".join(columns.get(name, quote(name)) for name in names)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(map(quote, names))}) SELECT {values} "
            f"FROM {table}, generate_series({first}, {last - 1}) n WHERE id = %s",
            [row.pk],
        )
        cursor.execute(f"ANALYZE {table}")


def _timings() -> dict[str, list[float]]:
    from django.test import Client
    from django.utils import timezone

    from armybuilder.accounts.models import User
    from armybuilder.accounts.owners import Owner
    from armybuilder.events import organising, submissions
    from armybuilder.lists.models import ArmyList
    from armybuilder.management.base import prepare_site

    prepare_site()
    client, user = Client(), User.objects.create(username="organiser")
    client.force_login(user)
    for _ in range(OWN_LISTS):
        client.post("/games/bolt-action-3/examples/0/")
    army = ArmyList.objects.select_related("game")[0]
    plan = organising.Plan(name="Open", deadline=timezone.now() + timedelta(days=1))
    event, upload = (
        organising.create(user, army.game, plan),
        submissions.upload_in_list(Owner(user), army.pk),
    )
    entries = [
        submissions.submit(Owner(guest=f"p{n}"), event, upload, f"Player {n}")
        for n in range(PLAYERS)
    ]
    pages = {"My lists": "/lists/", "An event's table": event.get_absolute_url()}

    # Every other player has 10 lists, and one list in ten is entered in some other event.
    timings: dict[str, list[float]] = {name: [] for name in pages}
    for first, last in zip((0, *SIZES), SIZES, strict=False):
        own_id, tenth = "md5(n::text)::uuid", (first // 10, last // 10)
        _copy(army, first, last, id=own_id, user_id="NULL", guest="md5((n / 10)::text)")
        _copy(event, first // 500, last // 500, id=own_id)
        _copy(entries[0].receipt, *tenth, id=own_id)
        others = {"event_id": "md5((n / 50)::text)::uuid", "guest": "n::text"}
        _copy(entries[0], *tenth, id=own_id, receipt_id=own_id, **others)
        for name, url in pages.items():
            assert client.get(url).status_code == 200
            timings[name].append(best_time(lambda url=url: client.get(url), 41))
    return timings


if __name__ == "__main__":
    django.setup()
    print(json.dumps(_timings()))
