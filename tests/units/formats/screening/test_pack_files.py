"""A pack file is cleared only if it is within the limits, and otherwise parsed or refused."""

import json
from textwrap import indent

import pytest
import yaml

from tests.units.formats.samples import refusal, screen
from units.formats.files import limits
from units.formats.packs.document import parse_yaml
from units.formats.screening import pack_files
from units.formats.screening.budget import Budget
from units.formats.screening.scanning import PIECE

START = "format: 1\ngame: A\n"
UNIT = """\
- name: Squad
  note: "Wrapped, *bold* & with
    [brackets]."
  stats: {Move: 6",
    Nerve: 8}
"""
LARGE = f"{START}units:\n{UNIT * 60_000}"
BOMB = "k0: &a0 [x]\n" + "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


def nest(indented, bracketed, between=" "):
    lines = "".join(f"{'  ' * n}options:\n{'  ' * n}- name: A\n" for n in range(indented))
    brackets = f"[{{a:{between}" * bracketed + "1" + "}]" * bracketed
    return lines + indent(f"a: {brackets}\n", "  " * indented)


def doubt(text):
    return pack_files.screen_pack(text.encode(), Budget())


def hiding(closer):
    """Too deep a nest, in which each bracket seems to be closed at once."""
    return "a: " + f"[{closer}," * 101 + "]" * 101 + "\n"


