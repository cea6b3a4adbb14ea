import pytest

from rules.engine.evaluation.display import is_setup
from tests.rules.engine.games import judge, pack


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("type: upgrade, options: {name: Size, choose: [{name: Small}, {name: Large}]}", True),
        ("type: unit", False),
        ("type: upgrade, cost: 5", False),
        ("type: upgrade, options: {name: Extra, cost: 5}", False),
        ("type: upgrade, models: {name: Man}", False),
        ("type: upgrade, profiles: {name: Thing, stats: {Move: 6}}", False),
    ],
)
def test_setup_is_what_has_no_models_stats_or_points(fields, expected):
    report = judge(pack(f"units: {{name: Thing, {fields}}}"), "Thing")
    assert is_setup(report.tree.root.forces[0].children[0]) is expected
