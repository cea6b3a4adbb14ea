import pytest

from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

GAME = "epic-40k"
HQS = {"Space Marines": "Space Marine HQ", "Eldar": "Eldar HQ"}


def detachment(*picks, kind="Infantry", faction="Space Marines"):
    return force(f"{kind} Detachment", faction, HQS[faction], *picks)


def squad(stands=2, engineers=0, **fields):
    upgrades = [pick("Engineer", count=engineers)] if engineers else []
    return pick("Tactical Squad", pick("Tactical Stand", count=stands), *upgrades, **fields)


def engineer(name, **fields):
    return pick(name, "Engineer", **fields)


def broken(report):
    assert report["unmatched"] == report["unchecked"] == []
    return [(violation["code"], violation["rule"]) for violation in report["violations"]]


def seat_warnings(report):
    return [warning for warning in report["warnings"] if warning["rule"] == "e40.transport-lost"]


def last_unit(report):
    return report["forces"][0]["selections"][-1]


def stats(unit):
    return {name: value for line in unit["profiles"] for name, value in line["stats"].items()}


def pools(report):
    costs = [detachment["costs"] for detachment in report["forces"]]
    return [(cost.get("Engineer points", 0), cost.get("Seats", 0)) for cost in costs]


@pytest.fixture
def judge(check):
    return lambda *picks, **options: check(army(GAME, detachment(*picks, **options)))


@pytest.mark.parametrize(
    ("plain", "upgraded", "surcharge", "points", "seats"),
    [
        ([squad()] * 2, [squad(engineers=2)] * 2, 20, 4, 0),
        (
            [squad(), squad(), "Rhino", "Rhino"],
            [squad(engineers=2)] * 2 + [engineer("Rhino")] * 2,
            34,
            8,
            0,
        ),
        (["Rhino"] * 3, ["Rhino", "Rhino", engineer("Rhino")], 7, 2, 4),
        (["Land Raider", "Razorback"], [engineer("Land Raider"), engineer("Razorback")], 14, 3, 0),
        ([squad()], [squad(engineers=1)], 5, 1, 0),
        (["Librarian"], [engineer("Librarian")], 5, 1, 0),
        ([pick("Rhino", count=3)], [engineer("Rhino", count=3)], 21, 6, 0),
    ],
)
def test_engineers_cost_5_a_stand_and_7_a_vehicle(judge, plain, upgraded, surcharge, points, seats):
    before, after = judge(*plain), judge(*upgraded)

    assert broken(after) == []
    assert after["costs"]["pts"] - before["costs"]["pts"] == surcharge
    assert pools(after) == [(points, seats)]


@pytest.mark.parametrize(
    ("faction", "vehicle", "rating"),
    [
        ("Space Marines", "Rhino", 2),
        ("Space Marines", "Land Raider", 2),
        ("Space Marines", "Razorback", 1),
        ("Space Marines", "Thunderhawk Gunship", 8),
        ("Eldar", "Falcon", 1),
        ("Eldar", "Vampire Raider", 6),
    ],
)
def test_a_transport_trades_all_its_seats_for_engineer_points(judge, faction, vehicle, rating):
    before, after = judge(vehicle, faction=faction), judge(engineer(vehicle), faction=faction)

    assert (pools(before), stats(last_unit(before))["Transport"]) == ([(0, rating)], str(rating))
    assert (pools(after), stats(last_unit(after))["Transport"]) == ([(rating, 0)], "0")
    assert after["costs"]["pts"] - before["costs"]["pts"] == 7
    assert broken(after) == []


@pytest.mark.parametrize(
    ("faction", "vehicle"),
    [
        ("Space Marines", "Whirlwind"),
        ("Space Marines", "Predator"),
        ("Eldar", "Fire Prism"),
        ("Eldar", "Night Spinner"),
        ("Eldar", "War Walker"),
    ],
)
def test_a_vehicle_without_transport_cannot_be_an_engineer(judge, faction, vehicle):
    where = {"kind": "Armoured", "faction": faction}

    assert broken(judge(vehicle, **where)) == []
    assert broken(judge(engineer(vehicle), **where)) == [("not_available", "e40.engineer-vehicle")]


@pytest.mark.parametrize(
    ("unit", "rule"),
    [
        (squad(stands=1, engineers=2), "e40.engineer-infantry"),
        (squad(stands=2, engineers=3), "e40.engineer-infantry"),
        (pick("Librarian", pick("Engineer", count=2)), "e40.engineer-infantry"),
        (pick("Rhino", pick("Engineer", count=2)), "e40.engineer-vehicle"),
    ],
)
def test_a_stand_or_vehicle_is_upgraded_only_once(judge, unit, rule):
    assert broken(judge(unit)) == [("too_many", rule)]


def test_engineer_prices_are_sourced_and_base_prices_are_samples(judge):
    rhino = last_unit(judge(engineer("Rhino")))

    assert (rhino["sample"], rhino["selections"][0]["sample"]) == (True, False)


def test_both_upgrades_are_listed_as_engineers(client):
    upgrades = client.get(f"/api/v1/games/{GAME}/upgrades/?kind=engineer").json()["results"]

    assert {upgrade["key"] for upgrade in upgrades} == {"engineer-infantry", "engineer-vehicle"}


def test_each_detachment_has_its_own_engineer_points_and_seats(check):
    first = detachment(squad(engineers=2), "Rhino")
    second = detachment(engineer("Razorback"), "Land Raider", "Rhino", kind="Armoured")

    assert pools(check(army(GAME, first, second))) == [(2, 2), (1, 4)]


