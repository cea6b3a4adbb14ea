"""Lists for the built-in games, as club players type them."""

from functools import cache
from pathlib import Path

import pytest

import units
from rules.errors import Refusal
from tests.rules.engine.games import data_of
from tests.rules.engine.pasting.war import read, units_of, unread_of
from units.formats.game_files import find_game_files
from units.formats.games import read_game

PUMA = "Sd.Kfz 234/2 Puma Heavy Armoured Car"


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


@pytest.mark.parametrize(
    ("line", "name", "inside"),
    [
        ("Platoon Commander (Vet)", "Platoon Commander", {"Veteran": 1}),
        ("Veteran Platoon Commander w/ SMG", "Platoon Commander", {"Veteran": 1, "SMG": 1}),
        ("Vet Pak 40", "75mm Pak 40", {"Veteran": 1}),
        ("Vet Nebelwerfer", "150mm Nebelwerfer 41", {"Veteran": 1}),
        ("81mm mortar (Vet) + spotter", "Medium Mortar Team", {"Veteran": 1, "Spotter": 1}),
        ("Grenadier Squad: NCO + 7 men", "Heer Grenadier Squad", {"Rifleman": 8}),
        ("Grenadier Squad: NCO with SMG, 7 riflemen", "Heer Grenadier Squad", {"Rifleman": 8}),
        ("Grenadier Squad, 7 men (NCO w/ SMG)", "Heer Grenadier Squad", {"Rifleman": 7, "SMG": 1}),
        ("Grenadier Squad, 7 men each, MG 42 gun", "Heer Grenadier Squad", {"LMG": 1}),
        ("Grenadier Squad (9) - 90", "Heer Grenadier Squad", {"Rifleman": 9}),
        ("Grenadier Squad (9) 90 pts, 2 SMGs each", "Heer Grenadier Squad", {"SMG": 2}),
        ("Grenadier Squad\n NCO\n 6 Infantry with Rifle", "Heer Grenadier Squad", {"Rifleman": 7}),
        ("Grenadier Squad (9)", "Heer Grenadier Squad", {"Rifleman": 9}),
        ("Grenadier Squad (Reg) 8 men LMG", "Heer Grenadier Squad", {"Rifleman": 8, "LMG": 1}),
        (
            "Heer Grenadier Squad regular 8 men 2 SMG 1 LMG 3 fausts",
            "Heer Grenadier Squad",
            {"Rifleman": 8, "SMG": 2, "LMG": 1, "Panzerfaust": 3},
        ),
        ("Puma veteran command vehicle", PUMA, {"Veteran": 1, "Command Vehicle": 1}),
        ("Grenadier Squad, ten men, two SMGs", "Heer Grenadier Squad", {"Rifleman": 10, "SMG": 2}),
        ("Infantry: Grenadier Squad, 7 men", "Heer Grenadier Squad", {"Rifleman": 7}),
        ("Medic (Armies of Germany page 23) Veteran", "Medic", {"Veteran": 1}),
        ('Grenadier Squad,Regular,"9 men, LMG",105', "Heer Grenadier Squad", {"Rifleman": 9}),
        ('"Medic","Veteran","","30"', "Medic", {"Veteran": 1}),
        ("Sniper (V)", "Sniper Team", {"Veteran": 1}),
        ("Officer (I)", "Platoon Commander", {"Inexperienced": 1}),
        ("Medic (1)", "Medic", {"Extra Man": None}),
        ("Platoon Commander\n- 1 Officer with Pistol", "Platoon Commander", {"Extra Man": None}),
    ],
)
def test_a_rating_calibre_or_size_is_read_wherever_it_is_typed(line, name, inside):
    reading, report = read(f"Germany\nRifle Platoon\n{line}", data=built_in("bolt-action-3"))

    [(found_name, found)] = units_of(report)
    assert (found_name, {key: found.get(key) for key in inside}) == (name, inside)
    assert unread_of(reading) == []


def test_a_unit_that_lacks_its_price_in_a_priced_list_is_still_counted():
    text = """US Army
    Platoon Commander [30]
    Rifle Squad, 8 men [80]
    Rifle Squad, 8 men [80]
    Rifle Squad, 10 men
    Medic
    Medic"""

    _reading, report = read(text, data=built_in("bolt-action-3"))

    names = [name for name, _inside in units_of(report)]
    assert names == ["Platoon Commander", *["US Army Rifle Squad"] * 3, "Medic", "Medic"]


def test_flames_of_war_platoons_are_read_under_labels_and_with_sizes_in_brackets():
    text = """US tanks
    HQ: 2x Sherman (75mm)
    1st Platoon: 5x Sherman (75mm)
    2nd Platoon: 3x Sherman (76mm)
    Sherman platoon (4)"""

    reading, report = read(text, data=built_in("flames-of-war-4"))

    assert units_of(report) == [
        ("Sherman HQ", {}),
        ("Sherman Platoon", {"5 Shermans": 1}),
        ("Sherman 76mm Platoon", {"3 Shermans (76mm)": 1}),
        ("Sherman Platoon", {"4 Shermans": 1}),
    ]
    assert unread_of(reading) == []
    assert [item.name for item in reading.lines[2].items] == ["Sherman Platoon", "5 Shermans"]


def test_an_epic_detachment_may_be_typed_on_one_line():
    text = "eldar\ndet 1: hq, farseer, 3 guardian squads, titan\ndet 2: hq + 2 fire prisms"

    reading, report = read(text, data=built_in("epic-40k"))

    assert {force: set(names) for force, names in platoons_of(report).items()} == {
        "Infantry Detachment": {"Eldar HQ", "Farseer", "Guardian Squad"},
        "Armoured Detachment": {"Eldar HQ", "Fire Prism"},
    }
    assert unread_of(reading) == [(2, "titan")]


