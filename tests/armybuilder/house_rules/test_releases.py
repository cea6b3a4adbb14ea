import pytest
from django.db import transaction
from msgspec.structs import replace

from armybuilder.checking.services import check_roster
from armybuilder.house_rules import subjects
from armybuilder.house_rules.models import Layer
from armybuilder.house_rules.releases import reapply_house_rules
from rules.models import Game
from tests.armybuilder.events.actions import saved
from tests.armybuilder.events.open_event import CHEAP, GAME, rifles, soviets
from units.models import Release
from units.services.releases import (
    base_and_house_rules_of,
    freeze_catalogues,
    load_written_catalogues,
    store_release,
)


def test_a_report_names_the_house_rules_and_its_violation_cites_the_line(organiser, check, client):
    rules = organiser.house_rules(CHEAP, {"action": "cap", "what": "Order dice", "amount": 2})

    report = check(soviets(), house_rules=rules["id"])

    assert report["house_rules"] == {"id": rules["id"], "version": 1, "name": "Club night"}
    assert (report["release"], report["costs"]["pts"]) == (check(soviets())["release"], 40)
    assert [(found["rule"], found["message"]) for found in report["violations"]] == [
        (
            "house-rule.2",
            "House rule of “Club night”: At most 2 Order dice. "
            "The army is 3 Order dice; the limit is 2. Remove at least 1 Order dice.",
        )
    ]


def test_house_rules_carry_over_to_a_new_release_naming_what_no_longer_applies(organiser):
    rules = organiser.house_rules(CHEAP, {"action": "ban", "what": "Shtrafbat Squad"})
    army = saved(organiser, soviets(house_rules=rules["id"]))
    base_id = base_and_house_rules_of(army.release_id)[0]
    without = [
        replace(each, entries=tuple(e for e in each.entries if e.name != "Shtrafbat Squad"))
        for each in load_written_catalogues(base_id)
    ]
    newer = store_release(army.game, freeze_catalogues(without))

    release_id, notes = reapply_house_rules(army.release_id, newer.pk)

    assert base_and_house_rules_of(release_id) == (
        newer.pk,
        base_and_house_rules_of(army.release_id)[1],
    )
    assert check_roster(army.game, release_id, army.roster).report.costs["pts"] == 40
    assert [note.partition(" does not")[0] for note in notes] == [
        "The house rule “No Shtrafbat Squad”"
    ]
    assert reapply_house_rules(base_id, newer.pk) == (newer.pk, [])
    assert Game.objects.get(slug=GAME).current.release_id == newer.pk


def test_the_first_check_reuses_the_catalogues_that_saving_loaded(organiser, check, monkeypatch):
    rules = organiser.house_rules(CHEAP)
    monkeypatch.delattr(subjects, "load_written_catalogues")

    assert check(soviets(), house_rules=rules["id"])["costs"]["pts"] == 40


def test_house_rules_of_another_game_or_site_are_refused(organiser):
    rules = organiser.house_rules(game="epic-40k")
    assert organiser.refused("post", "check/", soviets(house_rules=rules["id"])) == "wrong_game"
    assert organiser.refused("post", "check/", soviets(house_rules="x")) == "unknown_house_rules"
    assert organiser.refused("post", "check/", soviets(event="x")) == "unknown_event"


def test_fixes_repair_what_breaks_a_house_rule(organiser, check):
    rules = organiser.house_rules({"action": "cap", "what": "Rifle Squad", "amount": 2})
    (violation,) = check(soviets(rifles(3)), house_rules=rules["id"], fixes=True)["violations"]
    assert {"pts": -35, "Order dice": -1} in [fix["costs"] for fix in violation["fixes"]]


@pytest.mark.parametrize(("name", "price", "total"), [("Club", 3, 60), ("League", 50, 530)])
def test_a_version_that_is_written_again_after_a_restore_is_not_read_from_the_cache(
    organiser, check, name, price, total
):
    rules = organiser.house_rules(CHEAP)

    def check_under_version_2(name, price):
        change = {"version": 1, "name": name, "lines": [CHEAP | {"amount": price}]}
        organiser.ask("put", f"house-rules/{rules['id']}/", change)
        report = check(soviets(), house_rules=f"{rules['id']}@2")
        return report["house_rules"]["name"], report["costs"]["pts"]

    with transaction.atomic():
        assert check_under_version_2("Club", 50) == ("Club", 530)
        transaction.set_rollback(True)  # Like a restore, this leaves the process's caches warm.

    assert check_under_version_2(name, price) == (name, total)


def test_a_stored_layer_keeps_its_id_however_that_was_made(organiser):
    rules = organiser.house_rules(CHEAP)
    organiser.pages.get(rules["url"])
    layer = Layer.objects.get()
    columns = Release.objects.values().get(pk=layer.pk) | {"id": "0123456789ab"}
    Layer.objects.update(release=Release.objects.create(**columns))

    army = saved(organiser, soviets(house_rules=rules["id"]))

    assert (army.release_id, army.total, Layer.objects.count()) == ("0123456789ab", 40, 1)
