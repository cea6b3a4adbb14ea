import pytest

from armybuilder.publishing.lint import find_new_warnings
from tests.drafts import (
    import_pack,
)


@pytest.mark.parametrize(
    ("edit", "warned"),
    [
        (("min: 4", "min: 10"), []),
        (("min: 4", "min: 11"), ["“Spearman” has a minimum of 11, above its maximum of 10."]),
        (
            ("category: troops", "category: leader"),
            ["“Host” needs “Troops”, and there is nothing to pick."],
        ),
        (
            ("Scouts, category: troops,", "Scouts,"),
            ["“Scouts” has no category that a force has a slot for."],
        ),
        (
            ("key: stubborn", "key: steady"),
            ["“Spears” has a rule link to nothing (stubborn), which is left out."],
        ),
    ],
)
def test_a_mistake_that_the_draft_brings_is_warned_of(game, edit, warned):
    before, after = game.current.release, import_pack(edit).release

    assert find_new_warnings(before, after) == [f"Clans: {warning}" for warning in warned]
