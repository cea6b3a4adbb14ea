"""Bolt Action: what each platoon holds, and who rides in what."""

import pytest

from tests.rosters import army, force, pick

pytestmark = pytest.mark.django_db

GAME = "bolt-action-3"


def squad(name="Heer Grenadier Squad", *options, rating="Regular", men=5, **fields):
    return pick(name, rating, pick("Rifleman", count=men), *options, **fields)


def team(name, crew, *options, rating="Regular", **fields):
    return pick(name, rating, pick("Crewman", count=crew), *options, **fields)


def regular(name, *options, **fields):
    return pick(name, "Regular", *options, **fields)


def broken(report):
    assert report["unmatched"] == report["unchecked"] == []
    return [(violation["code"], violation["rule"]) for violation in report["violations"]]


OFFICER = regular("Platoon Commander")
SQUAD = squad()
PIONEERS = squad("Pioneer Squad")
MMG = team("MMG Team", 3)
MORTAR = team("Medium Mortar Team", 3)
LIGHT_MORTAR = team("Light Mortar Team", 2)
ANTI_TANK = team("Panzerschreck Team", 2)
GUN = team("PaK 40", 4)
TANK = regular("Panzer IV")
COMMAND_TANK = regular("Panzer IV", "Command Vehicle")
TRUCK = regular("Truck")
RIDERS = squad("Kradschützen Squad")
COMPANY_COMMANDER = regular("Company Commander")
SMALLEST = {
    "Rifle Platoon": [OFFICER, SQUAD, SQUAD],
    "Heavy Weapons Platoon": [OFFICER, MMG, MORTAR],
    "Engineer Platoon": [OFFICER, PIONEERS, PIONEERS],
    "Artillery Platoon": [OFFICER, GUN],
    "Armoured Platoon": [COMMAND_TANK, TANK],
    "Recce Infantry Platoon": [OFFICER, SQUAD, TRUCK],
    "Company Commander": [COMPANY_COMMANDER],
}
RULES = {
    "Rifle Platoon": "ba3.rifle-platoon",
    "Heavy Weapons Platoon": "ba3.heavy-weapons-platoon",
    "Engineer Platoon": "ba3.engineer-platoon",
    "Artillery Platoon": "ba3.artillery-platoon",
    "Armoured Platoon": "ba3.armoured-platoon",
    "Recce Infantry Platoon": "ba3.recce-platoon",
    "Company Commander": "ba3.company-commander",
}


def smallest(name, *more):
    return force(name, "Germany", *SMALLEST[name], *more)


CORE = smallest("Rifle Platoon")


def beside_core(name, *units):
    return army(GAME, CORE, force(name, "Germany", *units))


def test_an_officer_and_two_squads_are_a_legal_army_with_three_order_dice(check):
    report = check(army(GAME, CORE))

    assert (report["verdict"], report["costs"]) == ("legal", {"pts": 130, "Order dice": 3})
    assert report["warnings"] == []


def test_a_rifle_platoon_needs_two_squads(check):
    report = check(army(GAME, force("Rifle Platoon", "Germany", OFFICER, SQUAD)))

    assert (report["verdict"], report["costs"]["pts"]) == ("illegal", 80)
    assert broken(report) == [("too_few", "ba3.rifle-platoon")]


def test_an_army_needs_a_rifle_platoon(check):
    report = check(army(GAME, smallest("Company Commander")))

    assert broken(report) == [("too_few", "ba3.rifle-platoon")]


def test_an_engineer_platoon_adds_its_points_and_order_dice(check):
    pioneers = squad("Pioneer Squad", rating="Veteran")
    with_flamethrower = squad("Pioneer Squad", "Flamethrower", rating="Veteran")

    report = check(beside_core("Engineer Platoon", OFFICER, pioneers, with_flamethrower))

    assert (report["verdict"], report["costs"]) == ("legal", {"pts": 330, "Order dice": 6})


