import pytest

from tests.rules.odds.enumeration import ask, chances, figures


@pytest.mark.parametrize(("each", "name", "total"), [(2, "+8", 8), (0, "+0", 0), (-1, "-4", -4)])
def test_every_model_adds_its_bonus(each, name, total):
    odds = ask("total_bonus", models=4, bonus_each=each)

    assert chances(odds) == {name: 1}
    assert figures(odds) == {"Total bonus": total}


@pytest.mark.parametrize(
    ("distance", "bonus_range", "name"), [(10, 10, "+3"), (11, 10, "+0"), (200, 0, "+3")]
)
def test_a_bonus_with_a_range_is_lost_beyond_it(distance, bonus_range, name):
    odds = ask("total_bonus", models=3, distance=distance, bonus_range=bonus_range)

    assert chances(odds) == {name: 1}
