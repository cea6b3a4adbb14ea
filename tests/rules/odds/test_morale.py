from itertools import product

import pytest

from tests.rules.odds.enumeration import ask, chances, figures, tally


@pytest.mark.parametrize(
    ("test", "pin_weight", "models", "always_test", "order_doubles"),
    list(product(["order", "morale"], [1, 2], [2, 3], [False, True], [False, True])),
)
def test_pins_lower_morale_and_rout_all_but_the_steadfast(
    test, pin_weight, models, always_test, order_doubles
):
    steadfast = models >= 3
    for pins, modifier in product(range(10), [-1, 0, 5]):

        def play(one, other, pins=pins, modifier=modifier):
            if pins * pin_weight >= 8 and not steadfast:
                return "Routed"
            if test == "order" and not (pins or always_test):
                return "No test needed"
            if test == "order" and order_doubles and one == other and one in (1, 6):
                return "Passes" if one == 1 else "Fails"
            felt = 0 if test == "morale" and steadfast else pins * pin_weight
            return "Passes" if one + other + felt <= 8 + modifier else "Fails"

        odds = ask(
            "pinned_test",
            test=test,
            morale=8,
            pins=pins,
            modifier=modifier,
            models=models,
            pin_weight=pin_weight,
            steadfast_from=3,
            always_test=always_test,
            order_doubles=order_doubles,
        )

        assert chances(odds) == tally(2, play)


def test_no_unit_is_steadfast_unless_the_pack_says_so():
    assert chances(ask("pinned_test", morale=7, pins=7, models=60)) == {"Routed": 1}


@pytest.mark.parametrize("double_one_passes", [False, True])
@pytest.mark.parametrize(
    ("casualties", "penalty"), [(1, 0), (2, 0), (3, 1), (5, 1), (6, 2), (21, 7), (30, 10)]
)
def test_only_whole_steps_of_casualties_lower_leadership(casualties, penalty, double_one_passes):
    def play(*roll):
        passed = sum(roll) + penalty <= 7 + 1 or (double_one_passes and roll == (1, 1))
        return "Passes" if passed else "Fails"

    odds = ask(
        "casualty_test",
        leadership=7,
        modifier=1,
        casualties=casualties,
        casualties_per_penalty=3,
        double_one_passes=double_one_passes,
    )

    assert chances(odds) == tally(2, play)


def test_no_casualties_force_no_test():
    assert chances(ask("casualty_test", casualties=0)) == {"No test needed": 1}


@pytest.mark.parametrize(("casualties", "highest"), [(1, 6), (5, 2), (6, "None")])
def test_the_highest_passing_roll_is_given(casualties, highest):
    odds = ask("casualty_test", leadership=7, casualties=casualties)

    assert figures(odds) == {"Highest passing roll": highest}
