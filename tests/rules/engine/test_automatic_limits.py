"""Amounts that follow automatic limits, come in blocks, or start on a modified default."""

from collections import Counter
from decimal import Decimal

import pytest

from rules.engine.advice import Trials
from rules.engine.editing import Edit, add_defaults, apply_edits, forces_on_offer, menu_of
from rules.engine.evaluation import build_tree, evaluate
from rules.engine.model import Roster, ensure_ids, walk_parts
from tests.rules.engine.games import (
    battlescribe,
    data_of,
    each,
    entry,
    force_entry,
    group,
    limit,
    modifier,
    roster_of,
    unit,
    when,
)

RIDER = entry("rider", limit("min", 1), type="model", pts=10)


def one_per(child, *kinds, automatic=True):
    """Limits of these kinds that start at 0, and rise by 1 for each `child`."""
    limits = [limit(kind, 0, automatic=automatic) for kind in kinds]
    return [*limits, *(modifier("increment", kind, 1, each(child)) for kind in kinds)]


class Troop:
    """A list with one unit, which holds `parts`."""

    def __init__(self, *parts):
        self.game, roster = roster_of(battlescribe(unit("troop", *parts)))
        roster = ensure_ids(roster)
        add = Edit("add", roster.forces[0].id, "troop")
        self.roster, self.id = apply_edits(self.game, roster, [add])

    def edit(self, action, key, amount=1, **fields):
        edit = Edit(action, self.id, key, amount=Decimal(amount), **fields)
        self.roster, _added = apply_edits(self.game, self.roster, [edit])
        return self.amounts

    @property
    def amounts(self):
        return amounts_in(self.roster)

    @property
    def report(self):
        return evaluate(self.game, self.roster)


def amounts_in(roster):
    amounts = Counter()
    for part, depth in walk_parts(roster):
        if depth > 2:
            amounts[part.entry] += part.count
    return dict(amounts)


@pytest.mark.parametrize("kinds", [("min",), ("min", "max")])
@pytest.mark.parametrize("inside", [(), (entry("pennant"),)], ids=["stacked", "separate"])
def test_an_amount_follows_its_automatic_limit_up_and_down(kinds, inside):
    troop = Troop(entry("lance", *one_per("rider", *kinds), *inside, pts=2), RIDER)

    assert troop.amounts == {"rider": 1, "lance": 1}
    assert troop.edit("set", "rider", 4) == {"rider": 4, "lance": 4}
    assert troop.edit("step", "rider", -2) == {"rider": 2, "lance": 2}
    assert (troop.report.verdict, troop.report.costs) == ("legal", {"pts": 24})


def test_a_limit_that_is_not_automatic_is_only_reported():
    troop = Troop(RIDER, entry("lance", *one_per("rider", "min", automatic=False)))

    assert troop.edit("add", "rider") == {"rider": 2, "lance": 1}
    assert troop.report.verdict == "illegal"


def test_a_maximum_takes_away_only_what_is_over_it():
    troop = Troop(RIDER, entry("lance", *one_per("rider", "max")))

    assert troop.edit("set", "rider", 5) == {"rider": 5}
    troop.edit("set", "lance", 3)
    assert troop.edit("set", "rider", 3) == {"rider": 3, "lance": 3}
    assert troop.edit("set", "rider", 2) == {"rider": 2, "lance": 2}


def test_what_was_taken_above_a_minimum_stays_when_it_falls():
    troop = Troop(RIDER, entry("lance", *one_per("rider", "min")))
    troop.edit("set", "rider", 2)
    troop.edit("set", "lance", 3)

    assert troop.edit("set", "rider", 1) == {"rider": 1, "lance": 3}


def test_the_players_own_amount_stands_until_the_limit_moves():
    troop = Troop(RIDER, entry("lance", *one_per("rider", "min", "max")), entry("horn"))

    assert troop.edit("set", "lance", 0) == {"rider": 1}
    assert troop.edit("toggle", "horn") == {"rider": 1, "horn": 1}
    assert troop.edit("add", "rider") == {"rider": 2, "horn": 1, "lance": 2}


def test_an_amount_that_is_set_along_with_its_limit_stands():
    troop = Troop(RIDER, entry("lance", *one_per("rider", "min")))
    edits = [Edit("set", troop.id, k, amount=Decimal(n)) for k, n in (("lance", 1), ("rider", 3))]

    assert amounts_in(apply_edits(troop.game, troop.roster, edits)[0]) == {"rider": 3, "lance": 1}


def test_one_fitted_amount_moves_the_next():
    pennant = entry("pennant", *one_per("lance", "min", "max"))
    troop = Troop(pennant, entry("lance", *one_per("rider", "min", "max")), RIDER)

    assert troop.edit("set", "rider", 3) == {"rider": 3, "lance": 3, "pennant": 3}


def test_limits_that_chase_each_other_change_nothing():
    rising = modifier("increment", "min", 1, when("atLeast", 1, "horn"))
    lance = entry("lance", *one_per("pennant", "min"), rising)
    troop = Troop(lance, entry("pennant", *one_per("lance", "min")), entry("horn"))

    assert troop.edit("toggle", "horn") == {"horn": 1}


