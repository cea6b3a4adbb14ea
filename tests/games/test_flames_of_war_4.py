"""Flames of War: Formations, Support, Warriors and the teams that are not fielded."""

import pytest

from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

US, GERMANY = "United States", "Germany"
SHERMAN_COMPANY, RIFLE_COMPANY = "M4 Sherman Tank Company", "Rifle Company"
PANZER_COMPANY, BEACH_COMPANY = "Panzer IV Tank Company", "Beach Defence Grenadier Company"
POOL, COTA, PATTON = "Lafayette Pool", "Norman Cota", "George S. Patton"
KNISPEL, DROPMANN, BADER = "Kurt Knispel", "Hermann Dropmann", "Wilhelm Bäder"

SHERMANS = pick("Sherman Platoon", "3 Shermans")
SHERMANS_76 = pick("Sherman 76mm Platoon", "3 Shermans (76mm)")
SHERMANS_105 = pick("Sherman 105mm Platoon", "2 Shermans (105mm)")
STUARTS = pick("M5 Stuart Platoon", "3 Stuarts")
RIFLES = pick("Rifle Platoon", "7 rifle teams")
US_MORTARS = pick("81mm Mortar Platoon", "2 mortars")
US_GUNS = pick("57mm Anti-tank Platoon", "2 anti-tank guns")
US_BATTERY = pick("105mm Battery", "2 howitzers")
PRIESTS = pick("M7 Priest Battery", "3 Priests")
PANZERS = pick("Panzer IV Platoon", "3 Panzer IV")
PANTHERS = pick("Panther Platoon", "3 Panthers")
TIGERS = pick("Tiger Platoon", "2 Tigers")
FLAK = pick("Sd Kfz 10/4 Platoon", "2 Sd Kfz 10/4")
GRENADIERS = pick("Grenadier Platoon", "5 Grenadier teams")
GERMAN_MORTARS = pick("8cm Mortar Platoon", "2 mortars")
GERMAN_GUNS = pick("7.5cm Tank-hunter Platoon", "2 anti-tank guns")
GERMAN_BATTERY = pick("10.5cm Battery", "2 howitzers")
SMALLEST = {
    SHERMAN_COMPANY: (US, "Sherman HQ", SHERMANS, SHERMANS),
    RIFLE_COMPANY: (US, "Rifle HQ", RIFLES, RIFLES),
    PANZER_COMPANY: (GERMANY, "Panzer IV HQ", PANZERS, PANZERS),
    BEACH_COMPANY: (GERMANY, "Grenadier HQ", GRENADIERS, GRENADIERS),
}
TOO_FEW, TOO_MANY = [("too_few", "fow4.formation")], [("too_many", "fow4.formation")]


def company(name, *extra):
    return force(name, *SMALLEST[name], *extra)


def support(*units, faction=US):
    return force("Support", faction, *units)


def plus(unit, *options):
    return pick(unit["entry"], *unit["selections"], *options)


@pytest.fixture
def judge(check):
    def judge(*forces, **fields):
        report = check(army("flames-of-war-4", *forces, **fields))
        assert report["unmatched"] == report["unchecked"] == []
        return report

    return judge


def broken(report):
    return [(violation["code"], violation["rule"]) for violation in report["violations"]]


def outcome(report):
    return report["costs"]["pts"], broken(report)


def last_unit(report):
    return report["forces"][-1]["selections"][-1]


def rules_of(unit):
    return {rule["key"] for rule in unit["rules"]}


def stats_of(unit):
    return {profile["name"]: profile["stats"] for profile in unit["profiles"]}


def test_a_sherman_company_needs_its_second_platoon(judge):
    assert outcome(judge(company(SHERMAN_COMPANY))) == (27, [])
    assert outcome(judge(force(SHERMAN_COMPANY, US, "Sherman HQ", SHERMANS))) == (17, TOO_FEW)


@pytest.mark.parametrize("name", SMALLEST)
def test_a_formation_needs_one_hq_and_two_platoons(judge, name):
    faction, hq, platoon, _ = SMALLEST[name]

    assert broken(judge(company(name))) == []
    assert broken(judge(force(name, faction, platoon, platoon))) == TOO_FEW
    assert broken(judge(force(name, faction, hq, platoon))) == TOO_FEW
    assert broken(judge(company(name, hq))) == TOO_MANY


