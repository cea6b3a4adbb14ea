import pytest

from rules.engine.model import Catalogue, GameData, NameIndex, fold_for_search, suggest_names

WORDS = {
    "Chaplain": "Land Raider transport",
    "Land Raider Crusader": "",
    "Land Raider": "",
    "T’au Commander": "Save 4+",
    "Jäger Squad": "4 men",
    "Sherman 75mm": "",
    "Hanomag": "",
}
UNITS = NameIndex(
    WORDS,
    words=lambda name: fold_for_search(WORDS[name]),
    aliases=lambda name: ["SdKfz 251"] if name == "Hanomag" else [],
)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (" land  RAIDER ", ["Land Raider"]),
        ("t'au commander", ["T’au Commander"]),
        ("sdkfz 251", ["Hanomag"]),
        ("Tau Commander", []),
        ("Jager Squad", []),
        ("Land Raidr", []),
    ],
)
def test_finding_forgives_only_case_and_spacing(name, expected):
    assert UNITS.find(name) == expected


def test_a_name_comes_before_an_alias():
    assert NameIndex(["Bow", "Sling"], aliases=lambda name: ["Bow"]).find("bow") == ["Bow"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("land raider", ["Land Raider", "Land Raider Crusader", "Chaplain"]),
        ("chaplain transport", ["Chaplain"]),
        ("tau", ["T’au Commander"]),
        ("jager", ["Jäger Squad"]),
        ("hänomag", ["Hanomag"]),
        ("251", ["Hanomag"]),
        ("4+", ["T’au Commander"]),
        ("%", []),
        ("land raidr", ["Land Raider", "Land Raider Crusader"]),
        ("chaplain tr", ["Chaplain"]),
        ("chaplain rt", []),
        ("transport pl", []),
        ("chaplain pl", ["Chaplain"]),
        ("shermann 75mm", ["Sherman 75mm"]),
        ("sherman 755mm", []),
        ("catapult", []),
    ],
)
def test_a_search_is_loose_and_puts_the_best_first(text, expected):
    assert UNITS.search(text) == expected


def test_typos_count_only_when_nothing_else_matches():
    names = NameIndex(["Rider", "Raider"])
    assert names.search("raider") == ["Raider"]
    assert names.search("raidder") == ["Raider", "Rider"]
    assert names.search("raidder", typos=False) == []


def test_a_name_that_starts_with_the_text_comes_before_one_that_only_has_it():
    names = NameIndex(["Jagdpanzer IV", "Panzer IV Ausf. A"])
    assert names.search("panzer iv") == ["Panzer IV Ausf. A", "Jagdpanzer IV"]


def test_the_likest_word_decides_between_typos_before_the_length_of_a_name():
    names = NameIndex(["Interceptor", "Heavy Intercessor Squad", "Intercessor Squad"])
    expected = ["Intercessor Squad", "Heavy Intercessor Squad", "Interceptor"]
    assert names.search("intercesor") == expected


def test_filtering_keeps_the_order_of_the_items():
    assert UNITS.filter("land raider") == ["Chaplain", "Land Raider Crusader", "Land Raider"]
    assert UNITS.filter(" ") == list(WORDS)


def test_suggestions_are_the_likest_names_as_written():
    known = ["Riders", "Raiders", "RAIDERS", "Cook"]
    assert suggest_names("raiderz", known) == ["Raiders"]
    assert NameIndex(known).suggest("raiderz", limit=4) == ["Raiders", "Riders"]
    assert suggest_names("raiderz", known, min_likeness=90) == []


@pytest.mark.parametrize(
    ("text", "strict", "lenient"),
    [
        ("orks", ["orks"], ["orks", "a", "b"]),
        ("ORKS", ["a", "b"], ["orks", "a", "b"]),
        ("Space Marines", [], ["sm"]),
        ("Armoury", [], ["library"]),
        ("Orcs", [], []),
    ],
)
def test_a_faction_is_found_by_key_and_then_by_name(text, strict, lenient):
    names = {"orks": "Greenskins", "a": "Orks", "b": "Orks", "sm": "Imperium - Space Marines"}
    factions = [Catalogue(key, name, "faction") for key, name in names.items()]
    others = [Catalogue("game", "Game", "system"), Catalogue("library", "Armoury", "library")]
    game = GameData.of([*others, *factions])
    assert [heading.key for heading in game.find_factions(text)] == strict
    assert [heading.key for heading in game.find_factions(text, lenient=True)] == lenient
