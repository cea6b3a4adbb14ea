"""Whatever a game file says is evaluated, known to be harmless, or reported."""

import json

import pytest

from rules.engine.model import keywords
from tests import corpus
from tests.rules.engine.games import faults_of, judge, read_files, system_file
from tests.units.formats.census import tag_in, take_census
from units.formats.battlescribe import vocabulary as v
from units.formats.battlescribe.catalogues import read_catalogue

QUERY = {"type": "atLeast", "value": 0}
HIDE = {"type": "set", "field": "hidden", "value": "false"}
LIMIT = {"type": "max", "value": 9, "scope": "self"}
# For each tag: its terms, the element and the wrapper that it is in, and what it must have.
ELEMENTS = {
    "gameSystem": (v.ROOT, None, None, {"id": "system"}),
    "catalogue": (v.ROOT, None, None, {"id": "reds"}),
    "catalogueLink": (v.CATALOGUE_LINK, "catalogue", "catalogueLinks", {"targetId": "system"}),
    "publication": (v.PUBLICATION, "catalogue", "publications", {}),
    "costType": (v.COST_TYPE, "catalogue", "costTypes", {"id": "gold"}),
    "profileType": (v.PROFILE_TYPE, "catalogue", "profileTypes", {}),
    "characteristicType": (
        v.CHARACTERISTIC_TYPE,
        "profileType",
        "characteristicTypes",
        {"kind": "longText"},
    ),
    "formatRule": (v.FORMAT_RULE, "characteristicType", "formatRules", {}),
    "categoryEntry": (v.ENTRY, "catalogue", "categoryEntries", {}),
    "forceEntry": (v.ENTRY, "catalogue", "forceEntries", {}),
    "forceEntryLink": (v.ENTRY, "forceEntry", "forceEntryLinks", {"targetId": "band"}),
    "selectionEntry": (v.ENTRY, "catalogue", "selectionEntries", {"id": "odd"}),
    "selectionEntryGroup": (v.ENTRY, "selectionEntry", "selectionEntryGroups", {}),
    "entryLink": (v.ENTRY, "selectionEntry", "entryLinks", {"targetId": "plain"}),
    "infoGroup": (v.ENTRY, "selectionEntry", "infoGroups", {}),
    "slot": (v.ENTRY, "forceEntry", "categoryLinks", {"targetId": "hero"}),
    "categoryLink": (v.CATEGORY_LINK, "selectionEntry", "categoryLinks", {"targetId": "hero"}),
    "cost": (v.COST, "selectionEntry", "costs", {}),
    "association": (v.ASSOCIATION, "selectionEntry", "associations", {}),
    "constraint": (v.CONSTRAINT, "selectionEntry", "constraints", LIMIT),
    "modifier": (v.MODIFIER, "selectionEntry", "modifiers", HIDE),
    "modifierGroup": (v.MODIFIER_GROUP, "selectionEntry", "modifierGroups", {"modifiers": [HIDE]}),
    "condition": (v.CONDITION, "modifier", "conditions", QUERY),
    "conditionGroup": (v.CONDITION_GROUP, "modifier", "conditionGroups", {"type": "count"}),
    "localConditionGroup": (
        v.LOCAL_GROUP,
        "modifier",
        "localConditionGroups",
        {"type": "atLeast", "value": 1},
    ),
    "repeat": (v.REPEAT, "modifier", "repeats", {"value": 1}),
    "rule": (v.RULE, "selectionEntry", "rules", {}),
    "infoLink": (v.INFO_LINK, "selectionEntry", "infoLinks", {}),
    "profile": (v.PROFILE, "selectionEntry", "profiles", {}),
    "characteristic": (v.CHARACTERISTIC, "profile", "characteristics", {}),
}
INSIDE_HARMLESS = {"attribute", "attributeType"}
# Read on other elements with the same terms. A link has its target's type; a system is no library.
REDUNDANT = {(tag, "type") for tag in ("entryLink", "forceEntryLink", "slot")}
REDUNDANT |= {("gameSystem", "library")}


