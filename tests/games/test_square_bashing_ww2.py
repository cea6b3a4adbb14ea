import shutil
from pathlib import Path

import pytest
from django.core.management import call_command

import units
from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

GAME = "square-bashing-ww2"
TANKS = ["Light Tank", "Medium Tank", "Heavy Tank"]
NOT_ARTILLERY = ["Mortar", "AT Gun", "SPG", "Support Company"]


def gun(name, millimetres, **fields):
    return pick(name, pick("Calibre (mm)", count=millimetres), **fields)


def battalion(stands, *upgrades, **fields):
    return pick("Infantry Battalion", pick("Stand", count=stands), *upgrades, **fields)


def broken(report):
    assert report["unmatched"] == report["unchecked"] == []
    return [(violation["code"], violation["rule"]) for violation in report["violations"]]


def stats(unit):
    return {name: value for line in unit["profiles"] for name, value in line["stats"].items()}


def rules(unit):
    return {rule["key"] for rule in unit["rules"]}


@pytest.fixture
def judge(check):
    def judge(*picks, faction="Germany", game=GAME):
        return check(army(game, force("Force", faction, *picks)))

    return judge


@pytest.fixture
def shown(judge):
    return lambda unit, **options: judge(unit, **options)["forces"][0]["selections"][0]


@pytest.mark.parametrize(
    ("stands", "marked", "limit"),
    [(6, 2, None), (6, 3, 2), (5, 2, 1), (3, 1, None), (2, 1, 0)],
)
def test_a_third_of_the_artillery_rounded_down_may_be_counter_battery(judge, stands, marked, limit):
    guns = [pick("Artillery", "Counter-battery")] * marked + ["Artillery"] * (stands - marked)

    report = judge(*guns)

    if limit is None:
        assert broken(report) == []
    else:
        assert broken(report) == [("too_many", "sb2.counter-battery")]
        assert f"the limit is {limit}" in report["violations"][0]["message"]


def test_only_guns_and_rockets_count_towards_the_third(judge):
    guns = [pick("Artillery", "Counter-battery"), gun("Artillery", 150)]

    assert broken(judge(*guns, "Mortar", "AT Gun")) == [("too_many", "sb2.counter-battery")]
    assert broken(judge(*guns, "SPG", "Support Company")) == [("too_many", "sb2.counter-battery")]
    assert broken(judge(*guns, "Nebelwerfer")) == []


def test_each_of_several_stands_bought_together_counts_as_counter_battery(judge):
    pair = pick("Artillery", "Counter-battery", count=2)

    assert broken(judge(pair, pick("Artillery", count=4))) == []
    assert broken(judge(pair, pick("Artillery", count=3))) == [("too_many", "sb2.counter-battery")]


@pytest.mark.parametrize(
    ("faction", "unit"),
    [("Germany", "Artillery"), ("Germany", "Nebelwerfer"), ("Soviet Union", "Katyusha")],
)
def test_one_stand_may_be_both_off_table_and_counter_battery(judge, faction, unit):
    report = judge(pick(unit, "Off-table", "Counter-battery"), unit, unit, faction=faction)

    assert broken(report) == []


@pytest.mark.parametrize("unit", NOT_ARTILLERY)
@pytest.mark.parametrize(
    ("mark", "rule"), [("Off-table", "sb2.off-table"), ("Counter-battery", "sb2.counter-battery")]
)
def test_other_weapons_take_neither_artillery_mark(judge, unit, mark, rule):
    assert broken(judge(pick(unit, mark), pick("Artillery", count=3))) == [("not_available", rule)]


def test_hiding_a_countrys_upgrade_bars_it_alone_from_off_table_artillery(judge, tmp_path):
    pack = shutil.copytree(Path(units.__file__).parent / "packs" / GAME, tmp_path / "pack")
    soviets = pack / "soviet-union.yaml"
    soviets.write_text(soviets.read_text().replace("hidden: false", "hidden: true"))
    call_command("import_game", str(pack), slug="barred")
    barred = {"game": "barred", "faction": "Soviet Union"}

    for unit in ("Artillery", "Katyusha"):
        report = judge(pick(unit, "Off-table"), **barred)
        assert broken(report) == [("not_available", "sb2.off-table")]
        assert broken(judge(unit, **barred)) == []
    assert broken(judge(pick("Artillery", "Off-table"), game="barred", faction="Germany")) == []


