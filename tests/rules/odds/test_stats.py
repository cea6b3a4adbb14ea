import pytest

from rules.odds.stats import Amount, chances_of, is_blank, read_stat
from tests.rules.odds.enumeration import tally


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("2D6", Amount(0, (6, 6))),
        ("d3 + 1", Amount(1, (3,))),
        ("D6-1", Amount(-1, (6,))),
        ("4+", Amount(4)),
        ("-1", Amount(-1)),
        ("\u22122", Amount(-2)),
        ("+5", Amount(5)),
        ('24"', Amount(24)),
        ("30 cm", Amount(30)),
        ('48" (30–60" indirect)', Amount(48)),
        *((text, None) for text in ("Melee", "*", "2/1", "6-4-1", "99D6", "D0", "", "-")),
    ],
)
def test_a_stat_is_read_as_what_it_stands_for(text, amount):
    assert read_stat(text) == amount


def test_one_part_of_a_stat_can_be_read():
    parts = [read_stat("6-4-1", 1), read_stat("2/1", 0), read_stat('12–36"', -1), read_stat("2", 1)]
    assert parts == [Amount(4), Amount(2), Amount(36), None]


def test_a_dash_is_blank_and_a_word_is_not():
    assert [is_blank(text) for text in ("", " – ", "N/A", "HE")] == [True, True, True, False]


def test_the_totals_of_dice_are_those_of_every_roll():
    expected = tally(3, lambda a, b, c: max(0, a + b + (c + 1) // 2 - 4))
    assert chances_of(Amount(-4, (6, 6, 3))) == pytest.approx(expected)
