"""Spoil one value of a file at a time. The reader refuses that place, or reads the rest alike."""

import json

import msgspec
import yaml

from rules.errors import Refusal
from tests import corpus
from tests.rosters import army, force, pick
from tests.rules.engine.games import data_of, faults_of, judge, read_files
from units.formats.battlescribe.document import read_document
from units.formats.exports import export_files
from units.formats.rosters.roster_files import read_roster_file

PACK = """
format: 1
game: Reds
units:
  - name: Squad
    category: line
    ratings: [raw]
    stats: {Nerve: 8}
    carries: {seats: 2, accepts: line}
    rules: {use: bold, when: {has: man}}
    models: [{name: Man, min: 2, cost: {raw: 5}}]
    options:
      - {name: Bow, replaces: man, per: man, cost: 1, limits: {max: 1, per: man, every: 2}}
      - {name: Kit, max: 1, choose: [{name: Axe, requires: {has: [man, bow], at_least: 1}}]}
    checks: {when: {any: [{is: line}]}, message: Careful., level: warning}
    changes: {increment: {pts: 1}, per: {each: man, every: 2}, scope: parent}
cost_types: [{name: pts, key: pts}]
categories: [Line]
forces: [{name: Band, min: 1, slots: [{use: line, max: 2}]}]
upgrades: [{name: Raw, kind: rating, sets: {Nerve: 6}}]
rules: [{name: Bold, tags: {Kind: Morale}}]
"""
SQUAD = pick("squad", "raw", pick("man", count=2), "bow", "axe", id="s", assigned_to="s")
NESTED = [["a"]]  # No field takes this.
WRONG = (None, [], {}, NESTED, {"a": ["b"]}, "", "\ud800", -1, 0, "1e15", "group")


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, (*path, key)
            yield from places(value[key], (*path, key))


def outcomes(document, read):
    """Yield the path, the wrong value and the result or refusal of each change in a sample."""
    changes = [(holder, path, wrong) for holder, path in places(document) for wrong in WRONG]
    for holder, path, wrong in corpus.sample(changes, 300):
        right, holder[path[-1]] = holder[path[-1]], wrong
        try:
            outcome = read(document)
        except Refusal as refusal:
            refusal.message.encode()  # A lone surrogate in it could not be sent.
            outcome = refusal
        holder[path[-1]] = right
        if wrong != right:
            yield path, wrong, outcome


def read_system(text):
    """Return the game's one catalogue, having stored, audited and played it."""
    source = read_files({"game": text})
    msgspec.json.encode(source.system)
    faults_of(source)
    judge(source, SQUAD)
    return source.system


def changed_fields(one, other):
    return {name for name in one.__struct_fields__ if getattr(one, name) != getattr(other, name)}


def test_a_spoiled_pack_is_refused_on_that_line_or_read_with_the_new_value():
    def read(document):
        lines = (f"{key}: {json.dumps(value)}\n" for key, value in document.items())
        return read_system("".join(lines))

    document = yaml.safe_load(PACK)
    sound = read(document)

    for path, wrong, outcome in outcomes(document, read):
        if not isinstance(outcome, Refusal):
            assert wrong is not NESTED, path
            assert outcome != sound or not wrong, (path, wrong)
        # A spoiled section or cost type is missed where it is used. A bare name keeps no line.
        elif len(path) > 1 and path[0] not in ("cost_types", "categories"):
            line = list(document).index(path[0]) + 1
            assert outcome.code == ("malformed_file" if wrong == "\ud800" else "invalid_pack")
            assert outcome.message.startswith(f"game: line {line}: "), (path, wrong)


def test_spoiled_battlescribe_data_is_refused_only_for_its_id_and_the_rest_is_read_alike():
    def read(document):
        return read_system(json.dumps({"gameSystem": document}))

    (xml,) = export_files(read_files({"game": PACK}).catalogues, "battlescribe").files.values()
    document = read_document(xml.decode())[1]
    sound = read(document)

    for path, wrong, outcome in outcomes(document, read):
        if isinstance(outcome, Refusal):
            assert (path, outcome.code) == (("id",), "malformed_file"), wrong
        else:
            assert len(changed_fields(outcome, sound) - {"unsupported"}) <= 1, (path, wrong)


def test_a_spoiled_roster_is_refused_at_that_field_or_read_with_the_new_value():
    def read(document):
        upload = read_roster_file(json.dumps(document).encode())
        upload.match_to(game)
        return upload

    game = data_of(read_files({"game": PACK}))
    document = army("reds", force("band", "reds", SQUAD), limits={"pts": 9})
    sound = read(document)

    for path, wrong, outcome in outcomes(document, read):
        if isinstance(outcome, Refusal):
            assert outcome.code == "invalid_roster"
            assert outcome.message.startswith("/".join(map(str, path))), (path, wrong)
        else:
            assert wrong is not NESTED, path
            assert outcome != sound or not wrong, (path, wrong)