def test_only_one_barrage_may_be_smoke(judge):
    smoke = pick("Barrage", "Smoke")

    report = judge(smoke, smoke)

    assert broken(judge(smoke, "Barrage")) == []
    assert broken(report) == [("too_many", "sb2.smoke")]
    assert "the limit is 1" in report["violations"][0]["message"]


@pytest.mark.parametrize(
    ("carrier", "seats", "rule"),
    [
        ("APC", 1, "sb2.apc"),
        ("Truck", 2, "sb2.truck"),
        *((tank, 1, "sb2.tank-riders") for tank in TANKS),
    ],
)
def test_a_vehicle_carries_no_more_stands_than_it_has_room_for(judge, carrier, seats, rule):
    vehicle, rider = pick(carrier, id="ride"), pick("Infantry Stand", assigned_to="ride")

    assert broken(judge(vehicle, *[rider] * seats)) == []
    assert broken(judge(vehicle, *[rider] * (seats + 1))) == [("over_capacity", rule)]


@pytest.mark.parametrize(("apcs", "expected"), [(4, []), (3, [("over_capacity", "sb2.apc")])])
def test_a_battalion_needs_a_seat_for_each_stand(judge, apcs, expected):
    report = judge(battalion(4, assigned_to="ride"), pick("APC", count=apcs, id="ride"))

    assert broken(report) == expected


def test_naming_a_carrier_is_optional(judge):
    assert broken(judge(battalion(4), "APC")) == []


@pytest.mark.parametrize(
    ("passenger", "carrier", "expected"),
    [
        ("Support Company", "APC", []),
        ("Artillery", "APC", [("cannot_carry", "sb2.apc")]),
        ("Support Company", "Medium Tank", [("cannot_carry", "sb2.tank-riders")]),
        ("Infantry Stand", "Armoured Car", [("cannot_carry", "sb2.tank-riders")]),
        ("Infantry Stand", "SPG", [("cannot_carry", "sb2.tank-riders")]),
    ],
)
def test_who_may_ride_on_what(judge, passenger, carrier, expected):
    assert broken(judge(pick(passenger, assigned_to="ride"), pick(carrier, id="ride"))) == expected


@pytest.mark.parametrize("unit", [*TANKS, "APC", "Armoured Car", "SPG"])
def test_armour_may_make_a_flank_move(judge, unit):
    assert broken(judge(pick(unit, "Flank Move"))) == []


@pytest.mark.parametrize("unit", ["Truck", "Infantry Stand", "Artillery", "HQ Stand"])
def test_nothing_else_may_make_a_flank_move(judge, unit):
    assert broken(judge(pick(unit, "Flank Move"))) == [("not_available", "sb2.flank-move")]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(
    ("millimetres", "name", "reach", "keys"),
    [
        (75, "AT Gun", "0", {"sb2.at-gun"}),
        (76, "Heavy AT Gun", "2", {"sb2.at-gun", "sb2.heavy-at-gun"}),
    ],
)
def test_an_at_gun_is_heavy_from_76_mm(shown, count, millimetres, name, reach, keys):
    unit = shown(gun("AT Gun", millimetres, count=count))

    assert (unit["name"], stats(unit)["Range"], rules(unit)) == (name, reach, keys)
    assert stats(unit)["Defence against AFVs"] == "8"