@pytest.mark.parametrize(
    ("cores", "points", "expected"), [(1, 1050, [("too_many", "ba3.platoon-ratio")]), (2, 1180, [])]
)
def test_two_armoured_platoons_need_two_rifle_platoons(check, cores, points, expected):
    armour = smallest("Armoured Platoon")

    report = check(army(GAME, *[CORE] * cores, armour, armour, limits={"pts": 1250}))

    assert (report["costs"]["pts"], broken(report)) == (points, expected)


@pytest.mark.parametrize("name", ["Heavy Weapons", "Engineer", "Artillery", "Recce Infantry"])
def test_no_type_of_platoon_may_outnumber_the_rifle_platoons(check, name):
    platoon = smallest(f"{name} Platoon")

    assert broken(check(army(GAME, CORE, CORE, *[platoon] * 2))) == []
    assert broken(check(army(GAME, CORE, CORE, *[platoon] * 3))) == [
        ("too_many", "ba3.platoon-ratio")
    ]


def test_one_rifle_platoon_supports_one_of_every_other_type(check):
    assert broken(check(army(GAME, *map(smallest, SMALLEST)))) == []


def test_an_army_has_one_company_commander_however_many_platoons(check):
    command = smallest("Company Commander")

    report = check(army(GAME, CORE, CORE, command, command))

    assert broken(report) == [("too_many", "ba3.company-commander")]


@pytest.mark.parametrize(
    ("name", "units"),
    [
        ("Rifle Platoon", [SQUAD, SQUAD]),
        ("Heavy Weapons Platoon", [MMG, MMG]),
        ("Heavy Weapons Platoon", [OFFICER, MMG, ANTI_TANK]),
        ("Engineer Platoon", [PIONEERS, PIONEERS]),
        ("Engineer Platoon", [OFFICER, PIONEERS]),
        ("Artillery Platoon", [GUN]),
        ("Artillery Platoon", [OFFICER]),
        ("Armoured Platoon", [COMMAND_TANK]),
        ("Armoured Platoon", [TANK, TANK]),
        ("Recce Infantry Platoon", [SQUAD, TRUCK]),
        ("Recce Infantry Platoon", [OFFICER, TRUCK]),
        ("Company Commander", [TRUCK]),
    ],
)
def test_a_platoon_needs_all_its_compulsory_units(check, name, units):
    assert broken(check(beside_core(name, *units))) == [("too_few", RULES[name])]


@pytest.mark.parametrize(
    ("name", "unit", "room"),
    [
        ("Rifle Platoon", OFFICER, 0),
        ("Rifle Platoon", SQUAD, 2),
        ("Rifle Platoon", regular("Medic"), 1),
        ("Rifle Platoon", regular("Forward Observer"), 1),
        ("Rifle Platoon", team("Sniper Team", 2), 1),
        ("Rifle Platoon", ANTI_TANK, 1),
        ("Rifle Platoon", LIGHT_MORTAR, 2),
        ("Heavy Weapons Platoon", MMG, 4),
        ("Heavy Weapons Platoon", MORTAR, 4),
        ("Heavy Weapons Platoon", LIGHT_MORTAR, 4),
        ("Heavy Weapons Platoon", ANTI_TANK, 3),
        ("Engineer Platoon", PIONEERS, 2),
        ("Engineer Platoon", team("Flamethrower Team", 2), 3),
        ("Artillery Platoon", GUN, 3),
        ("Armoured Platoon", TANK, 3),
        ("Armoured Platoon", COMMAND_TANK, 0),
        ("Recce Infantry Platoon", RIDERS, 3),
        ("Recce Infantry Platoon", regular("Forward Observer"), 1),
        ("Recce Infantry Platoon", ANTI_TANK, 1),
        ("Company Commander", COMPANY_COMMANDER, 0),
        ("Company Commander", TRUCK, 1),
    ],
)
def test_a_platoon_has_room_for_only_so_many_more(check, name, unit, room):
    full = [*SMALLEST[name], *[unit] * room]

    assert broken(check(beside_core(name, *full))) == []
    assert broken(check(beside_core(name, *full, unit))) == [("too_many", RULES[name])]


