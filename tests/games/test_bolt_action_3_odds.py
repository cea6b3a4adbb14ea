"""Bolt Action: the odds of its dice rules."""

import pytest

pytestmark = pytest.mark.django_db


@pytest.fixture
def chances(odds):
    """A rule's outcomes and figures by name."""

    def of(rule, **inputs):
        reply = odds("bolt-action-3", rule, **inputs)
        outcomes = {outcome["name"]: outcome["probability"] for outcome in reply["outcomes"]}
        return outcomes | {figure["name"]: figure["value"] for figure in reply["figures"]}

    return of


def test_green_troops_panic_on_a_one_and_are_promoted_on_a_six(chances):
    found = chances("ba3.green.test")

    assert [found[name] for name in ("Panics", "No effect", "Promoted")] == ["1/6", "2/3", "1/6"]
    assert found["Mean extra pins"] == "7/12"


def test_panic_can_rout_green_troops_who_are_already_pinned(chances):
    assert chances("ba3.green.test", pins=3)["Chance to rout"] == "1/18"


@pytest.mark.parametrize("rule", ["ba3.shirkers", "ba3.shirkers.always-test"])
@pytest.mark.parametrize(
    ("pins", "outcome", "chance"),
    [
        (0, "Passes", "13/18"),
        (1, "Passes", "5/12"),
        (2, "Passes", "1/6"),
        (3, "Passes", "1/36"),
        (4, "Routed", "1"),
    ],
)
def test_shirkers_always_test_and_count_each_pin_twice(chances, rule, pins, outcome, chance):
    assert chances(rule, pins=pins)[outcome] == chance


def test_other_troops_take_no_order_test_without_pins(chances):
    assert chances("ba3.shirkers.always-test", shirkers="false")["No test needed"] == "1"


@pytest.mark.parametrize(
    ("test", "men", "passes"), [("morale", 2, "5/6"), ("morale", 1, "5/12"), ("order", 2, "5/12")]
)
def test_two_fanatics_ignore_pins_on_morale_checks_only(chances, test, men, passes):
    assert chances("ba3.fanatics", pins=3, test=test, models=men)["Passes"] == passes


@pytest.mark.parametrize(
    ("cover", "order", "save"),
    [
        ("soft", "fire", "1/2"),
        ("soft", "none", "1/2"),
        ("soft", "advance", "1/3"),
        ("soft", "run", "1/3"),
        ("hard", "ambush", "2/3"),
        ("hard", "down", "5/6"),
        ("open", "fire", "0"),
    ],
)
def test_infiltrators_improve_a_save_they_have_unless_moving(chances, cover, order, save):
    assert chances("ba3.infiltrator", cover=cover, order=order)["Chance to save"] == save


@pytest.mark.parametrize(
    ("infiltrator", "per_shot", "mean"), [("false", "1/6", "5/3"), ("true", "1/8", "5/4")]
)
def test_ten_rifles_kill_fewer_infiltrators_in_soft_cover(chances, infiltrator, per_shot, mean):
    found = chances("ba3.infiltrator", models=10, to_hit=4, to_wound=4, infiltrator=infiltrator)

    assert (found["Chance per shot"], found["Mean casualties"]) == (per_shot, mean)


@pytest.mark.parametrize(("mounted", "saved"), [("true", "1/3"), ("false", "2/3")])
def test_going_down_does_not_help_men_on_motorcycles(chances, mounted, saved):
    assert chances("ba3.motorcycles.down", mounted=mounted)["Saved"] == saved


@pytest.mark.parametrize(("mounted", "chance"), [("true", "7/12"), ("false", "0")])
def test_only_motorcyclists_can_regroup_seven_inches(chances, mounted, chance):
    found = chances("ba3.motorcycles.close-quarters", at_least=7, mounted=mounted)

    assert found["Chance to go far enough"] == chance
