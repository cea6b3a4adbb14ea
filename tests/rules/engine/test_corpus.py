import subprocess
import sys
from decimal import Decimal

import pytest

from rules.engine.evaluation.checks import evaluate
from rules.engine.evaluation.tree import Kind
from rules.engine.model.roster import Selection, walk_parts
from tests import corpus
from units.formats.rosters.roster_files import read_roster_file

# BattleScribe missed two modifiers when it saved this roster; the corpus's README allows either.
ALSO_RIGHT = {"rosters/wh40k-8e/tau-test.rosz": {"PL": 129}}


def by_file(record):
    return record["file"]


def exact(costs):
    return {name: Decimal(str(value)) for name, value in costs.items() if value}


def selections_in(parts):
    return sum(isinstance(part, Selection) for part in parts)


def test_every_conformance_spec_passes():
    runner = corpus.shared_path("conformance", "run.py")
    adapter = f'"{sys.executable}" -m tests.conformance_adapter'

    run = subprocess.run(
        [sys.executable, runner, "--adapter", adapter],
        cwd=corpus.ROOT,
        capture_output=True,
        text=True,
    )

    passed, total = run.stdout.split()[-1].split("/")
    assert (run.returncode, passed) == (0, total), run.stdout + run.stderr
    assert int(total) >= 293


@pytest.mark.parametrize("record", corpus.rosters(), ids=by_file)
def test_a_real_roster_opens_whole_and_with_its_own_data_costs_what_it_did(record):
    game = corpus.game_data(record["game"])
    upload = read_roster_file(corpus.roster_bytes(record))

    report = evaluate(game, upload.match_to(game))

    matched = sum(node.kind is Kind.SELECTION for node in report.tree.root.walk())
    unmatched = [each.part for each in report.unmatched]
    inside = (part for top in unmatched for part, _ in walk_parts(top))
    read = selections_in(part for part, _ in walk_parts(upload.roster))
    assert matched + selections_in([*unmatched, *inside]) == read >= record["selections"]
    assert all(top.label for top in unmatched)
    assert exact(upload.stated_costs) == exact(record["costs"])
    if record["match"] == "exact":
        costs = exact({game.cost_names[key]: value for key, value in report.costs.items()})
        stored = exact(record["costs"])
        assert (report.unmatched, report.unchecked) == ([], [])
        assert costs in (stored, stored | ALSO_RIGHT.get(record["file"], {}))
    elif unmatched:
        assert report.verdict != "legal"