@pytest.mark.parametrize("line", ["Infantry Detachment: HQ", "Eldar HQ"], ids=["named", "implied"])
def test_more_forces_than_any_army_has_are_refused(line):
    with pytest.raises(Refusal, match="at most 200 forces"):
        read("Eldar\n" + f"{line}\n" * 201, data=built_in("epic-40k"))


@pytest.mark.parametrize("line", ["Points: 61   Order dice: 9", "It comes to 61", "Total = 61"])
def test_the_total_is_told_from_other_figures(line):
    text = f"US Rifles 100 points\nRifle Company HQ - 2 pts\nRifle Platoon\n4 Shermans\n{line}"

    reading, report = read(text, data=built_in("flames-of-war-4"))

    names = [name for name, _inside in units_of(report)]
    assert names == ["Rifle HQ", "Rifle Platoon", "Sherman Platoon"]
    assert (reading.stated_costs, reading.roster.limits) == ({"pts": 61}, {"pts": 100})


def test_a_word_after_a_numbered_heading_tells_the_kind_of_force():
    _reading, report = read("Eldar\nDetachment 2 - Armour\n- HQ", data=built_in("epic-40k"))

    assert platoons_of(report) == {"Armoured Detachment": ["Eldar HQ"]}


@pytest.mark.parametrize(
    "marks", ["a) b) c)", "A. B. C.", "(a) (b) (c)", "i. ii. iii.", "(1) (2) (3)", "[1] [2] [3]"]
)
def test_the_marks_that_number_lines_are_neither_names_nor_counts(marks):
    a, b, c = marks.split()
    text = f"""British Army
1. Rifle Platoon
   {a} Platoon Commander
   {b} PIAT team
   {c} Medic
2. Armoured Platoon
   {a} Cromwell"""

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert platoons_of(report) == {
        "Rifle Platoon": ["Platoon Commander", "PIAT Team", "Medic"],
        "Armoured Platoon": ["Cromwell"],
    }
    assert unread_of(reading) == []


def test_a_numbered_force_is_not_an_option_of_the_unit_above_it():
    text = "Britain\n1. Rifle Platoon\n   Medic\n2. Armoured Platoon\n   Cromwell"

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert platoons_of(report) == {"Rifle Platoon": ["Medic"], "Armoured Platoon": ["Cromwell"]}
    assert unread_of(reading) == []


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("2x Sniper Team", 2),
        ("Panzerschreck team x2", 2),
        ("two sniper teams", 2),
        ("2x Sniper Team (Reg) - 104 pts", 2),
        ("3x MMG", 3),
        ("4 Pak 40", 4),
    ],
)
def test_a_count_that_equals_the_crew_is_still_of_teams(line, count):
    _reading, report = read(f"Germany\nRifle Platoon\n{line}", data=built_in("bolt-action-3"))

    assert len(units_of(report)) == count


@pytest.mark.parametrize(
    "line",
    [
        "Mystery Hussars regular 10 men 2 SMG 1 LMG",
        "Grenadier Squad regular 10 men 2 SMG 1 laser cannon",
        "Grenadier Squad, 8 men; Grenadier Squad, 8 men",
    ],
)
def test_a_line_of_choices_that_is_not_read_whole_is_never_passed_over(line):
    text = f"Germany\nRifle Platoon\nPlatoon Commander\n\n{line}"

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert [number for number, _text in unread_of(reading)] == [5]
    assert report.unmatched


@pytest.mark.parametrize(
    "line",
    [
        "Sniper team veteran is too dear for me",
        "Puma veteran crews win games around here most weeks honestly",
        "Should every squad have 10 men?",
        "One of my squads was 10 men last time",
    ],
)
def test_chat_that_starts_like_a_unit_chooses_nothing(line):
    text = f"Germany\nRifle Platoon\nPlatoon Commander\n\n{line}"

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert (len(units_of(report)), unread_of(reading)) == (1, [])


def test_flames_of_war_units_need_no_punctuation_and_a_card_may_follow_its_category():
    text = "US\nSherman Tank Company\nHQ 2 Shermans\nSherman Platoon x3 tanks\nCommand card: Lucky"

    reading, report = read(text, data=built_in("flames-of-war-4"))

    assert platoons_of(report) == {
        "M4 Sherman Tank Company": ["Sherman HQ", "Sherman Platoon", "Lucky"]
    }
    assert unread_of(reading) == []


def test_an_unknown_first_unit_that_is_in_the_printed_total_is_not_a_total_itself():
    text = "Dawn raid (80 points)\n\nLaird (50 points)\nScouts (30 points)"

    reading, _report = read(text, data=built_in("epic-40k"))

    assert (unread_of(reading), reading.stated_costs) == ([(3, "Laird")], {"pts": 80})


@pytest.mark.parametrize("name", ["Somua S35", "Panhard 178"])
def test_a_vehicle_that_is_called_by_one_of_its_versions_has_that_option(name):
    text = f"France\nArmoured Platoon\n{name}\n{name} veteran"

    reading, report = read(text, data=built_in("bolt-action-3"))

    versions = [[key for key in inside if key.startswith(name)] for _, inside in units_of(report)]
    assert ([len(each) for each in versions], unread_of(reading)) == ([1, 1], [])


def test_the_time_and_sender_of_a_chat_message_are_passed_over():
    text = "[12/03/2026, 19:42] Mike: Night patrol\n[12/03/2026, 19:43] Mike: Germany\nMedic"

    reading, report = read(text, data=built_in("bolt-action-3"))

    assert (reading.roster.name, len(units_of(report))) == ("Night patrol", 1)
