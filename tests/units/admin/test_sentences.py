"""Imported modifiers are described in words that a maintainer knows."""

import pytest

from rules.engine.model import walk_entries
from tests.rules.engine.games import battlescribe, modifier, unit, when
from units.admin.sentences import describe_logic


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (modifier("set", "pts", 2, when("always", 1, "any")), "Set pts to 2."),
        (modifier("set", "defaultSelectionEntryId", "s"), "Set the choice at the start to Sling."),
        (modifier("triangular", "pts", 1), "Not checked: a “triangular” change of pts by 1."),
        (modifier("set", "pts", 2, scope="unit"), "Set pts to 2 on the unit."),
        (
            modifier("append", "name", "well", affects="rules"),
            "Put “well” after the name on the rules of itself.",
        ),
        (
            modifier("set", "Range", 9, scope="unit", affects="entries.s.profiles.Weapon"),
            "Set Range to 9 on the Weapon stats of each Sling in the unit.",
        ),
    ],
)
def test_a_modifier_reads_as_a_sentence(change, sentence):
    catalogues = battlescribe(unit("scout", change)).compile_catalogues()
    (scout,) = (e for c in catalogues for e in walk_entries(c.entries) if e.key == "scout")

    assert describe_logic(scout, {"s": "Sling"}) == [sentence]
