from tests.units.prices.raid import changes, left_out, preview


def test_ratings_and_cost_types_may_each_have_a_column():
    assert changes("Name,Raw,Trained,Dice\nRaiders,6,8,2") == [
        "Reivers: Raiders (Raw) 5 → 6 pts",
        "Reivers: Raiders 1 → 2 Dice",
    ]


def test_two_rows_for_one_price_must_agree():
    found = preview("Name,Points\nBow,3\nBanner,1\nbow,4\nbanner,1")

    assert [line.name for line in found.changes] == ["Headman › Banner"]
    assert [(p.where, p.message) for p in found.problems] == [
        ("Row 2", "Row 4 gives 4 for the same price. Keep one of them."),
        ("Row 4", "Row 2 gives 3 for the same price. Keep one of them."),
    ]


def test_a_bare_name_and_its_default_rating_are_one_price():
    assert left_out("Name,Points\nRam,101\nRam (Trained),102") == [
        ("ambiguous", ["Ram"]),
        ("ambiguous", ["Ram (Trained)"]),
    ]
