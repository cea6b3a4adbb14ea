import pytest

from armybuilder.builder.play import casualties
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.model.roster import ensure_ids
from tests.rosters import pick
from tests.rules.engine.games import judge, pack

GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}]
forces: [{name: Band}]
rules: [{key: knot, name: Knot, text: They stand back to back.}]
"""
FACTION = """
units:
  - name: Mob
    stats: {Move: 5}
    changes: {set: {Move: 4}, when: {has: model, at_least: 10}}
    rules: {use: knot, when: [{has: model, at_least: 3}, {has: model, at_most: 5}]}
    models: [{name: Boss}, {name: Lad}]
    options: [{name: Wall, requires: {has: model, at_least: 10, message: It takes ten.}}]
"""
WALL = [("Wall", "It takes ten.")]


def stages(*lads):
    mobs = [pick("Mob", "Boss", pick("Lad", count=count)) for count in lads]
    tree = judge(pack(FACTION, GAME), *mobs).tree
    units = build_tree(tree.game, ensure_ids(tree.roster)).root.forces[0].children
    return [
        [
            (
                s.models,
                s.card.profiles[0].stats[0].value,
                [r.name for r in s.card.rules],
                s.ruled_out,
            )
            for s in found
        ]
        for found in casualties.find_stages(units).values()
    ]


def test_a_unit_has_a_stage_at_each_size_where_its_stats_rules_or_choices_change():
    assert stages(11, 8, 1) == [
        [(9, "5", [], WALL), (5, "5", ["Knot"], WALL), (2, "5", [], WALL)],
        [(5, "5", ["Knot"], []), (2, "5", [], [])],
        [],
    ]


def test_a_model_that_has_fallen_takes_its_equipment_with_it():
    gun = "{name: Gun, stats: {Range: 24}, changes: {set: {pts: 1}, when: {has: gun, in: parent}}}"
    game = pack(f"units: {{name: Mob, models: [{{name: Boss}}, {{name: Lad, options: {gun}}}]}}")
    tree = judge(game, pick("Mob", "Boss", pick("Lad", "Gun", count=2))).tree
    units = build_tree(tree.game, ensure_ids(tree.roster)).root.forces[0].children

    (found,) = casualties.find_stages(units).values()

    assert [(stage.models, stage.card.profiles) for stage in found] == [(1, [])]


@pytest.mark.parametrize(("most", "found"), [(60, 3), (59, 0)])
def test_a_list_that_is_too_large_to_try_at_every_size_has_no_stages(monkeypatch, most, found):
    monkeypatch.setattr(casualties, "MAX_WORK", most)
    assert len(stages(11)[0]) == found
