import pytest

from rules.engine.advice.fixes import FixFinder
from rules.engine.advice.trials import identity_of
from rules.engine.editing.dispatch import apply_edits
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import ensure_ids
from tests import corpus
from tests.rosters import pick
from tests.rules.engine.bands import raiders, report_on
from tests.rules.engine.games import pack, roster_of


def said(fixes):
    return [
        (
            *((m.verb, m.amount, m.subject.option.entry.name) for m in fix.moves),
            fix.costs.get("pts"),
        )
        for fix in fixes
    ]


def fixes_of(*picks, **fields):
    report = report_on(*picks, **fields)
    (violation,) = report.violations
    return said(FixFinder(report).find_fixes(violation))


def test_an_empty_slot_is_offered_its_units_cheapest_first():
    assert fixes_of() == [(("add", 1, "Headman"), 40), (("add", 1, "Warlord"), 90)]


def test_a_fix_that_would_break_another_rule_is_not_offered():
    assert fixes_of(limits={"pts": 89}) == [(("add", 1, "Headman"), 40)]


def test_only_the_excess_is_removed():
    assert fixes_of("Headman", raiders(men=11)) == [(("remove", 2, "Raider"), -16)]


def test_an_excess_that_no_one_unit_covers_takes_several():
    four = [raiders()] * 4
    assert fixes_of("Headman", *four) == [(*[("remove", 1, "Raiders")] * 2, -64)]


def test_an_overspend_is_offered_the_smallest_savings_that_are_enough():
    unit = raiders("Banner", pick("Bow", count=2), men=5)
    assert fixes_of("Headman", unit, limits={"pts": 91})[:3] == [
        (("remove", 2, "Bow"), -4),
        (("remove", 1, "Raider"), -8),
        (("remove", 1, "Banner"), -10),
    ]


def test_a_rating_that_is_not_available_is_replaced_rather_than_removed():
    assert fixes_of("Headman", raiders(rating="Elite")) == [
        (("choose", 1, "Raw"), -12),
        (("choose", 1, "Trained"), None),
    ]


def test_what_fits_is_within_the_limit_and_legal_dearest_first():
    report = report_on("Headman", raiders(pick("Bow", count=2)), limits={"pts": 86})
    assert said(FixFinder(report).find_additions("pts")) == [
        (("add", 1, "Banner"), 10),
        (("add", 1, "Raider"), 8),
    ]


@pytest.mark.parametrize("name", ["tyranids-test", "salamanders-test", "ghd-tyranids-125"])
def test_each_fix_of_a_real_roster_removes_its_violation_and_adds_no_other(name):
    record = next(record for record in corpus.rosters("exact") if name in record["file"])
    game, roster = corpus.game_data(record["game"]), ensure_ids(corpus.open_roster(record))
    report = evaluate(game, roster)
    fixer, before = FixFinder(report), {identity_of(finding) for finding in report.violations}
    tried = [(v, fix) for v in report.violations for fix in fixer.find_fixes(v)]

    assert tried
    for violation, fix in tried:
        mended, _ = apply_edits(game, roster, [move.edit for move in fix.moves])
        after = {identity_of(finding) for finding in evaluate(game, mended).violations}
        assert after <= before - {identity_of(violation)}


def test_what_only_a_setup_choice_opens_up_is_suggested_last():
    game, roster = roster_of(
        pack("""
        units:
          - {name: Allies allowed, type: upgrade}
          - {name: Ally, cost: 30, requires: {has: allies-allowed, in: force}}
          - {name: Raiders, cost: 20}
        """),
        "Allies allowed",
    )
    found = FixFinder(evaluate(game, ensure_ids(roster))).find_additions("pts")
    assert said(found) == [(("add", 1, "Raiders"), 20), (("add", 1, "Ally"), 30)]


def test_an_overspend_that_no_one_removal_covers_takes_the_last_units():
    found = fixes_of("Headman", raiders(), raiders(), limits={"pts": 45})
    assert found == [(*[("remove", 1, "Raiders")] * 2, -64)]


def fixes_in(units, *picks):
    game, roster = roster_of(pack(units), *picks)
    report = evaluate(game, ensure_ids(roster))
    (violation,) = report.violations
    return said(FixFinder(report).find_fixes(violation))


def test_a_bound_that_a_setup_choice_moves_is_offered_that_choice():
    units = """
    units:
      - name: Size
        type: upgrade
        options: {name: Sizes, min: 1, max: 1, choose: [{name: Small}, {name: Large}]}
      - {name: Gun, cost: 5, max: 1, changes: {set: {max: 2}, when: {has: large, in: force}}}
    """
    found = fixes_in(units, pick("Size", "Small"), "Gun", "Gun")
    assert found[:2] == [(("choose", 1, "Large"), None), (("remove", 1, "Gun"), -5)]


def test_a_weapon_that_its_model_must_have_goes_by_swapping_the_model_back():
    units = """
    units:
      name: Squad
      options:
        name: Men
        min: 4
        max: 4
        choose:
          - {name: Man, type: model, cost: 10}
          - name: Gunner
            type: model
            max: 2
            cost: 15
            options: {name: Gun, min: 1, limits: {max: 1, in: unit}}
    """
    squad = pick("Squad", pick("Man", count=2), pick("Gunner", "Gun"), pick("Gunner", "Gun"))
    assert fixes_in(units, squad) == [(("remove", 1, "Gunner"), -5)]
