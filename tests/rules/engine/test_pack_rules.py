"""The rules that event packs have: joint caps, minimums, stats, shares and set-up choices."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from rules.engine.advice import FixFinder
from rules.engine.editing import Edit, apply_edits, start_roster
from rules.engine.evaluation import evaluate
from rules.engine.house_rules import Matcher, Subjects, resolve_line
from rules.engine.model import Roster, WriteIn
from rules.errors import Refusal
from tests.rosters import army, force, pick
from tests.rules.engine.games import read_files
from tests.rules.engine.test_house_rules import game_under, line
from units.formats.rosters.roster_json import read_roster

GAME = """
format: 1
game: Front
cost_types: [{name: pts}, {name: Dice, per_unit: 1}]
default_rating: trained
categories: [Season, Squad, Tank, Team]
forces:
  - name: Platoon
    min: 1
    slots: [{use: season, max: 1}, squad, team, tank]
  - {name: Troop, slots: [tank]}
units:
  - {name: Summer, type: upgrade, category: season}
  - {name: Winter, type: upgrade, category: season}
  - {name: 3. Thaw (mud), type: upgrade, category: season}
upgrades:
  - {name: Trained, kind: rating}
  - {name: Elite, kind: rating}
  - {name: Torch, cost: 20}
"""
NORTH = """
units:
  - name: Squad
    key: north-squad
    category: squad
    ratings: [trained, elite]
    models: {name: Man, min: 4, max: 9, cost: {trained: 10, elite: 13}}
    options: [torch]
  - {name: Torch Team, category: team, cost: 30, options: [torch]}
  - {name: Heavy, category: tank, cost: 200, stats: {Armour: 10+}}
  - name: Medium
    category: tank
    cost: 100
    stats: {Armour: 9+}
    profiles: [{key: gun, name: Gun, type: Weapon, stats: {Pen: "+5"}}]
    options: [{name: Plates, cost: 25, sets: {Armour: 10+}}]
  - name: Hulk
    category: tank
    cost: 150
    stats: {Armour: 11+}
    options: [{name: Stripped, sets: {Armour: 8+}}]
"""
SOUTH = """
units:
  - {name: Guards, category: squad, models: {name: Guard, min: 2, cost: 5, stats: {Armour: 10}}}
  - {name: Duellists, category: team, models: {name: Duellist, min: 2, categories: [team]}}
  - {name: Medium, key: south-medium, category: tank, cost: 90, stats: {Armour: D6}}