def test_a_group_grows_and_shrinks_by_its_default():
    arms = [entry("bow"), entry("lance"), *one_per("rider", "min", "max")]
    troop = Troop(RIDER, group("arms", *arms, defaultSelectionEntryId="lance"))

    assert troop.edit("set", "rider", 3) == {"rider": 3, "lance": 3}
    troop.edit("step", "bow", instead_of="lance")
    assert troop.edit("set", "rider", 2) == {"rider": 2, "lance": 1, "bow": 1}


def test_an_option_that_is_hidden_and_limited_to_none_goes_and_comes_back():
    on_foot = when("atLeast", 1, "on-foot")
    horse = entry(
        "horse",
        *(limit(kind, 1, automatic=True) for kind in ("min", "max")),
        modifier("set", "max", 0, on_foot),
        modifier("set", "hidden", True, on_foot),
    )
    troop = Troop(horse, entry("on-foot"))

    assert troop.edit("toggle", "on-foot") == {"on-foot": 1}
    assert troop.edit("toggle", "on-foot") == {"horse": 1}


def test_a_choice_in_one_unit_moves_a_limit_in_another():
    forced = modifier("set", "min", 1, when("atLeast", 1, "winter", "roster"))
    source = battlescribe(
        unit("troop", entry("furs", limit("min", 0, automatic=True), forced)), entry("winter")
    )
    game, roster = roster_of(source, "troop", "troop")
    roster = ensure_ids(roster)

    roster, winter = apply_edits(game, roster, [Edit("add", roster.forces[0].id, "winter")])

    assert amounts_in(roster) == {"furs": 2}
    assert amounts_in(apply_edits(game, roster, [Edit("remove", winter)])[0]) == {}


def test_defaults_fit_automatic_limits_but_keep_what_is_stated():
    arms = [entry("bow"), entry("lance"), *one_per("rider", "min")]
    source = battlescribe(
        unit("troop", RIDER, group("arms", *arms, defaultSelectionEntryId="lance"))
    )

    def filled(**stated):
        picks = [{"entry": key, "count": count} for key, count in stated.items()]
        return amounts_in(add_defaults(*roster_of(source, {"entry": "troop", "selections": picks})))

    assert filled(rider=3, bow=1) == {"rider": 3, "bow": 1, "lance": 2}
    assert filled(rider=3, lance=1) == {"rider": 3, "lance": 1}


@pytest.mark.parametrize(("step", "price"), [(0, 12), (5, 60)])
def test_the_quoted_price_is_what_the_edit_costs(step, price):
    rider = entry("rider", limit("min", 5), type="model", pts=10, step=step)
    troop = Troop(rider, entry("lance", *one_per("rider", "min", "max"), pts=2))
    tree = build_tree(troop.game, troop.roster)
    trials, node = Trials(tree), tree.node(troop.id)
    choice = next(menu_of(node).choices())

    quotes = [trials.price(node, choice.option) for _ in range(2)]
    troop.edit("step", "rider", choice.step)

    assert quotes == [{"pts": price}] * 2
    assert troop.report.costs == {"pts": 60 + price}


@pytest.mark.parametrize(
    ("start", "action", "amount", "expected"),
    [
        (10, "add", 1, 15),
        (10, "step", 1, 15),
        (10, "step", 5, 15),
        (10, "step", 6, 20),
        (10, "step", -1, 5),
        (8, "step", 2, 10),
        (8, "step", -5, 3),
        (10, "set", 7, 7),
    ],
)
def test_models_that_come_in_blocks_move_by_the_block(start, action, amount, expected):
    troop = Troop(entry("rider", type="model", step=5))
    troop.edit("set", "rider", start)

    assert troop.edit(action, "rider", amount) == {"rider": expected}


@pytest.mark.parametrize(("riders", "expected"), [(1, "bow"), (2, "lance")])
def test_a_modifier_changes_what_a_group_starts_on(riders, expected):
    change = modifier("set", "defaultSelectionEntryId", "bow", when("equalTo", 1, "rider"))
    arms = [entry("lance"), entry("bow"), limit("min", 1), change]
    rider = entry("rider", limit("min", riders), type="model")

    troop = Troop(rider, group("arms", *arms, defaultSelectionEntryId="lance"))

    assert troop.amounts == {"rider": riders, expected: 1}


@pytest.mark.parametrize(("written", "units"), [("2", 2), ("1,3", 0)])
def test_several_default_amounts_on_a_unit_add_nothing(written, units):
    game = data_of(battlescribe(unit("troop", defaultAmount=written)))

    roster, _id = apply_edits(game, Roster(), [Edit("add_force", key="band", faction="reds")])

    assert len(roster.forces[0].selections) == units


def forces_offered(*forces, taken=()):
    game = data_of(battlescribe(system={"forceEntries": [force for _kind, force in forces]}))
    roster, _id = apply_edits(
        game, Roster(), [Edit("add_force", key=k, faction="reds") for k in taken]
    )
    offered = forces_on_offer(build_tree(game, roster).root, game.faction("reds"))
    return [node.option.key for node in offered]


def test_a_hidden_force_is_offered_only_if_no_list_could_be_started_without_it():
    secret = force_entry("secret", hidden=True)
    once = modifier("set", "hidden", True, when("atLeast", 1, "band", "roster", field="forces"))

    assert forces_offered(secret) == forces_offered(secret, taken=["secret"]) == ["secret"]
    assert forces_offered(secret, force_entry("band", once)) == ["band"]
    assert forces_offered(secret, force_entry("band", once), taken=["band"]) == []