def write(tag, **fields):
    """Return a file that has one element with this tag, and only what that needs around it."""
    _terms, parent, wrapper, usual = ELEMENTS[tag]
    item = usual | fields
    return write(parent, **{wrapper: [item]}) if parent else json.dumps({tag: item})


def read_with(tag, **fields):
    system = system_file(
        categoryEntries=[{"id": "hero"}], selectionEntries=[{"id": "plain", "name": "Plain"}]
    )
    return read_files({"system.json": system, "reds.json": write(tag, **fields)})


def find_reported(tag, **fields):
    faults = faults_of(read_with(tag, **fields))
    return [(code, detail) for code, _, _, detail in faults if code in ("unsupported", "ignored")]


def changes_what_is_read(tag, name):
    values = ["7", "true", "false", "1.15"]
    if name.endswith("s") and tag_in(name) in ELEMENTS:
        values.append([ELEMENTS[tag_in(name)][3] | {"characteristicTypes": [{"kind": "x"}]}])
    plain = read_catalogue(write(tag))
    return any(read_catalogue(write(tag, **{name: value})) != plain for value in values)


def find_dropped(names):
    """Return the names that leave no trace in what is read, and are not listed as harmless."""
    slots = {("slot", name) for tag, name in names if tag == "categoryLink"}
    return {
        (tag, name)
        for tag, name in (names | slots) - REDUNDANT
        if tag not in INSIDE_HARMLESS
        and name not in ELEMENTS[tag][0].known - ELEMENTS[tag][0].read
        and not changes_what_is_read(tag, name)
    }


def is_evaluated(tag, name, word):
    if tag in ("profile", "selectionEntry") and name in ("field", "scope", "childId"):
        return name not in ELEMENTS[tag][0].read  # Left behind by an editor, and harmless.
    if name == "affects":
        path = f".{word}".partition(".profiles.")[0].split(".")
        return set(path) <= {"", "ID", "self", "entries", "forces", "recursive", "group", "rules"}
    types = {
        "modifier": keywords.STAGES,
        "modifierGroup": ("and",),
        "constraint": keywords.CONSTRAINT_TYPES,
        "selectionEntry": ("unit", "model", "upgrade"),
    }
    known = {
        "type": keywords.CONDITION_TYPES if "ondition" in tag else types.get(tag, ()),
        "subType": keywords.SUBTYPES,
        "scope": keywords.NAMED_SCOPES,
        "childId": {*keywords.CHILD_WORDS, "no child"},  # Which counts nothing, as it says.
        "field": keywords.MODIFIER_FIELDS if tag == "modifier" else keywords.QUERY_FIELDS,
    }
    return word in (*known.get(name, ()), *ELEMENTS[tag][0].words.get(name, ()))


def find_unaccounted_words(words):
    """Return the keywords that are neither evaluated nor reported. Ids are not keywords."""
    ids = {"ID", "points", *(f"limit::{key}" for key in ("ID", "points"))}
    ids |= {f"{end}{of}" for end in ("min", "max") for of in ("Selections", "InForce", "InRoster")}
    kinds = {"gameSystem", "catalogue", "entryLink", "forceEntryLink", "categoryLink"}
    return {
        (tag, name, word)
        for tag, name, word in words
        if word not in ids
        and not (name == "type" and tag in kinds)  # It repeats the tag, or the target's.
        and not is_evaluated(tag, name, word)
        and not find_reported(tag, **{name: word})
    }


def test_nothing_in_the_real_games_is_dropped_in_silence():
    folders = [corpus.shared_path("corpus", name) for name in ("games", "whole")]
    census = take_census(path for each in folders for path in each.rglob("*") if path.is_file())

    assert {("selectionEntry", "subType"), ("modifier", "localConditionGroups")} <= census.names
    assert {("condition", "childId", "mount"), ("association", "action", "group")} <= census.words
    assert find_dropped(census.names) == set()
    assert find_unaccounted_words(census.words) == set()


