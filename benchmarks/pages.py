"""The builder on the server, and publishing, through Django's test client."""

import json
import re
import time
from collections.abc import Iterator

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import check_roster
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from armybuilder.publishing import services as publishing
from armybuilder.publishing.impact import measure_impact
from benchmarks.armies import ARMIES, draw_fifteen_units, repeat_units
from benchmarks.measuring import BIGGEST, Result, against_parsing
from benchmarks.processes import ensure_imported
from rules.engine.model.roster import Roster
from rules.models import Game
from units.models import Cost

IN_PLACE = {"HX-Request": "true", "Accept-Encoding": "gzip"}


def _sign_in() -> tuple[Client, User]:
    client, user = Client(), User.objects.get_or_create(username="player", is_superuser=True)[0]
    client.force_login(user)
    return client, user


def _draw_marines() -> Roster:
    return draw_fifteen_units(ensure_imported(BIGGEST), *ARMIES["40k Space Marines"][1:])


def _save_list(user: User, roster: Roster) -> services.SavedList:
    game = Game.objects.get(slug=f"corpus-{BIGGEST}")
    return services.create_list(
        Owner(user), check_roster(game, game.current.release_id, roster), ""
    )


class _Tapper:
    """Takes an option of the list's largest unit off, and puts it back, by turns."""

    def __init__(self, client: Client, saved: services.SavedList) -> None:
        self.client, self.version, url = client, 1, saved.army.get_absolute_url()
        force = saved.checked.report.tree.root.forces[0]
        unit = max(force.children, key=lambda node: len(list(node.walk())))
        self.edit = {"action": "step", "part": unit.id, "key": unit.children[0].option.key}
        self.unit_url, self.picker_url = f"{url}at/{unit.id}/", f"{url}add/{force.id}/"

    def tap(self) -> None:
        edit = self.edit | {"amount": -1 if self.version % 2 else 1}
        fields = {"version": self.version, "edit": json.dumps([edit])}
        response = self.client.post(self.unit_url, fields, headers=IN_PLACE)
        self.version += 1
        assert response["List-Version"] == str(self.version)

    def open_picker(self) -> None:
        assert (
            self.client.get(self.picker_url, headers={"Accept-Encoding": "gzip"}).status_code == 200
        )

    def queries(self) -> int:
        with CaptureQueriesContext(connection) as captured:
            self.tap()
            self.open_picker()
        return len(captured)


def measure_queries() -> Iterator[Result]:
    (client, user), roster = _sign_in(), _draw_marines()
    tapper, longer = (
        _Tapper(client, _save_list(user, r)) for r in (roster, repeat_units(roster, 10))
    )
    few, many = tapper.queries(), longer.queries()
    yield Result(
        "Queries for a tap and a picker, with 10 times the units",
        many / few,
        1,
        "×",
        f"{many} for both",
    )


def measure_first_load() -> Iterator[Result]:
    client, gzip = Client(), {"Accept-Encoding": "gzip"}
    url = client.post("/games/bolt-action-3/examples/0/")["Location"]
    needed = re.findall(r'(?:src|href)="(/static/[^"#]+)', client.get(url).text)
    size = sum(len(client.get(each, headers=gzip).getvalue()) for each in {url, *needed})
    yield Result(
        "First load of the builder", size / 1000, 150, "kB", f"{len(set(needed)) + 1} files"
    )


def measure_publishing() -> Iterator[Result]:
    user, roster = _sign_in()[1], _draw_marines()
    (force,) = roster.forces
    ArmyList.objects.all().delete()
    held = _save_list(user, roster)
    game, units = held.army.game, held.checked.report.tree.root.forces[0].children
    unit = next(u for u in units if any(u.prices.values()) and not u.option.modified_costs)
    others = tuple(each for each in force.selections if each.id != unit.id)
    without = _save_list(user, replace(roster, forces=(replace(force, selections=others),)))
    for army, copies in ((held.army, 49), (without.army, 949)):
        columns = ArmyList.objects.filter(pk=army.pk).values().get()
        del columns["id"]
        ArmyList.objects.bulk_create(ArmyList(**columns) for _ in range(copies))
    cost = Cost.objects.filter(faction__game=game, entry__key=unit.option.entry.key, value__gt=0)[0]
    cost.value += 5
    cost.save()

    start = time.perf_counter()
    draft = publishing.review_draft(game).draft
    impact = measure_impact(game.current.release, draft)
    publishing.publish(user, game, seen=draft.pk)
    seconds = time.perf_counter() - start

    assert (impact.lists, impact.repriced) == (1000, 50), impact
    yield against_parsing("Publish one price, with its impact on 1,000 lists", seconds, BIGGEST, 10)
