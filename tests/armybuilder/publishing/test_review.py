import pytest

from armybuilder.publishing import services, views
from armybuilder.publishing.changes import changes_of
from armybuilder.publishing.impact import Impact, impact_of
from armybuilder.publishing.jobs import run_job
from armybuilder.publishing.warnings import warnings_of
from rules.models import Game
from tests.drafts import SPEARS, entry, import_pack, reloaded, saved_list, set_price, text_of
from units.discarding import delete_faction
from units.drafts import read_draft
from units.models import Faction
from units.releases import written_catalogues

SCOUTS, LAIRD = {"entry": "Scouts"}, {"entry": "Laird"}
NO_PIPES = ("{name: Pipes, cost: 3}, ", "")


def current():
    return Game.objects.get(slug="moor-war").current.release


def publish(client):
    draft = client.get("/publish/moor-war/").context["review"].draft
    return client.post("/publish/moor-war/confirm/", {"draft": draft.pk, "note": "Winter points"})


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("veteran: 13", "veteran: 14"), "Spears › Spearman: Veteran 13 → 14 pts"),
        (("green: 10, veteran: 13", "green: 10"), "Spears › Spearman: Veteran 13 → 10 pts"),
        (("max: 10", "max: 12"), "Spears › Spearman: maximum 10 → 12"),
        (("Nerve: 9", "Nerve: 10"), "Laird: Nerve 9 → 10"),
        (NO_PIPES, "Spears › Music › Pipes: removed"),
        (("rules: [stubborn]", "rules: [stubborn, swift]"), "Spears: gains Swift"),
        (("name: Scouts,", "key: scouts, name: Spies,"), "Spies: name Scouts → Spies"),
        (("Never runs.", "Seldom runs."), "Stubborn: rule revised"),
        (("troops, min: 1", "troops, min: 2"), "Host › Troops: minimum 1 → 2"),
    ],
)
def test_a_change_is_told_in_players_words(game, edit, said):
    assert [change.sentence for change in changes_of(import_pack(edit).release)] == [said]


def test_a_units_own_price_for_a_shared_upgrade_is_told_against_the_shared_one(game):
    import_pack(("cost: 30", "cost: 30, options: [banner]"))
    release = import_pack(("cost: 30", "cost: 30, options: [{use: banner, cost: 6}]")).release

    assert [change.sentence for change in changes_of(release)] == ["Scouts › Banner: 5 → 6 pts"]


def test_a_price_that_is_put_back_gives_the_release_that_had_it(game):
    imported = import_pack(("cost: 30", "cost: 30.0")).release
    import_pack(("cost: 30", "cost: 31"))
    set_price("Scouts", 30)

    assert services.review(game).draft == imported == game.releases.earliest("created")


@pytest.mark.parametrize(
    ("edit", "warned"),
    [
        (("min: 4", "min: 10"), []),
        (("min: 4", "min: 11"), ["“Spearman” has a minimum of 11, above its maximum of 10."]),
        (
            ("category: troops", "category: leader"),
            ["“Host” needs “Troops”, and there is nothing to pick."],
        ),
        (
            ("Scouts, category: troops,", "Scouts,"),
            ["“Scouts” has no category that a force has a slot for."],
        ),
        (
            ("key: stubborn", "key: steady"),
            ["“Spears” has a link to nothing (stubborn), which is left out."],
        ),
    ],
)
def test_a_mistake_that_the_draft_brings_is_warned_of(game, edit, warned):
    before, after = current(), import_pack(edit).release

    assert warnings_of(before, after) == [f"Clans: {warning}" for warning in warned]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("veteran: 13", "veteran: 14"), Impact(3, evaluated=2, repriced=2, illegal=1)),
        (("green: 10", "green: 11"), Impact(3, evaluated=2)),
        (("Nerve: 9", "Nerve: 10"), Impact(3)),
        (NO_PIPES, Impact(3, evaluated=3, repriced=2, losing=2)),
        (("leader, max: 1", "leader, min: 1"), Impact(3, evaluated=3, illegal=2)),
    ],
)
def test_the_impact_evaluates_only_lists_that_a_change_can_affect(game, edit, expected):
    saved_list(SPEARS, limit=68)
    renamed = ("name: Spearman,", "key: man, name: Spearman,")
    before = import_pack(renamed).release  # The first list stays on an older release.
    saved_list(SPEARS)
    saved_list(SCOUTS, LAIRD)

    assert impact_of(before, import_pack(renamed, edit).release) == expected


def test_the_impact_on_many_lists_is_worked_out_in_the_background(maintainer, monkeypatch):
    monkeypatch.setattr(views, "LISTS_IN_A_REQUEST", 1)
    saved_list(SPEARS)
    saved_list(SCOUTS)
    set_price("Scouts", 31)
    waiting = maintainer.get("/publish/moor-war/")
    assert "Waiting for the task worker" in text_of(waiting)

    run_job.call(str(waiting.context["job"].pk))

    assert "Saved lists2 Change price1" in text_of(maintainer.get("/publish/moor-war/"))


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
    draft = services.review(game).draft.pk

    assert maintainer.get(f"/games/moor-war/releases/{draft}/").status_code == 404
    assert maintainer.post("/publish/moor-war/roll-back/", {"release": draft}).status_code == 404


def test_only_the_draft_that_was_reviewed_is_published(maintainer, game):
    before = current()
    set_price("Scouts", 31)
    seen = services.review(game).draft.pk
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

    assert "Nothing to publish" in discard(maintainer, services.review(game))

    assert {f.key: read_draft(f) for f in game.factions.all()} == {
        catalogue.key: catalogue for catalogue in written_catalogues(current().pk)
    }
    assert entry("Laird").pk == laird


@pytest.mark.parametrize("meanwhile", ["edit", "roll back"])
def test_only_the_changes_that_were_listed_are_discarded(maintainer, game, admin_user, meanwhile):
    first = current()
    import_pack(NO_PIPES)
    set_price("Scouts", 31)
    seen = services.review(game)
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
    discard(maintainer, services.review(game))

    imported = import_pack(("cost: 30", "cost: 36"))

    assert (imported.conflicts, services.review(game).has_changes) == ([], False)
    assert saved_list(SCOUTS).total == 36