FAULTS = {
    "bomb": BOMB,
    "bomb in blocks": "k0: &a0 x\n"
    + "".join(f"k{n + 1}: &a{n + 1}\n" + f"- *a{n}\n" * 9 for n in range(9)),
    "bomb in unindented brackets": "a: {b: 1,\n" + BOMB.replace("\n", ",\n") + "}\n",
    "bomb with no spaces": "a: [&a0 x," + BOMB[12:].replace("\n", ",").replace(", ", ",") + "]\n",
    "one large value repeated": f"a: &a [\n{'x,' * 100_000}\n]\nb: *a\n",
    "indents": nest(100, 0),
    "one column a level": "".join(f"{' ' * n}a:\n" for n in range(101)),
    "lists in lists": "a:\n" + "- " * 101 + "x\n",
    "explicit keys": "? " * 101 + "x\n",
    "explicit values": "? a\n: " + "- " * 101 + "x\n",
    "brackets": nest(0, 100),
    "brackets over many lines": nest(0, 100, "\n"),
    "brackets far apart": hiding("word,\n" * 20 + "a"),
    "both": nest(20, 80),
    "pairs in lists": "a: " + "[b: " * 100 + "]" * 100 + "\n",
    "closers in single quotes": hiding("'it''s ]'"),
    "closers in double quotes": hiding('"a\\" ]"'),
    "closers after a pair in quotes": hiding("'[]]'"),
    "closers in comments": hiding("a # ]\n"),
    "closers after what is no comment": hiding("a#, '\n]'"),
    "closers in tags": hiding("!<]> a"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_small_file_is_refused_in_the_words_of_its_reader(fault):
    text = START + FAULTS[fault]
    expected = refusal(parse_yaml, text).message

    assert "100 levels" in expected or "aliases expand" in expected
    assert refusal(screen, text).message == f"0: {expected}"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_large_file_is_refused_at_a_line_of_its_fault_without_being_parsed(fault, monkeypatch):
    monkeypatch.delattr(pack_files, "read_events")

    message = refusal(screen, LARGE + FAULTS[fault]).message

    assert "a pack may have only about 4 MB of them" in message
    assert int(message.split(":")[1].removeprefix(" line")) > LARGE.count("\n")


def test_a_large_file_with_no_fault_is_not_parsed(monkeypatch):
    monkeypatch.delattr(pack_files, "read_events")

    assert len(LARGE) > limits.PARSED_BYTES
    screen(LARGE)


@pytest.mark.parametrize(
    "fields",
    [
        nest(99, 0),
        nest(20, 79),
        "a: &a [1, 2]\nb: *a\n",
        "note: |\n" + indent(BOMB + nest(99, 99), "  "),
        "note: '\n" + BOMB + nest(99, 99) + "'\n",
        indent(BOMB + nest(99, 99), "# "),
    ],
    ids=["deepest indents", "deepest of both", "an alias", "block", "quotes", "comment"],
)
def test_the_parser_lets_through_what_only_looks_like_a_fault(fields):
    assert doubt(START + fields)
    screen(START + fields)
    assert parse_yaml(START + fields)["game"] == "A"


def test_the_deepest_file_that_is_cleared_is_within_the_limit():
    columns = "".join(f"{' ' * n}a:\n" for n in range(64)) + " " * 64

    def document(brackets):
        return f"{columns}a: [[{'[b: ' * (brackets - 3)}[c: d{']' * brackets}\n"

    assert not doubt(document(34))
    assert parse_yaml(document(34))
    assert doubt(document(35)).reason.startswith("So many brackets")


@pytest.mark.parametrize("overhang", [0, 1, 31, 32, 33, 64, 98, 140])
@pytest.mark.parametrize("line_end", ["\n", "\r"])
def test_33_columns_past_the_32nd_may_be_used_wherever_a_piece_ends(overhang, line_end):
    start = "#".ljust(PIECE - overhang - 1, "a") + line_end + " " * 32

    assert not doubt(start + "- " * 32 + f"a{line_end}{' ' * 96}b")
    found = doubt(start + "- " * 32 + f"a{line_end}{' ' * 97}b")
    assert "indented so far" in found.reason and found.line == 3


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_the_first_line_counts_too(start):
    assert doubt(start + "- " * 101).line == 1
    assert doubt(start + "&a [x]: y\nb: *a").line == 2


UNITS = [
    {"name": "Orks'", "join": ", ", "note": "Who? #1: ", "rules": ["[HEAVY]", "", '6" ', "*a &b"]}
] * 200
LAYOUTS = {
    "blocks": yaml.dump({"units": json.loads(json.dumps(UNITS))}),
    "brackets": yaml.dump({"units": json.loads(json.dumps(UNITS))}, default_flow_style=True),
    "JSON": "units: " + json.dumps(UNITS, indent=2),
    "tight JSON": "units: " + json.dumps(UNITS, separators=(",", ":")),
    "comments": "units:\n" + "- {name: A, # It's new.\n   cost: [1, 2]}\n" * 200,
    "eight columns a level": "".join(f"{' ' * 8 * n}a:\n{' ' * (8 * n + 4)}-\n" for n in range(20)),
    "far comments": "a: b\n" + "".join(f"{' ' * n}\n{' ' * n}# c\n" for n in range(200)),
    "brackets in names": """- {a: "Lord [Emperor's & Co]", b: 'Gun [3"]', c: Who?, d: 'Note:'}\n"""
    * 99,
    "rulers": f"# {'-' * 90}\na: b{' ' * 90}# c\nnote: |\n  {'-' * 90}\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_ways_that_people_and_programs_write_are_cleared(layout):
    assert parse_yaml(LAYOUTS[layout])
    assert not doubt(LAYOUTS[layout])


@pytest.mark.parametrize(
    "fields",
    [hiding('\n\ufeff"]"'), "a: &a 1\nb:\n\ufeff*a", "a: [" + "[?]\n : " * 150 + "x" + "]" * 151],
    ids=["mark before a quote", "mark before an alias", "empty key"],
)
def test_the_reader_sees_no_structure_that_the_screen_does_not(fields):
    assert not doubt(START + fields)
    assert refusal(parse_yaml, START + fields).code in ("malformed_file", "invalid_pack")


def test_countless_quotes_are_refused():
    assert "3,276,800 brackets, quotes" in refusal(screen, START + '"' * 3_276_801).message


def test_the_files_that_are_parsed_share_one_allowance():
    third = f"{START}a: &a x\nb: *a\n#".ljust(limits.PARSED_BYTES // 3 - 10_000)

    screen(third, third, third)
    assert refusal(screen, *[third] * 4).message.startswith(
        "3: line 4: This looks like a YAML alias."
    )


def test_a_bomb_may_not_be_spread_over_many_files():
    part = f"{START}a: &a [{'x, ' * 999}]\nb: [{'*a, ' * 90}]\n"

    screen(*[part] * 4)
    assert "400,000 values" in refusal(screen, *[part] * 5).message
