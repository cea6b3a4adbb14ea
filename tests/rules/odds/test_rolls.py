from fractions import Fraction
from itertools import product

import pytest

from tests.rules.odds.enumeration import ask, chances, figures, mean, tally


@pytest.mark.parametrize("ones_fail", [False, True])
@pytest.mark.parametrize(("needs", "other"), [(0, 0), (0, 5), (2, 0), (6, 4), (3, 5), (6, 0)])
def test_a_roll_uses_the_better_score_and_only_a_modifier_grants_one(needs, other, ones_fail):
    scores = [score for score in (needs, other) if score] or [7]
    for modifier, bonus in product([-2, 0, 1, 2], [0, 1]):

        def play(die, modifier=modifier, bonus=bonus):
            allowed = [score for score in scores if 6 + modifier >= score]
            passed = any(die + modifier + bonus >= score for score in allowed)
            return "Succeeds" if passed and not (ones_fail and die == 1) else "Fails"

        odds = ask(
            "target_roll",
            needs=needs,
            other_needs=other,
            modifier=modifier,
            bonus=bonus,
            ones_fail=ones_fail,
        )

        assert chances(odds) == tally(1, play)


def test_several_rolls_are_counted():
    def saved(*dice):
        return sum(die >= 5 for die in dice)

    odds = ask("target_roll", needs=5, rolls=3, success="Saved")

    assert chances(odds) == tally(3, lambda *dice: f"Saved: {saved(*dice)} of 3")
    assert figures(odds) == {"Chance per roll": mean(1, saved), "Mean": mean(3, saved)}


@pytest.mark.parametrize(
    ("attackers", "times", "roll_once", "dice"),
    [(1, 1, False, 1), (1, 3, True, 1), (2, 2, True, 2), (2, 2, False, 4)],
)
def test_a_survivor_passes_every_roll(attackers, times, roll_once, dice):
    odds = ask("survival", needs=5, attackers=attackers, times=times, roll_once=roll_once)

    assert chances(odds) == tally(dice, lambda *roll: "Survives" if min(roll) >= 5 else "Dies")
    assert figures(odds) == {"Rolls": dice}


@pytest.mark.parametrize(("distance", "expected"), [(4, Fraction(1, 2)), (5, 1)])
def test_nobody_survives_with_the_refuge_out_of_reach(distance, expected):
    assert chances(ask("survival", needs=4, reach=4, distance=distance))["Dies"] == expected


@pytest.mark.parametrize(("dice", "at_least"), [(1, 7), (2, 5), (3, 12)])
def test_a_random_move_is_the_total_of_its_dice(dice, at_least):
    odds = ask("random_move", dice=dice, at_least=at_least, save=3, unit=" cm")

    assert chances(odds) == tally(dice, lambda *roll: f"{sum(roll)} cm")
    assert figures(odds) == {
        "Mean distance": mean(dice, lambda *roll: sum(roll)),
        "Chance to go far enough": mean(dice, lambda *roll: sum(roll) >= at_least),
        "Chance to save": mean(1, lambda die: die >= 3),
    }


@pytest.mark.parametrize(
    ("call_in", "drive_off", "modifier"), list(product([0, 2, 5], [0, 3, 6], [-1, 0, 2]))
)
def test_an_air_strike_ends_at_the_first_roll_that_goes_against_it(call_in, drive_off, modifier):
    def play(call, defence, attack):
        if call < call_in:
            return "Not called in"
        if drive_off and defence + modifier >= drive_off:
            return "Driven off"
        return "Hits" if attack >= 3 else "Misses"

    odds = ask(
        "air_strike", call_in=call_in, drive_off=drive_off, drive_off_modifier=modifier, to_hit=3
    )

    assert chances(odds) == tally(3, play)