def test_the_walk_finds_a_name_that_is_listed_as_read_and_is_not(tmp_path, monkeypatch):
    file = tmp_path / "reds.cat"
    file.write_text(
        '<catalogue id="reds"><selectionEntries><selectionEntry id="a" tint="red" type="model">'
        "<spells><spell/></spells></selectionEntry></selectionEntries></catalogue>"
    )
    names = take_census([file]).names
    assert find_dropped(names) == set()

    monkeypatch.setattr(v.ENTRY, "read", v.ENTRY.read | {"tint", "spells"})
    monkeypatch.setattr(v.ENTRY, "known", v.ENTRY.known | {"tint", "spells"})

    assert find_dropped(names) == {("selectionEntry", "tint"), ("selectionEntry", "spells")}


@pytest.mark.parametrize("tag", sorted(ELEMENTS.keys() - {"gameSystem"}))
@pytest.mark.parametrize("value", ["red", [{"id": "red"}], {"id": "red"}], ids=str)
def test_an_unknown_attribute_or_element_is_named_wherever_it_is(tag, value):
    ((_code, detail),) = find_reported(tag, tint=value)

    assert "tint" in detail
    assert find_reported(tag) == find_reported(tag, tint="false", comment="Red") == []


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        *((tag, "type") for tag in ("selectionEntry", "constraint", "modifier", "modifierGroup")),
        *((tag, "type") for tag in ("condition", "conditionGroup", "localConditionGroup")),
        *((tag, "type") for tag in ("catalogueLink", "infoLink", "formatRule")),
        *(
            (tag, name)
            for tag in ("condition", "localConditionGroup", "repeat", "constraint")
            for name in ("scope", "childId", "field", "value")
        ),
        *(("modifier", name) for name in ("field", "scope", "affects")),
        *(("association", name) for name in ("scope", "childId", "action", "min", "max")),
        ("selectionEntry", "subType"),
        ("conditionGroup", "min"),
        ("repeat", "repeats"),
    ],
)
def test_an_unknown_word_is_named_wherever_it_is(tag, name):
    assert any("brigade" in detail for _code, detail in find_reported(tag, **{name: "brigade"}))


@pytest.mark.parametrize(
    "tag", ["selectionEntry", "categoryLink", "cost", "association", "constraint", "repeat"]
)
def test_what_is_unknown_in_an_entry_leaves_only_its_lists_unverified(tag):
    game = read_with(tag, tint="red")

    assert [judge(game, key).verdict for key in ("odd", "plain")] == ["unverified", "legal"]


@pytest.mark.parametrize("tag", ["rule", "profile", "characteristic", "publication", "catalogue"])
def test_an_unknown_attribute_of_what_is_only_shown_is_ignored(tag):
    game = read_with(tag, tint="red")

    assert find_reported(tag, tint="red") == [("ignored", "attribute tint")]
    assert judge(game, "odd" if tag in ("rule", "profile") else "plain").verdict == "legal"


@pytest.mark.parametrize(
    ("wrapper", "verdict"), [("constraints", "unverified"), ("sharedSpells", "legal")]
)
def test_an_unknown_element_at_the_root_bears_on_every_list_unless_it_is_shared(wrapper, verdict):
    assert judge(read_with("catalogue", **{wrapper: [QUERY]}), "plain").verdict == verdict


def test_an_unknown_attribute_of_a_cost_type_bears_on_the_lists_that_spend_it():
    entries = [{"id": "odd", "costs": [{"typeId": "gold", "value": 1}]}]
    kinds = [{"id": "gold", "tracked": True}]
    game = read_with("catalogue", costTypes=kinds, selectionEntries=entries)

    assert [judge(game, key).verdict for key in ("odd", "plain")] == ["unverified", "legal"]
