import pytest

from rules.engine.evaluation.stat_formats import format_stat
from rules.engine.model import FormatRule


@pytest.mark.parametrize(
    ("match", "replace", "value", "expected"),
    [
        (r"^(\d+)$", '$1"', "12", '12"'),
        (r"^(\d+)$", '$1"', "D6", "D6"),
        ("^$", "-", "", "-"),
        ("(.*)", "$1+", "4", "4+"),
        (",", " ·", "é, b, c", "é · b · c"),
        (r"(\d)(x)?", "$10$2$3", "4", "40$3"),
        (r"(?<die>D\d)", r"$<die> [$&] $$ \1", "D6", r"D6 [D6] $ \1"),
        (r"\u00bd", ".5", "1½", "1.5"),
        ("(", "x", "(", "("),
        (r"\d(?!\+)", "x", "4", "4"),
        ("", "x", "4", "4"),
        ("(a+)+$", "x", "a" * 200 + "!", "a" * 200 + "!"),
        ("a", "$'", "a" * 200, "a" * 200),
    ],
)
def test_a_format_rule_rewrites_a_stat_or_leaves_it(match, replace, value, expected):
    assert format_stat(value, (FormatRule(match, replace),)) == expected


def test_format_rules_apply_in_order():
    rules = FormatRule("^$", "0"), FormatRule("(", ""), FormatRule(r"\d", "$&+")

    assert format_stat("", rules) == "0+"
