"""In a group that sets a unit's size, a special model takes an ordinary one's place."""

from decimal import Decimal

import pytest

from rules.engine.advice.fixes import FixFinder
from rules.engine.advice.trials import Trials
from rules.engine.editing import menus
from rules.engine.editing.dispatch import Edit, apply_edit
from rules.engine.evaluation.checks import evaluate
from rules.engine.evaluation.fixpoint import build_tree
from rules.engine.model.roster import ensure_path_ids, find_part
from tests.rosters import pick
from tests.rules.engine.games import pack, roster_of

SQUAD = """
units:
  name: Squad
  options:
    - name: Men
      min: 4
      max: 6
      choose:
        - {name: Gunner, type: model, max: 2, cost: 15}
        - {name: Rifleman, type: model, min: 2, max: 6, cost: 10}
        - {name: Medic, type: model, max: 1, cost: 12}
"""


def squad(riflemen, *others):
    game, roster = roster_of(
        pack(SQUAD), pick("Squad", pick("Rifleman", count=riflemen), *others, id="squad")
    )
    return build_tree(game, ensure_path_ids(roster)).node("squad")


def choice(unit, name):
    return next(each for each in menus.menu_of(unit).choices() if each.name == name)


@pytest.mark.parametrize(
    ("men", "replaces", "gives_back"),
    [
        ((4,), "Rifleman", "Rifleman"),
        ((3,), None, "Rifleman"),  # The squad is short, so one more makes it bigger.
        ((2, "Medic", "Gunner"), None, "Rifleman"),  # No rifleman can be spared.
        ((2, "Medic", "Gunner", "Gunner"), None, None),  # The last may have been an extra.
        ((6, "Gunner"), "Rifleman", None),  # It is too big, so one fewer makes it smaller.
    ],
)
def test_a_swap_is_offered_where_it_does_no_harm(men, replaces, gives_back):
    unit = squad(*men)
    gunner, rifleman = choice(unit, "Gunner"), choice(unit, "Rifleman")
    assert [c and c.name for c in (gunner.replaces, gunner.gives_back)] == [replaces, gives_back]
    assert (rifleman.replaces, rifleman.gives_back) == (None, None)


def test_a_swap_costs_the_difference_and_its_trial_leaves_no_trace():
    unit = squad(4)
    gunner, trials = choice(unit, "Gunner"), Trials(unit.tree)
    for _ in range(2):
        assert trials.price(unit, gunner.option, gunner.displaced) == {"pts": 5}


@pytest.mark.parametrize(
    ("action", "key", "amount", "expected"),
    [
        ("step", "gunner", 1, {"rifleman": 3, "gunner": 2}),
        ("step", "gunner", -5, {"rifleman": 5}),
        ("set", "gunner", 3, {"rifleman": 2, "gunner": 3}),
        ("toggle", "medic", 0, {"rifleman": 3, "gunner": 1, "medic": 1}),
    ],
)
def test_a_swap_keeps_the_units_size(action, key, amount, expected):
    tree = squad(4, "Gunner").tree
    edit = Edit(action, "squad", key, amount=Decimal(amount), instead_of="rifleman")
    roster, _ = apply_edit(tree.game, tree.roster, edit)
    assert {part.entry: part.count for part in find_part(roster, "squad").selections} == expected


def test_what_fits_in_a_full_squad_is_a_swap():
    tree = squad(6).tree
    found = FixFinder(evaluate(tree.game, tree.roster)).find_additions("pts")
    moves = [(m.verb, m.subject.option.key, fix.costs["pts"]) for fix in found for m in fix.moves]
    assert moves == [("add", "squad", 50), ("swap", "gunner", 5), ("swap", "medic", 2)]


def counts_after(unit, *changes):
    roster = unit.tree.roster
    for action, amount in changes:
        edit = Edit(action, "squad", "gunner", amount=Decimal(amount), swap=True)
        roster, _ = apply_edit(unit.tree.game, roster, edit)
    return {part.entry: part.count for part in find_part(roster, "squad").selections}


def test_typing_fewer_special_models_brings_the_ordinary_ones_back():
    assert counts_after(squad(4), ("set", 2)) == {"rifleman": 2, "gunner": 2}
    assert counts_after(squad(4), ("set", 2), ("set", 1)) == {"rifleman": 3, "gunner": 1}


@pytest.mark.parametrize(("riflemen", "gunners"), [(2, 0), (3, 0), (4, 0), (2, 4), (6, 2), (4, 2)])
@pytest.mark.parametrize("typed", [0, 1, 4])
def test_a_typed_number_gives_what_that_many_taps_would(riflemen, gunners, typed):
    unit = squad(riflemen, *["Gunner"] * gunners)
    taps = [("step", 1 if typed > gunners else -1)] * abs(typed - gunners)

    assert counts_after(unit, ("set", typed)) == counts_after(unit, *taps)
