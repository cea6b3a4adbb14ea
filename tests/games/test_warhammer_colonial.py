"""Warhammer Colonial: formations, and the rules that follow from them and from weapons."""

import pytest

from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

GAME = "warhammer-colonial"
DRILLED = ["Column", "Line", "Square", "Open order"]
FORMATIONS = [*DRILLED, "Warband", "Skirmish", "Limbered", "Unlimbered"]
FORMED, LOOSE = {"whc.formed", "whc.volley"}, {"whc.sniping", "whc.go-to-ground"}
SHAKEN = {"whc.shaken"}
WEAPON_TYPES = {
    "whc.single-shot",
    "whc.magazine-rifle",
    "whc.slow-firing",
    "whc.smoothbore",
    "whc.machine-gun",
    "whc.machine-gun-open",
    "whc.jam",
    "whc.pistol",
    "whc.sword-and-pistol",
}


def british(unit):
    return force("Army", "British", unit)


def infantry(*options, men=10, rifle="Single-shot rifle"):
    return british(pick("Infantry", pick("Soldier", count=men), rifle, *options))


def volunteers(men, *options):
    models = pick("Volunteer", count=men)
    return british(pick("Civilian Volunteers", models, "Single-shot rifle", *options))


def warriors(men, *options):
    return force("Army", "Zulu", pick("Warriors", pick("Warrior", count=men), *options))


def musket_men(men, *options):
    return force("Army", "Zulu", pick("Musket Men", pick("Musket Man", count=men), *options))


def gun(name, *options):
    return british(pick(name, pick("Crewman", count=3), *options))


def officer(*weapons):
    return british(pick("Officer", "Open order", *weapons))


@pytest.fixture
def judge(check):
    def judge(*forces, **fields):
        report = check(army(GAME, *forces, **fields))
        assert report["unmatched"] == report["unchecked"] == []
        return report

    return judge


def broken(report):
    return [(violation["code"], violation["rule"]) for violation in report["violations"]]


def advice(report):
    return [(w["code"], w["rule"]) for w in report["warnings"] if w["code"] != "sample_figure"]


def unit_in(report):
    return report["forces"][0]["selections"][0]


def rules_of(report):
    return {rule["key"] for rule in unit_in(report)["rules"]}


def abilities(report):
    return rules_of(report) & (FORMED | LOOSE | SHAKEN)


def stat(report, name):
    (value,) = (p["stats"][name] for p in unit_in(report)["profiles"] if name in p["stats"])
    return value


@pytest.mark.parametrize("formation", FORMATIONS)
def test_regulars_stand_only_in_a_drilled_formation(judge, formation):
    expected = [] if formation in DRILLED else [("not_available", "whc.regulars")]

    assert broken(judge(infantry(formation))) == expected


@pytest.mark.parametrize("formation", FORMATIONS)
@pytest.mark.parametrize(("men", "allowed"), [(9, "Skirmish"), (10, "Warband"), (20, "Warband")])
def test_irregulars_stand_only_as_their_numbers_dictate(judge, men, allowed, formation):
    expected = [] if formation == allowed else [("not_available", "whc.irregulars")]

    assert broken(judge(warriors(men, formation))) == expected


@pytest.mark.parametrize("formation", FORMATIONS)
def test_a_gun_is_limbered_or_unlimbered(judge, formation):
    allowed = formation in ("Limbered", "Unlimbered")
    expected = [] if allowed else [("not_available", "whc.artillery")]

    assert broken(judge(gun("Field Gun", formation))) == expected


@pytest.mark.parametrize(
    ("troops", "rule"),
    [
        (infantry("Line", "Square"), "whc.regulars"),
        (gun("Field Gun", "Limbered", "Unlimbered"), "whc.artillery"),
    ],
)
def test_a_unit_starts_in_one_formation(judge, troops, rule):
    assert broken(judge(troops)) == [("too_many", rule)]


def test_regulars_with_no_formation_are_asked_for_one(judge):
    report = judge(infantry())

    assert (report["verdict"], advice(report)) == ("legal", [("too_few", "whc.regulars")])
    assert advice(judge(infantry("Line"))) == []


@pytest.mark.parametrize("troops", [warriors, musket_men, volunteers])
@pytest.mark.parametrize(
    ("men", "formation", "expected"), [(9, "Skirmish", LOOSE), (10, "Warband", SHAKEN)]
)
def test_nine_irregulars_can_snipe_and_ten_can_be_shaken(judge, troops, men, formation, expected):
    for report in (judge(troops(men)), judge(troops(men, formation))):
        assert broken(report) == advice(report) == []
        assert (stat(report, "Formation"), abilities(report)) == (formation, expected)


