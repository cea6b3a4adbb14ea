"""Small games written in view of a test: as a pack, or in New Recruit's JSON form."""

import json
from textwrap import dedent

from rules.engine.evaluation.checks import evaluate
from rules.engine.model.game import GameData
from units.formats.files.archives import zip_files
from units.formats.game_files import find_game_files_in
from units.formats.games import find_faults, read_game
from units.formats.rosters.roster_json import read_roster

PACK_GAME = """
format: 1
game: Skirmish
cost_types: [{name: pts}]
forces: [{name: Band}]
"""


def read_files(files, system=""):
    encoded = {n: text.encode() if isinstance(text, str) else text for n, text in files.items()}
    return read_game(find_game_files_in("game.zip", zip_files(encoded)), system)


def data_of(source):
    return GameData.of(source.compile_catalogues())


def faults_of(source):
    faults = find_faults(source, data_of(source))
    return [(f.code, source.file_names.get(f.catalogue), f.name, f.detail) for f in faults]


def pack(faction, game=PACK_GAME):
    faction = "format: 1\nfaction: Reds\n" + dedent(faction).lstrip("\n")
    return read_files({"game.yaml": dedent(game), "reds.yaml": faction})


def system_file(**fields):
    usual = {
        "costTypes": [{"id": "pts", "name": "pts"}],
        "forceEntries": [{"id": "band", "name": "Band"}],
    }
    return json.dumps({"gameSystem": {"id": "system", "name": "Skirmish", **usual, **fields}})


def catalogue_file(key, *entries, **fields):
    named = {"id": key, "name": key.title(), "gameSystemId": "system"}
    return json.dumps({"catalogue": {**named, **_filed(entries), **fields}})


def battlescribe(*entries, system=None, **fields):
    reds = catalogue_file("reds", *entries, **fields)
    return read_files({"system.json": system_file(**system or {}), "reds.json": reds})


def _filed(parts):
    filed = {}
    for wrapper, item in parts:
        filed.setdefault(wrapper, []).append(item)
    return filed


def _part(wrapper, parts, **fields):
    return wrapper, fields | _filed(parts)


def entry(key, *parts, pts=0, type="upgrade", **fields):
    costs = [("costs", {"typeId": "pts", "value": pts})] if pts else []
    named = {"id": key, "name": key.title()} | fields
    return _part("selectionEntries", [*parts, *costs], type=type, **named)


def unit(key, *parts, **fields):
    return entry(key, *parts, type="unit", **fields)


def group(key, *parts, **fields):
    return _part("selectionEntryGroups", parts, id=key, name=key.title(), **fields)


def link(key, target, *parts, **fields):
    return _part("entryLinks", parts, id=key, name=key.title(), targetId=target, **fields)


def shared(part):
    wrapper, item = part
    return f"shared{wrapper[0].upper()}{wrapper[1:]}", item


def category(key, *parts, **fields):
    return _part("categoryEntries", parts, id=key, name=key.title(), **fields)


def filed_as(key, *parts, primary=False, **fields):
    return _part("categoryLinks", parts, id=f"in-{key}", targetId=key, primary=primary, **fields)


def force_entry(key, *parts, **fields):
    return _part("forceEntries", parts, id=key, name=key.title(), **fields)


def profile(name, type_name="Unit", *parts, **stats):
    cells = [{"name": key, "typeId": key, "$text": value} for key, value in stats.items()]
    return _part("profiles", parts, id=name, name=name, typeName=type_name, characteristics=cells)


def stat_type(name, *format_rules, **fields):
    """A profile type with one stat. Each format rule is a pair: what to match, and what to show."""
    rules = [{"type": "regex", "match": old, "replace": new} for old, new in format_rules]
    stat = {"id": name, "name": name, "formatRules": rules, **fields}
    return "profileTypes", {"id": f"with-{name}", "name": "Unit", "characteristicTypes": [stat]}


def rule(key, text="", *parts, **fields):
    return _part("rules", parts, id=key, name=key.title(), description=text, **fields)


def _query(type, value, scope, fields):
    usual = {"field": "selections", "shared": True, "includeChildSelections": scope != "parent"}
    return {"type": type, "value": value, "scope": scope, **usual, **fields}


def limit(type, value, scope="parent", **fields):
    return "constraints", {"id": type, **_query(type, value, scope, fields)}


def when(type, value, child, scope="parent", **fields):
    return "conditions", _query(type, value, scope, {"childId": child, **fields})


def each(child, scope="parent", every=1, **fields):
    return "repeats", _query("", every, scope, {"childId": child, **fields})


def gate(type, *parts, **fields):
    return _part("conditionGroups", parts, type=type, **fields)


def local_group(type, value, *conditions, scope="roster", repeats=1, **fields):
    """Counts the selections in `scope` that meet `conditions`, which ask about `self`."""
    query = _query(type, value, scope, {"repeats": repeats, **fields})
    return _part("localConditionGroups", conditions, **query)


def association(key, *conditions, child="unit", scope="force", min=0, max=1, **fields):
    usual = {"id": key, "name": key.title(), "includeChildSelections": True, "action": "group"}
    where = {"childId": child, "scope": scope, "min": min, "max": max}
    return _part("associations", conditions, **usual | where | fields)


def modifier(type, field, value, *parts, **fields):
    return _part("modifiers", parts, type=type, field=field, value=value, **fields)


def roster_of(source_or_game, *picks, forces=None, **fields):
    game = source_or_game if isinstance(source_or_game, GameData) else data_of(source_or_game)
    picks = [{"entry": pick} if isinstance(pick, str) else pick for pick in picks]
    forces = forces or [{"entry": "band", "faction": "reds", "selections": picks}]
    return game, read_roster({"forces": forces, **fields}).match_to(game)


def judge(source_or_game, *picks, **fields):
    return evaluate(*roster_of(source_or_game, *picks, **fields))


def points(source_or_game, *picks, **fields):
    return judge(source_or_game, *picks, **fields).costs["pts"]


def broken(source_or_game, *picks, **fields):
    report = judge(source_or_game, *picks, **fields)
    assert report.unmatched == report.unchecked == []
    return [finding.code for finding in report.violations]


def facts(report):
    """All of a report that does not depend on ids or on the file that the game came from."""

    def findings(found):
        return [
            (f.code, f.place.path, f.found, f.allowed, f.message, f.rule, f.cost_type)
            for f in found
        ]

    return {
        "verdict": report.verdict,
        "costs": report.costs,
        "violations": findings(report.violations),
        "warnings": findings(report.warnings),
        "unmatched": [(each.path, each.part.label) for each in report.unmatched],
        "unchecked": [(each.place.path, each.construct) for each in report.unchecked],
        "lines": [
            (node.path, node.option.entry.name, node.number, node.prices, node.categories)
            for node in report.tree.root.walk()
        ],
    }
