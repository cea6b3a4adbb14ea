"""Bolt Action: periods, nations, tows, extra slots, and options that depend on others."""

import pytest

from rules.engine.evaluation import evaluate
from rules.engine.house_rules import Line, try_lines
from rules.engine.model import GameData
from rules.models import Game
from tests.armybuilder.builder.tabs import Tab
from tests.games.test_bolt_action_3 import GAME, broken
from tests.rosters import army, force, pick
from units.formats.packs.shorthand import compile_catalogues
from units.formats.rosters.roster_json import read_roster
from units.services.releases import current_release_id, load_written_catalogues

pytestmark = pytest.mark.django_db

DE, SU, US, GB, JP = "Germany", "Soviet Union", "United States", "Britain", "Japan"
IT, FR = "Italy", "France"
SQUADS = {DE: "Heer Grenadier Squad", SU: "Guards Squad", US: "US Army Rifle Squad"}
SQUADS |= {GB: "Rifle Section", JP: "IJA Infantry Squad"}
SQUADS |= {IT: "Regio Esercito Squad", FR: "Infantry Section"}
OFFICER = "Platoon Commander"
RIFLES, RECCE, ENGINEERS = "Rifle Platoon", "Recce Infantry Platoon", "Engineer Platoon"
WEAPONS, ARTILLERY, ARMOUR = "Heavy Weapons Platoon", "Artillery Platoon", "Armoured Platoon"
LEADER = pick("Tiger I", "Command Vehicle")
MOUNT, TOW = ("rule_broken", "ba3.options"), ("cannot_carry", "ba3.transports")


def rifles(nation, *more):
    return force(RIFLES, nation, OFFICER, SQUADS[nation], SQUADS[nation], *more)


def men(count):
    return pick("Extra Man", count=count)


@pytest.fixture
def judge(check):
    """Return what is broken in a platoon that stands beside a legal Rifle Platoon."""

    def broken_in(nation, platoon, *units):
        roster = army(GAME, rifles(nation), force(platoon, nation, *units))
        return broken(check(roster, defaults="true"))

    return broken_in


@pytest.mark.parametrize(
    ("periods", "expected"),
    [
        ([], []),
        (["Any Period"], []),
        (["Mid War"], []),
        (["Early War"], [("not_available", "ba3.war-period")] * 2),
        (["Mid War", "Late War"], [("too_many", "ba3.war-period")]),
    ],
)
def test_an_army_keeps_to_the_one_period_that_it_names(check, periods, expected):
    assert broken(check(army(GAME, rifles(DE, *periods)), defaults="true")) == expected


def test_the_picker_follows_the_period_and_finds_club_names(client):
    tab = Tab.example(client, GAME, 5)
    armour = tab.army.roster.forces[-1].id

    def offers(search):
        return tab.text(f"add/{armour}/?q={search}").partition("Not available")

    assert "Late War" in tab.text("")
    assert "Panzer VI Tiger II" in offers("king tiger")[0]
    assert "Panzer IV Ausf. A" not in offers("panzer iv")[0]
    assert "Early war only." in offers("panzer iv")[2]


def test_the_fix_for_a_platoon_with_no_commander_is_to_promote_a_vehicle(client):
    tab = Tab.start(client)
    tab.edit("add_force", key="armoured-platoon", faction="germany")
    for tank in ("tiger-i", "hetzer"):
        tab.edit("add", part=tab.army.roster.forces[1].id, key=tank)

    text = tab.text("check/?fixes=1")

    assert "Armoured Platoon has 0 × Command Vehicle; it needs at least 1. Add 1." in text
    assert "Add Command Vehicle to Hetzer" in text


def test_two_nations_are_a_violation_that_house_rules_can_lift(check):
    allies = army(GAME, rifles(GB), rifles(JP), rifles(GB))
    written = load_written_catalogues(current_release_id(Game.objects.get(slug=GAME)))
    lifted = GameData.of(
        compile_catalogues(try_lines(written, [Line("lift", "Nation")]).catalogues)
    )

    [violation] = check(allies, defaults="true")["violations"]
    report = evaluate(lifted, read_roster(allies).match_to(lifted))

    assert "The army has 2 × Nation; the limit is 1." in violation["message"]
    assert "ba3.one-nation" not in {finding.rule for finding in report.violations}