@pytest.mark.parametrize(
    ("name", "unit", "boxes"),
    [
        (SHERMAN_COMPANY, SHERMANS, 1),
        (SHERMAN_COMPANY, SHERMANS_105, 1),
        (SHERMAN_COMPANY, "Armoured 81mm Mortar Platoon", 1),
        (RIFLE_COMPANY, RIFLES, 1),
        (RIFLE_COMPANY, US_MORTARS, 2),
        (RIFLE_COMPANY, US_GUNS, 2),
        (RIFLE_COMPANY, "M1917 Machine-gun Platoon", 1),
        (RIFLE_COMPANY, SHERMANS_105, 1),
        (PANZER_COMPANY, PANZERS, 2),
        (PANZER_COMPANY, FLAK, 1),
        (BEACH_COMPANY, GRENADIERS, 1),
        (BEACH_COMPANY, GERMAN_MORTARS, 2),
        (BEACH_COMPANY, "sMG34 Machine-gun Platoon", 1),
        (BEACH_COMPANY, GERMAN_GUNS, 1),
    ],
)
def test_each_optional_box_takes_one_unit(judge, name, unit, boxes):
    assert broken(judge(company(name, *[unit] * boxes))) == []
    assert broken(judge(company(name, *[unit] * (boxes + 1)))) == TOO_MANY


@pytest.mark.parametrize(
    ("name", "units", "expected"),
    [
        (SHERMAN_COMPANY, [SHERMANS_76, STUARTS], []),
        (SHERMAN_COMPANY, [SHERMANS_76, STUARTS, SHERMANS], []),
        (SHERMAN_COMPANY, [SHERMANS_76, SHERMANS_76], TOO_MANY),
        (SHERMAN_COMPANY, [SHERMANS, STUARTS, STUARTS], TOO_MANY),
        (PANZER_COMPANY, [PANZERS, PANTHERS], []),
        (PANZER_COMPANY, [PANZERS, PANZERS, PANZERS, TIGERS], []),
        (PANZER_COMPANY, [PANTHERS, TIGERS], TOO_MANY),
        (PANZER_COMPANY, [PANZERS, TIGERS, TIGERS], TOO_MANY),
        (
            PANZER_COMPANY,
            [PANZERS, PANZERS, FLAK, pick("Möbelwagen Platoon", "2 Möbelwagen")],
            TOO_MANY,
        ),
    ],
)
def test_a_box_with_a_choice_of_units_takes_only_one_of_them(judge, name, units, expected):
    assert broken(judge(force(name, *SMALLEST[name][:2], *units))) == expected


def test_a_unit_with_no_box_in_the_formation_is_illegal(judge):
    assert broken(judge(company(SHERMAN_COMPANY, RIFLES))) == [("not_offered", "fow4.formation")]


def test_a_unit_has_exactly_one_size(judge):
    unsized, twice = pick("Sherman Platoon"), plus(SHERMANS, "4 Shermans")

    assert broken(judge(company(SHERMAN_COMPANY, unsized))) == [("too_few", "fow4.unit-size")]
    assert broken(judge(company(SHERMAN_COMPANY, twice))) == [("too_many", "fow4.unit-size")]


@pytest.mark.parametrize(
    ("team", "most", "cost"), [("Extra bazooka", 1, 1), ("HMG", 1, 2), ("LMG", 2, 2)]
)
def test_a_rifle_platoon_adds_a_limited_number_of_teams(judge, team, most, cost):
    full = judge(company(RIFLE_COMPANY, plus(RIFLES, pick(team, count=most))))
    over = judge(company(RIFLE_COMPANY, plus(RIFLES, pick(team, count=most + 1))))

    assert outcome(full) == (20 + cost, [])
    assert stats_of(last_unit(full))["Rifle Platoon"]["Teams"] == str(8 + most)
    assert broken(over) == [("too_many", "fow4.unit-size")]


def test_a_force_may_not_exceed_its_limit(judge):
    def panzers(size):
        tigers = pick("Tiger Platoon", "4 Tigers", KNISPEL)
        return judge(
            force(PANZER_COMPANY, GERMANY, "Panzer IV HQ", pick("Panzer IV Platoon", size), tigers),
            support(GERMAN_BATTERY, "Panzer III OP", faction=GERMANY),
            limits={"pts": 100},
        )

    assert outcome(panzers("5 Panzer IV")) == (103, [("over_limit", None)])
    assert outcome(panzers("4 Panzer IV")) == (97, [])


