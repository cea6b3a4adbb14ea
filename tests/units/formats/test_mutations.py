"""A file with any one value spoiled is read or refused. Nothing else may escape a reader."""

import json
from collections import Counter

import pytest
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
WRONG = (None, [], {}, [["a"]], {"a": ["b"]}, "", "\ud800", -1, 0, "1e15", "group")


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def use_game(text):
    source = read_files({"game": text})
    faults_of(source)
    judge(source, SQUAD)


def pack_case():
    def use(document):
        use_game("".join(f"{key}: {json.dumps(value)}\n" for key, value in document.items()))

    return yaml.safe_load(PACK), use


def battlescribe_case():
    (xml,) = export_files(read_files({"game": PACK}).catalogues, "battlescribe").files.values()
    return {"gameSystem": read_document(xml.decode())[1]}, lambda each: use_game(json.dumps(each))


def roster_case():
    game = data_of(read_files({"game": PACK}))
    roster = army("reds", force("band", "reds", SQUAD), limits={"pts": 9})
    return roster, lambda each: read_roster_file(json.dumps(each).encode()).matched(game)


@pytest.mark.parametrize("case", [pack_case, battlescribe_case, roster_case])
def test_a_spoiled_value_is_read_or_refused(case):
    document, use = case()
    outcomes = Counter()
    changes = [(holder, key, wrong) for holder, key in places(document) for wrong in WRONG]

    for holder, key, wrong in corpus.sample(changes, 300):
        right, holder[key] = holder[key], wrong
        try:
            use(document)
            outcomes["read"] += 1
        except Refusal as refused:
            refused.message.encode()  # A lone surrogate in it could not be sent.
            outcomes["refused"] += 1
        holder[key] = right

    assert outcomes["read"] and outcomes.total() >= min(300, len(changes))
