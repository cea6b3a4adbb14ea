from itertools import product

import pytest

from tests.rules.odds.enumeration import ask, chances, figures, mean, rolls, tally


def score(roll, one_hit_each=False):
    if len(set(roll)) < len(roll):
        return 0
    return len(roll) if one_hit_each else sum(roll)


def name(hits):
    return {0: "Jammed", 1: "1 hit"}.get(hits, f"{hits} hits")


@pytest.mark.parametrize("one_hit_each", [False, True])
@pytest.mark.parametrize("dice", range(1, 6))
def test_a_repeated_face_jams_the_burst(dice, one_hit_each):
    odds = ask("burst", dice=dice, one_hit_each=one_hit_each)

    assert chances(odds) == tally(dice, lambda *roll: name(score(roll, one_hit_each)))
    assert figures(odds)["Mean hits"] == mean(dice, lambda *roll: score(roll, one_hit_each))


def test_a_seventh_die_always_jams():
    assert chances(ask("burst", dice=7)) == {"Jammed": 1}


@pytest.mark.parametrize(("dice", "to_come"), [(1, 0), (2, 0), (4, 2)])
def test_dice_already_rolled_count_towards_the_plan(dice, to_come):
    odds = ask("burst", dice=dice, first=5, second=3)

    assert chances(odds) == tally(to_come, lambda *roll: name(score((5, 3, *roll))))


def test_a_burst_that_has_jammed_gets_no_advice_on_its_next_die():
    odds = ask("burst", dice=3, first=5, second=5)

    assert chances(odds) == {"Jammed": 1}
    assert "Now" not in figures(odds)


def test_the_jam_table_is_rolled_only_after_a_jam():
    table = [{"name": "Bursts", "faces": [1]}, {"name": "Clears", "faces": [2, 3, 4, 5, 6]}]

    found = figures(ask("burst", dice=2, jam_table=table))

    assert found["Chance to jam"] == mean(2, lambda one, other: one == other)
    assert found["Bursts"] == mean(3, lambda one, other, after: one == other and after == 1)


@pytest.mark.parametrize("one_hit_each", [False, True])
def test_the_best_plan_has_the_highest_mean(one_hit_each):
    means = {n: mean(n, lambda *roll: score(roll, one_hit_each)) for n in range(1, 7)}
    best = [str(dice) for dice in means if means[dice] == max(means.values())]

    found = figures(ask("burst", one_hit_each=one_hit_each))

    assert found["Best number of dice to plan"] == " or ".join(best)


def mean_when_stopping_at(thresholds, one_hit_each):
    """Stop after die N with `thresholds[N - 1]` hits or more, and after die 4 in any case."""

    def play(*roll):
        for dice, enough in enumerate(thresholds, start=1):
            if score(roll[:dice], one_hit_each) >= enough:
                return score(roll[:dice], one_hit_each)
        return score(roll, one_hit_each)

    return mean(4, play)


@pytest.mark.parametrize(
    ("one_hit_each", "advice", "thresholds"),
    [
        (False, "Stop after 2 dice with 7 or more hits, otherwise after 3 dice", (99, 7, 0)),
        (True, "Stop after 2 dice", (99, 0, 0)),
    ],
)
def test_no_rival_beats_the_best_moment_to_stop(one_hit_each, advice, thresholds):
    rivals = product([1, 6, 99], [0, 5, 6, 7, 8, 9, 99], [0, 7, 99])

    found = figures(ask("burst", one_hit_each=one_hit_each))

    assert found["Best moment to stop"] == advice
    assert (
        found["Mean hits with best play"]
        == mean_when_stopping_at(thresholds, one_hit_each)
        == max(mean_when_stopping_at(rival, one_hit_each) for rival in rivals)
    )


@pytest.mark.parametrize("rolled", [roll for roll in rolls(2) if roll[0] < roll[1]])
def test_the_advice_is_to_roll_again_only_when_that_gains(rolled):
    gains = mean(1, lambda die: score((*rolled, die))) > sum(rolled)

    odds = ask("burst", first=rolled[0], second=rolled[1])

    assert figures(odds)["Now"] == ("Roll again" if gains else "Stop")