@pytest.mark.parametrize(
    ("formation", "men", "expected"),
    [
        ("Column", 9, FORMED),
        ("Line", 9, FORMED),
        ("Square", 9, FORMED),
        ("Square", 10, FORMED | SHAKEN),
        ("Open order", 9, LOOSE),
        ("Open order", 10, LOOSE | SHAKEN),
    ],
)
def test_regulars_are_formed_except_in_open_order(judge, formation, men, expected):
    report = judge(infantry(formation, men=men))

    assert (stat(report, "Formation"), abilities(report)) == (formation, expected)


@pytest.mark.parametrize("name", ["Gatling Gun", "Field Gun"])
@pytest.mark.parametrize("formation", ["Limbered", "Unlimbered"])
def test_gun_crews_always_count_as_in_open_order(judge, name, formation):
    assert abilities(judge(gun(name, formation))) == LOOSE


def test_only_regulars_change_formation(judge):
    troops = [infantry("Line"), volunteers(10), gun("Field Gun", "Limbered")]

    assert ["whc.change-formation" in rules_of(judge(t)) for t in troops] == [True, False, False]


@pytest.mark.parametrize(
    ("troops", "expected"),
    [
        (infantry("Line"), {"whc.single-shot"}),
        (infantry("Line", rifle="Magazine rifle"), {"whc.magazine-rifle"}),
        (musket_men(12), {"whc.smoothbore", "whc.slow-firing"}),
        (gun("Gatling Gun", "Unlimbered"), {"whc.machine-gun", "whc.machine-gun-open", "whc.jam"}),
        (gun("Field Gun", "Unlimbered"), set()),
        (warriors(12), set()),
    ],
)
def test_a_unit_has_the_rules_of_its_own_weapons_only(judge, troops, expected):
    assert rules_of(judge(troops)) & WEAPON_TYPES == expected


@pytest.mark.parametrize(
    ("weapons", "attacks", "expected"),
    [
        (["Sword"], "2", set()),
        (["Pistol"], "2", {"whc.pistol"}),
        (["Sword", "Pistol"], "3", {"whc.pistol", "whc.sword-and-pistol"}),
    ],
)
def test_sword_and_pistol_together_add_an_attack(judge, weapons, attacks, expected):
    report = judge(officer(*weapons))

    assert (stat(report, "A"), rules_of(report) & WEAPON_TYPES) == (attacks, expected)


def test_a_unit_is_armed_alike_and_pays_for_each_rifle(judge):
    assert judge(infantry("Line"))["costs"]["pts"] == 80
    assert judge(infantry("Line", rifle="Magazine rifle"))["costs"]["pts"] == 100
    assert broken(judge(infantry("Line", "Magazine rifle"))) == [("too_many", "whc.units")]


@pytest.mark.parametrize(
    ("men", "codes"), [(4, ["too_few"]), (5, []), (40, []), (41, ["too_many"])]
)
def test_a_size_outside_the_sample_range_is_only_a_warning(judge, men, codes):
    report = judge(warriors(men))

    assert (report["verdict"], advice(report)) == ("legal", [(c, "whc.units") for c in codes])


def test_a_unit_needs_a_model(judge):
    assert broken(judge(force("Army", "Zulu", "Warriors"))) == [("too_few", "whc.units")]


def test_an_army_is_of_one_faction(judge):
    assert broken(judge(infantry("Line"), warriors(10))) == [("too_many", "whc.army")]


@pytest.mark.parametrize("troops", [officer("Pistol"), gun("Gatling Gun"), musket_men(9)])
def test_prices_and_stats_are_marked_as_samples(judge, troops):
    report = judge(troops)

    assert {profile["sample"] for profile in unit_in(report)["profiles"]} == {True}
    assert "sample_figure" in [warning["code"] for warning in report["warnings"]]


def test_the_index_marks_the_five_blocks_that_the_source_lacks(client):
    found = client.get(f"/api/v1/games/{GAME}/rules/?search=missing").json()["results"]

    assert {rule["name"] for rule in found if rule["status"] == "missing"} == {
        "Formation layouts",
        "Effects of being Formed",
        "Other charge reactions",
        "Weapon table",
        "Characteristic summary",
    }
