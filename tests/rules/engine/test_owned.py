from rules.engine.owned import count_needed_models, read_collection
from tests.rules.engine.games import battlescribe, entry, judge, unit


def test_a_list_needs_each_units_models_and_none_for_its_set_up():
    game = battlescribe(
        unit("squad", entry("man", entry("rifle"), type="model"), pts=50),
        unit("tank", entry("gun"), pts=100, name="Tank [Legends]"),
        entry("doctrine"),
        entry("theatre", entry("veterans", pts=5)),
    )
    squad = {
        "entry": "squad",
        "selections": [{"entry": "man", "count": 5, "selections": [{"entry": "rifle"}]}],
    }

    tree = judge(game, squad, squad, "tank", "doctrine", "theatre").tree

    assert count_needed_models(tree) == {"squad": 10, "tank": 1}


def test_a_collection_ignores_case_spacing_and_marks():
    owned = {"Rifle  Squad": 10, "rifle squad [Legends]": 5, "[x]": 1}

    assert read_collection(owned) == {"rifle squad": 15, "[x]": 1}
