import pytest

from armybuilder.games.lookup import find_game_for_upload
from armybuilder.publishing import services
from rules.engine.editing.matching import Hints
from rules.engine.model.roster import Roster
from rules.models import Game
from tests.drafts import (
    NO_PIPES,
    SCOUTS,
    SPEARS,
    entry,
    import_pack,
    reloaded,
    saved_list,
    set_price,
    text_of,
)
from units.formats.uploads import Upload
from units.models import Faction
from units.services.draft_edits import delete_faction
from units.services.drafts import read_draft
from units.services.releases import load_written_catalogues


def current():
    return Game.objects.get(slug="moor-war").current.release


def publish(client):
    draft = client.get("/publish/moor-war/").context["review"].draft
    return client.post("/publish/moor-war/confirm/", {"draft": draft.pk, "note": "Winter points"})


def test_a_price_that_is_put_back_gives_the_release_that_had_it(game):
    imported = import_pack(("cost: 30", "cost: 30.0")).release
    import_pack(("cost: 30", "cost: 31"))
    set_price("Scouts", 30)

    assert services.review_draft(game).draft == imported == game.releases.earliest("created")


def test_publishing_makes_a_public_page_and_leaves_lists_alone(maintainer):
    army = saved_list(SPEARS)
    set_price("Spearman", 14, "veteran")

    url = publish(maintainer).url
    maintainer.logout()

    page = text_of(maintainer.get(url))
    assert "Winter points" in page and "Veteran 13 → 14 pts" in page and "Roll back" not in page
    assert (reloaded(army).total, saved_list(SPEARS).total) == (68, 73)


def test_a_draft_has_no_public_page(maintainer, game):
    set_price("Scouts", 31)
    draft = services.review_draft(game).draft.pk

    assert maintainer.get(f"/games/moor-war/releases/{draft}/").status_code == 404
    assert maintainer.post("/publish/moor-war/roll-back/", {"release": draft}).status_code == 404


def test_only_the_draft_that_was_reviewed_is_published(maintainer, game):
    before = current()
    set_price("Scouts", 31)
    seen = services.review_draft(game).draft.pk
    set_price("Scouts", 99)

    response = maintainer.post("/publish/moor-war/confirm/", {"draft": seen}, follow=True)

    assert "Review it again" in text_of(response)
    assert current() == before


def test_rolling_back_is_one_step_and_keeps_the_draft(maintainer):
    before = current()
    set_price("Scouts", 31)
    publish(maintainer)
    army = saved_list(SCOUTS)

    maintainer.post("/publish/moor-war/roll-back/", {"release": current().previous_id})

    assert (current(), reloaded(army).total, saved_list(SCOUTS).total) == (before, 31, 30)
    assert "30 → 31 pts" in text_of(maintainer.get("/publish/moor-war/"))


def discard(client, found):
    sent = {"draft": found.draft.pk, "back_to": found.current.pk}
    return text_of(client.post("/publish/moor-war/", sent, follow=True))


def test_discarding_makes_the_rows_what_the_current_release_holds(maintainer, game):
    set_price("Scouts", 31)
    entry("Banner").delete()
    Faction.objects.create(game=game, key="raiders", name="Raiders")
    laird = entry("Laird").pk
    page = text_of(maintainer.get("/publish/moor-war/"))
    assert "lost for good" in page and "Discard 3 changes" in page

    assert "Nothing to publish" in discard(maintainer, services.review_draft(game))

    assert {f.key: read_draft(f) for f in game.factions.all()} == {
        catalogue.key: catalogue for catalogue in load_written_catalogues(current().pk)
    }
    assert entry("Laird").pk == laird


@pytest.mark.parametrize("meanwhile", ["edit", "roll back"])
def test_only_the_changes_that_were_listed_are_discarded(maintainer, game, admin_user, meanwhile):
    first = current()
    import_pack(NO_PIPES)
    set_price("Scouts", 31)
    seen = services.review_draft(game)
    if meanwhile == "edit":
        set_price("Laird", 60)
    else:
        services.roll_back(admin_user, game, first.pk)

    page = discard(maintainer, seen)

    assert "Review it again" in page and "30 → 31 pts" in page


def test_an_import_that_was_rolled_back_and_discarded_leaves_no_local_edit(
    maintainer, game, admin_user
):
    first = current()
    import_pack(("cost: 30", "cost: 35"))
    delete_faction(game.factions.get(key="clans"))
    services.roll_back(admin_user, game, first.pk)
    discard(maintainer, services.review_draft(game))

    imported = import_pack(("cost: 30", "cost: 36"))

    assert (imported.conflicts, services.review_draft(game).has_changes) == ([], False)
    assert saved_list(SCOUTS).total == 36


def test_rolling_back_another_system_restores_the_game_that_rosters_find(game, admin_user):
    first, roster = current(), Upload(Roster(), hints=Hints(), system_key=game.system_key)
    import_pack(("Moor War", "Hill War"), ("Clans", "Tribes"))

    services.roll_back(admin_user, game, first.pk)

    assert (find_game_for_upload(roster), find_game_for_upload(roster).name) == (game, "Moor War")
    services.discard(admin_user, game, seen=services.review_draft(game).draft.pk, back_to=first.pk)
    assert not services.review_draft(game).has_changes
    assert not import_pack().changed


def test_a_game_follows_its_current_system_and_keeps_a_name_that_it_was_given(game, admin_user):
    first, other = current(), ("Moor War", "Hill War")
    key = import_pack(other).game.system_key
    services.roll_back(admin_user, game, first.pk)
    assert import_pack(other).game.name == "Hill War"
    services.roll_back(admin_user, game, first.pk)
    Game.objects.filter(pk=game.pk).update(name="Our War")

    services.publish(admin_user, game, seen=services.review_draft(game).draft.pk)

    game.refresh_from_db()
    assert (game.name, game.system_key) == ("Our War", key)
