"""Bolt Action: what one unit costs, shows and may take."""

import pytest

from tests.games.test_bolt_action_3 import GAME, regular, squad, team
from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

RATINGS = ("Inexperienced", "Regular", "Veteran")


@pytest.fixture
def alone(check):
    """Report on one unit, leaving out what is wrong with the platoon around it."""

    def report_on(unit, faction="Germany", platoon="Rifle Platoon"):
        report = check(army(GAME, force(platoon, faction, unit)))
        assert report["unmatched"] == report["unchecked"] == []
        [shown] = report["forces"][0]["selections"]
        own = [v for v in report["violations"] if v["path"].startswith(shown["path"])]
        return {
            "pts": shown["costs"]["pts"],
            "stats": {profile["name"]: profile["stats"] for profile in shown["profiles"]},
            "rules": {rule["key"] for rule in shown["rules"]} - {"ba3.ratings"},
            "broken": [(violation["code"], violation["rule"]) for violation in own],
        }

    return report_on


@pytest.mark.parametrize(
    ("rating", "points", "morale", "damage"),
    [("Inexperienced", 35, "8", "3+"), ("Regular", 50, "9", "4+"), ("Veteran", 65, "10", "5+")],
)
def test_a_rating_sets_the_price_morale_and_damage_of_men(alone, rating, points, morale, damage):
    unit = alone(squad("Rifle Section", rating=rating), "Britain")

    assert (unit["pts"], unit["broken"]) == (points, [])
    assert unit["stats"]["Rifle Section"] == {"Morale": morale, "Damage value": damage}


@pytest.mark.parametrize(
    ("rating", "points", "morale"),
    [("Inexperienced", 124, "8"), ("Regular", 155, "9"), ("Veteran", 186, "10")],
)
def test_a_rating_leaves_the_damage_value_of_a_vehicle_alone(alone, rating, points, morale):
    unit = alone(pick("Stuart M5", rating), "United States", "Armoured Platoon")

    stats = unit["stats"]["M5/M5A1 Stuart"]
    assert (unit["pts"], stats["Morale"], stats["Damage value"]) == (points, morale, "8+")


@pytest.mark.parametrize(("ratings", "code"), [((), "too_few"), (RATINGS[1:], "too_many")])
def test_a_unit_has_exactly_one_rating(alone, ratings, code):
    assert alone(pick("Medic", *ratings))["broken"] == [(code, "ba3.ratings")]


@pytest.mark.parametrize("rating", RATINGS)
@pytest.mark.parametrize(
    ("faction", "name"),
    [
        ("Germany", "Green Grenadier Squad"),
        ("Soviet Union", "Rifle Squad"),
        ("Japan", "Militia Squad"),
    ],
)
def test_green_troops_are_bought_only_as_inexperienced(alone, faction, name, rating):
    expected = [] if rating == "Inexperienced" else [("not_available", "ba3.green")]

    assert alone(squad(name, rating=rating), faction)["broken"] == expected


@pytest.mark.parametrize(
    ("faction", "name", "per_man", "rule"),
    [
        ("Germany", "Green Grenadier Squad", 7, "ba3.green.test"),
        ("Germany", "Osttruppen Squad", 5, "ba3.shirkers"),
        ("Germany", "Waffen-SS Squad (Late War)", 9, "ba3.fanatics"),
        ("Germany", "Pioneer Squad (Early War)", 8, "ba3.engineers"),
        ("Soviet Union", "Shtrafbat Squad", 5, "ba3.shirkers"),
        ("Soviet Union", "NKVD Squad", 9, "ba3.fanatics"),
    ],
)
def test_a_rule_that_a_squad_always_has_is_in_its_price(alone, faction, name, per_man, rule):
    unit = alone(squad(name, rating="Inexperienced", men=10), faction)

    assert (unit["pts"], unit["stats"][name]["Morale"]) == (10 * per_man, "8")
    assert rule in unit["rules"]


@pytest.mark.parametrize(
    ("men", "expected"),
    [(4, [("too_few", "ba3.unit-size")]), (5, []), (10, []), (11, [("too_many", "ba3.unit-size")])],
)
def test_a_squad_keeps_to_its_size(alone, men, expected):
    assert alone(squad(men=men))["broken"] == expected


@pytest.mark.parametrize(
    ("crew", "expected"),
    [(1, [("too_few", "ba3.unit-size")]), (2, []), (3, [("too_many", "ba3.unit-size")])],
)
def test_a_team_has_a_fixed_crew(alone, crew, expected):
    unit = alone(team("Sniper Team", crew))

    assert (unit["pts"], unit["broken"]) == (52, expected)


@pytest.mark.parametrize(
    ("faction", "most"),
    [("Germany", 4), ("Soviet Union", 4), ("United States", 5), ("Britain", 5), ("France", 2)],
)
def test_an_officer_brings_as_many_men_as_his_nation_allows(alone, faction, most):
    def with_men(men):
        return alone(pick("Platoon Commander", "Veteran", pick("Extra Man", count=men)), faction)

    full = with_men(most)

    assert (full["pts"], full["broken"]) == (39 + 13 * most, [])
    assert with_men(most + 1)["broken"] == [("too_many", "ba3.unit-size")]


