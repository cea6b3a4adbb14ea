from math import ceil

import pytest

from rules.odds import OddsError
from tests.rules.odds.enumeration import ask, chances, figures, mean, tally


def hits(number):
    return "1 hit" if number == 1 else f"{number} hits"


def casualties(number):
    return "1 casualty" if number == 1 else f"{number} casualties"


@pytest.mark.parametrize("ones_fail", [False, True])
@pytest.mark.parametrize("modifier", [-3, -1, 0, 3])
def test_every_shot_of_every_model_rolls_to_hit(modifier, ones_fail):
    def play(*roll):
        return hits(sum(die + modifier >= 4 and not (ones_fail and die == 1) for die in roll))

    odds = ask(
        "shooting", models=2, shots_each=2, to_hit=4, hit_modifier=modifier, ones_fail=ones_fail
    )

    assert chances(odds) == tally(4, play)


def test_a_casualty_is_hit_then_wounded_then_not_saved():
    def kills(hit, wound, save):
        return hit >= 3 and wound + 1 >= 6 and save + 2 < 6

    def both(*roll):
        return kills(*roll[:3]) + kills(*roll[3:])

    odds = ask(
        "shooting",
        models=2,
        to_hit=3,
        to_wound=6,
        wound_modifier=1,
        save=6,
        save_modifier=1,
        save_bonus=1,
    )

    assert chances(odds) == tally(6, lambda *roll: casualties(both(*roll)))
    assert figures(odds) == {
        "Shots": 2,
        "Chance per shot": mean(3, kills),
        "Chance to save": mean(1, lambda save: save + 2 >= 6),
        "Mean casualties": mean(6, both),
        "At least one casualty": mean(6, lambda *roll: both(*roll) > 0),
    }


def test_hits_are_halved_upwards_before_they_wound():
    def play(*roll):
        kept = ceil(sum(die >= 3 for die in roll[:3]) / 2)
        return casualties(sum(die >= 5 for die in roll[3 : 3 + kept]))

    odds = ask("shooting", models=3, to_hit=3, halve_hits=True, to_wound=5)

    assert chances(odds) == tally(5, play)
    assert "Chance per shot" not in figures(odds)


def test_each_of_a_multiplied_hit_is_saved_separately():
    def play(hit, *saves):
        return casualties(sum(die < 5 for die in saves) if hit >= 4 else 0)

    assert chances(ask("shooting", to_hit=4, hits_each=3, save=5)) == tally(4, play)


@pytest.mark.parametrize(("hits_kill", "name"), [(False, "2 hits"), (True, "2 casualties")])
def test_shots_with_no_rolls_all_count_and_a_bonus_gives_no_save(hits_kill, name):
    odds = ask("shooting", models=2, to_hit=0, save_bonus=2, hits_kill=hits_kill)

    assert chances(odds) == {name: 1}


@pytest.mark.parametrize(("halvings", "shots"), [(0, 26), (1, 14), (2, 8)])
def test_firers_are_halved_upwards_each_time(halvings, shots):
    assert figures(ask("shooting", models=13, shots_each=2, halvings=halvings))["Shots"] == shots


@pytest.mark.parametrize(("distance", "needs"), [(8, 3), (9, 5), (20, 5), (21, 7)])
def test_long_range_changes_the_score_and_nothing_hits_out_of_range(distance, needs):
    odds = ask(
        "shooting",
        to_hit=3,
        long_range=8,
        long_to_hit=5,
        weapon_range=10,
        range_multiplier=2,
        distance=distance,
    )

    assert chances(odds) == tally(1, lambda die: hits(int(die >= needs)))
    assert figures(odds)["Range"] == 20


def test_more_than_120_possible_hits_are_refused():
    assert len(ask("shooting", models=12, shots_each=10).outcomes) == 121
    with pytest.raises(OddsError, match="from 1 to 12 ") as refusal:
        ask("shooting", models=13, shots_each=10)

    assert refusal.value.input == "models"