@pytest.mark.parametrize(
    ("nation", "gun", "tow", "expected"),
    [
        (DE, ["Pak 38"], ["Truck"], []),
        (DE, ["PaK 40"], ["Truck"], [TOW]),
        (DE, ["88", "Spotter"], ["Sd.Kfz 7 half-track"], []),
        (DE, ["Nebelwerfer"], ["Kettenkrad"], []),
        (DE, ["105mm LG40/1 Recoilless Artillery"], ["Kettenkrad"], []),
        (DE, ["Medium Artillery"], ["Kettenkrad"], [TOW]),
        (DE, ["Pak 36"], ["Kübelwagen"], [TOW]),
        (DE, ["Light Artillery"], ["Mule Team"], []),
        (US, ["57mm Anti-tank Gun M1"], ["Jeep"], [TOW]),
        (US, ["57mm Anti-tank Gun M1", "Airborne"], ["Jeep"], []),
        (US, ["Pack Howitzer"], ["M29 Weasel"], []),
        (US, ["Pack Howitzer"], ["M29 Weasel", "Amphibious"], [("rule_broken", "ba3.transports")]),
        (JP, ["Battalion Gun", men(2)], ["Mule Team"], []),
        (FR, ["AA Automatic Cannon"], ["armoured-tractor"], [("rule_broken", "ba3.transports")]),
        (FR, ["AA Automatic Cannon"], ["armoured-tractor", "Somua MCG"], []),
        (FR, ["Howitzer", "Replace Light howitzer with Heavy howitzer"], ["Truck"], [TOW]),
    ],
)
def test_a_gun_needs_a_tow_for_its_kind_and_weight(judge, nation, gun, tow, expected):
    units = pick(*gun, assigned_to="tow"), pick(*tow, id="tow")

    assert judge(nation, ARTILLERY, OFFICER, *units) == expected


def test_a_tow_takes_one_gun(judge):
    guns = [pick("Pak 36", assigned_to="tow")] * 2

    found = judge(DE, ARTILLERY, OFFICER, *guns, pick("Horse-drawn Limber", id="tow"))

    assert found == [("over_capacity", "ba3.transports")]


@pytest.mark.parametrize(
    ("nation", "platoon", "legal", "one_more", "rule"),
    [
        (DE, ARTILLERY, [OFFICER, "Pak 36", "Kübelwagen"], "Kübelwagen", "artillery-platoon"),
        (DE, ARTILLERY, [OFFICER, "Pak 36", "Mule Team"], "Mule Team", "artillery-platoon"),
        (DE, ARTILLERY, [OFFICER, "Pak 36", "Mule Team", "Truck"], "Truck", "transports"),
        (DE, "Chaplain", ["Chaplain"], "Chaplain", "hq-choice"),
        (DE, ENGINEERS, [OFFICER, *["Sturmpioniere"] * 3, "Goliath"], "Pantherturm", None),
        (DE, ENGINEERS, [OFFICER, *["Sturmpioniere"] * 2, *["Goliath"] * 2], "Goliath", None),
        (DE, ARMOUR, ["Sd.Kfz 251/10", "Tiger"], "Sd.Kfz 251/10", "armoured-platoon"),
        (DE, ARMOUR, ["Sd.Kfz 223"] * 5, "Tiger", "armoured-platoon"),
        (GB, ARMOUR, [pick("Cromwell", "Command Vehicle"), *["Dingo"] * 3,
                      *["Motorcycle and Sidecar"] * 3], "Motorcycle and Sidecar", None),
    ],
)  # fmt: skip
def test_a_platoon_has_room_for_just_these(judge, nation, platoon, legal, one_more, rule):
    rule = rule or platoon.lower().replace(" ", "-")

    assert judge(nation, platoon, *legal) == []
    assert judge(nation, platoon, *legal, one_more) == [("too_many", f"ba3.{rule}")]


@pytest.mark.parametrize(
    ("nation", "legal", "one_more"),
    [
        (SU, ["Anti-tank Rifle Team"] * 2, "Anti-tank Rifle Team"),
        (SU, ["Anti-tank Rifle Team"], "Tank Hunters"),
        (JP, ["Suicide Anti-tank Team"] * 2, "Anti-tank Rifle Team"),
        (JP, ["Kempeitai Officer"], "Kempeitai Officer"),
        (JP, ["IJA Grenadier Squad"], "IJA Grenadier Squad"),
        (JP, [pick("Lone Sniper", "LMG")], "Sniper Team"),
        (US, ["Armoured Infantry Rifle Squad", *["Bazooka Team"] * 2], "Bazooka Team"),
        (US, ["Marine Squad", "USMC War Dog Team"], "USMC War Dog Team"),
        (US, [], "USMC War Dog Team"),
        (DE, [], "Sd.Kfz 251/7C Half-track (Engineers)"),
        (DE, [], "Mule Team"),
        (DE, ["Truck"], pick("Truck", "Recce")),
    ],
)
def test_a_rifle_platoon_has_room_for_just_these(check, nation, legal, one_more):
    def verdict_of(*units):
        return check(army(GAME, rifles(nation, *units)), defaults="true")["verdict"]

    assert (verdict_of(*legal), verdict_of(*legal, one_more)) == ("legal", "illegal")


