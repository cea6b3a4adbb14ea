from datetime import timedelta

import pytest
from django.utils import timezone

from armybuilder.jobs.schedule import queue_now
from armybuilder.jobs.worker import run_next_job
from armybuilder.publishing import services
from armybuilder.publishing.sources import following
from armybuilder.publishing.sources.following import check_source, publish_held_update
from armybuilder.publishing.sources.jobs import FOLLOW
from armybuilder.publishing.sources.models import HeldUpdate, Source
from rules.errors import Refusal
from tests.armybuilder.publishing.sources.upstream import (
    BROKEN,
    DEARER_SCOUTS,
    NO_FORCE,
    REPOSITORY,
    add,
    battlescribe,
    published_prices,
)
from tests.drafts import drafted_entry, pack, set_price, text_of
from tests.forge import serve_forge
from units.formats import download
from units.formats.files.archives import zip_files
from units.formats.games import no_progress


def run_schedule():
    queue_now(FOLLOW)
    assert run_next_job()


def make_due():
    Source.objects.update(next_check=timezone.now())


def minutes_to_next_check(slug="moor-war"):
    wait = Source.objects.get(game__slug=slug).next_check - timezone.now()
    return round(wait / timedelta(minutes=1))


def test_the_schedule_downloads_only_what_is_due_and_has_changed(forge, game, client):
    requests = len(forge.log)
    run_schedule()
    assert len(forge.log) == requests

    make_due()
    run_schedule()
    assert len(forge.log) > requests and (forge.downloads, minutes_to_next_check()) == (1, 60)

    forge.commit(REPOSITORY, pack(DEARER_SCOUTS), date="2026-05-06T12:00:00Z")
    make_due()
    run_schedule()
    assert (forge.downloads, published_prices()["Scouts"]) == (2, 35)
    assert "Data of 6 May 2026, from moor/war." in text_of(client.get("/games/moor-war/"))


def test_nothing_is_asked_of_a_paused_source_or_with_the_schedule_off(forge, game, settings):
    forge.log.clear()
    make_due()
    settings.UPDATE_HOURS = 0
    run_schedule()
    settings.UPDATE_HOURS = 1
    Source.objects.update(is_paused=True)
    run_schedule()

    assert (check_source(game).summary, forge.log) == ("Moor War is paused.", [])


def test_a_zip_is_asked_for_conditionally(forge):
    forge.zips["/latest"] = zip_files(pack())
    game = add(f"{forge.url}/latest").game

    assert check_source(game).summary == "Moor War is up to date."
    assert forge.log[-1][:2] == ("/latest", 304)

    forge.zips["/latest"] = zip_files(pack(DEARER_SCOUTS))
    check_source(game)
    assert published_prices()["Scouts"] == 35


def test_a_game_on_tags_waits_for_a_higher_one(forge, game):
    Source.objects.update(follows_tags=True)
    forge.git(REPOSITORY, "tag", "v1.9")
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    check_source(game)
    assert published_prices()["Scouts"] == 30

    forge.git(REPOSITORY, "tag", "--annotate", "--message=Points", "v1.10")
    check_source(game)
    assert (published_prices()["Scouts"], Source.objects.get().label) == (35, "v1.10")


def test_local_edits_survive_an_update(forge, game, admin_user):
    set_price("Laird", 55)
    services.publish(admin_user, game, seen=services.review_draft(game).draft.pk)
    set_price("Pipes", 4)
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))

    check_source(game)

    assert [published_prices()[name] for name in ("Laird", "Scouts", "Pipes")] == [55, 35, 3]
    assert drafted_entry("Pipes").costs[0].value == 4


def test_a_rollback_holds_until_the_source_changes_again(forge, game, admin_user, client):
    first = game.current.release_id
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    check_source(game)
    services.roll_back(admin_user, game, first)

    check_source(game)

    assert published_prices()["Scouts"] == 30
    assert "Data of" not in text_of(client.get("/games/moor-war/"))


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (pack(BROKEN), "It cannot be read. clans.yaml"),
        ({"README.md": b"Moved."}, "It cannot be read. "),
        (battlescribe(), "These files are for “Skirmish”, not for Moor War."),
        (pack(NO_FORCE, DEARER_SCOUTS), "It loses 1 force: Host."),
    ],
)
def test_a_harmful_update_is_held_until_the_source_mends_it(forge, game, files, reason):
    forge.commit(REPOSITORY, files)

    outcome = check_source(game)

    assert outcome.needs_attention and reason in outcome.details[0]
    assert (check_source(game), forge.downloads) == (outcome, 2)
    assert published_prices()["Scouts"] == drafted_entry("Scouts").costs[0].value == 30

    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    assert not check_source(game).needs_attention
    assert (published_prices()["Scouts"], HeldUpdate.objects.count()) == (35, 0)
    assert not game.releases.filter(listed=False).exists()