@pytest.mark.parametrize(
    ("millimetres", "name", "fire", "keys"),
    [
        (139, "Artillery", ["1", "0"], set()),
        (140, "Heavy Artillery", ["2", "+1"], {"sb2.heavy-artillery", "sb2.heavy-artillery-fire"}),
    ],
)
def test_artillery_is_heavy_from_140_mm(shown, millimetres, name, fire, keys):
    unit = shown(gun("Artillery", millimetres))

    assert (unit["name"], rules(unit)) == (name, keys)
    assert [stats(unit)["Hits for each type A success"], stats(unit)["Direct kill bonus"]] == fire


@pytest.mark.parametrize("tank", TANKS)
def test_a_heavy_at_gun_gives_a_tank_a_shot_of_2_squares(shown, tank):
    armed = shown(pick(tank, "Heavy AT Gun"))

    assert "Range" not in stats(shown(tank))
    assert stats(armed)["Range"] == "2"
    assert rules(armed) - rules(shown(tank)) == {"sb2.afv-heavy-gun"}


@pytest.mark.parametrize(
    ("unit", "figures"),
    [
        ("Support Company", {"Attack": "3", "Defence": "6"}),
        ("Heavy Tank", {"Save": "5+"}),
        ("Medium Tank", {"Save": "6"}),
        ("Light Tank", {}),
        ("SPG", {}),
        ("APC", {"Move": "3", "Stands": "1", "Passenger save": "4+"}),
        ("Nebelwerfer", {"Dice": "2", "To hit": "6", "Barrages": "A and D"}),
        ("HQ Stand", {"Drives off on": "5+"}),
        ("Forward Air Controller", {"Calls in on": "3+"}),
        ("Aircraft", {"Driven off on": "6"}),
        ("Dive-bomber", {"Driven off on": "5+", "Hits on": "4+"}),
    ],
)
def test_only_the_figures_of_the_amendments_are_not_samples(shown, unit, figures):
    sourced = [line["stats"] for line in shown(unit)["profiles"] if not line["sample"]]

    assert sourced == ([figures] if figures else [])


def test_infantry_are_priced_by_quality_and_as_regulars_without_one(judge):
    def price(*quality):
        report = judge(battalion(4, *quality))
        assert broken(report) == []
        return report["costs"]["pts"]

    assert price("Reserve") < price("Regular") == price() < price("Professional")
    assert broken(judge(battalion(4, "Reserve", "Regular"))) == [("too_many", "sb2.force")]


@pytest.mark.parametrize(
    ("rule", "inputs", "outcome", "probability"),
    [
        ("rockets", {}, "0 hits", "25/36"),
        ("rockets", {}, "1 hit", "5/18"),
        ("rockets", {}, "2 hits", "1/36"),
        ("afv-save", {"needs": 5}, "Saved", "1/3"),
        ("afv-save", {"needs": 6}, "Saved", "1/6"),
        ("afv-save", {"needs": 6, "other_needs": 4}, "Saved", "1/2"),
        ("afv-save", {"needs": 5, "smoke": "true"}, "Saved", "1/2"),
        ("aircraft", {}, "Driven off", "1/6"),
        ("aircraft", {"hq": "true"}, "Driven off", "1/3"),
        ("aircraft", {"dive_bomber": "true"}, "Driven off", "1/3"),
        ("aircraft", {"dive_bomber": "true", "hq": "true"}, "Driven off", "1/2"),
        ("air-controller", {}, "Called in", "2/3"),
        ("dive-bomber", {}, "Hits", "1/2"),
        ("dive-bomber", {"start": "call-in"}, "Hits", "2/9"),
        ("apc-save", {}, "Saved", "1/2"),
        ("tank-rider-save", {}, "Survives", "1/3"),
        ("smoke-save", {}, "Saved", "1/6"),
        ("heavy-artillery-fire", {}, "2 hits", "1/2"),
        ("heavy-artillery-fire", {"fire": "direct", "to_wound": 5}, "1 casualty", "1/4"),
    ],
)
def test_dice_rules_have_exact_odds(odds, rule, inputs, outcome, probability):
    outcomes = odds(GAME, f"sb2.{rule}", **inputs)["outcomes"]

    assert {one["name"]: one["probability"] for one in outcomes}[outcome] == probability