@pytest.mark.parametrize(("nation", "unit"), [(DE, "5th Columnist Unit"), (JP, "War Dog Handlers")])
def test_some_squads_are_never_compulsory(judge, nation, unit):
    assert judge(nation, RIFLES, OFFICER, SQUADS[nation], unit) == [
        ("too_few", "ba3.rifle-platoon")
    ]
    assert judge(nation, RIFLES, OFFICER, SQUADS[nation], SQUADS[nation], unit) == []


@pytest.mark.parametrize(
    ("nation", "platoon", "others", "good", "bad"),
    [
        (DE, ARMOUR, [LEADER], ["Panther", "Veteran", "Panzer Ace"], ["Panther", "Panzer Ace"]),
        (DE, ARMOUR, [pick("Tiger", "Veteran", "Panzer Ace", "Command Vehicle")], ["Panther"],
         ["Panther", "Veteran", "Panzer Ace"]),
        (SU, ARMOUR, ["T-34"], ["T-70", "Command Vehicle (no radio)"], ["Tachanka"]),
        (US, ARMOUR, ["Sherman"], ["Sherman", "Command Vehicle", "Add pintle MMG (360)",
         "Upgrade to HMG"], ["Sherman", "Command Vehicle", "Upgrade to HMG"]),
        (GB, "Company Commander", [], ["Company Commander", "Veteran", "Commando", "SAS"],
         ["Company Commander", "Veteran", "SAS"]),
        (SU, "Company Commander", [], ["Company Commander", men(1), "The Victory Banner"],
         ["Company Commander", "The Victory Banner"]),
        (JP, "Company Commander", [],
         ["Company Commander", men(2), "Battle Flag", "Signaling Bugle"],
         ["Company Commander", men(1), "Battle Flag", "Signaling Bugle"]),
        (DE, "Company Commander", [], ["Company Commander", men(1), pick("SMG", count=2)],
         ["Company Commander", pick("SMG", count=2)]),
        (DE, RIFLES, [OFFICER, SQUADS[DE]], ["Spähtruppen Squad", "Infiltrators"],
         ["Spähtruppen Squad", pick("Rifleman", count=5), "Infiltrators"]),
        (DE, RIFLES, [pick(OFFICER, "Motorcycles"), "Kradschützen Squad"], ["Kradschützen Squad"],
         [SQUADS[DE]]),
        (DE, RIFLES, [OFFICER, SQUADS[DE]], ["Cossack Unit", "Horses"],
         [SQUADS[DE], pick("Panzerfaust", count=5)]),
        (DE, RECCE, [OFFICER, SQUADS[DE]], ["Truck", "Recce"], ["Kübelwagen", "Recce"]),
        (IT, RECCE, [pick(OFFICER, "Horses")], ["Cavalry Squad"], [SQUADS[IT]]),
        (FR, WEAPONS, [OFFICER, "MMG Team"], ["Light Mortar Team", "Medium Mortar", "Spotter"],
         ["Light Mortar Team", "Spotter"]),
    ],
)  # fmt: skip
def test_an_option_needs_what_its_entry_asks_for(judge, nation, platoon, others, good, bad):
    assert judge(nation, platoon, *others, pick(*good)) == []
    assert judge(nation, platoon, *others, pick(*bad)) != []


@pytest.mark.parametrize(
    ("nation", "platoon", "unit", "points"),
    [
        (FR, ENGINEERS, ["Infantry Section"], 55),
        (GB, ARTILLERY, ["25-pdr", "Veteran", "Airborne"], 68),
        (DE, RIFLES, [OFFICER, men(2), "Waffen-SS"], 56),
        (DE, RIFLES, [OFFICER, men(2), "Motorcycles"], 65),
    ],
)
def test_a_price_counts_every_man_and_whatever_is_compulsory(check, nation, platoon, unit, points):
    report = check(army(GAME, force(platoon, nation, pick(*unit))), defaults="true")

    assert report["costs"]["pts"] == points
