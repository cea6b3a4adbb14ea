import pytest

from armybuilder.publishing.diff import changes_of
from tests.drafts import (
    NO_PIPES,
    import_pack,
)


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("veteran: 13", "veteran: 14"), "Spears › Spearman: Veteran 13 → 14 pts"),
        (("green: 10, veteran: 13", "green: 10"), "Spears › Spearman: Veteran 13 → 10 pts"),
        (("rules: [stubborn]", "rules: [stubborn]\n    cost: -3"), "Spears: own cost 0 → -3 pts"),
        (("max: 10", "max: 12"), "Spears › Spearman: maximum 10 → 12"),
        (("max: 10", "max: -1"), "Spears › Spearman: maximum 10 → none"),
        (("Nerve: 9", "Nerve: 10"), "Laird: Nerve 9 → 10"),
        (NO_PIPES, "Spears › Music › Pipes: removed"),
        (("rules: [stubborn]", "rules: [stubborn, swift]"), "Spears: gains Swift"),
        (("name: Scouts,", "key: scouts, name: Spies,"), "Spies: name Scouts → Spies"),
        (("Never runs.", "Seldom runs."), "Stubborn: rule revised"),
        (("troops, min: 1", "troops, min: 2"), "Host › Troops: minimum 1 → 2"),
    ],
)
def test_a_change_is_told_in_players_words(game, edit, said):
    assert [change.sentence for change in changes_of(import_pack(edit).release)] == [said]


def test_a_units_own_price_for_a_shared_upgrade_is_told_against_the_shared_one(game):
    import_pack(("cost: 30", "cost: 30, options: [banner]"))
    release = import_pack(("cost: 30", "cost: 30, options: [{use: banner, cost: 6}]")).release

    assert [change.sentence for change in changes_of(release)] == ["Scouts › Banner: 5 → 6 pts"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("set: {pts: 45}, when: {has: banner}", "Scouts: (if Banner) 40 → 45 pts"),
        ("set: {pts: 45}, when: {lacks: banner}", "Scouts: conditions or details revised"),
    ],
)
def test_a_price_that_logic_sets_is_told_with_its_case(game, change, said):
    scouts = "cost: 30, options: [banner], changes: {%s}"
    import_pack(("cost: 30", scouts % "set: {pts: 40}, when: {has: banner}"))
    release = import_pack(("cost: 30", scouts % change)).release

    assert [change.sentence for change in changes_of(release)] == [said]
