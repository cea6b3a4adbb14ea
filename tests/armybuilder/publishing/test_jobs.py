import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models.signals import post_save
from django.utils import timezone

from armybuilder.jobs.models import Job, JobFile
from armybuilder.jobs.services import FILES_KEPT, MAX_SILENCE
from armybuilder.jobs.worker import run_next_job
from armybuilder.operations.cleanup import delete_expired
from rules.models import Game
from tests.drafts import pack, prices, text_of, zipped_pack
from units.models import Release
from units.services import releases

UPDATE = "/publish/moor-war/update/"


def uploads(*edits):
    return [SimpleUploadedFile(name, data) for name, data in pack(*edits).items()]


def run(client, url, **fields):
    """Start an import, do the worker's part, and read the job's page."""
    page = client.post(url, fields).url
    run_next_job()
    return text_of(client.get(page))


def systems(*names):
    text = '<gameSystem id="id-{0}" name="{0}" revision="1" battleScribeVersion="2.03"/>'
    return [SimpleUploadedFile(f"{name}.gst", text.format(name).encode()) for name in names]


def scouts():
    game = Game.objects.get(slug="moor-war")
    return prices(releases.load_written_catalogues(game.current.release_id))["Scouts"]


def test_an_administrator_imports_a_zip(admin_client):
    page = run(admin_client, "/import/", files=SimpleUploadedFile("moor.zip", zipped_pack()))

    assert "Published Moor War as “moor-war”" in page
    assert (scouts(), JobFile.objects.count()) == (30, 0)


def test_a_maintainer_updates_their_game_by_upload(maintainer):
    assert "Published" in run(maintainer, UPDATE, files=uploads(("cost: 30", "cost: 35")))
    assert scouts() == 35


@pytest.mark.parametrize(
    ("url", "edit", "error"),
    [
        (UPDATE, ("cost: 30", "cost: many"), "clans.yaml: line 15: “cost” must be a number"),
        (UPDATE, ("Moor War", "Hill War"), "These files are for “Hill War”, not for Moor War."),
        ("/import/", ("cost: 30", "cost: 35"), "There is already a game “moor-war”."),
    ],
)
def test_a_refused_import_says_why_and_changes_nothing(admin_client, game, url, edit, error):
    assert error in run(admin_client, url, files=uploads(edit))
    assert (scouts(), JobFile.objects.count()) == (30, 0)


def test_of_two_systems_one_is_chosen_with_no_second_upload(admin_client):
    page = run(admin_client, "/import/", files=systems("Siege", "Raid"), slug="mine")
    url = Job.objects.get().get_absolute_url()
    assert all(text in page for text in ("hold 2 game systems", "Siege", "Raid"))
    assert "--system" not in page
    assert "Needs a choice" in text_of(admin_client.get("/import/"))
    assert admin_client.post(url, {"system": "id-Chess"}).status_code == 400

    assert "Published Raid as “mine”" in run(admin_client, url, system="id-Raid")
    assert "Published Raid as “mine”" in run(admin_client, url, system="id-Siege")
    assert not JobFile.objects.exists()


def test_a_maintainer_cannot_choose_a_new_games_system(admin_client, maintainer):
    run(admin_client, "/import/", files=systems("Siege", "Raid"))
    url = Job.objects.get().get_absolute_url()

    assert maintainer.post(url, {"system": "id-Raid"}).status_code == 404


def test_an_upload_whose_system_nobody_chose_is_dropped(admin_client):
    run(admin_client, "/import/", files=systems("Siege", "Raid"))
    url = Job.objects.get().get_absolute_url()
    delete_expired()
    assert JobFile.objects.count() == 2
    Job.objects.update(heard=timezone.now() - 2 * FILES_KEPT)

    delete_expired()

    assert not JobFile.objects.exists()
    assert "No game system was chosen" in text_of(admin_client.get(url))


def test_of_two_systems_an_update_takes_its_own(admin_client):
    run(admin_client, "/import/", files=systems("Siege"))
    update = "/publish/siege/update/"

    assert "is unchanged" in run(admin_client, update, files=systems("Raid", "Siege"))
    assert "”, not for Siege." in run(admin_client, update, files=systems("Raid", "Duel"))
    assert not JobFile.objects.exists()


def test_only_an_administrator_gives_an_address_or_adds_a_game(maintainer):
    assert maintainer.post(UPDATE, {"address": "http://127.0.0.1/a.zip"}).status_code == 400
    assert maintainer.post("/import/", {"files": uploads()}).status_code == 403
    assert not Job.objects.exists()


def test_the_form_tells_no_source_from_two(admin_client, maintainer):
    both = {"files": uploads(), "address": "http://127.0.0.1/a.zip"}

    assert "and not both" in text_of(admin_client.post("/import/", both))
    assert "Choose the files to import, or give" in text_of(admin_client.post("/import/"))
    assert "Choose the files to import." in text_of(maintainer.post(UPDATE))
    assert not Job.objects.exists()


def test_the_job_of_another_game_is_not_found(maintainer, admin_client):
    url = admin_client.post("/publish/epic-40k/update/", {"files": uploads()}).url

    assert maintainer.get(url).status_code == 404


@pytest.fixture
def full_disk():
    """Saving a release fails, which is after an import has saved the game and its draft."""

    def fail(**signal):
        raise OSError("No space left on device")

    post_save.connect(fail, Release)
    yield lambda: post_save.disconnect(fail, Release)
    post_save.disconnect(fail, Release)


def test_a_failure_while_saving_leaves_nothing_half_done(admin_client, full_disk):
    run(admin_client, "/import/", files=uploads())

    assert Job.objects.get().state == "failed"
    assert not Game.objects.filter(slug="moor-war").exists()


def test_a_job_that_crashes_logs_its_traceback(admin_client, full_disk, caplog):
    run(admin_client, "/import/", files=uploads())

    job = Job.objects.get()
    assert "log says what" in job.error
    assert caplog.messages == [f"Job {job.pk} failed."]
    assert "OSError: No space left on device" in caplog.text


def test_an_import_that_crashed_is_tried_again_with_no_second_upload(admin_client, full_disk):
    assert "Try again" in run(admin_client, "/import/", files=uploads())
    full_disk()

    assert "Published Moor War" in run(admin_client, Job.objects.get().get_absolute_url())


def test_a_maintainer_cannot_repeat_an_administrators_download(admin_client, maintainer):
    url = admin_client.post(UPDATE, {"address": "http://127.0.0.1/a.zip"}).url
    Job.objects.update(state="failed", can_retry=True)

    assert (maintainer.get(url).status_code, maintainer.post(url).status_code) == (200, 403)
    assert Job.objects.get().state == "failed"


def test_two_uploads_of_the_same_name_are_both_read(admin_client):
    files = [SimpleUploadedFile("data.yaml", data) for data in pack().values()]

    assert "Published Moor War" in run(admin_client, "/import/", files=files)
    assert scouts() == 30


def test_a_job_whose_worker_fell_silent_is_not_left_running(maintainer):
    url = maintainer.post(UPDATE, {"files": uploads()}).url
    Job.objects.update(state="running")
    assert "interrupted" not in text_of(maintainer.get(url))

    Job.objects.update(heard=timezone.now() - 2 * MAX_SILENCE)

    assert "interrupted, and nothing was changed" in text_of(maintainer.get(url))


def test_importing_a_game_again_leads_to_its_update(admin_client, game):
    run(admin_client, "/import/", files=uploads())

    assert f'href="{UPDATE}"' in admin_client.get(Job.objects.get().get_absolute_url()).text
