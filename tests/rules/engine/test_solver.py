from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from benchmarks.completing import break_list
from rules.engine.advice import Solver, Wishes
from rules.engine.advice.solver.sizes import list_sizes
from rules.engine.editing import apply_edits
from rules.engine.evaluation import evaluate
from rules.engine.model import ensure_path_ids, walk_parts
from rules.engine.owned import count_models, count_needed_models, fielded_units_of
from tests.rosters import force, pick
from tests.rules.engine.games import (
    battlescribe,
    category,
    entry,
    filed_as,
    force_entry,
    limit,
    modifier,
    pack,
    roster_of,
    unit,
    when,
)

GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts, usual_limits: [500]}]
categories: [Chief, Group, Beast, Gun]
forces:
  - name: Band
    min: 1
    slots: [{use: chief, min: 1, max: 1}, {use: group, min: 1, max: 6}, {use: beast, max: 3}]
  - name: Battery
    slots: [{use: gun, min: 1, max: 2}]
"""
FACTION = """
units:
  - {name: Headman, category: chief, cost: 40}
  - {name: Warlord, category: chief, cost: 90}
  - name: Raiders
    category: group
    models: {name: Raider, min: 4, max: 10, cost: 8}
    options: [{name: Banner, max: 1, cost: 10}]
  - {name: Archers, category: group, models: {name: Archer, min: 5, max: 10, cost: 10}}
  - {name: Riders, category: group, models: {name: Rider, min: 3, max: 6, cost: 20}}
  - {name: Troll, category: beast, cost: 65}
  - {name: Wolves, category: beast, cost: 35}
  - {name: "Dragon [Legends]", category: beast, cost: 100}
  - {name: Catapult, category: gun, cost: 70}