@pytest.mark.parametrize(
    ("machine_guns", "mortars", "legal"),
    [(2, 0, True), (0, 2, True), (5, 3, True), (4, 4, True), (3, 5, True), (5, 4, False)],
)
def test_the_two_compulsory_heavy_weapons_may_be_any_mix(check, machine_guns, mortars, legal):
    teams = [MMG] * machine_guns + [MORTAR] * mortars

    report = check(beside_core("Heavy Weapons Platoon", OFFICER, *teams))

    assert broken(report) == ([] if legal else [("too_many", "ba3.heavy-weapons-platoon")])


@pytest.mark.parametrize(("taken", "expected"), [(1, []), (2, [("too_many", "ba3.rifle-platoon")])])
def test_a_soviet_rifle_platoon_may_have_one_commissar(check, taken, expected):
    rifles = squad("Rifle Squad", rating="Inexperienced")
    commissars = [pick("Commissar", "Inexperienced")] * taken
    platoon = force("Rifle Platoon", "Soviet Union", OFFICER, rifles, rifles, *commissars)

    assert broken(check(army(GAME, platoon))) == expected


@pytest.mark.parametrize(
    ("name", "unit"),
    [
        ("Rifle Platoon", MMG),
        ("Rifle Platoon", PIONEERS),
        ("Rifle Platoon", COMPANY_COMMANDER),
        ("Engineer Platoon", SQUAD),
        ("Armoured Platoon", TRUCK),
    ],
)
def test_a_platoon_refuses_a_unit_that_it_has_no_slot_for(check, name, unit):
    report = check(army(GAME, CORE, smallest(name, unit)))

    assert broken(report) == [("not_offered", RULES[name])]


@pytest.mark.parametrize(
    ("name", "room"),
    [
        ("Rifle Platoon", 3),
        ("Heavy Weapons Platoon", 3),
        ("Engineer Platoon", 3),
        ("Artillery Platoon", 2),
        ("Recce Infantry Platoon", 1),
    ],
)
def test_a_platoon_may_have_one_transport_for_each_other_unit(check, name, room):
    def with_trucks(trucks):
        return broken(check(army(GAME, CORE, smallest(name, *[TRUCK] * trucks))))

    assert with_trucks(room) == []
    assert with_trucks(room + 1) == [("too_many", "ba3.transports")]


@pytest.mark.parametrize(("men", "expected"), [(7, []), (8, [("over_capacity", "ba3.transports")])])
def test_every_man_takes_a_seat_whether_officer_crew_or_rifleman(check, men, expected):
    passengers = [
        regular("Platoon Commander", pick("Extra Man", count=2), assigned_to="truck"),
        team("Sniper Team", 2, assigned_to="truck"),
        squad("Heer Grenadier Squad", "LMG", men=men, assigned_to="truck"),
    ]

    report = check(beside_core("Rifle Platoon", *passengers, SQUAD, regular("Truck", id="truck")))

    assert broken(report) == expected


@pytest.mark.parametrize(
    ("passenger", "expected"),
    [
        (team("Pak 38", 3, assigned_to="truck"), []),
        (regular("Kübelwagen", assigned_to="truck"), [("cannot_carry", "ba3.transports")]),
    ],
)
def test_a_transport_takes_a_gun_but_not_a_vehicle(check, passenger, expected):
    platoon = smallest("Artillery Platoon", passenger, regular("Truck", id="truck"))

    assert broken(check(army(GAME, CORE, platoon))) == expected


