import pytest

from armybuilder.jobs.worker import run_next_job
from armybuilder.publishing import impact, services
from armybuilder.publishing.impact import Impact, measure_impact
from tests.armybuilder.events.conftest import Person
from tests.drafts import (
    LAIRD,
    NO_PIPES,
    SCOUTS,
    SPEARS,
    import_pack,
    saved_list,
    set_price,
    text_of,
)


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

    assert measure_impact(before, import_pack(renamed, edit).release) == expected


def test_the_impact_on_many_lists_is_worked_out_in_the_background(maintainer, monkeypatch):
    monkeypatch.setattr(impact, "MAX_LISTS_IN_A_REQUEST", 1)
    saved_list(SPEARS)
    saved_list(SCOUTS)
    set_price("Scouts", 31)
    waiting = maintainer.get("/publish/moor-war/")
    assert "Waiting for the task worker" in text_of(waiting)

    run_next_job()

    assert "Saved lists2 Change price1" in text_of(maintainer.get("/publish/moor-war/"))


def test_a_change_to_any_cost_that_players_see_is_a_change_of_price(game):
    types = ("[{name: pts}]", "[{name: pts}, {name: Dice}, {name: Mark, hidden: true}]")
    before = import_pack(types).release
    saved_list(SCOUTS)

    def repriced(cost_type):
        edit = ("cost: 30", f"cost: 30, costs: {{{cost_type}: 1}}")
        return measure_impact(before, import_pack(types, edit).release).repriced

    assert (repriced("dice"), repriced("mark")) == (1, 0)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ({"action": "price", "what": "Scouts", "amount": 20}, Impact(1, evaluated=1)),
        (
            {"action": "cap", "what": "pts", "amount": 30},
            Impact(1, evaluated=1, repriced=1, illegal=1),
        ),
    ],
)
def test_a_list_is_judged_under_its_house_rules(game, line, expected):
    rules = Person("club").house_rules(line, game="moor-war")
    saved_list(SCOUTS, house_rules=rules["id"])
    set_price("Scouts", 31)
    found = services.review_draft(game)

    assert measure_impact(found.current, found.draft) == expected


def test_what_an_impact_made_of_a_draft_goes_when_another_is_published(game, admin_user):
    rules = Person("club").house_rules({"action": "ban", "what": "Laird"}, game="moor-war")
    army = saved_list(SCOUTS, house_rules=rules["id"])
    set_price("Scouts", 31)
    measure_impact(game.current.release, services.review_draft(game).draft)
    set_price("Scouts", 32)

    services.publish(admin_user, game, seen=services.review_draft(game).draft.pk)

    assert [release.pk for release in game.releases.filter(listed=False)] == [army.release_id]
