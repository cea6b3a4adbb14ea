import pytest

from rules.odds import OddsError
from tests.rules.odds.enumeration import ask, chances, figures, mean, tally


def row(name, *faces, **more):
    return {"name": name, "faces": list(faces), **more}


def test_a_table_gives_its_rows_in_the_order_written():
    odds = ask("results_table", table=[row("Rain", 2, 6), row("Fog", 1, 3, 4, 5)])

    assert chances(odds) == tally(1, lambda die: "Rain" if die in (2, 6) else "Fog")
    assert [outcome.name for outcome in odds.outcomes] == ["Rain", "Fog"]
    assert odds.figures == ()


@pytest.mark.parametrize("pins", [0, 2, 8, 9])
def test_extra_pins_rout_a_unit_when_they_reach_its_morale(pins):
    table = [row("Flees", 1, pin_dice=2), row("Wavers", 2, 3, pin_dice=1), row("Holds", 4, 5, 6)]

    def extra(die, one, other):
        return {1: one + other, 2: one, 3: one}.get(die, 0)

    assert figures(ask("results_table", table=table, pins=pins, morale=9)) == {
        "Mean extra pins": mean(3, extra),
        "Chance to rout": mean(3, lambda *roll: pins + extra(*roll) >= 9),
    }


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([], "each face from 1 to 6 once"),
        ([row("Low", 1, 2), row("High", 4, 5, 6)], "each face from 1 to 6 once"),
        ([row("Low", 1, 2, 3), row("High", 3, 4, 5, 6)], "each face from 1 to 6 once"),
        ([row("Low", 1, 2, 3), row("Low", 4, 5, 6)], "a name of its own"),
        ([row("All", 1, 2, 3, 4, 5, 6, pin_dice=7)], "pin_dice"),
        ([row("All", 1, 2, 3, 4, 5, 6, colour="red")], "unknown field `colour`"),
        ("1-6", "Expected `array`"),
    ],
)
def test_a_faulty_table_is_refused(table, message):
    with pytest.raises(OddsError, match=message) as refusal:
        ask("results_table", table=table)

    assert refusal.value.input == "table"
