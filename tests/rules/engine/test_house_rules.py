from decimal import Decimal

import pytest
from msgspec.structs import replace

from rules.engine.evaluation.checks import evaluate
from rules.engine.house_rules import (
    Clause,
    Line,
    Matcher,
    Subjects,
    Term,
    apply_clauses,
    find_coverage,
    list_left_out,
    resolve_line,
)
from rules.engine.model.data import Rule
from rules.engine.model.game import GameData
from rules.errors import Refusal
from tests import corpus
from tests.rosters import army, force, pick
from tests.rules.engine.games import read_files
from units.formats.packs.shorthand import compile_catalogue, compile_catalogues
from units.formats.rosters.roster_json import read_roster

GAME = """
format: 1
game: Raid
cost_types: [{name: pts}, {name: Dice, per_unit: 1}]
default_rating: trained
categories: [Chief, Group, Mounted]
forces:
  - name: Band
    slots: [{use: chief, min: 1, max: 1}, {use: group, max: 2}]
  - {name: Ambush, hidden: true, slots: [chief, group]}
upgrades:
  - {name: Raw, kind: rating}
  - {name: Trained, kind: rating}
  - {name: Bow, cost: 2}
  - {name: Shields, cost: 1, per: raider}
  - {name: Ponies, cost: 9, changes: {add: {category: mounted}, scope: parent}}
"""
UNITS = """
units:
  - {name: Headman, category: chief, cost: 40, unique: true}
  - name: Archer
    category: group
    models: {key: bowman, name: Archer, min: 1, cost: 6}
  - name: Raiders
    category: group
    ratings: [raw, trained]
    models: {name: Raider, min: 4, max: 9, cost: {raw: 5, trained: 8}}
    options: [{use: bow, max: 2}, shields, ponies, {name: Crossbow, cost: 4}]
"""


def catalogues(units=UNITS):
    files = {"game.yaml": GAME}
    files |= {f"{name}.yaml": f"format: 1\nfaction: {name}\n{units}" for name in ("North", "South")}
    return read_files(files).catalogues


def line(action, what, amount=None, **fields):
    """A line about one name or a list of them."""
    terms = [Term(name) for name in ([what] if isinstance(what, str) else what)]
    fields["excluding"] = tuple(map(Term, fields.get("excluding", ())))
    kind = fields.pop("kind", "")
    built = Line(action, "", amount=None if amount is None else Decimal(amount), **fields)
    return replace(built.with_terms(terms), kind=kind)


def apply_lines(written, lines):
    clauses = [Clause(each, Rule(f"line-{n}", ""), "") for n, each in enumerate(lines, start=1)]
    return apply_clauses(written, clauses, compile_catalogue)


def game_under(written, *lines):
    applied = apply_lines(written, lines).catalogues
    return GameData.of(compile_catalogues(applied))


def judged(lines, *forces):
    """Its points, and each violation's code and rule."""
    game = game_under(catalogues(), *lines)
    report = evaluate(game, read_roster(army("raid", *forces)).match_to(game))
    assert (report.unmatched, report.unchecked) == ([], [])
    return report.costs["pts"], [(found.code, found.rule) for found in report.violations]


def raiders(*more, rating="Trained"):
    return pick("Raiders", rating, pick("Raider", count=4), *more)


def band(*picks, faction="North"):
    return force("Band", faction, "Headman", *picks)


@pytest.mark.parametrize(
    ("rule", "points"),
    [
        (line("price", "Headman", 25), 25 + 32 + 2 + 4),
        (line("price", "bow", 7), 40 + 32 + 7 + 4),
        (line("price", "Raider", 10), 40 + 40 + 2 + 4),
        (line("price", "Raider", 10, where="Trained"), 40 + 40 + 2 + 4),
        (line("price", "Raider", 10, where="Raw"), 78),
        (line("price", "Bow", 7, where="North"), 83),
        (line("price", "Bow", 7, where="South"), 78),
        (line("price", "Bow", 7, where="Raiders"), 83),
        (line("price", "Shields", 3), 40 + 32 + 2 + 12),
        (line("adjust_price", "Bow", -1), 77),
        (line("adjust_price", "Raider", 1), 82),
        (line("adjust_price", "Shields", 1), 82),
    ],
)
def test_a_price_changes_only_where_the_line_says(rule, points):
    assert judged([rule], band(raiders("Bow", "Shields"))) == (points, [])


def test_a_unit_and_its_model_of_the_same_name_are_priced_and_counted_once():
    lines = [line("price", "Archer", 10), line("cap", "Archer", 1)]
    assert judged(lines, band(pick("Archer", "bowman"))) == (50, [])


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        (line("ban", "Raiders"), "not_available"),
        (line("ban", "Crossbow"), "not_available"),
        (line("ban", "Group"), "not_available"),
        (line("ban", "Mounted"), "too_many"),
        (line("ban_matching", "bows"), "not_available"),
    ],
)
def test_a_ban_is_broken_by_what_it_names_and_by_nothing_else(rule, code):
    assert judged([rule], band(raiders("Crossbow", "Ponies")))[1] == [(code, "line-1")]
    assert judged([rule], band())[1] == []


FIRE = """
profiles: [{key: hull, name: Hull flamethrower, type: Weapon, stats: {Range: 6}}]
units:
  - {name: Sappers, category: group, options: [{name: Flamethrower}, {name: Flame-thrower pack}]}
  - {name: Crocodile, profiles: hull}
  - {name: Wasp, profiles: [{name: Flame thrower, type: Weapon, stats: {Range: 4}}]}
  - {name: Car Mortar, category: group}
"""