def test_support_needs_a_formation(judge):
    assert broken(judge(support(US_BATTERY))) == [("rule_broken", "fow4.force")]
    assert broken(judge(company(RIFLE_COMPANY), support(US_BATTERY))) == []


@pytest.mark.parametrize(
    ("unit", "own", "other"),
    [
        *((unit, PANZER_COMPANY, BEACH_COMPANY) for unit in (PANZERS, PANTHERS, TIGERS)),
        *((unit, SHERMAN_COMPANY, RIFLE_COMPANY) for unit in (SHERMANS, SHERMANS_76, STUARTS)),
        (GRENADIERS, BEACH_COMPANY, PANZER_COMPANY),
        (RIFLES, RIFLE_COMPANY, SHERMAN_COMPANY),
    ],
)
def test_one_compulsory_unit_of_a_formation_that_the_force_lacks_is_support(
    judge, unit, own, other
):
    one, two = (support(*[unit] * n, faction=SMALLEST[own][0]) for n in (1, 2))

    assert broken(judge(company(other), one)) == []
    assert broken(judge(company(other), two)) == [("too_many", "fow4.formation-support")]
    assert broken(judge(company(own), one)) == [("not_available", "fow4.formation-support")]


@pytest.mark.parametrize("unit", ["Panzer IV HQ", FLAK])
def test_an_hq_or_an_optional_unit_is_not_formation_support(judge, unit):
    report = judge(company(BEACH_COMPANY), support(unit, faction=GERMANY))

    assert broken(report) == [("not_offered", "fow4.support")]


def test_a_force_may_have_one_lucky_card(judge):
    twice = judge(company(RIFLE_COMPANY, "Lucky"), support("Lucky"))

    assert outcome(judge(company(BEACH_COMPANY, "Lucky"))) == (9, [])
    assert broken(twice) == [("too_many", "fow4.lucky")]


def test_grenadiers_and_their_hq_buy_panzerfausts_for_two_points(judge):
    hq, platoon = pick("Grenadier HQ", "Panzerfaust"), plus(GRENADIERS, "Panzerfaust")

    report = judge(force(BEACH_COMPANY, GERMANY, hq, GRENADIERS, platoon))

    assert outcome(report) == (12, [])
    weapon = {"Range": '4"', "ROF": "1/1", "Anti-tank": "12", "Firepower": "5+"}
    assert stats_of(last_unit(report))["Panzerfaust"] == weapon


def test_a_force_fights_for_one_side(judge):
    report = judge(company(SHERMAN_COMPANY), company(PANZER_COMPANY))

    assert set(broken(report)) == {("rule_broken", "fow4.force")}


@pytest.mark.parametrize(
    "forces", [[support(US_BATTERY, PRIESTS)], [support(US_BATTERY), support(PRIESTS)]]
)
def test_a_force_has_one_box_for_a_battery(judge, forces):
    assert broken(judge(company(SHERMAN_COMPANY), *forces)) == [("too_many", "fow4.support")]


def test_an_observation_post_needs_a_battery(judge):
    alone = judge(company(SHERMAN_COMPANY), support("Sherman OP"))
    with_guns = judge(company(SHERMAN_COMPANY), support("Sherman OP", US_BATTERY))

    assert outcome(alone) == (30, [("not_available", "fow4.support")])
    assert outcome(with_guns) == (35, [])


def test_a_force_fields_one_observer(judge):
    report = judge(company(SHERMAN_COMPANY), support(US_BATTERY, "Sherman OP", "Sherman OP"))

    assert broken(report) == [("too_many", "fow4.one-observer")]


@pytest.mark.parametrize("team", ["Command team", "Staff team", "Observer team"])
def test_guns_and_heavy_weapons_field_no_command_staff_or_observer_team(judge, team):
    battery = judge(company(SHERMAN_COMPANY), support(plus(US_BATTERY, team)))
    mortars = judge(company(BEACH_COMPANY, plus(GERMAN_MORTARS, team)))

    assert outcome(battery) == (32, [("not_available", "fow4.no-command-teams")])
    assert outcome(mortars) == (10, [("not_available", "fow4.no-command-teams")])


