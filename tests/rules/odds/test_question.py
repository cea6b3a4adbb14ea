from fractions import Fraction
from random import Random

import pytest

from rules.odds import CALCULATORS, OddsError, prepare
from tests.rules.odds.enumeration import chances

SWITCHES = [
    {"name": "dug_in", "label": "Dug in", "add": {"modifier": 1}},
    {
        "name": "ground",
        "label": "Ground",
        "choices": [
            {"value": "wood", "label": "Wood", "set": {"needs": 5}},
            {"value": "marsh", "label": "Marsh", "set": {"needs": "6+", "modifier": 0}},
            {"value": "lake", "label": "Lake", "refuse": "Nobody shelters in a lake."},
        ],
    },
]


def switch(**fields):
    return {"switches": [{"name": "night", "label": "Night", **fields}]}


def test_players_see_the_main_inputs_less_the_fixed_plus_those_given_a_default():
    question = prepare(
        "target_roll", {"needs": 3, "labels": {"rolls": "Wounds"}}, {"modifier": -1, "rolls": 2}
    )

    assert [
        (one.name, one.label, one.kind, one.minimum, one.maximum, one.default)
        for one in question.inputs
    ] == [("modifier", "Modifier", "integer", -6, 6, -1), ("rolls", "Wounds", "integer", 1, 30, 2)]


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("needs", "5", 5),
        ("needs", "5+", 5),
        ("needs", "5 ", 5),  # An unescaped "5+" in a query string.
        ("needs", "none", 0),
        ("modifier", "+6", 6),
        ("modifier", "-6", -6),
        ("modifier", "", 1),
        ("ones_fail", "on", True),
        ("ones_fail", "False", False),
    ],
)
def test_query_text_is_read_and_the_values_used_are_returned(name, text, value):
    defaults = {"needs": 3, "modifier": 1, "ones_fail": True, "rolls": 1}

    odds = prepare("target_roll", {}, defaults).answer({name: text})

    assert odds.inputs == defaults | {name: value}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        *(
            ("rolls", text, "rolls must be a whole number from 1 to 30.")
            for text in ["0", "31", "1.5", "two", "²", "1_0", "9" * 5000]
        ),
        ("needs", "1", "needs must be one of 0 (None), 2 (2+), 3 (3+), 4 (4+), 5 (5+), 6 (6+)."),
        ("ones_fail", "maybe", "ones_fail must be true or false."),
        ("modifier", "1", "Unknown input modifier; use one of: needs, ones_fail, rolls."),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_input_is_refused_with_what_is_allowed(name, text, message):
    question = prepare("target_roll", {"modifier": 0}, {"ones_fail": False})

    with pytest.raises(OddsError) as refusal:
        question.answer({name: text})

    assert (refusal.value.input, refusal.value.message) == (name, message)


@pytest.mark.parametrize(
    ("params", "sixths"),
    [({}, 2), ({"dug_in": "true"}, 3), ({"dug_in": "true", "ground": "marsh"}, 1)],
)
def test_switches_change_parameters_in_the_order_written(params, sixths):
    odds = prepare("target_roll", {"switches": SWITCHES}).answer(params)

    assert chances(odds)["Succeeds"] == Fraction(sixths, 6)


def test_a_switch_is_an_input_and_hides_what_it_sets():
    question = prepare("target_roll", {"switches": SWITCHES}, {"ground": "marsh"})

    assert [(one.name, one.kind, one.default) for one in question.inputs] == [
        ("rolls", "integer", 1),
        ("dug_in", "boolean", False),
        ("ground", "choice", "marsh"),
    ]


def test_a_switch_can_refuse_with_the_reason():
    with pytest.raises(OddsError, match="Nobody shelters in a lake") as refusal:
        prepare("target_roll", {"switches": SWITCHES}).answer({"ground": "lake"})

    assert refusal.value.input == "ground"


def test_a_switch_cannot_push_a_parameter_past_its_bound():
    odds = prepare("target_roll", switch(add={"rolls": 1000})).answer({"night": "true"})

    assert odds.outcomes[-1].name == "Succeeds: 30 of 30"


@pytest.mark.parametrize(
    ("name", "fixed", "defaults", "message"),
    [
        ("tarot", {}, {}, "Unknown calculator tarot; use one of: air_strike, "),
        ("results_table", {}, {}, "results_table needs a fixed table"),
        ("target_roll", {"need": 4}, {}, "Unknown parameter need; use one of: needs, "),
        ("target_roll", {"rolls": True}, {}, "rolls must be a whole number"),
        ("target_roll", {"success": 4}, {}, "success is not valid"),
        ("target_roll", {}, {"rolls": 31}, "rolls must be a whole number"),
        ("target_roll", {"rolls": 1}, {"rolls": 2}, "Unknown input rolls"),
        ("target_roll", {"labels": {"luck": "Luck"}}, {}, "Unknown input luck"),
        ("target_roll", switch(name="rolls"), {}, "The name rolls is taken"),
        ("target_roll", switch(name="at night"), {}, "switches is not valid"),
        ("target_roll", switch(set={"luck": 1}), {}, "cannot change luck"),
        ("target_roll", switch(set={"needs": 9}), {}, "needs must be one of"),
        ("target_roll", switch(add={"needs": 1}), {}, "cannot add to it"),
        ("target_roll", switch(refuse="No", choices=SWITCHES[1]["choices"]), {}, "its effects"),
        ("target_roll", switch(choices=SWITCHES[1]["choices"] * 2), {}, "a value of its own"),
    ],
)
def test_a_faulty_selection_is_refused(name, fixed, defaults, message):
    with pytest.raises(OddsError, match=message):
        prepare(name, fixed, defaults)


def any_text(one, random):
    if one.kind == "integer":
        return str(random.choice([one.minimum, one.maximum, one.default]))
    return str(random.choice([choice.value for choice in one.choices] or [True, False]))


@pytest.mark.parametrize("name", CALCULATORS)
def test_outcomes_add_up_to_exactly_one_at_the_extremes_of_every_input(name):
    table = [{"name": "Bad", "faces": [1, 2], "pin_dice": 6}, {"name": "OK", "faces": [3, 4, 5, 6]}]
    fixed = {"results_table": {"table": table}, "shooting": {"shots_each": 2, "hits_each": 1}}
    given = fixed.get(name, {})
    defaults = {
        key: one.default for key, one in CALCULATORS[name].inputs.items() if key not in given
    }
    question = prepare(name, given, defaults)
    random = Random(1)

    for _ in range(40):
        odds = question.answer({one.name: any_text(one, random) for one in question.inputs})

        shares = [outcome.probability for outcome in odds.outcomes]
        assert sum(shares) == 1
        assert all(isinstance(share, Fraction) and share >= 0 for share in shares)
        assert all(isinstance(figure.value, Fraction | str) for figure in odds.figures)