@pytest.mark.parametrize(
    ("bans", "found"),
    [
        (
            [line("ban", "Flamethrower")],
            [(["Flamethrower"], ["Flame-thrower pack", "Crocodile", "Wasp"])],
        ),
        (
            [line("ban_matching", "flamethrowers"), line("ban", "Wasp")],
            [(["Flame-thrower pack", "Flamethrower"], ["Crocodile"]), (["Wasp"], [])],
        ),
        ([line("ban", "Group")], [(["Car Mortar", "Sappers"], [])]),
        ([line("ban", "South")], [(None, [])]),
        (
            [line("cap", ["Flamethrower", "Wasp"], 1), line("ban", "Crocodile")],
            [(["Flamethrower", "Wasp"], ["Flame-thrower pack"]), (["Crocodile"], [])],
        ),
    ],
)
def test_a_ban_tells_what_it_covers_and_what_else_has_it_as_a_name_or_stat_line(bans, found):
    subjects = Subjects(catalogues(FIRE))

    lines = [resolve_line(subjects, ban) for ban in bans]

    covered = [Matcher(subjects).find_matches(each).get("north") for each in lines]

    left_out = list_left_out([find_coverage(subjects, each) for each in lines])
    assert list(zip(covered, left_out, strict=True)) == found


def test_a_short_part_of_a_name_is_not_found_across_two_words():
    assert Subjects(catalogues(FIRE)).find_containing("armor") is None


def test_a_faction_or_a_force_can_be_banned():
    assert judged([line("ban", "South")], band())[1] == []
    assert judged([line("ban", "South")], band(faction="South"))[1] == [("rule_broken", "line-1")]
    assert judged([line("ban", "Band")], band())[1] == [("too_many", "line-1")]


@pytest.mark.parametrize(
    ("what", "found", "code"),
    [
        ("Dice", 3, "cost_too_high"),
        ("Raiders", 2, "too_many"),
        ("Bow", 3, "too_many"),
        ("Group", 2, "too_many"),
        ("Mounted", 2, "too_many"),
        ("Ambush", 2, "too_many"),
    ],
)
def test_a_cap_counts_across_the_army_even_in_forces_that_the_game_hides(what, found, code):
    forces = (
        force("Ambush", "North", raiders("Bow", "Ponies"), "Headman"),
        force("Ambush", "South", raiders(pick("Bow", count=2), "Ponies")),
    )
    assert judged([line("cap", what, found)], *forces)[1] == []
    assert judged([line("cap", what, found - 1)], *forces)[1] == [(code, "line-1")]


@pytest.mark.parametrize(
    ("lines", "forces"),
    [
        ([line("lift", "Bow")], [band(raiders(pick("Bow", count=3)))]),
        ([line("lift", "Group")], [band(raiders(), raiders(), raiders())]),
        ([line("lift", "Headman")], [band(), band()]),
        ([line("lift_minimum", "Chief")], [force("Band", "North", raiders())]),
    ],
)
def test_a_lifted_limit_is_no_longer_broken(lines, forces):
    assert len(judged([], *forces)[1]) == 1
    assert judged(lines, *forces)[1] == []


@pytest.mark.parametrize("where", ["Group", "Raiders"])
def test_an_added_unit_fills_its_slot_and_other_lines_can_name_it(where):
    lines = [line("cap", "Dogs", 1), line("add_unit", "Dogs", 15, where=where)]
    assert judged(lines, band("Dogs")) == (55, [])
    assert judged(lines, band("Dogs", "Dogs")) == (70, [("too_many", "line-1")])
    assert judged(lines, band("Dogs", raiders(), raiders()))[1] == [("too_many", "")]


@pytest.mark.parametrize("where", ["Group", "Raiders"])
def test_an_added_upgrade_may_be_taken_once(where):
    lines = [line("add_upgrade", "Horn", 3, where=where)]
    assert judged(lines, band(raiders("Horn"))) == (75, [])
    assert judged(lines, band(raiders(pick("Horn", count=2))))[1] == [("too_many", "line-1")]


def test_a_line_follows_a_renamed_entry_and_lapses_with_a_removed_one():
    lines = [
        resolve_line(Subjects(catalogues()), line("ban", name)) for name in ("crossbow", "Headman")
    ]
    later = UNITS.replace("name: Crossbow", "key: crossbow, name: Arbalest")
    later = later.replace("name: Headman", "name: Laird")
    assert apply_lines(catalogues(later), lines).reach == [["Arbalest"], []]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (line("ban", "Raidres"), "Did you mean “Raiders”"),
        (line("cap", "Bow"), "Give an amount"),
        (line("cap", "Bow", "1.5"), "whole number"),
        (line("price", "Bow", -1), "0 or more"),
        (line("price", "Bow", 1, cost_type="gold"), "no “gold”"),
        (line("add_unit", "Dogs", 1), "unit or category"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused_with_the_reason(rule, said):
    with pytest.raises(Refusal, match=said):
        resolve_line(Subjects(catalogues()), rule)


@pytest.mark.parametrize(
    "record", corpus.sample(corpus.rosters("exact"), 3), ids=lambda r: r["file"]
)
def test_in_a_real_game_a_cap_on_points_and_a_ban_add_only_their_own_violations(record):
    base = corpus.game_data(record["game"])
    roster = corpus.open_roster(record)
    before = evaluate(base, roster)
    key, total = max(before.costs.items(), key=lambda cost: cost[1])
    unit = before.tree.root.forces_inside(nested=True)[-1].children[-1]
    written = corpus.source_game(record["game"]).catalogues

    lines = (
        line("cap", key, total),
        line("cap", key, total - 1),
        line("ban", unit.option.entry.name),
    )
    after = evaluate(game_under(written, *lines), roster)

    broken = {"line-2", "line-3"} if total else {"line-3"}  # No cap is below 0.
    assert {found.rule for found in after.violations} - {""} == broken
    assert after.costs == before.costs