"""
SKIRMISH = pack(FACTION, GAME)


def raiders(*more, men=4, **fields):
    return pick("Raiders", pick("Raider", count=men), *more, **fields)


def solver_for(*picks, source=SKIRMISH, pts=500, forces=None, **wishes):
    game, roster = roster_of(source, *picks, forces=forces, limits={"pts": pts} if pts else {})
    report = evaluate(game, ensure_path_ids(roster))
    return Solver(report, game.faction("reds"), Wishes(**wishes))


def names_in(result):
    return Counter(node.option.entry.name for node in result.report.tree.root.walk() if node.part)


def best_repair(*picks, **options):
    best = solver_for(*picks, **options).repair().results[0]
    assert best.report.verdict == "legal"
    return best


def test_a_legal_list_needs_no_repair():
    assert best_repair("Headman", raiders()).edits == []


def test_a_missing_chief_at_the_limit_is_paid_for_by_the_least_saving():
    best = best_repair(raiders(men=10), "Troll", pts=145)

    assert count_needed_models(best.report.tree) == {"headman": 1, "raiders": 5, "troll": 1}


def test_what_is_kept_is_not_what_pays():
    best = best_repair(raiders(men=10, id="mine"), "Troll", pts=145, keep=("mine",))

    assert count_needed_models(best.report.tree) == {"headman": 1, "raiders": 10}


def test_a_kept_unit_may_still_be_mended_inside():
    best = best_repair("Headman", raiders(men=12, id="mine"), keep=("mine",))

    assert count_needed_models(best.report.tree) == {"headman": 1, "raiders": 10}


def test_a_missing_force_comes_with_what_it_must_have():
    best = best_repair(forces=[force("Battery", "Reds", "Catapult")])

    assert set(names_in(best)) == {"Battery", "Catapult", "Band", "Headman", "Raiders", "Raider"}


def test_a_rule_in_words_is_met_by_adding_what_it_counts():
    alone = modifier("add", "error", "Not alone.", when("lessThan", 1, "crew", "roster"))
    source = battlescribe(unit("gun", alone, pts=50), unit("crew", pts=10))

    assert names_in(best_repair("gun", source=source)) == {"Band": 1, "Gun": 1, "Crew": 1}


def test_an_army_wide_option_is_met_by_adding_a_unit_that_can_take_it():
    general = entry("general", limit("min", 1, "roster"), limit("max", 1, id="most"))
    source = battlescribe(unit("lord", general, pts=50), unit("mob", pts=10))

    assert names_in(best_repair("mob", source=source)).keys() == {"Band", "Mob", "Lord", "General"}


def test_what_the_data_lacks_is_removed():
    assert "Wizard" not in repr(best_repair("Headman", raiders(), "Wizard").report.tree.roster)


def test_where_nothing_helps_the_obstacle_is_named():
    outcome = solver_for(pts=60).repair()

    assert outcome.results == []
    assert len(outcome.obstacles) == 1


def test_a_fill_gives_three_different_full_lists_around_the_players_choices():
    results = solver_for("Warlord", raiders("Banner", id="mine")).fill().results

    assert len({frozenset(count_needed_models(r.report.tree).items()) for r in results}) == 3
    for result in results:
        assert result.report.verdict == "legal"
        assert 485 <= result.report.costs["pts"] <= 500
        assert {"Warlord", "Banner"} <= names_in(result).keys()
        assert "Dragon [Legends]" not in names_in(result)
        assert "remove" not in {edit.action for edit in result.edits}


def sizes_in(result):
    return [count_models(each) for each in fielded_units_of(result.report.tree)]


@pytest.mark.parametrize("seed", range(3))
def test_a_share_of_the_points_is_met_with_large_units_and_not_many_small_ones(seed):
    core = filed_as("core", limit("min", 400, "force", field="pts", includeChildSelections=True))
    system = {
        "categoryEntries": [category("core")[1]],
        "forceEntries": [force_entry("band", core)[1]],
    }
    men = entry("man", limit("min", 5), type="model", pts=5)
    source = battlescribe(unit("levy", filed_as("core", primary=True), men), system=system)

    best = solver_for(source=source, pts=1000, seed=seed).repair().results[0]

    assert sizes_in(best) == [20] * 4


def test_a_squad_grows_to_its_full_size_though_its_men_are_no_round_number():
    models = "[{name: Boss, min: 1, max: 1, cost: 1}, {name: Man, min: 9, max: 19, cost: 1}]"
    mob = pick("Mob", "Boss", pick("Man", count=9))
    solver = solver_for(mob, source=pack(f"units: [{{name: Mob, models: {models}}}]"))
    start = solver.start

    (edits,) = list_sizes(solver.search, start, start.units[0], Decimal(1))

    assert sizes_in(solver.search.try_edits(start, edits)) == [20]


def test_a_named_character_is_added_once_though_the_data_sets_no_limit():
    game = GAME.replace("Beast, Gun", "{key: beast, name: Named Characters}, Gun")

    for result in solver_for(source=pack(FACTION, game), prefer=("Wolves",)).fill().results:
        assert names_in(result)["Wolves"] == 1


def test_a_list_with_no_limit_is_given_the_usual_one():
    assert solver_for(pts=None).fill(1).results[0].report.tree.roster.limits == {"pts": 500}


def test_what_is_avoided_is_never_added_and_what_is_preferred_is():
    results = solver_for(avoid=("beast", "Raiders"), prefer=("riders",)).fill().results

    assert len(results) > 1
    for names in map(names_in, results):
        assert names["Riders"] and not (names["Raiders"] or names["Troll"] or names["Wolves"])


def test_a_fill_from_a_collection_uses_all_of_it_and_no_more():
    owned = {"headman": 1, "archers": 8, "troll": 2}

    best = solver_for(collection=owned).fill().results[0]

    assert count_needed_models(best.report.tree) == owned


@pytest.mark.parametrize("seed", range(8))
def test_a_list_broken_at_random_is_repaired_by_the_edits_given(seed):
    legal = solver_for(seed=seed).fill(1).results[0].report
    broken, game = break_list(legal, Random(seed)), legal.tree.game

    results = Solver(broken, game.faction("reds"), Wishes()).repair().results

    assert results
    for result in results:
        roster = apply_edits(game, broken.tree.roster, result.edits)[0]
        assert (roster, evaluate(game, roster).verdict) == (result.report.tree.roster, "legal")
        assert len({part.id for part, _ in walk_parts(roster)}) == len(list(walk_parts(roster)))
