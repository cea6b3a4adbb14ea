import pytest

from armybuilder.accounts.owners import Owner
from armybuilder.lists import outlooks, services
from rules.engine.editing import Edit
from tests.drafts import (
    LAIRD,
    NO_PIPES,
    OWNER,
    SCOUTS,
    SPEARS,
    import_pack,
    reloaded,
    saved_list,
    text_of,
)

DEARER = ("veteran: 13", "veteran: 14")


def find(seconds=60):
    return outlooks.find_outlooks(OWNER, seconds=seconds)


@pytest.mark.parametrize(
    ("edits", "limit", "summary"),
    [
        ([DEARER], 500, "+5 pts"),
        ([DEARER], 100, "+5 pts, now illegal"),
        ([("cost: 30", "cost: 20")], 90, "−10 pts, now legal"),
        ([NO_PIPES], 500, "−3 pts, loses 1 choice, now unverified"),
        ([DEARER, ("cost: 30", "cost: 25")], 500, "some details change"),
    ],
)
def test_a_list_that_new_data_would_change_says_how(game, edits, limit, summary):
    army = saved_list(SPEARS, SCOUTS, limit=limit)
    import_pack(*edits)

    outlook = find().known[army.pk]

    assert (outlook.summary, outlook.is_unchanged) == (summary, False)


def test_one_press_upgrades_only_the_lists_that_nothing_changes_for(game):
    spared, dearer = saved_list(SCOUTS, LAIRD), saved_list(SPEARS)
    new = import_pack(DEARER).release.pk
    find()

    assert outlooks.upgrade_unchanged_lists(Owner(guest="another")) == 0
    assert outlooks.upgrade_unchanged_lists(OWNER) == 1

    assert [reloaded(army).release_id for army in (spared, dearer)] == [new, dearer.release_id]
    assert (reloaded(spared).roster, reloaded(spared).total) == (spared.roster, 80)
    assert services.undo(OWNER, spared.pk, seen=2).army.release_id == spared.release_id


def test_a_list_is_checked_once_for_each_version_and_release(game):
    army = saved_list(SCOUTS)
    import_pack(DEARER)
    assert (find(0).waiting, find().waiting, find(0).unchanged) == (1, 0, [army.pk])

    services.edit_list(OWNER, army.pk, [Edit("describe", name="Renamed")], seen=1)
    assert (find(0).waiting, outlooks.upgrade_unchanged_lists(OWNER)) == (1, 0)

    find()
    import_pack(("cost: 30", "cost: 31"))
    assert (find(0).waiting, find().known[army.pk].summary) == (1, "+1 pts")


def test_my_lists_marks_and_upgrades(client, game, django_user_model, monkeypatch):
    monkeypatch.setattr("armybuilder.builder.my_lists.FIRST_CHECK_SECONDS", 60)
    user = django_user_model.objects.create(username="ann")
    saved_list(SPEARS, limit=70)
    saved_list(SCOUTS)
    game.lists.update(user=user, guest="")
    client.force_login(user)
    assert "new game data" not in text_of(client.get("/lists/"))
    import_pack(DEARER)

    before = text_of(client.get("/lists/"))
    after = text_of(client.post("/lists/upgrade/", follow=True))

    assert "Update 1 unaffected list" in before and "unaffected" not in after
    assert "With new data: +5 pts, now illegal" in before and "+5 pts, now illegal" in after
