"""A fault at the end of a long pack file is found by parsing only a little of it."""

import json
from textwrap import indent

import pytest
import yaml

from tests.units.formats.samples import refusal, screen
from units.formats import limits
from units.formats.packs.document import parse_yaml
from units.formats.screening import pack_files

START = "format: 1\ngame: A\n"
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


def in_last_unit(fields, after=2_000):
    return f"{START}units:\n{UNIT * after}- name: Last\n{indent(fields, '  ')}"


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
def test_a_fault_is_found_on_its_line_and_most_lines_are_passed_over(fault, monkeypatch):
    kept, cut = [], pack_files.excerpt
    monkeypatch.setattr(
        pack_files, "excerpt", lambda *given: kept.extend(cut(*given)) or iter(kept)
    )
    text = in_last_unit(FAULTS[fault], after=20_000)
    alone = f"{START}units:{chr(10) * UNIT.count(chr(10)) * 20_000}\n- name: Last\n"

    found = refusal(screen, text)

    assert found.message == "0: " + refusal(parse_yaml, alone + indent(FAULTS[fault], "  ")).message
    assert b"".join(kept).count(b"Squad") < 2_500


@pytest.mark.parametrize("before", [0, 6_000])
def test_the_field_that_a_line_is_under_is_found_however_far_up(before):
    text = f"\n{START}other:\n{UNIT * before}units:\n{UNIT * 12_000}- Last\n".encode()

    kept = b"".join(pack_files.excerpt(text, [(len(text) - 2, len(text) - 1)]))

    assert kept.split() == [b"units:", b"-", b"Last"]


def test_an_anchor_is_measured_with_what_is_under_it():
    text = in_last_unit("").replace("units:", "units: &all") + f"a: [{'*all, ' * 5}]"

    assert refusal(screen, text).code == "unsafe_file"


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

    screen(text)

    assert len(parse_yaml(text)["units"]) == 2_001


@pytest.mark.parametrize("letter", "xä")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_line_may_have_a_million_characters(line_end, letter):
    def with_a_line_of(length):
        return line_end.join(("format: 1", "game: A", "note: ".ljust(length, letter), "a: b"))

    screen(with_a_line_of(1_000_000))
    assert refusal(screen, with_a_line_of(1_000_001)).message == (
        "0: line 3: A line of a pack may be at most 1,000,000 characters long."
    )


STYLES = {
    "blocks": lambda units: yaml.dump({"units": units}, Dumper=yaml.CSafeDumper, width=30),
    "indented JSON": lambda units: "units: " + json.dumps(units, indent=2),
    "a unit to a line": lambda units: "units: [\n  " + ",\n  ".join(map(json.dumps, units)) + "\n]",
}


def written(style, last):
    """So long that the middle of its list is left out of an excerpt."""
    units = [{"name": "Squad", "note": "Words: that wrap, " * 20, "stats": [n]} for n in range(800)]
    return START + STYLES[style]([*units, last]).replace("units:\n", 'units: # "All"\n') + "\n"


@pytest.mark.parametrize("style", STYLES)
def test_the_screen_and_the_reader_agree_on_the_last_level(style):
    unit = {"name": "A"}
    for _ in range(98):
        unit = {"options": [unit]}
    too_deep = written(style, {"options": [unit]})

    screen(written(style, unit))
    assert len(parse_yaml(written(style, unit))["units"]) == 801
    assert refusal(screen, too_deep).message == "0: " + refusal(parse_yaml, too_deep).message


@pytest.mark.parametrize("style", STYLES)
def test_a_bomb_is_found_after_a_long_value_with_an_alias_in_it(style):
    text = written(style, "ALIAS").replace('"ALIAS"', "ALIAS").replace("ALIAS", "*x")

    assert refusal(screen, text.replace("game:", "game: &x") + BOMB).code == "unsafe_file"


def test_a_bomb_is_found_after_another_mistake():
    text = START + "a: {b: &x 1, b: *x, c: *unknown}\n" + BOMB

    assert refusal(screen, text).code == "unsafe_file"


def test_a_value_too_large_to_repeat_is_refused_at_its_anchor():
    text = START + "a: &a\n" + f"- [{'x, ' * 99}]\n" * 1_001

    screen(text + "b: &b 1\nc: *b\n")
    assert refusal(screen, text + "b: *a\n").message.startswith("0: line 3: Its YAML aliases")


@pytest.mark.parametrize(
    "rest",
    ["# Was *a\n", "b: Shoot *a lot*\n", "b: &a 1\nc: *a\n", "b: |\n  *a\n"],
    ids=["comment", "prose", "another anchor", "block"],
)
def test_a_large_value_may_have_an_anchor_that_nothing_repeats(rest, monkeypatch):
    monkeypatch.setattr(limits, "PACK_ALIASED_VALUES", 100)
    text = f"{START}a: &a [{'x, ' * 200}]\n{rest}"

    assert parse_yaml(text)
    screen(text)


@pytest.mark.parametrize("before", [0, 3_000])
@pytest.mark.parametrize(
    "fields",
    [
        "a: &a 1\nb:\n [*a,\n" + " {cost: *a, options: [\n x]},\n" * 150 + "]\n",
        'note: "Not indented\n' + BOMB + '"\n',
        'note: "Not indented\n' + nest(100, 0) + '"\n',
    ],
    ids=["closing brackets", "quoted bomb", "quoted nest"],
)
def test_the_lines_that_are_passed_over_may_show_that_there_is_no_fault(fields, before):
    text = f"{START}units:\n{UNIT * before}{fields}"

    assert parse_yaml(text)
    screen(text)


def test_an_alias_inside_a_large_value_is_to_an_earlier_anchor(monkeypatch):
    monkeypatch.setattr(limits, "PACK_ALIASED_VALUES", 100)
    text = f"{START}a: &a 1\nb: &a [*a, {'x, ' * 200}]\n"

    assert parse_yaml(text)
    screen(text)


def test_a_line_one_column_in_from_a_dash_is_under_it():
    text = f"{START}units:\n{UNIT * 2_000}- [*x,\n x]\n".replace("game:", "game: &x")
    quoted = b"\na:\n- |\n b: *a\n"

    assert refusal(screen, text + BOMB).code == "unsafe_file"
    assert b"".join(pack_files.excerpt(quoted, [(11, 12)])) == quoted[1:]
