"""A fault at the end of a long pack file is found by parsing only a little of it."""

from textwrap import indent

import pytest

from tests.units.formats.samples import refusal
from units.formats.packs.document import parse_yaml, screen_yaml
from units.formats.packs.excerpt import excerpt

UNIT = """\
- name: Squad
  # A [stray bracket.
  note: "Wrapped, **bold** & with
    a stray]."
  stats: {Move: 6,
    Nerve: 8}
"""
BOMB = "k0: &a0 [x]\n" + "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
BLOCK_BOMB = "k0: &a0\n- x\n" + "".join(
    f"k{n + 1}: &a{n + 1}\n" + f"- *a{n}\n" * 9 for n in range(9)
)


def nest(indented, bracketed, between=" "):
    lines = "".join(f"{'  ' * n}options:\n{'  ' * n}- name: A\n" for n in range(indented))
    brackets = f"[{{a:{between}" * bracketed + "1" + "}]" * bracketed
    return lines + indent(f"a: {brackets}\n", "  " * indented)


def in_last_unit(fields):
    return f"format: 1\nunits:\n{UNIT * 2_000}- name: Last\n{indent(fields, '  ')}"


FAULTS = {
    "bomb": BOMB,
    "bomb in blocks": BLOCK_BOMB,
    "bomb in a wrapped value": "a: {b: 1,\n  " + BOMB.replace("\n", ",\n  ") + "\n}\n",
    "indents": nest(99, 0),
    "brackets": nest(0, 99),
    "brackets over many lines": nest(0, 99, "\n  "),
    "both": nest(20, 79),
    "lists in lists": "a:\n" + "- " * 100 + "x\n",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_on_its_line_and_most_lines_are_passed_over(fault):
    text = in_last_unit(FAULTS[fault])
    alone = f"format: 1\nunits:{chr(10) * UNIT.count(chr(10)) * 2_000}\n- name: Last\n"

    found = refusal(screen_yaml, text)

    assert found.message == refusal(parse_yaml, alone + indent(FAULTS[fault], "  ")).message
    assert b"".join(excerpt(text.encode())).count(b"Squad") < 700


def test_an_anchor_is_measured_with_what_is_under_it():
    text = in_last_unit("").replace("units:", "units: &all") + f"a: [{'*all, ' * 5}]"

    assert refusal(screen_yaml, text).code == "unsafe_file"


@pytest.mark.parametrize(
    "fields",
    [
        nest(98, 0),
        nest(20, 78),
        "a: &a [1, 2]\nb: *a\n",
        "note: |\n" + indent(BOMB + nest(99, 99), "  "),
        "note: '\n" + indent(BOMB + nest(99, 99), "  ") + "  '\n",
        indent(BOMB + nest(99, 99), "# "),
    ],
    ids=["deepest indents", "deepest of both", "an alias", "block", "quotes", "comment"],
)
def test_what_only_looks_like_a_fault_is_let_through(fields):
    text = in_last_unit(fields)

    screen_yaml(text)

    assert len(parse_yaml(text)["units"]) == 2_001


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_line_may_have_a_million_characters(line_end):
    def with_a_line_of(length):
        return line_end.join(("format: 1", "note: ".ljust(length, "x"), "game: A"))

    screen_yaml(with_a_line_of(1_000_000))
    assert refusal(screen_yaml, with_a_line_of(1_000_001)).message == (
        "line 2: A line of a pack may be at most 1,000,000 characters long."
    )


def test_a_file_may_have_five_thousand_aliases():
    start = "format: 1\nnote: &a x\nlist:\n"

    screen_yaml(start + "- *a\n" * 5_000)
    assert refusal(screen_yaml, start + "- *a\n" * 5_001).message == (
        "A pack file may have at most 5,000 YAML aliases."
    )
