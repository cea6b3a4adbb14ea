"""Real lists from the corpus. `python -m benchmarks pasting` gives the figures for all of them."""

import json
from functools import cache

import pytest

from tests import corpus
from tests.rules.engine.pasting.war import read, total_of, units_of

# The lists that fit their data and are still not legal, with the violation and the cause.
NOT_LEGAL = {
    "age-of-sigmar-4/gw-app-020.txt": "not_available",  # A Warmaster must be the general.
    "age-of-sigmar-4/listbot-004.txt": "over_limit",  # Its formation costs 20 in the data.
    "age-of-sigmar-4/sigdex-007.txt": "over_limit",  # An enhancement costs 10 in the data.
    "wh40k-10e/gw-app-038.txt": "too_few",  # It names no warlord.
}


@cache
def sample_lists():
    """Return some lists of one game, since reading a game takes far longer than reading a list."""
    manifest = json.loads(corpus.shared_path("corpus", "texts", "manifest.json").read_bytes())
    records = [record for record in manifest if record["fits"]]
    games = corpus.sample(sorted({record["game"] for record in records}), 1)
    return [
        each for g in games for each in corpus.sample([r for r in records if r["game"] == g], 5)
    ]


@pytest.mark.parametrize("record", sample_lists(), ids=lambda record: record["file"])
def test_a_real_list_is_read_whole_to_its_printed_total(record):
    text = (corpus.CORPUS / "texts" / record["file"]).read_text(encoding="utf-8")
    fault = NOT_LEGAL.get(record["file"])

    reading, report = read(text, data=corpus.game_data(record["game"]))

    assert report.unmatched == []
    assert list(reading.stated_costs.values()) == [record["stated_total"]]
    assert (total_of(report) == record["stated_total"]) is (fault != "over_limit")
    if record["tournament"]:
        assert [violation.code for violation in report.violations] == [fault] * bool(fault)


def test_a_model_that_is_named_again_after_its_own_save_is_one_model():
    text = corpus.shared_path("corpus", "texts", "wh40k-10e", "nr-gw-003.txt").read_text("utf-8")

    _reading, report = read(text, data=corpus.game_data("games/wh40k-10e"))

    assert dict(units_of(report))["Ghazghkull Thraka"]["Ghazghkull Thraka"] == 1