@pytest.mark.parametrize(
    ("faction", "infantry", "transport", "seats"),
    [
        ("Germany", "Heer Grenadier Squad", "Kübelwagen", 3),
        ("Germany", "Heer Grenadier Squad", "Truck", 12),
        ("Germany", "Heer Grenadier Squad", "Sd.Kfz 251/1", 12),
        ("Soviet Union", "LMG Squad", "GAZ Jeep", 3),
        ("Soviet Union", "LMG Squad", "Truck", 12),
        ("United States", "Infantry Squad", "M3 Half-track", 12),
        ("Britain", "Infantry Squad", "Jeep", 3),
        ("Japan", "Infantry Squad", "Type 1 Ho-Ha Half-track", 13),
    ],
)
def test_a_recce_platoon_needs_a_seat_for_every_man(check, faction, infantry, transport, seats):
    rifles = force("Rifle Platoon", faction, OFFICER, *[squad(infantry, men=7)] * 2)
    transports = [regular(transport)] * (2 if seats == 3 else 1)

    def with_men(men):
        escort = min(2, men - 6)
        officer = regular("Platoon Commander", *["Extra Man"] * escort)
        units = officer, squad(infantry, men=men - 1 - escort), *transports
        return broken(check(army(GAME, rifles, force("Recce Infantry Platoon", faction, *units))))

    assert with_men(seats * len(transports)) == []
    assert with_men(seats * len(transports) + 1) == [("too_many", "ba3.recce-platoon")]


def test_a_recce_platoon_cannot_count_the_seats_of_another_platoon(check):
    on_foot = force("Recce Infantry Platoon", "Germany", OFFICER, SQUAD)

    report = check(army(GAME, smallest("Rifle Platoon", TRUCK), on_foot))

    assert broken(report) == [("too_many", "ba3.recce-platoon")]


@pytest.mark.parametrize(
    ("faction", "riders", "jeep", "expected"),
    [
        ("Germany", RIDERS, "Kübelwagen", []),
        ("Soviet Union", squad("Motorcycle Squad", "Motorcycles"), "GAZ Jeep", []),
        (
            "Soviet Union",
            squad("Motorcycle Squad"),
            "GAZ Jeep",
            [("too_many", "ba3.recce-platoon")],
        ),
    ],
)
def test_motorcyclists_need_no_seats_in_a_recce_platoon(check, faction, riders, jeep, expected):
    rifles = force("Rifle Platoon", faction, OFFICER, riders, riders)
    recce = force("Recce Infantry Platoon", faction, OFFICER, riders, regular(jeep))

    assert broken(check(army(GAME, rifles, recce))) == expected


@pytest.mark.parametrize(
    ("faction", "riders", "refused"),
    [
        ("Germany", RIDERS, True),
        ("Soviet Union", squad("Motorcycle Squad", "Motorcycles"), True),
        ("Soviet Union", squad("Motorcycle Squad"), False),
    ],
)
def test_mounted_men_may_be_listed_beside_a_transport_but_not_in_it(
    check, faction, riders, refused
):
    aboard = riders | {"id": "aboard", "assigned_to": "truck"}
    platoon = force("Rifle Platoon", faction, OFFICER, riders, aboard, regular("Truck", id="truck"))

    found = [(v["id"], v["rule"]) for v in check(army(GAME, platoon))["violations"]]

    assert found == ([("aboard", "ba3.motorcycles.no-transport")] if refused else [])


@pytest.mark.parametrize(
    ("faction", "infantry", "engineers", "tank"),
    [
        ("Soviet Union", "LMG Squad", "Assault Engineer Squad", "T-34/76"),
        ("United States", "Infantry Squad", "Engineer Squad", "Sherman"),
        ("Britain", "Infantry Squad", "Engineer Squad", "Cromwell"),
        ("Japan", "Infantry Squad", "Engineer Squad", "Chi-Ha"),
    ],
)
def test_every_nation_can_field_the_supporting_platoons(check, faction, infantry, engineers, tank):
    platoons = {
        "Company Commander": [COMPANY_COMMANDER],
        "Rifle Platoon": [OFFICER, *[squad(infantry, men=7)] * 2],
        "Heavy Weapons Platoon": [OFFICER, MMG, MORTAR],
        "Engineer Platoon": [OFFICER, *[squad(engineers, rating="Veteran")] * 2],
        "Artillery Platoon": [OFFICER, team("Light Howitzer", 3)],
        "Armoured Platoon": [regular(tank, "Command Vehicle"), regular(tank)],
    }

    report = check(army(GAME, *(force(name, faction, *units) for name, units in platoons.items())))

    assert (broken(report), report["costs"]["Order dice"]) == ([], 14)
