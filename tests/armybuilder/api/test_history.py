from armybuilder.api.examples import EDITS, ROSTER
from tests.armybuilder.api.callers import refusal, state
from tests.armybuilder.api.repricing import reprice_riflemen


def test_undo_redo_and_restoring_each_make_a_version(player, saved):
    routes = ("undo/", "redo/", "versions/1/restore/")

    assert state(player.post(f"{saved}edits/", EDITS)) == (2, 63)
    assert [state(player.post(saved + route)) for route in routes] == [(3, 56), (4, 63), (5, 56)]
    assert player.results(f"{saved}versions/", "total") == [56, 63, 56, 63, 56]
    squad = player.read(f"{saved}versions/2/")["roster"]["forces"][0]["selections"][0]
    assert squad["name"] == "First squad"
    player.get(f"{saved}versions/{10**30}/", expect=404)


def test_a_list_stays_on_its_release_until_the_upgrade_is_accepted(player, saved):
    assert player.read(f"{saved}upgrade/") == {"version": 1, "upgrade": None}
    assert refusal(player.post(f"{saved}upgrade/", expect=400))[0] == "up_to_date"
    old, new = reprice_riflemen(8)

    assert state(player.put(saved, ROSTER)) == (2, 56)
    assert player.results("lists/", "newer_release") == [new]
    preview = player.read(f"{saved}upgrade/")["upgrade"]
    assert preview["units"] == [
        {"id": "squad", "name": "Rifle Squad", "old_total": 56, "new_total": 64}
    ]
    player.post(f"{saved}upgrade/", release=old, expect=409)
    assert state(player.post(f"{saved}upgrade/", release=preview["release"])) == (3, 64)
    assert player.post(f"{saved}undo/").json()["release"] == old
    assert player.post("lists/", ROSTER, release=old, expect=201).json()["total"] == 56
