import pytest

from tests.units.formats.samples import refusal
from units.formats.packs.document import parse_yaml


def test_control_characters_are_dropped_from_text():
    assert parse_yaml("a\x0b: \ufeffb\x01c\x00\nd: 'e\x1f'\n") == {"a": "bc", "d": "e"}


@pytest.mark.parametrize("character", "\x01\ufeff")
def test_a_control_character_between_values_is_dropped(character):
    assert parse_yaml("a: 1\n%sb: %s[c]%s\n".replace("%s", character)) == {"a": "1", "b": ["c"]}


@pytest.mark.parametrize("separator", "\x85\u2028\u2029")
def test_a_unicode_separator_is_text_and_ends_no_line(separator):
    document = parse_yaml(f"a: b{separator}c # d{separator}e: f\ng: h")

    assert document == {"a": f"b{separator}c", "g": "h"}
    assert document.lines["g"] == 2


def test_a_tag_with_escapes_that_are_no_text_is_refused():
    assert refusal(parse_yaml, "a: !%c0%80 x").code == "malformed_file"


@pytest.mark.parametrize(
    ("anchored", "use", "levels"),
    [("[[]]", "*a", 2), ("[[]]", "[*a]", 3), ("{b: []}", "*a", 2), ("{b: []}", "[[*a]]", 3)],
)
@pytest.mark.parametrize("holder", ["%s", "[%s]"])
def test_an_alias_is_as_deep_as_its_value_written_out(anchored, use, levels, holder):
    def document(outer, inner):
        return f"a: {holder % f'&a {anchored}'}\nb: {'{b: ' * outer}{inner}{'}' * outer}"

    for inner in (use, use.replace("*a", anchored)):
        assert parse_yaml(document(100 - levels, inner))
        assert "100 levels" in refusal(parse_yaml, document(101 - levels, inner)).message