@pytest.mark.parametrize(
    ("vehicles", "warnings"),
    [
        (["Rhino", "Razorback", engineer("Rhino")], 0),
        (["Rhino", engineer("Razorback"), engineer("Rhino")], 1),
        (["Razorback"], 0),
    ],
)
def test_an_upgrade_that_leaves_infantry_on_foot_only_warns(judge, vehicles, warnings):
    report = judge(squad(stands=2), *vehicles)  # With the HQ, three stands.

    assert report["verdict"] == "legal"
    assert len(seat_warnings(report)) == warnings


def test_another_detachments_seats_do_not_quiet_the_warning(check):
    report = check(army(GAME, detachment(engineer("Rhino")), detachment("Rhino", "Rhino")))

    assert len(seat_warnings(report)) == 1


@pytest.mark.parametrize(
    ("carrier", "stands", "fits"),
    [
        (pick("Rhino", id="ride"), 2, True),
        (pick("Razorback", id="ride"), 1, True),
        (pick("Razorback", id="ride"), 2, False),
        (engineer("Rhino", id="ride"), 1, False),
    ],
)
def test_named_passengers_must_fit_their_vehicle(judge, carrier, stands, fits):
    report = judge(squad(stands, assigned_to="ride"), carrier)

    assert broken(report) == ([] if fits else [("over_capacity", "e40.transport")])


def test_an_army_needs_a_detachment_of_either_kind(check, judge):
    assert ("too_few", "e40.army") in broken(check(army(GAME)))
    assert broken(judge(kind="Infantry")) == broken(judge(kind="Armoured")) == []


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ([], [("too_few", "e40.hq")]),
        (["Librarian"], [("too_few", "e40.hq")]),
        (["Space Marine HQ"], []),
        (["Space Marine HQ", "Librarian"], []),
        (["Space Marine HQ", "Space Marine HQ"], [("too_many", "e40.hq")]),
        (["Space Marine HQ", "Librarian", "Librarian"], [("too_many", "e40.hq")]),
    ],
)
def test_command_is_an_hq_and_perhaps_a_psyker(check, command, expected):
    roster = army(GAME, force("Infantry Detachment", "Space Marines", squad(), *command))

    assert broken(check(roster)) == expected


@pytest.mark.parametrize(
    ("unit", "own", "other"),
    [(squad(), "Infantry", "Armoured"), ("Predator", "Armoured", "Infantry")],
)
def test_a_detachment_takes_only_the_units_of_its_own_list(judge, unit, own, other):
    assert broken(judge(unit, kind=own)) == []
    assert broken(judge(unit, kind=other)) == [("not_offered", "e40.one-list")]


@pytest.mark.parametrize(
    ("kind", "unit", "most"),
    [
        ("Infantry", squad(), 10),
        ("Infantry", "Rhino", 10),
        ("Armoured", "Predator", 10),
        ("Armoured", "Whirlwind", 5),
        ("Infantry", pick("Terminators", "Terminator Stand"), 2),
        ("Infantry", "Thunderhawk Gunship", 1),
    ],
)
def test_sections_and_rare_entries_are_capped_in_each_detachment(check, judge, kind, unit, most):
    full = detachment(*[unit] * most, kind=kind)

    assert broken(check(army(GAME, full, full))) == []
    assert broken(judge(*[unit] * (most + 1), kind=kind)) == [("too_many", "e40.sections")]


def test_a_squad_keeps_to_the_size_of_its_entry(judge):
    assert broken(judge(squad(stands=3))) == [("too_many", "e40.sections")]
    assert broken(judge("Tactical Squad")) == [("too_few", "e40.sections")]


@pytest.mark.parametrize(
    ("plain", "upgraded"), [(squad(), squad(engineers=1)), ("Razorback", engineer("Razorback"))]
)
def test_the_bonus_is_shown_beside_an_unchanged_profile(judge, plain, upgraded):
    before, after = last_unit(judge(plain)), last_unit(judge(upgraded))

    assert after["profiles"][0] == before["profiles"][0]
    assert after["profiles"][-1]["stats"] == {
        "Extra Firepower": "+2 within 15 cm",
        "Extra Assault": "+2",
    }
    assert "Extra Assault" not in stats(before)
    assert {"e40.fortifications", "e40.bunker"} <= {rule["key"] for rule in after["rules"]}


@pytest.mark.parametrize(
    ("rule", "inputs", "bonus"),
    [
        ("e40.fortifications", {"distance": 15}, "+6"),
        ("e40.fortifications", {"distance": 16}, "+0"),
        ("e40.fortifications", {"target": "open"}, "+0"),
        ("e40.fortifications", {"attack": "assault", "distance": 16}, "+6"),
        ("e40.fortifications", {"attack": "assault", "target": "open"}, "+0"),
        ("e40.bunker", {"distance": 15}, "+6"),
        ("e40.bunker", {"distance": 16}, "+0"),
        ("e40.bunker", {"attack": "assault", "distance": 16}, "+6"),
    ],
)
def test_three_engineers_gain_6_against_fortifications_and_the_bunker(odds, rule, inputs, bonus):
    outcomes = odds(GAME, rule, models=3, **inputs)["outcomes"]

    assert [(outcome["name"], outcome["probability"]) for outcome in outcomes] == [(bonus, "1")]
