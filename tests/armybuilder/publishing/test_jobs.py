import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from armybuilder.publishing import jobs
from armybuilder.publishing.models import Job, JobFile
from rules.models import Game
from tests.drafts import pack, prices, text_of, zipped_pack
from units.services import drafts, releases

UPDATE = "/publish/moor-war/update/"


def uploads(*edits):
    return [SimpleUploadedFile(name, data) for name, data in pack(*edits).items()]


def run(client, url, **fields):
    """Start an import, do the worker's part, and read the job's page."""
    page = client.post(url, fields).url
    jobs.run_job.call(str(Job.objects.first().pk))
    return text_of(client.get(page))


def systems(*names):
    text = '<gameSystem id="id-{0}" name="{0}" revision="1" battleScribeVersion="2.03"/>'
    return [SimpleUploadedFile(f"{name}.gst", text.format(name).encode()) for name in names]


def scouts():
    game = Game.objects.get(slug="moor-war")
    return prices(releases.written_catalogues(game.current.release_id))["Scouts"]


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
    jobs.drop_unanswered()
    assert JobFile.objects.count() == 2
    Job.objects.update(heard=timezone.now() - 2 * jobs.QUESTION_KEPT)

    run(admin_client, "/import/", files=uploads())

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


def test_a_failure_while_saving_leaves_nothing_half_done(admin_client, monkeypatch):
    def full_disk(*_):
        raise OSError

    monkeypatch.setattr(drafts, "_insert", full_disk)
    with pytest.raises(OSError):  # noqa: PT011
        run(admin_client, "/import/", files=uploads())

    assert Job.objects.get().state == "failed"
    assert not Game.objects.filter(slug="moor-war").exists()


@pytest.mark.parametrize("step", ["worker_name", "read_game"])
def test_a_job_that_crashes_logs_its_traceback(admin_client, monkeypatch, caplog, step):
    monkeypatch.setattr(jobs, step, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(admin_client, "/import/", files=uploads())

    job = Job.objects.get()
    assert "log says what" in job.error
    assert caplog.messages == [f"Job {job.pk} failed."]
    assert "ZeroDivisionError" in caplog.text


def test_a_job_whose_worker_fell_silent_is_not_left_running(maintainer):
    url = maintainer.post(UPDATE, {"files": uploads()}).url
    Job.objects.update(state="running")
    assert "interrupted" not in text_of(maintainer.get(url))

    Job.objects.update(heard=timezone.now() - 2 * jobs.SILENCE)

    assert "interrupted, and nothing was changed" in text_of(maintainer.get(url))
