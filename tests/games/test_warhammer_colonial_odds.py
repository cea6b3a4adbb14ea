"""Warhammer Colonial: the odds of volleys, machine guns and the rest."""

import pytest

pytestmark = pytest.mark.django_db

GAME = "warhammer-colonial"


@pytest.fixture
def ask(odds):
    """A rule's outcomes and figures together, by name."""

    def ask(rule, **inputs):
        answer = odds(GAME, f"whc.{rule}", **inputs)
        outcomes = {outcome["name"]: outcome["probability"] for outcome in answer["outcomes"]}
        return outcomes | {figure["name"]: figure["value"] for figure in answer["figures"]}

    return ask


def test_each_further_die_makes_a_jam_likelier_until_the_seventh_is_sure(ask):
    chances = [ask("machine-gun", dice=dice)["Chance to jam"] for dice in range(1, 8)]

    assert chances == ["0", "1/6", "4/9", "13/18", "49/54", "319/324", "1"]


def test_a_burst_at_a_warband_does_best_with_two_or_three_dice(ask):
    means = [ask("machine-gun", dice=dice)["Mean hits"] for dice in range(1, 5)]

    assert means == ["7/2", "35/6", "35/6", "35/9"]


def test_a_burst_adds_its_dice_but_only_counts_them_against_skirmishers(ask):
    assert ask("machine-gun", first=2, second=4)["6 hits"] == "1"
    assert ask("machine-gun-open", first=2, second=4)["2 hits"] == "1"


@pytest.mark.parametrize("rule", ["machine-gun", "machine-gun-open"])
def test_a_jammed_burst_scores_nothing_against_any_target(ask, rule):
    answer = ask(rule, first=2, second=4, third=2)

    assert (answer["Jammed"], answer["Mean hits"]) == ("1", "0")


def test_one_jam_in_three_breaks_the_gun(ask):
    assert ask("jam")["Broken for the battle"] == "1/3"
    assert ask("machine-gun", dice=3)["Broken for the battle"] == "4/27"


def test_a_volley_halves_its_hits_rounding_up(ask):
    answer = ask("volley", models=5, to_hit=4)

    chances = [answer[hits] for hits in ("0 hits", "1 hit", "2 hits", "3 hits")]
    assert (chances, answer["Mean hits"]) == (["1/32", "15/32", "15/32", "1/32"], "3/2")


@pytest.mark.parametrize(("distance", "no_hits"), [(12, "1/2"), (13, "1")])
def test_a_volley_reaches_twelve_inches(ask, distance, no_hits):
    assert ask("volley", distance=distance)["0 hits"] == no_hits


def test_a_smoothbore_volley_rolls_for_sixes_and_then_halves(ask):
    assert ask("volley", models=2, smoothbore="true", distance=7)["1 hit"] == "11/36"


@pytest.mark.parametrize(("casualties", "passes"), [(1, "7/12"), (2, "5/12"), (5, "5/18")])
def test_every_two_casualties_from_a_volley_lower_leadership(ask, casualties, passes):
    assert ask("volley-morale", leadership=7, casualties=casualties)["Passes"] == passes


@pytest.mark.parametrize(("distance", "hits"), [(6, "1/2"), (7, "1/6")])
def test_a_smoothbore_needs_a_six_beyond_six_inches(ask, distance, hits):
    assert ask("smoothbore", distance=distance, to_hit=4)["1 hit"] == hits


def test_half_of_a_slow_firing_unit_shoots(ask):
    answer = ask("smoothbore", models=12, slow_firing="true", distance=10)

    assert (answer["Shots"], answer["At least one hit"]) == ("6", "31031/46656")


@pytest.mark.parametrize(("slow_firing", "shots"), [("false", "5"), ("true", "3")])
def test_half_of_the_snipers_fire_at_twice_the_range(ask, slow_firing, shots):
    answer = ask("sniping", models=9, weapon_range=18, slow_firing=slow_firing)

    assert (answer["Shots"], answer["Range"]) == (shots, "36")


@pytest.mark.parametrize("formation", ["column", "line", "square", "warband"])
def test_close_formations_cannot_snipe(client, formation):
    reply = client.get(f"/api/v1/games/{GAME}/rules/whc.sniping/odds/", {"formation": formation})

    assert reply.status_code == 400
    assert "Only skirmishers" in reply.json()["error"]["message"]


def test_going_to_ground_moves_a_die_and_saves_on_five(ask):
    answer = ask("go-to-ground")

    assert [answer[f'{inches}"'] for inches in range(1, 7)] == ["1/6"] * 6
    assert answer["Chance to save"] == "1/3"
