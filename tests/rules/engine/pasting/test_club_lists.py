"""Lists for the built-in games, as club players type them."""

from functools import cache
from pathlib import Path

import units
from tests.rules.engine.games import data_of
from tests.rules.engine.pasting.war import read, units_of, unread_of
from units.formats.game_files import find_game_files
from units.formats.games import read_game


@cache
def built_in(slug):
    return data_of(read_game(find_game_files(Path(units.__file__).parent / "packs" / slug)))


def platoons_of(report):
    return {
        force.option.entry.name: [node.option.entry.name for node in force.children]
        for force in report.tree.root.forces
    }


def test_a_bolt_action_list_with_headings_ranks_and_abbreviations():
    text = """US Army, late war - 1000pts

    1st Platoon
    2nd Lt (Reg) + 1 man
    Rifle squad (Reg), 9 men, SMG, BAR
    Rifle squad (Vet) x8: NCO with SMG
    Medic

    Tank platoon
    Sherman 75mm (Reg), command vehicle
    M5 Stuart reg

    What do you think? Should I drop the medic?"""

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert units_of(report) == [
        ("Platoon Commander", {"Regular": 1, "Extra Man": 1}),
        ("US Army Rifle Squad", {"Regular": 1, "Rifleman": 9, "SMG": 1, "BAR": 1}),
        ("US Army Rifle Squad", {"Veteran": 1, "Rifleman": 8, "SMG": 1}),
        ("Medic", {"Regular": 1}),
        ("M4A1/A2/A3/A4 Sherman 75mm", {"Regular": 1, "Command Vehicle": 1}),
        ("M5/M5A1 Stuart", {"Regular": 1}),
    ]
    assert (report.verdict, reading.roster.limits) == ("legal", {"pts": 1000})


def test_units_with_no_headings_are_sorted_into_platoons():
    text = """Germans
    Lieutenant, regular
    2x Heer Grenadier Squad: 8 men, 2 SMGs, LMG
    Lieutenant, inexperienced
    MMG
    Medium mortar w/ spotter"""

    _reading, report = read(text, data=built_in("bolt-action-3"))

    assert platoons_of(report) == {
        "Rifle Platoon": ["Platoon Commander", "Heer Grenadier Squad", "Heer Grenadier Squad"],
        "Heavy Weapons Platoon": [
            "Platoon Commander",
            "Medium Machine Gun Team",
            "Medium Mortar Team",
        ],
    }


def test_a_period_in_the_title_chooses_between_like_names():
    for period in ("Mid", "Late"):
        _reading, report = read(f"USA {period} war\nRangers, 8 men", data=built_in("bolt-action-3"))

        assert units_of(report)[0][0] == f"Ranger Squad ({period} War)"


def test_options_tell_the_nation_where_the_text_names_none():
    text = "Infantry squad (Reg) 9 men, SMG, BAR\nInfantry squad (Reg) 9 men, BAR\nM8 Greyhound"

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert (report.tree.root.forces[0].faction.name, unread_of(reading)) == ("United States", [])


def test_a_flames_of_war_list_counts_tanks_and_leaves_out_the_support_heading():
    text = """Germans, 100 points
    Panzer IV Tank Company
    Panzer IV HQ - 2x Panzer IV
    Panzer IV Platoon - 4x Panzer IV
    3x Panzer IV
    10.5cm battery, 4 guns"""

    reading, report = read(text, data=built_in("flames-of-war-4"))

    assert platoons_of(report) == {
        "Panzer IV Tank Company": ["Panzer IV HQ", "Panzer IV Platoon", "Panzer IV Platoon"],
        "Support": ["10.5cm Battery"],
    }
    sizes = [next(iter(inside)) for _name, inside in units_of(report)[1:]]
    assert sizes == ["4 Panzer IV", "3 Panzer IV", "4 howitzers"]
    assert (report.verdict, unread_of(reading)) == ("legal", [])