@pytest.mark.parametrize(
    "units", [["Sherman HQ", "Recovery Vehicle"], [pick("Sherman HQ", "Recovery Vehicle")]]
)
def test_a_recovery_vehicle_is_refused_with_the_reason(judge, units):
    report = judge(force(SHERMAN_COMPANY, US, *units, SHERMANS, SHERMANS))

    assert outcome(report) == (27, [("not_available", "fow4.no-recovery")])
    assert "Cross test" in report["violations"][0]["message"]


@pytest.mark.parametrize(
    ("named", "expected"), [(0, []), (1, []), (2, [("too_many", "fow4.unit-leader")])]
)
def test_a_gun_unit_has_one_unit_leader_whether_named_or_not(judge, named, expected):
    report = judge(company(RIFLE_COMPANY, plus(US_GUNS, *["Unit Leader"] * named)))

    assert broken(report) == expected
    assert "fow4.unit-leader" in rules_of(last_unit(report))


def test_only_artillery_repeats_bombardments(judge):
    mortars, guns = (last_unit(judge(company(RIFLE_COMPANY, u))) for u in (US_MORTARS, US_GUNS))

    assert rules_of(mortars) - rules_of(guns) == {"fow4.repeat-bombardment"}


def test_carrier_patrols_fill_one_box_and_are_fielded_apart(judge):
    report = judge(
        company(SHERMAN_COMPANY), support(pick("Carrier Platoon", *["Carrier Patrol"] * 3))
    )

    patrols = last_unit(report)["selections"]
    assert broken(report) == []
    assert [(patrol["fielded_apart"], patrol["sample"]) for patrol in patrols] == [(True, True)] * 3
    assert [warning["code"] for warning in report["warnings"]] == ["sample_figure"]


@pytest.mark.parametrize(("patrols", "codes"), [(1, ["too_few"]), (2, []), (4, ["too_many"])])
def test_carrier_patrols_are_bought_as_a_group(judge, patrols, codes):
    platoon = pick("Carrier Platoon", pick("Carrier Patrol", count=patrols))

    report = judge(company(SHERMAN_COMPANY), support(platoon))

    assert broken(report) == [(code, "fow4.bought-together") for code in codes]


def shermans_with_pool(*extra):
    return force(SHERMAN_COMPANY, US, "Sherman HQ", SHERMANS, plus(SHERMANS, POOL), *extra)


def test_different_warriors_may_share_a_force(judge):
    assert outcome(judge(shermans_with_pool(PATTON))) == (35, [])
    assert outcome(judge(company(BEACH_COMPANY, DROPMANN, BADER))) == (16, [])


def test_a_warrior_is_unique_across_formations_and_support(judge):
    pools = judge(shermans_with_pool(), shermans_with_pool())
    pattons = judge(company(SHERMAN_COMPANY, PATTON), support(PATTON))

    assert outcome(pools) == (62, [("too_many", "fow4.warrior-unique")])
    assert broken(pattons) == [("too_many", "fow4.warrior-unique")]


@pytest.mark.parametrize(
    "forces",
    [
        [force(SHERMAN_COMPANY, US, pick("Sherman HQ", POOL), SHERMANS, SHERMANS)],
        [company(PANZER_COMPANY, plus(TIGERS, KNISPEL))],
        [company(RIFLE_COMPANY, COTA)],
        [company(RIFLE_COMPANY), support(PATTON)],
    ],
)
def test_a_warrior_is_legal_in_his_own_place(judge, forces):
    assert judge(*forces)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("name", "unit", "rule"),
    [
        (PANZER_COMPANY, plus(PANZERS, KNISPEL), "fow4.warrior-in-unit"),
        (PANZER_COMPANY, KNISPEL, "fow4.warrior-in-unit"),
        (SHERMAN_COMPANY, plus(STUARTS, POOL), "fow4.warrior-in-unit"),
        (SHERMAN_COMPANY, POOL, "fow4.warrior-in-unit"),
        (SHERMAN_COMPANY, plus(SHERMANS, PATTON), "fow4.higher-command"),
        (RIFLE_COMPANY, plus(RIFLES, COTA), "fow4.warrior-independent"),
        (BEACH_COMPANY, plus(GRENADIERS, DROPMANN), "fow4.warrior-independent"),
        (BEACH_COMPANY, plus(GERMAN_MORTARS, BADER), "fow4.warrior-independent"),
        (SHERMAN_COMPANY, COTA, "fow4.warrior-formation"),
        (PANZER_COMPANY, DROPMANN, "fow4.warrior-formation"),
        (PANZER_COMPANY, BADER, "fow4.warrior-formation"),
    ],
)
def test_a_misplaced_warrior_breaks_the_rule_for_his_role(judge, name, unit, rule):
    assert broken(judge(company(name, unit))) == [("not_available", rule)]


