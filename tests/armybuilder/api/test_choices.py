import pytest

from tests.armybuilder.api.callers import refusal
from tests.drafts import import_pack
from tests.rosters import army, pick
from units.services.importing import built_in_slugs


def named(menu):
    return {choice["name"]: choice for choice in menu["choices"]}


def test_a_list_is_built_from_nothing_by_the_edits_on_offer(player):
    route = f"lists/{player.post('lists/', army('bolt-action-3'), expect=201).json()['id']}/"

    def take(name, **place):
        choice = named(player.read(f"{route}choices/", **place))[name]
        before = player.read(route)["total"]
        after = player.post(f"{route}edits/", choice["edit"]).json()
        return after["added"], choice["costs"].get("pts"), after["total"] - before

    platoon = take("Rifle Platoon", faction="soviet union")[0]
    squad, *paid = take("Light Machine Gun Squad", at=platoon)

    assert paid == [50, 50]
    assert take("Rifleman", at=squad) == (None, 10, 10)
    assert take("Inexperienced", at=squad) == (None, -18, -18)
    assert take("SMG (NCO)", at=squad) == (None, 4, 4)


def test_a_special_model_is_offered_in_place_of_an_ordinary_one(player):
    men = "[{name: Scout, type: model, cost: 5}, {name: Guide, type: model, max: 1, cost: 8}]"
    import_pack(("cost: 30", f"options: {{name: Men, min: 4, max: 4, choose: {men}}}"))
    scouts = pick("Scouts", pick("Scout", count=4), id="unit")
    roster = {"game": "moor-war", "forces": [{"entry": "Host", "selections": [scouts]}]}
    route = f"lists/{player.post('lists/', roster, expect=201).json()['id']}/"

    def toggle():
        choice = named(player.read(f"{route}choices/", at="unit"))["Guide"]
        after = player.post(f"{route}edits/", choice["edit"]).json()
        return after["total"], after["verdict"]

    assert named(player.read(f"{route}choices/", at="unit"))["Guide"]["costs"] == {"pts": 3}
    assert [toggle(), toggle()] == [(23, "legal"), (20, "legal")]


def test_a_choice_has_its_bounds_and_a_unit_what_it_would_break(player, saved):
    player.post(f"{saved}edits/", {"action": "limit", "key": "pts", "amount": 60})

    rifleman = named(player.read(f"{saved}choices/", at="squad"))["Rifleman"]
    platoon = player.read(f"{saved}choices/", at="first")

    assert rifleman["budgets"] == [{"cost_type": None, "found": 8, "minimum": 5, "maximum": 12}]
    assert named(platoon)["Rifle Squad"]["taken"] == ["squad"]
    assert named(platoon)["Rifle Squad"]["objections"] == ["31 pts over the limit"]
    slots = {group["key"]: group for group in platoon["groups"]}
    assert slots[named(platoon)["Rifle Squad"]["group"]]["budgets"][0]["minimum"] == 2


@pytest.mark.parametrize("slug", built_in_slugs())
def test_each_place_in_each_game_has_a_menu(player, slug):
    route = f"lists/{player.post('lists/', army(slug), expect=201).json()['id']}/"
    at = ""
    for kind in ("force", "unit"):
        menu = player.read(f"{route}choices/", at=at)["choices"]
        edits = [choice["edit"] for choice in menu if choice["type"] == kind]
        assert edits
        at = player.post(f"{route}edits/", edits[-1]).json()["added"]

    assert "choices" in player.read(f"{route}choices/", at=at)


@pytest.mark.parametrize(
    ("query", "code"), [({"at": "gone"}, "not_in_list"), ({"faction": "Elves"}, "unknown_faction")]
)
def test_an_unknown_place_is_refused(player, saved, query, code):
    assert refusal(player.get(f"{saved}choices/", expect=400, **query))[0] == code
