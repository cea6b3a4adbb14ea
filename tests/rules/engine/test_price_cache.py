"""A cached price is the price that a fresh trial would give."""

import random

import pytest

from rules.engine.advice.trials import Trials
from rules.engine.editing import menus, operations
from rules.engine.evaluation import memo
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.model.roster import ensure_ids
from tests import corpus
from tests.rules.engine.games import data_of, judge, pack

GAME = """
units:
  - name: Tank
    cost: 100
    changes:
      - {increment: {pts: 20}, when: {has: tank, in: roster, at_least: 3}}
      - {increment: {pts: 1}, when: {has: any, of: "limit::pts", in: roster, more_than: 500}}
  - name: Quartermaster
    changes: {decrement: {pts: 7}, scope: force, affects: entries.tank}
"""


def test_a_price_follows_whatever_in_the_list_it_depends_on():
    game = data_of(pack(GAME))

    def price(*picks, **fields):
        tree = judge(game, *picks, **fields).tree
        (band,) = tree.root.forces
        return Trials(tree).price(band, band.menu.find("tank"))["pts"]

    for _ in range(2):
        assert (price(), price("Tank"), price("Tank", "Tank")) == (100, 100, 120)
        assert (price(limits={"pts": 500}), price(limits={"pts": 501})) == (100, 101)
        assert price("Quartermaster") == 93


@pytest.mark.parametrize("name", corpus.sample(["tau-1000", "lots-oletters", "necron-june"], 1))
def test_real_prices_are_the_same_with_and_without_the_cache(name):
    record = next(record for record in corpus.rosters() if name in record["file"])
    game, roster = corpus.game_data(record["game"]), ensure_ids(corpus.open_roster(record))
    chance = random.Random(corpus.SEED)

    def prices(force):
        trials = Trials(force.tree)
        return {n.option.key: trials.price(force, n.option) for n in menus.units_on_offer(force)[0]}

    for _ in range(4):
        force = build_tree(game, roster).root.forces_inside(nested=True)[-1]
        cached = prices(force)
        memo.forget_results()
        assert cached == prices(force)
        roster, _ = operations.add_selection(game, roster, force.id, chance.choice(list(cached)))