def test_a_reviewed_update_is_published_as_it_was_seen_with_no_request(forge, game):
    Source.objects.update(needs_review=True)
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    assert not check_source(game).needs_attention
    held = HeldUpdate.objects.get()
    assert (held.reasons, published_prices()["Scouts"]) == ([], 30)
    forge.commit(REPOSITORY, pack(("cost: 30", "cost: 99")))
    forge.log.clear()

    with pytest.raises(Refusal, match="no longer waiting"):
        publish_held_update(game, "another", no_progress)
    publish_held_update(game, held.version, no_progress)

    assert (published_prices()["Scouts"], forge.log) == (35, [])
    assert Source.objects.get().release == held.preview


def test_a_commit_that_changes_no_data_needs_no_review(forge, game):
    Source.objects.update(needs_review=True)
    forge.commit(REPOSITORY, pack() | {"README.md": b"Hello."})

    assert "is unchanged" in check_source(game).summary
    assert not HeldUpdate.objects.exists()


@pytest.mark.parametrize(
    ("failure", "minutes", "sentence"),
    [
        ((429, {"Retry-After": 7200}), 120, "has asked us to wait"),
        ((429, {"Retry-After": 10**12}), 24 * 60, "has asked us to wait"),
        ((403, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 1}), 15, "has asked us to wait"),
        ((404, {}), 15, "no longer at its address"),
        ((502, {}), 15, "The last check of its source failed"),
    ],
)
def test_a_failure_is_shown_and_waited_out(forge, game, client, failure, minutes, sentence):
    forge.failure = failure

    assert check_source(game).needs_attention
    page = text_of(client.get("/games/moor-war/"))
    assert sentence in page and "Data of 4 Mar 2026" in page
    assert minutes_to_next_check() == minutes

    forge.failure = None
    check_source(game)
    assert sentence not in text_of(client.get("/games/moor-war/"))


def test_time_outs_and_no_listener_are_retried_less_and_less_often(
    forge, game, settings, monkeypatch, tmp_path
):
    monkeypatch.setattr(download, "MAX_SILENT_SECONDS", 0.05)
    forge.is_silent = True
    check_source(game)
    assert (Source.objects.get().problem, minutes_to_next_check()) == ("time_out", 15)

    with serve_forge(tmp_path) as gone:
        settings.GIT_URL = gone.url
    check_source(game)
    assert (Source.objects.get().problem, minutes_to_next_check()) == ("unreachable", 30)


def test_a_download_that_fails_is_tried_again(forge, game):
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    forge.alter_pack = lambda content: content[:-60]
    assert "damaged or cut short" in check_source(game).summary

    forge.alter_pack = lambda content: content
    check_source(game)
    assert published_prices()["Scouts"] == 35


def test_a_rate_limit_makes_the_hosts_other_games_wait(forge, game):
    add(REPOSITORY, slug="second")
    make_due()
    forge.failure = 429, {"Retry-After": 3600}
    forge.log.clear()

    run_schedule()

    assert (len(forge.log), minutes_to_next_check(), minutes_to_next_check("second")) == (1, 60, 60)


def test_one_games_crash_does_not_stop_the_others(forge, game, monkeypatch):
    add(REPOSITORY, slug="second")
    forge.commit(REPOSITORY, pack(DEARER_SCOUTS))
    make_due()
    fetch = following.fetch_if_changed
    monkeypatch.setattr(
        following,
        "fetch_if_changed",
        lambda source, progress: 1 / 0 if source.game == game else fetch(source, progress),
    )

    run_schedule()

    assert (published_prices()["Scouts"], published_prices("second")["Scouts"]) == (30, 35)
    assert Source.objects.get(game=game).problem == "other"


@pytest.mark.parametrize(("status", "location"), [(301, "clan/war"), (302, REPOSITORY)])
def test_a_renamed_repository_is_followed_and_kept_if_that_is_for_good(
    forge, game, status, location
):
    forge.commit("clan/war", pack(DEARER_SCOUTS))
    forge.redirects["/moor/war/"] = status, "/clan/war/"

    check_source(game)

    source = Source.objects.get()
    assert (published_prices()["Scouts"], source.location) == (35, location)
    assert source.seen == source.version
