import pytest
from django.contrib import admin
from django.urls import reverse

from armybuilder.lists.models import ArmyList
from rules.models import Game
from tests.drafts import entry, import_pack, save, saved_list, set_price, submit, text_of
from tests.releases import publish
from units.admin.vocabulary import admin_url_of
from units.models import Entry, Faction, Release
from units.services import releases


def test_a_whole_game_is_made_in_the_admin_and_tried_before_anyone_sees_it(
    admin_client, client, check
):
    save(admin_client, "/admin/rules/game/add/", {"name": "Sea Dogs", "slug": "sea-dogs"})
    game = Game.objects.get(slug="sea-dogs")
    save(admin_client, "/admin/units/faction/add/", {"game": game.pk, "name": "Pirates"})
    shared, pirates = (game.factions.get(type=kind).pk for kind in ("system", "faction"))

    def add(page, name, faction=shared, **fields):
        return save(
            admin_client, f"/admin/{page}/add/", {"name": name, "faction": faction} | fields
        )

    add("rules/rule", "Grog", text="Ignores the first hit.")
    add("units/category", "Crew")
    save(admin_client, add("units/upgrade", "Salty"), {"kind": "rating"})
    slot = {"": {"target": "crew", "min": "1", "max": "2"}}
    save(admin_client, add("units/force", "Ship"), {"min": "1"}, children=slot)
    unit = add("units/unit", "Boarders", pirates)
    save(admin_client, unit, {"primary": "crew", "ratings": ["salty"], "rules": ["grog"]})
    hands = {"Hand": {"min": "3", "max": "6", "price_pts_salty": "7"}}
    save(admin_client, unit, children=hands, profiles={"Hand": {"stats": "Move: 5"}})

    builder = admin_client.post("/publish/sea-dogs/try/", {"faction": "pirates"}).url
    force = ArmyList.objects.get().roster.forces[0].id
    edit = f'[{{"action": "add", "part": "{force}", "key": "boarders"}}]'
    page = text_of(admin_client.post(builder, {"version": 1, "edit": edit}, follow=True))
    army = ArmyList.objects.get()
    assert (army.total, army.verdict) == (21, "legal")
    assert "unpublished draft" in page and "Grog" in page
    assert "Sea Dogs" not in text_of(client.get("/"))
    assert client.get("/games/sea-dogs/").status_code == 404

    admin_client.post("/publish/sea-dogs/confirm/", {"draft": army.release_id})
    boarders = {"entry": "Boarders", "selections": [{"entry": "Salty"}, {"entry": "Hand"}]}
    roster = {
        "format": 1,
        "game": "sea-dogs",
        "forces": [{"entry": "Ship", "selections": [boarders]}],
    }
    assert [found["code"] for found in check(roster)["violations"]] == ["too_few"]


def test_a_maintainer_reaches_no_row_of_another_game(maintainer, game):
    import_pack(("Spears", "Pikes"), slug="other")
    for model, page in admin.site._registry.items():
        if model._meta.app_label not in ("rules", "units"):
            continue
        url = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        listed = maintainer.get(url).context["cl"].queryset
        assert not listed.exclude(**{page.game_path: game.pk}).exists()
        foreign = model.objects.exclude(**{page.game_path: game.pk}).first()
        answers = [maintainer.get(f"{url}{foreign.pk}/{view}/") for view in ("change", "history")]
        answers.append(maintainer.post(f"{url}{foreign.pk}/delete/", {"post": "yes"}))
        assert all(answer.status_code == 403 or answer.url == "/admin/" for answer in answers)

    search = {"app_label": "units", "model_name": "entry", "field_name": "parent", "term": "S"}
    found = maintainer.get("/admin/autocomplete/", search).json()["results"]
    own = Entry.objects.filter(faction__game=game).values_list("pk", flat=True)
    assert found and {int(item["id"]) for item in found} <= set(own)
    search = {"app_label": "rules", "model_name": "game", "field_name": "maintainers"}
    assert maintainer.get("/admin/autocomplete/", search).status_code == 403