"""
WRITTEN = read_files(
    {
        "game.yaml": GAME,
        "north.yaml": f"format: 1\nfaction: North\n{NORTH}",
        "south.yaml": f"format: 1\nfaction: South\n{SOUTH}",
    }
).catalogues
SUBJECTS = Subjects(WRITTEN)
GUARDS = pick("Guards", pick("Guard", count=2))


def squad(*more, rating="Trained", men=4):
    return pick("Squad", rating, pick("Man", count=men), *more)


def north(*picks):
    return force("Platoon", "North", *picks)


def south(*picks):
    return force("Platoon", "South", *picks)


def troop(*picks):
    return force("Troop", "North", *picks)


def game_with(*lines):
    return game_under(WRITTEN, *(resolve_line(SUBJECTS, each) for each in lines))


def check(lines, *forces, limit=None):
    game = game_with(*lines)
    roster = read_roster(army("front", *forces)).match_to(game)
    report = evaluate(game, replace(roster, limits={"pts": Decimal(limit)} if limit else {}))
    assert (report.unmatched, report.unchecked) == ([], [])
    return report


def faults(rule, *forces, limit=None):
    violations = check([rule], *forces, limit=limit).violations
    assert {found.rule for found in violations} <= {"line-1"}
    return [(found.code, found.found, found.allowed) for found in violations]


@pytest.mark.parametrize("what", [["Torch", "Torch Team"], ["Torch", "Team"], "torches"])
def test_one_cap_counts_several_things_together_and_a_team_with_its_weapon_once(what):
    picks = north(squad("Torch"), squad("Torch"), pick("Torch Team", "Torch"), "Torch Team")
    assert faults(line("cap", what, 4), picks) == []
    assert faults(line("cap", what, 3), picks) == [("too_many", 4, 3)]


def test_a_unit_whose_models_repeat_its_category_counts_once():
    pair = pick("Duellists", pick("Duellist", count=2))
    assert faults(line("cap", "Team", 1), south(pair)) == []
    assert faults(line("cap", "Team", 1), south(pair, pair)) == [("too_many", 2, 1)]
    assert faults(line("require", "Team", 2), south(pair)) == [("too_few", 1, 2)]


@pytest.mark.parametrize(
    ("what", "found", "code"),
    [
        ("Troop", 1, "too_few"),
        (["Troop", "Platoon"], 2, "too_few"),
        ("Tank", 2, "too_few"),
        (["Heavy", "Torch"], 2, "too_few"),
        ("Armour 9+", 2, "too_few"),
        ("Dice", 3, "cost_too_low"),
    ],
)
def test_a_minimum_counts_across_the_army(what, found, code):
    forces = north(squad("Torch"), "Medium"), troop("Heavy")
    assert faults(line("require", what, found), *forces) == []
    assert faults(line("require", what, found + 1), *forces) == [(code, found, found + 1)]


@pytest.mark.parametrize("what", ["Troop", "Tank", "Torch Team", "Armour 10+"])
def test_a_missing_minimum_has_a_fix(what):
    game = game_with(line("require", what, 1))
    report = evaluate(game, start_roster(game, Roster(), "north"))
    (violation,) = report.violations

    fix, *_ = FixFinder(report).find_fixes(violation)

    fixed, _ = apply_edits(game, report.tree.roster, [move.edit for move in fix.moves])
    assert evaluate(game, fixed).verdict == "legal"


@pytest.mark.parametrize(
    ("what", "taken", "is_counted"),
    [
        ("armour 10+", north("Heavy"), True),
        ("Armour 10+", north("Medium"), False),
        ("Armour 10+", north(pick("Medium", "Plates")), True),
        ("Armour 10+", north("Hulk"), True),
        ("Armour 10+", north(pick("Hulk", "Stripped")), False),
        ("Armour 10+", south(GUARDS), True),
        ("Armour > 10", north("Heavy"), False),
        ("Armour>=11", north("Hulk"), True),
        ("Armour 9 or less", north("Medium"), True),
        ("Armour 9+ or less", south("Medium"), False),
        ("Armour 10", north("Hulk"), False),
        ("Pen +5 or more", north("Medium"), True),
    ],
)
def test_a_stat_counts_each_unit_once_as_it_is_equipped(what, taken, is_counted):
    assert faults(line("cap", what, 0), taken) == [("too_many", 1, 0)] * is_counted
    assert len(faults(line("ban", what), taken)) == is_counted


def test_a_unit_that_a_stat_always_bans_is_not_offered():
    assert faults(line("ban", "Armour 10+"), north("Heavy")) == [("not_available", 0, 0)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (line("cap_each", [], 3), []),
        (line("cap_each", [], 2), [3, 3]),
        (line("cap_each", "Tank", 2), [3]),
        (line("cap_each", [], 2, excluding=["Squad"]), [3]),
        (line("cap_each", [], 2, where="South"), []),
    ],
)
def test_no_unit_may_be_taken_more_than_twice(rule, expected):
    forces = north(squad(), squad(), squad(), "Medium", "Heavy"), troop("Medium", "Medium")
    assert faults(rule, *forces) == [("too_many", found, 2) for found in expected]


@pytest.mark.parametrize(
    ("rule", "limit", "expected"),
    [
        (line("cap_share", "Tank", 30), 1000, []),
        (line("cap_share", "Tank", 29), 1000, [("cost_too_high", 300, 290)]),
        (line("cap_share", "Tank", 50), None, [("cost_too_high", 300, 200)]),
        (line("cap_share", "Troop", 19), 1000, [("cost_too_high", 200, 190)]),
        (line("cap_share", ["Squad", "Torch"], 5), 1000, [("cost_too_high", 100, 50)]),
        (line("require_share", "Squad", 10), 1000, []),
        (line("require_share", "Squad", 25), 1000, [("cost_too_low", 100, 250)]),
        (line("cap", "pts", 299, where="Tank"), None, [("cost_too_high", 300, 299)]),
    ],
)
def test_a_share_is_of_the_limit_or_else_of_the_total(rule, limit, expected):
    forces = north(squad("Torch", men=8), "Medium"), troop("Heavy")
    assert faults(rule, *forces, limit=limit) == expected


@pytest.mark.parametrize(
    ("rule", "is_broken"),
    [
        (line("ban", "Torch", where="North"), True),
        (line("ban", "Torch", where="South"), False),
        (line("ban", "Torch", where="Elite"), True),
        (line("ban", "Torch", where="Team"), False),
        (line("ban", "Torch", excluding=["Squad"]), False),
        (line("ban", "Torch", excluding=["North"]), False),
        (line("ban", "Tank", where="Platoon"), False),
        (line("ban", "Tank", where="Troop"), True),
        (line("ban", "Armour 10+", excluding=["Heavy"]), False),
        (line("ban", "Troop", where="South"), False),
        (line("ban", "Troop", where="North"), True),
        (line("cap", "Squad", 1, where="Elite"), False),
        (line("cap", "Squad", 1, excluding=["Elite"]), False),
        (line("cap", "Squad", 1, where="North"), True),
        (line("cap", "Dice", 2, where="North"), True),
        (line("cap", "Dice", 2, where="South"), False),
        (line("cap", "Dice", 2, excluding=["North"]), False),
        (line("require", "Team", 1, where="North"), True),
        (line("require", "Team", 1, where="South"), False),
    ],
)
def test_a_limit_or_ban_holds_only_where_the_line_says(rule, is_broken):
    forces = north(squad("Torch", rating="Elite"), squad()), troop("Heavy")
    assert len(faults(rule, *forces)) == is_broken


def test_a_fixed_choice_starts_each_list_and_bars_its_rivals():
    rule = line("fix", "Winter")
    game = game_with(rule)
    started = start_roster(game, Roster(), "north")

    assert [each.entry for each in started.forces[0].selections] == ["winter"]
    assert faults(rule, north("Winter"), north()) == []
    assert faults(rule, north()) == [("too_few", 0, 1)]
    assert {code for code, *_ in faults(rule, north("Summer"))} == {"too_few", "not_available"}


def test_a_fixed_choice_is_found_without_its_number_and_brackets():
    assert resolve_line(SUBJECTS, line("fix", "thaw")).what == "3. Thaw (mud)"


def test_a_part_of_a_long_name_suggests_that_name():
    with pytest.raises(Refusal, match=r"Did you mean “3\. Thaw"):
        resolve_line(SUBJECTS, line("ban", "Thaw"))


def test_a_fixed_choice_may_be_one_of_several():
    rule = line("fix", ["Winter", "Summer"])
    assert faults(rule, north("Summer")) == []
    assert faults(rule, north()) == [("too_few", 0, 1)]


def test_a_write_in_is_illegal_where_they_are_banned():
    game = game_with(line("ban_write_ins", []))
    roster = start_roster(game, Roster(), "north")
    typed = Edit("add_write_in", roster.forces[0].id, write_in=WriteIn("Dragon"))

    report = evaluate(game, apply_edits(game, roster, [typed])[0])

    assert evaluate(game, roster).verdict == "legal"
    assert [(found.code, found.rule) for found in report.violations] == [("too_many", "line-1")]


WHOLE = line("unit_price", "Squad", 100)
ELITE = line("unit_price", "Squad", 130, where="Elite")


@pytest.mark.parametrize(
    ("lines", "taken", "points"),
    [
        ([WHOLE], north(squad()), 100),
        ([WHOLE], north(squad("Torch", men=5)), 130),
        ([WHOLE], north(squad(rating="Elite")), 112),
        ([ELITE], north(squad()), 40),
        ([ELITE, WHOLE], north(squad(), squad(rating="Elite")), 230),
        ([WHOLE, line("unit_price", "Squad", 70)], north(squad()), 70),
        ([WHOLE, line("price", "Man", 1)], north(squad(men=5)), 101),
        ([line("unit_price", "Medium", 50)], south("Medium"), 50),
        ([line("unit_price", "Medium", 50, where="North")], south("Medium"), 90),
        ([line("unit_price", "Torch", 5)], north(squad("Torch")), 45),
        ([line("price", "Squad", 100)], north(squad()), 140),
    ],
)
def test_a_whole_unit_costs_its_price_as_it_is_added_and_extras_cost_more(lines, taken, points):
    assert check(lines, taken).costs["pts"] == points


@pytest.mark.parametrize(
    ("rule", "in_north", "in_south"),
    [
        (line("cap", ["Torch", "Torch Team"], 2), ["Torch", "Torch Team"], []),
        (line("ban", "Armour 10+"), ["Heavy", "Hulk", "Medium (Plates)"], ["Guards"]),
        (line("ban", "Tank", excluding=["Heavy", "South"]), ["Hulk", "Medium"], None),
        (line("ban", "Tank", where="South"), None, ["Medium"]),
        (line("ban", "Squad", where="Elite"), ["Squad"], []),
        (line("require", "Troop", 1), ["Troop"], ["Troop"]),
        (line("add_upgrade", "Horn", 1, where="Squad"), ["Squad"], ["Guards"]),
        (line("add_unit", "Dogs", 1, where="Squad"), ["Platoon"], ["Platoon"]),
        (line("add_unit", "Dogs", 1, where="Squad", where_kind="entry"), ["Squad"], []),
        (line("cap", "Dice", 9), None, None),
    ],
)
def test_a_line_tells_what_it_matches_in_each_faction(rule, in_north, in_south):
    matches = Matcher(SUBJECTS).find_matches(resolve_line(SUBJECTS, rule))
    assert (matches.get("north"), matches.get("south")) == (in_north, in_south)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (line("cap", ["Torch", "Tonk"], 1), "no “Tonk”"),
        (line("cap", ["Dice", "Torch"], 1), "A cost cannot be counted with anything else"),
        (line("cap", ["Troop", "Torch"], 1), "only be counted together with other forces"),
        (line("cap", "Speed 10+", 1), "Its stats include: Armour, Pen"),
        (line("ban", "Armour 20+"), "No unit has Armour 20 or more"),
        (line("require", "Tank", 0), "more than 0"),
        (line("cap_share", "Tank", 101), "100 or less"),
        (line("fix", "Heavy"), "not a set-up choice"),
        (line("lift", "Tank", where="North"), "takes no “where”"),
        (line("price", "Torch", 1, excluding=["Squad"]), "Only a limit or a ban"),
        (line("ban", "North", where="Tank"), "banned whole"),
        (line("ban_write_ins", "Tank"), "takes no name"),
        (line("unit_price", ["Heavy", "Torch"], 1), "“Torch” is not a unit"),
        (line("ban", ["Tank"] * 41), "at most 40 names"),
    ],
)
def test_a_pack_rule_that_makes_no_sense_is_refused_with_the_reason(rule, said):
    with pytest.raises(Refusal, match=said):
        resolve_line(SUBJECTS, rule)
