import pytest

from tests.drafts import import_pack
from tests.rules.engine.games import PACK_GAME, battlescribe, entry, link, read_files, unit
from units.services.import_report import describe_import
from units.services.importing import import_game

pytestmark = pytest.mark.django_db


def faults(source, *, everything=False):
    return list(describe_import(source, import_game(source, "told"), everything=everything))[:-1]


def test_a_link_to_nothing_is_named_with_all_that_holds_it():
    stats = "infoLinks", {"targetId": "zz", "type": "profile"}
    squad = unit("squad", entry("chief", link("axe", "gone"), stats))

    assert faults(battlescribe(squad)) == [
        "reds.json: “Squad › Chief” has a profile link to nothing (zz), which is left out.",
        "reds.json: “Axe” in “Squad › Chief” is a link to nothing (gone), and is left out.",
    ]


def test_unknown_keys_are_capped_over_the_whole_game():
    faction = "format: 1\nfaction: F{}\nunits: {{name: Squad, requires: {{has: cheif}}}}"
    files = {f"f{n:02}.yaml": faction.format(f"{n:02}") for n in range(25)}
    source = read_files({"game.yaml": PACK_GAME, **files})

    *shown, rest = faults(source)

    assert shown[9:] == ["f09.yaml: “Squad” names “cheif”, which the game does not have."]
    assert rest == "And 15 more of that kind; import_game -v 2 lists them all."
    assert len(faults(source, everything=True)) == 25


def test_a_second_copy_of_a_game_is_reported_once():
    source = battlescribe(unit("scout"))
    import_game(source, "club")

    assert faults(source) == [
        "This game was already here as “club”, so the site now has both. "
        "To update that one, import the files under its slug."
    ]
    assert faults(source) == []


def test_another_edition_with_the_same_system_id_is_no_copy():
    first = import_pack(slug="first")
    second = import_pack(("game: Moor War", "game: Moor War 2\nkey: moor-war"), slug="second")

    assert second.game.system_key == first.game.system_key
    assert second.copy_of == []