def test_a_warrior_in_a_unit_replaces_a_team_and_uses_its_tank(judge):
    plain, led = judge(shermans_with_pool())["forces"][0]["selections"][1:]

    assert stats_of(led)["Sherman Platoon"] == stats_of(plain)["Sherman Platoon"]
    assert {"fow4.warrior-in-unit", "fow4.switch-tank"} <= rules_of(led)
    assert rules_of(led).isdisjoint({"fow4.joint-assault", "fow4.stand-and-fight"})


def test_an_independent_warrior_may_join_assaults(judge):
    dropmann = last_unit(judge(company(BEACH_COMPANY, DROPMANN)))

    assert stats_of(dropmann)[DROPMANN]["Counterattack"] == "3+"
    assert {"fow4.joint-assault", "fow4.switch-infantry"} <= rules_of(dropmann)
    assert rules_of(dropmann).isdisjoint({"fow4.switch-tank", "fow4.higher-command"})


@pytest.mark.parametrize(("leader", "last_stand"), [([], "2+"), ([KNISPEL], "Always passes")])
def test_knispels_tigers_pass_every_last_stand(judge, leader, last_stand):
    tigers = last_unit(judge(company(PANZER_COMPANY, plus(TIGERS, *leader))))

    assert stats_of(tigers)["Tiger Platoon"]["Last Stand"] == last_stand


@pytest.mark.parametrize(
    ("faction", "unit", "teams", "prices"),
    [
        (US, "Sherman Platoon", "Shermans", {3: 10, 4: 14, 5: 18}),
        (US, "Sherman 76mm Platoon", "Shermans (76mm)", {3: 13, 4: 18, 5: 23}),
        (US, "Sherman 105mm Platoon", "Shermans (105mm)", {2: 7, 4: 14, 6: 21}),
        (US, "M5 Stuart Platoon", "Stuarts", {3: 6, 4: 8, 5: 10}),
        (US, "Rifle Platoon", "rifle teams", {7: 6, 10: 8}),
        (US, "81mm Mortar Platoon", "mortars", {2: 2, 4: 4, 6: 6}),
        (US, "57mm Anti-tank Platoon", "anti-tank guns", {2: 3, 3: 5}),
        (US, "105mm Battery", "howitzers", {2: 5, 4: 10}),
        (US, "M7 Priest Battery", "Priests", {3: 8, 6: 16}),
        (GERMANY, "Panzer IV Platoon", "Panzer IV", {3: 16, 4: 22, 5: 28}),
        (GERMANY, "Panther Platoon", "Panthers", {3: 33, 4: 44, 5: 55}),
        (GERMANY, "Tiger Platoon", "Tigers", {2: 24, 3: 36, 4: 48}),
        (GERMANY, "Sd Kfz 10/4 Platoon", "Sd Kfz 10/4", {2: 3, 4: 6}),
        (GERMANY, "Möbelwagen Platoon", "Möbelwagen", {2: 5, 3: 8, 4: 10}),
        (GERMANY, "Grenadier Platoon", "Grenadier teams", {5: 3, 7: 4}),
        (GERMANY, "8cm Mortar Platoon", "mortars", {2: 2, 4: 4, 6: 6}),
        (GERMANY, "7.5cm Tank-hunter Platoon", "anti-tank guns", {2: 5, 3: 8}),
        (GERMANY, "10.5cm Battery", "howitzers", {2: 7, 4: 14}),
    ],
)
def test_each_size_of_a_unit_costs_its_published_price(judge, faction, unit, teams, prices):
    report = judge(support(*(pick(unit, f"{size} {teams}") for size in prices), faction=faction))

    priced = report["forces"][0]["selections"]
    assert [each["costs"]["pts"] for each in priced] == list(prices.values())
    assert not any(each["sample"] for each in priced)