@pytest.mark.parametrize(
    ("lmgs", "points", "expected"), [(1, 173, []), (2, 188, [("too_many", "ba3.options")])]
)
def test_heer_grenadiers_pay_for_their_weapons_and_take_one_lmg(alone, lmgs, points, expected):
    weapons = pick("SMG", count=2), pick("LMG", count=lmgs), pick("Panzerfaust", count=2)

    unit = alone(squad("Heer Grenadier Squad", *weapons, "Anti-tank Grenades", men=10))

    assert (unit["pts"], unit["broken"]) == (points, expected)
    assert unit["rules"] == {"ba3.tank-hunters", "ba3.machine-guns"}
    assert list(unit["stats"]) == ["Heer Grenadier Squad", "Rifle", "SMG", "LMG", "Panzerfaust"]


@pytest.mark.parametrize(
    ("weapons", "men_needed"),
    [
        ({"SMG": 6}, 6),
        ({"SMG": 2, "LMG": 1, "Flamethrower": 1}, 6),
        ({"SMG": 7, "Panzerfaust": 2, "Demolition Charge": 1}, 7),
    ],
)
def test_swapped_rifles_and_loaders_may_not_outnumber_the_men(alone, weapons, men_needed):
    def with_men(men):
        taken = (pick(name, count=count) for name, count in weapons.items())
        unit = squad("Assault Engineer Squad", *taken, rating="Veteran", men=men)
        return alone(unit, "Soviet Union", "Engineer Platoon")["broken"]

    assert with_men(men_needed) == []
    assert with_men(men_needed - 1) == [("too_many", "ba3.options")]


@pytest.mark.parametrize(
    ("faction", "name", "option", "per_man", "rule"),
    [
        ("Germany", "Pioneer Squad", "Anti-tank Grenades", 2, "ba3.tank-hunters"),
        ("Soviet Union", "Veteran Squad", "Tough Fighters", 1, "ba3.tough-fighters"),
        ("United States", "Glider Squad", "Stubborn", 1, "ba3.stubborn"),
    ],
)
def test_an_optional_rule_is_paid_for_by_the_man(alone, faction, name, option, per_man, rule):
    without = alone(squad(name, rating="Veteran", men=8), faction)
    bought = alone(squad(name, option, rating="Veteran", men=8), faction)

    assert bought["pts"] - without["pts"] == 8 * per_man
    assert bought["rules"] - without["rules"] == {rule}


def test_a_squad_cannot_buy_a_rule_that_its_entry_lacks(check):
    platoon = force("Rifle Platoon", "Germany", squad("Heer Grenadier Squad", "Motorcycles"))

    [stray] = check(army(GAME, platoon))["unmatched"]

    assert stray["path"] == "forces/0/selections/0/selections/2"


def test_kradschuetzen_move_as_motorcycles(alone):
    unit = alone(squad("Kradschützen Squad", "LMG", rating="Veteran", men=6))

    assert (unit["pts"], unit["broken"]) == (123, [])
    assert unit["stats"]["Motorcycles"] == {"Advance": '12"', "Run": '24"'}


def test_motorcycles_cost_five_a_man_and_bring_the_same_rules_to_any_nation(alone):
    on_foot = alone(squad("Motorcycle Squad", men=6), "Soviet Union")
    mounted = alone(squad("Motorcycle Squad", "Motorcycles", men=6), "Soviet Union")

    assert (on_foot["pts"], on_foot["rules"]) == (60, set())
    assert "Motorcycles" not in on_foot["stats"]
    assert (mounted["pts"], mounted["stats"]["Motorcycles"]["Run"]) == (90, '24"')
    assert mounted["rules"] == alone(squad("Kradschützen Squad"))["rules"]
    assert len(mounted["rules"]) == 7


@pytest.mark.parametrize("unit", [team("Sniper Team", 2), regular("Forward Observer")])
def test_snipers_and_observers_infiltrate(alone, unit):
    assert alone(unit)["rules"] >= {"ba3.infiltrator", "ba3.infiltrator.deployment"}


@pytest.mark.parametrize(
    ("faction", "unit", "weapon", "shots"),
    [
        ("Soviet Union", squad("LMG Squad", "LMG"), "LMG", "4"),
        ("Soviet Union", team("MMG Team", 3), "MMG", "6"),
        ("Soviet Union", regular("T-34/76"), "Vehicle MMG (co-axial)", "3"),
        ("Soviet Union", regular("BA-64"), "Vehicle LMG (turret)", "2"),
        ("Germany", squad("Heer Infantry Squad", "LMG"), "LMG", "5"),
        ("Germany", team("MMG Team", 3), "MMG", "7"),
        ("Germany", regular("Panzer IV"), "Vehicle MMG (co-axial)", "4"),
    ],
)
def test_machine_guns_are_halved_on_vehicles_and_german_ones_add_a_shot(
    alone, faction, unit, weapon, shots
):
    assert alone(unit, faction)["stats"][weapon]["Shots"] == shots
