"""New Recruit's JSON roster."""

import json

import pytest

from rules.errors import Refusal
from tests import corpus
from units.formats.battlescribe.parsing import parse_xml, tag_of
from units.formats.files.text import decode
from units.formats.rosters.roster_files import read_roster_file, unzip_roster


def convert(element):
    """Return an element as New Recruit writes it: lists for wrappers, and numbers as numbers."""
    item = {k: float(v) if k in ("number", "value") else v for k, v in element.items()}
    for child in element:
        item[tag_of(child)] = [convert(inner) for inner in child] if len(child) else child.text
    return item


@pytest.mark.parametrize("record", corpus.sample(corpus.rosters(), 5), ids=lambda r: r["file"])
def test_a_roster_is_read_as_its_xml_is(record):
    data = corpus.roster_bytes(record)
    root = parse_xml(decode(unzip_roster(data)), 10**8)

    ours, theirs = map(read_roster_file, (data, json.dumps({"roster": convert(root)}).encode()))

    for field in ("roster", "stated_costs", "system_key", "system_name"):
        assert getattr(theirs, field) == getattr(ours, field)


def nest(levels):
    return {"forces": [nest(levels - 1)]} if levels else {}


@pytest.mark.parametrize(
    ("roster", "code", "start"),
    [
        ({"forces": 7}, "invalid_roster", "roster/forces: This must be a list."),
        ({"forces": [{"selections": [7]}]}, "invalid_roster", "roster/forces/0/selections/0:"),
        ({"forces": [{"name": []}]}, "invalid_roster", "roster/forces/0/name:"),
        ({"forces": [{"selections": [{"name": "Pikes", "number": 1.5}]}]}, "invalid_roster", "Pik"),
        ({"forces": [{"selections": [{}] * 10_001}]}, "too_large", "A roster may have"),
        (nest(33), "too_large", "A roster may be at most 32"),
        ({"game": "moor", "forces": []}, "not_a_roster", "This JSON has"),
    ],
)
def test_a_faulty_roster_is_refused_with_the_place(roster, code, start):
    with pytest.raises(Refusal) as refused:
        read_roster_file(json.dumps({"roster": roster}).encode())

    assert (refused.value.code, refused.value.message[: len(start)]) == (code, start)


def test_a_roster_copied_from_a_chat_is_never_read_as_lines_of_text():
    roster = json.dumps({"roster": {"name": "Patrol", "forces": []}})

    assert read_roster_file(f"```json\n{roster}\n```\n".encode()).roster.name == "Patrol"
    with pytest.raises(Refusal, match="among other text"):
        read_roster_file(f"// Exported today\n{roster}".encode())


@pytest.mark.parametrize("title", ["[GT] Raid", "{Club} Raid", "<3 Raid", "[2000 pts]"])
def test_a_text_whose_title_starts_as_json_or_xml_does_is_still_text(title):
    assert read_roster_file(f"{title}\nLaird".encode()).pasted.text == f"{title}\nLaird"


def test_a_terminals_colour_codes_are_no_part_of_a_text():
    assert read_roster_file(b"\x1b[1;31mLaird\x1b[0m\r\nScouts").pasted.text == "Laird\nScouts"