def test_the_admin_lists_game_data_before_the_sites_own_pages(admin_client):
    page = text_of(admin_client.get("/admin/"))

    order = ["Game data", "Games", "Units", "Upgrades", "This site", "Users"]
    assert sorted(order, key=page.index) == order


def test_a_maintainer_adds_nothing_to_another_game(maintainer):
    other = Faction.objects.exclude(game__slug="moor-war").first()
    sent = {"name": "Intruder", "faction": other.pk, "game": other.game_id}
    for page in ("units/unit", "units/faction", "rules/rule", "rules/book", "units/profile"):
        assert "Select a valid choice" in text_of(submit(maintainer, f"/admin/{page}/add/", sent))
    assert maintainer.get("/admin/rules/game/add/").status_code == 403


@pytest.mark.parametrize("name", ["review", "publish", "try", "roll-back", "update"])
def test_a_maintainer_publishes_no_other_game(maintainer, name):
    send = maintainer.get if name == "review" else maintainer.post
    assert send(reverse(f"publishing:{name}", args=["epic-40k"])).status_code == 403


def test_naming_a_maintainer_lets_them_into_the_admin(
    admin_client, client, game, django_user_model
):
    user = django_user_model.objects.create_user("newcomer")
    client.force_login(user)
    url = admin_url_of(entry("Laird"))
    assert client.get(url).status_code == 302

    save(admin_client, f"/admin/rules/game/{game.pk}/change/", {"maintainers": [user.pk]})

    assert client.get(url).status_code == 200


def test_a_release_is_deleted_only_when_nothing_uses_it(admin_client, game):
    used = saved_list({"entry": "Scouts"}).release_id
    set_price("Scouts", 31)
    unused = publish(game).pk
    set_price("Scouts", 32)
    current = publish(game).pk

    for release in (used, unused, current):
        admin_client.post(f"/admin/units/release/{release}/delete/", {"post": "yes"})

    assert set(game.releases.values_list("pk", flat=True)) == {used, current}


def test_a_game_is_deleted_only_when_it_has_no_lists(admin_client, game):
    army, url = saved_list({"entry": "Scouts"}), f"/admin/rules/game/{game.pk}/delete/"
    assert "protected" in text_of(admin_client.post(url, {"post": "yes"}))

    army.delete()
    admin_client.post(url, {"post": "yes"})

    assert not Release.objects.filter(game=game).exists()
    assert not Game.objects.filter(slug="moor-war").exists()


def delete_clans(client, game):
    clans = game.factions.get(key="clans")
    client.post(f"/admin/units/faction/{clans.pk}/delete/", {"post": "yes"})


def where_clans_are(game):
    in_release = "clans" in releases.current_release(game).written
    return {"draft": game.factions.filter(key="clans").exists(), "release": in_release}


def test_a_deleted_faction_stays_deleted_through_imports(maintainer, game):
    delete_clans(maintainer, game)

    assert import_pack().conflicts == []
    assert where_clans_are(game) == {"draft": False, "release": True}
    publish(game)
    assert import_pack(("cost: 30", "cost: 35")).game.conflicts == [
        "Conflict at Clans: kept the local edit (deleted) over the source's (changed)."
    ]
    assert import_pack(("cost: 30", "cost: 35")).conflicts == []
    assert where_clans_are(game) == {"draft": False, "release": False}


def test_a_deleted_faction_is_brought_back_as_it_was_last_imported(maintainer, game):
    delete_clans(maintainer, game)
    import_pack(("cost: 30", "cost: 35"))

    url = f"/admin/rules/game/{game.pk}/change/"
    save(maintainer, url, {"bring_back": [game.deleted_factions.get().pk]})

    assert entry("Scouts").costs.get().value == 35
    assert "Bring back" not in text_of(maintainer.get(url))


def test_the_catalogue_that_every_faction_shares_is_never_deleted(maintainer, game):
    url = f"/admin/units/faction/{game.factions.get(type='system').pk}/delete/"

    assert maintainer.post(url, {"post": "yes"}).status_code == 403
