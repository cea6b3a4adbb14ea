"""What the scheduled jobs delete and keep of game data and jobs, and recompiling games."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from armybuilder.house_rules.releases import apply_house_rules
from armybuilder.house_rules.services import create_house_rules
from armybuilder.jobs.models import Job
from armybuilder.jobs.schedule import queue_now
from armybuilder.jobs.services import queue_job
from armybuilder.lists import services as lists
from armybuilder.operations.cleanup import delete_expired
from armybuilder.operations.jobs import EXPIRY, run_recompile
from armybuilder.publishing.services import review_draft, roll_back
from tests.armybuilder.accounts.players import member
from tests.armybuilder.operations.test_cleanup import wait
from tests.drafts import NO_PIPES, OWNER, SPEARS, import_pack, prices, saved_list, set_price
from tests.releases import preview
from units.formats.games import no_progress
from units.models import Blob, Release
from units.services import compiler, releases

__all__ = ["wait"]
pytestmark = pytest.mark.django_db


def test_unused_previews_and_blobs_go_and_all_else_still_opens(wait):
    first = import_pack()
    game, army = first.game, saved_list(SPEARS)
    second = import_pack(NO_PIPES).release
    rules = create_house_rules(member(), game, "Club", [])
    layered = apply_house_rules(rules, second.pk)
    needed = set(Blob.objects.values_list("pk", flat=True))
    set_price("Scouts", 31)
    apply_house_rules(rules, preview(game).pk)
    set_price("Scouts", 32)
    tried = preview(game)
    lists.start_list(OWNER, game, "clans", name="Trial", limit=None, release_id=tried.pk)
    set_price("Scouts", 33)
    preview(game)

    wait(6)
    delete_expired()
    assert game.releases.count() == 7
    wait(2)
    delete_expired()

    kept = {first.release.pk, second.pk, layered, tried.pk}
    assert set(game.releases.values_list("pk", flat=True)) == kept
    needed |= {blob.pk for blob in tried.blobs.all()} | {f.snapshot_id for f in game.factions.all()}
    assert set(Blob.objects.values_list("pk", flat=True)) == needed
    releases.load_release.cache_clear()
    assert lists.check_list(army).report.costs == {"pts": 68}
    assert prices(releases.load_draft_catalogues(game))["Scouts"] == 33


def test_a_job_is_deleted_a_month_after_it_ends_unless_it_is_scheduled(wait):
    queue_now(EXPIRY), queue_job("import"), queue_job("impact")
    Job.objects.update(state=Job.State.DONE)
    waiting = queue_job("import", uploads=[("game.zip", b"zip")])
    wait(29)
    delete_expired()
    assert Job.objects.count() == 4
    wait(2)
    delete_expired()
    assert sorted(Job.objects.values_list("kind", flat=True)) == [EXPIRY, "import"]
    assert waiting.uploads.count() == 1


@pytest.fixture
def upgrade(monkeypatch):
    """Install a new compiler, which may put a mark on every catalogue, and run the job."""
    compile_catalogue, version = releases.compile_catalogue, compiler.compiler_version()

    def install(mark=""):
        def compile_and_mark(catalogue, game):
            compiled = compile_catalogue(catalogue, game)
            return replace(compiled, note=mark) if mark else compiled

        monkeypatch.setattr(releases, "compile_catalogue", compile_and_mark)
        Release.objects.filter(game__slug="moor-war").update(compiler="older")
        run_recompile(None, no_progress)
        return version

    return install


def notes_of(release):
    data = releases.load_release(release.pk)
    return {data.index(key).catalogue.note for key in data.headings}


def test_a_fix_to_the_compiler_reaches_an_unedited_game_and_publishes_no_draft(upgrade):
    old = import_pack()
    army = saved_list(SPEARS)
    set_price("Scouts", 99)

    upgrade("fixed")

    new = releases.current_release(old.game)
    assert (new.previous, notes_of(new)) == (old.release, {"fixed"})
    assert prices(releases.load_written_catalogues(new.pk))["Scouts"] == Decimal(30)
    assert lists.get_own_list(OWNER, army.pk).release == old.release


def test_a_compiler_that_changes_nothing_publishes_nothing(upgrade):
    old = import_pack()
    version = upgrade()
    assert [(r.pk, r.compiler) for r in old.game.releases.all()] == [(old.release.pk, version)]
    assert old.release.publications.count() == 1


def test_a_rolled_back_game_stays_so_and_its_draft_has_the_fix(upgrade):
    old = import_pack()
    import_pack(NO_PIPES)
    roll_back(member(), old.game, old.release.pk)

    upgrade("fixed")

    review = review_draft(old.game)
    assert (review.current, notes_of(review.draft)) == (old.release, {"fixed"})
