"""Each kind of bomb in a game file is refused by its reader, with the file and the line."""

import json
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.engine.games import read_files
from tests.units.formats.samples import ENTITIES, SAVED_AS, SYSTEM, refusal
from units.formats.battlescribe.document import read_document
from units.formats.packs.document import parse_yaml

TOO_DEEP = "too_large", "A game file may be at most 100 levels deep."
ALIASED = "unsafe_file", "Its YAML aliases expand to more than 100,000 values."
PACK = "format: 1\ngame: A\n"
JSON = '{"catalogue": {"a": '
BOMB = "k0: &a0 [x]\n" + "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


def refuse_last(first, last):
    refused = refusal(read_files, {"first": first, "last": last})
    return refused.code, refused.message


def at_line(line, fault):
    return fault[0], f"last: line {line}: {fault[1]}"


def nest(indented, bracketed, between=" "):
    lines = "".join(f"{'  ' * n}options:\n{'  ' * n}- name: A\n" for n in range(indented))
    brackets = f"[{{a:{between}" * bracketed + "1" + "}]" * bracketed
    return lines + indent(f"a: {brackets}\n", "  " * indented)


PACK_BOMBS = {
    "aliases": (BOMB, 8, ALIASED),
    "aliases in blocks": (
        "k0: &a0 x\n" + "".join(f"k{n + 1}: &a{n + 1}\n" + f"- *a{n}\n" * 9 for n in range(9)),
        55,
        ALIASED,
    ),
    "one large value repeated": (f"a: &a [\n{'x,' * 100_000}\n]\nb: *a\n", 6, ALIASED),
    "indents": (nest(100, 0), 202, TOO_DEEP),
    "one column a level": ("".join(f"{' ' * n}a:\n" for n in range(101)), 103, TOO_DEEP),
    "lists in lists": ("a:\n" + "- " * 101 + "x\n", 4, TOO_DEEP),
    "explicit keys": ("? " * 101 + "x\n", 3, TOO_DEEP),
    "brackets": (nest(0, 100), 3, TOO_DEEP),
    "brackets over many lines": (nest(0, 100, "\n"), 102, TOO_DEEP),
    "a million brackets": ("a: " + "[" * 1_000_000, 3, TOO_DEEP),
    "indents and brackets": (nest(20, 80), 43, TOO_DEEP),
    "pairs in lists": ("a: " + "[b: " * 100 + "]" * 100 + "\n", 3, TOO_DEEP),
    "closers in quotes": ("a: " + "['it''s ]'," * 101 + "]" * 101 + "\n", 3, TOO_DEEP),
}


@pytest.mark.parametrize("bomb", PACK_BOMBS)
def test_a_bomb_in_a_pack_is_refused_on_its_line(bomb):
    text, line, fault = PACK_BOMBS[bomb]

    assert refuse_last(PACK, PACK + text) == at_line(line, fault)


@pytest.mark.parametrize(
    "fields",
    [
        nest(99, 0),
        nest(20, 79),
        "note: |\n" + indent(BOMB + nest(99, 99), "  "),
        indent(BOMB + nest(99, 99), "# "),
    ],
    ids=["deepest indents", "deepest of both", "block", "comment"],
)
def test_what_only_looks_like_a_bomb_is_read(fields):
    assert parse_yaml(PACK + fields)["game"] == "A"


def pack_with_aliases(file_count, padding=0):
    """Return a pack in which each faction's aliases stand for 90,000 values."""
    units = f"units:\n- {{name: A, note: &a {'x' * 99_900}}}\n" + "- {name: B, note: *a}\n" * 90
    files = {str(n): f"format: 1\nfaction: F{n}\n{units}" for n in range(file_count)}
    return {"game": PACK + "#" * padding} | files


def test_a_bomb_may_not_be_spread_over_many_files():
    assert len(read_files(pack_with_aliases(6)).catalogues) == 7

    refused = refusal(read_files, pack_with_aliases(7))

    assert refused.code == "too_large"
    assert refused.message.startswith("6: The pack's YAML aliases expand to more than 578,")


def test_a_larger_pack_may_have_more_aliases():
    assert len(read_files(pack_with_aliases(10, padding=1_000_000)).catalogues) == 11


DEEP = {
    "xml": (SYSTEM, '<catalogue name="Jäger">\n' + "<a>" * 200 + "</a>" * 200 + "</catalogue>", 2),
    "xml past the parser's limit": (SYSTEM, '<catalogue name="Jäger">\n' + "<a>" * 100_000, 2),
    "json": (SYSTEM, '{"catalogue": {"Jäger":\n' + "[" * 200, 2),
    "json past the parser's limit": (SYSTEM, '{"catalogue": {"Jäger":\n' + "[" * 100_000, 2),
    "pack": (PACK, PACK + "note: Jäger\n\n" + nest(100, 0), 204),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("form", DEEP)
def test_a_deep_file_is_refused_however_it_was_saved(form, way):
    first, last, line = DEEP[form]
    line += 2 * (way == "blank lines first")

    assert refuse_last(first, SAVED_AS[way](last)) == at_line(line, TOO_DEEP)


def test_200_xml_elements_may_be_open_and_no_more():
    def document(depth):
        return "<catalogue>\n" + "<a>\n" * (depth - 1) + "</a>" * (depth - 1) + "</catalogue>"

    assert read_document(document(200))[0] == "catalogue"
    assert refuse_last(SYSTEM, document(201)) == at_line(201, TOO_DEEP)


@given(st.lists(st.text('"\\[]{}a\n', max_size=6), max_size=4))
def test_201_json_brackets_may_be_open_whatever_the_strings_hold(strings):
    def document(lists):
        values = json.dumps(strings)[1:-1] + ", " * bool(strings)
        return f"{JSON}{'[' * (lists - 1)}{values}\n[]{']' * (lists - 1)}}}}}"

    assert read_document(document(199))[0] == "catalogue"
    assert refusal(read_document, document(200)).message == f"line 2: {TOO_DEEP[1]}"


@pytest.mark.parametrize("end", ['"[', '"\\', '\\"' * 500_000, "]" * 500], ids=range(4))
def test_json_that_is_cut_short_or_closed_too_often_is_damaged(end):
    assert refuse_last(SYSTEM, JSON + "[" * 199 + end)[0] == "malformed_file"


def test_entities_are_refused_however_far_in():
    code, message = refuse_last(SYSTEM, "<catalogue>".ljust(1_000_000) + ENTITIES)

    assert code == "unsafe_file" and message.startswith("last: The file declares XML entities")


@pytest.mark.parametrize(
    ("first", "start", "item"),
    [(SYSTEM, "<catalogue>", "<"), (SYSTEM, JSON, "[],"), (PACK, PACK, "\n")],
    ids=["xml", "json", "pack"],
)
def test_countless_items_are_refused(first, start, item):
    assert refuse_last(first, start + item * 3_300_000) == (
        "too_large",
        "last: The file has more than 3,276,800 tags, attributes or values.",
    )
