"""Defaults and conditions as New Recruit's authors write them for units of separate models."""

from rules.engine.editing import add_force, add_selection
from rules.engine.evaluation import evaluate
from rules.engine.model import Roster
from tests.rules.engine.games import (
    battlescribe,
    data_of,
    entry,
    group,
    limit,
    modifier,
    unit,
    when,
)


def add_mob(*parts):
    """Return the report on a list with one new unit of three models, which have these parts."""
    model = entry("grunt", limit("min", 3), *parts, type="model")
    game = data_of(battlescribe(unit("mob", model)))
    roster, force_id = add_force(game, Roster(), "reds", "band")
    return evaluate(game, add_selection(game, roster, force_id, "mob")[0])


def gear_of(report):
    models = report.tree.node(None).forces[0].children[0].children
    return [[(node.option.key, node.amount) for node in model.children] for model in models]


def test_several_default_amounts_on_an_upgrade_are_one_for_each_model():
    report = add_mob(entry("horn", limit("max", 1, "mob"), defaultAmount="0,1"))

    assert (gear_of(report), report.verdict) == ([[], [("horn", 1)], []], "legal")


def test_a_minimum_over_the_unit_is_spread_over_its_models():
    report = add_mob(entry("gun", limit("min", 2, "mob"), limit("max", 1)))

    assert (gear_of(report), report.verdict) == ([[("gun", 1)], [("gun", 1)], []], "legal")


def test_a_parent_is_an_instance_of_the_force_that_it_is_in():
    shown = modifier("set", "hidden", "false", when("instanceOf", 1, "band"))
    report = add_mob(group("kit", shown, entry("axe", limit("min", 1)), hidden=True))

    assert gear_of(report) == [[("axe", 1)]] * 3
