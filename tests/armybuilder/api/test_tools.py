from fractions import Fraction

import pytest

from armybuilder.api.examples import PLAN
from tests.armybuilder.api.callers import refusal
from tests.rosters import army, force, pick

PLANNER = "games/epic-40k/planner/"
GREEN = "games/bolt-action-3/rules/ba3.green.test/odds/"


def test_odds_are_exact_fractions_of_the_inputs_given(stranger):
    odds = stranger.read(GREEN, pins=2)

    assert [Fraction(o["probability"]) for o in odds["outcomes"]] == [
        Fraction(sides, 6) for sides in (1, 4, 1)
    ]
    assert odds["inputs"] == {"pins": 2, "morale": 8}


@pytest.mark.parametrize(
    ("route", "query"),
    [
        (GREEN, {"pins": 21}),
        (GREEN, {"pins": "many"}),
        (GREEN, {"luck": 1}),
        (PLANNER, {"points": "-1"}),
        (PLANNER, {"e40.lay-wire": "1.5"}),
        (PLANNER, {"e40.dig": 1}),
    ],
)
def test_a_wrong_input_is_named(stranger, route, query):
    code, message = refusal(stranger.get(route, expect=400, **query))

    assert (code, next(iter(query)) in message) == ("invalid_input", True)


def test_a_game_with_no_tasks_has_no_planner(stranger):
    stranger.get("games/bolt-action-3/planner/", expect=404)


def test_three_engineer_points_buy_this_much_of_any_one_task(stranger):
    [plan] = stranger.read(PLANNER, points=3)["plans"]

    assert {task["key"]: task["most"] for task in plan["tasks"]} == {
        "e40.lay-wire": 3,
        "e40.clear-wire": 3,
        "e40.lay-mines": 1,
        "e40.clear-mines": 0,
        "e40.make-smoke": 6,
    }


@pytest.mark.parametrize(("smoke", "expected"), [(2, (8, 0, True)), (3, (8.5, -0.5, False))])
def test_a_third_smoke_screen_overspends_eight_points_by_a_half(stranger, smoke, expected):
    tasks = {"e40.clear-mines": 1, "e40.lay-mines": 1, "e40.lay-wire": 1, "e40.make-smoke": smoke}

    [plan] = stranger.read(PLANNER, points=8, **tasks)["plans"]

    assert (plan["spent"], plan["left"], plan["fits"]) == expected


def test_two_detachments_cannot_pool_their_points_to_clear_a_minefield(stranger):
    detachment = force("Infantry Detachment", "Space Marines", pick("Rhino", "Engineer"))
    body = {"roster": army("epic-40k", detachment, detachment), "tasks": {"e40.clear-mines": 1}}

    plans = stranger.post(PLANNER, body).json()["plans"]

    assert [(plan["path"], plan["points"], plan["fits"]) for plan in plans] == [
        ("forces/0", 2, False),
        ("forces/1", 2, False),
    ]


def test_a_force_with_no_engineers_can_do_nothing(stranger):
    assert [plan["fits"] for plan in stranger.post(PLANNER, PLAN).json()["plans"]] == [False]
