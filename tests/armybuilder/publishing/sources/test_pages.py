from django.test import Client
from django.urls import reverse

from armybuilder.jobs.models import Job
from armybuilder.jobs.worker import run_next_job
from armybuilder.publishing.sources.following import check_source
from armybuilder.publishing.sources.models import GameRequest, HeldUpdate, Source
from tests.armybuilder.accounts.players import member
from tests.armybuilder.publishing.sources.upstream import (
    DEARER_SCOUTS,
    NO_FORCE,
    REPOSITORY,
    battlescribe,
    published_prices,
)
from tests.drafts import SCOUTS, import_pack, pack, saved_list, text_of

SOURCE = "/publish/moor-war/source/"


def run(client, url, **fields):
    """Post a form, do the worker's part, and read the page that the form led to."""
    page = client.post(url, fields).url
    while run_next_job():
        pass
    return text_of(client.get(page))


def test_a_player_asks_for_a_game_and_an_administrator_adds_it(forge, client, admin_client):
    forge.commit("BSData/gaslands", battlescribe(name="Gaslands"))
    assert "Gaslands" in text_of(client.get("/?q=gasland"))
    for visitor in (client, client, Client()):
        asked = visitor.post("/directory/ask/", {"game": "gaslands", "next": "//elsewhere.invalid"})
    assert (asked.url, forge.log) == ("/directory/", [])
    assert "Asked for" in text_of(client.get("/?q=gaslands"))
    assert "Gaslands (2)" in text_of(admin_client.get("/admin/"))

    admin_client.post("/directory/add/", {"source": "gaslands"})
    assert "On its way" in text_of(client.get("/directory/?q=gaslands"))
    page = run(admin_client, "/directory/add/", source="gaslands")

    assert "Published Gaslands as “gaslands”" in page
    assert (Job.objects.count(), GameRequest.objects.count()) == (1, 0)
    assert b'href="/games/gaslands/"' in client.get("/directory/").content


def test_the_home_page_finds_an_installed_game_by_the_directorys_words(forge, admin_client):
    forge.commit("BSData/battlefleetgothic", battlescribe())
    forge.commit("BSData/gaslands", battlescribe("cars", "Cars"))
    run(admin_client, "/directory/welcome/", game=["battlefleet-gothic", "gaslands"])

    page = text_of(admin_client.get("/?q=BFG"))

    assert "Skirmish" in page and "Cars" not in page and "Battlefleet Gothic" not in page


def test_a_pasted_list_of_a_missing_game_names_it_and_offers_it(client, db):
    text = "Strike Force (2000 points)\nBATTLELINE\nGloom Wardens (90 points)"

    page = text_of(client.post(reverse("builder:paste"), {"text": text}))

    assert "seems to be for Warhammer 40,000 10th Edition" in page and "Ask for it" in page


def test_a_failed_add_says_why_and_can_be_tried_again(forge, admin_client):
    forge.commit(REPOSITORY, pack())
    forge.failure = 429, {}
    assert "It asks us to wait. Try again" in run(
        admin_client, "/directory/add/", source=REPOSITORY
    )

    forge.failure = None
    assert "Published" in run(admin_client, Job.objects.get().get_absolute_url())


def test_of_several_systems_the_administrator_chooses_one(forge, admin_client):
    forge.commit(REPOSITORY, battlescribe() | battlescribe("sea", "Sea War"))
    assert "hold 2 game systems" in run(admin_client, "/directory/add/", source=REPOSITORY)

    page = run(admin_client, Job.objects.get().get_absolute_url(), system="sea")

    assert "Published Sea War as “sea-war”" in page


def test_an_earlier_import_is_given_a_branch_then_paused_then_left(forge, admin_client):
    import_pack()
    forge.commit(REPOSITORY, pack())
    forge.git(REPOSITORY, "switch", "--create", "next")
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    forge.git(REPOSITORY, "switch", "main")
    form = {"source": REPOSITORY, "branch": "next"}

    run(admin_client, SOURCE, follows="branch", **form)
    assert published_prices()["Scouts"] == 35
    assert "from now" in text_of(admin_client.get(SOURCE))

    forge.log.clear()
    assert "Paused. The game keeps its data." in run(admin_client, SOURCE, follows="paused", **form)
    assert "follows no source" in run(admin_client, f"{SOURCE}remove/")
    assert (forge.log, Source.objects.count(), published_prices()["Scouts"]) == ([], 0, 35)


def test_a_maintainer_reviews_a_held_update_but_cannot_fetch(forge, game, client):
    saved_list(SCOUTS)
    forge.commit(REPOSITORY, pack(NO_FORCE, DEARER_SCOUTS))
    check_source(game)
    forge.log.clear()
    assert "Newer data is held" in text_of(client.get("/games/moor-war/"))
    maintainer = member("maintainer", is_staff=True)
    game.maintainers.add(maintainer)
    client.force_login(maintainer)

    page = text_of(client.get(SOURCE))
    assert "It loses 1 force: Host." in page and "30 → 35 pts" in page
    assert "An update is held for review." in text_of(client.get("/admin/"))
    form = {"source": "other/game", "follows": "branch"}
    for url in (SOURCE, f"{SOURCE}check/", "/directory/add/"):
        assert client.post(url, form).status_code == 403

    run(client, f"{SOURCE}publish/", version=HeldUpdate.objects.get().version)
    assert (published_prices()["Scouts"], forge.log) == (35, [])


def test_a_game_with_a_held_update_can_be_deleted(forge, game, admin_client):
    forge.commit(REPOSITORY, pack(NO_FORCE))
    check_source(game)

    admin_client.post(f"/admin/rules/game/{game.pk}/delete/", {"post": "yes"})

    assert not Source.objects.exists()
