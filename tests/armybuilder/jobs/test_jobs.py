from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import User
from armybuilder.jobs import services
from armybuilder.jobs.kinds import KINDS, JobKind, TemporaryFault, register
from armybuilder.jobs.models import Job, JobFile
from armybuilder.jobs.schedule import queue_due_jobs, queue_now
from armybuilder.jobs.services import finish_job, queue_job
from armybuilder.jobs.worker import run_next_job
from rules.errors import Refusal
from tests.armybuilder.accounts.players import member
from tests.drafts import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def define():
    """Register a function as the kind "test", with no other kind beside it."""
    real = KINDS.copy()
    KINDS.clear()
    yield lambda work, **options: register(JobKind(name="test", label="Test", **options))(work)
    KINDS.clear()
    KINDS.update(real)


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on. A new row's times still come from the real clock."""

    def move(**span):
        later = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move


@pytest.fixture
def ada(client):
    client.force_login(user := member())
    return user


def raising(error):
    def work(job, progress):
        raise error

    return work


def shout(job, progress):
    finish_job(job, download=("loud.html", bytes(job.uploads.get().data).upper()))


def state():
    return Job.objects.get().state


def test_a_result_is_an_attachment_for_the_jobs_user_only(define, client, ada, admin_client):
    define(shout)
    page = queue_job("test", ada, uploads=[("quiet.html", b"hello")]).get_absolute_url()
    download = f"{page}download/"
    assert "Waiting for the task worker" in text_of(client.get(page))
    assert client.get(download).status_code == 404  # An upload is never served.

    run_next_job()

    assert f'href="{download}"' in client.get(page).text
    response = client.get(download)
    assert response.content == b"HELLO"
    assert response["Content-Disposition"] == 'attachment; filename="loud.html"'
    assert [file.name for file in JobFile.objects.all()] == ["loud.html"]
    for path in (page, download):
        assert admin_client.get(path).status_code == 404
        assert Client().get(path).url == f"/accounts/login/?next={path}"


def test_a_job_with_no_user_is_for_administrators(define, client, ada, admin_client):
    define(lambda job, progress: None)
    page = queue_job("test").get_absolute_url()
    run_next_job()

    assert "Done." in text_of(admin_client.get(page))
    assert "Test" in text_of(admin_client.get("/admin/jobs/job/"))
    assert (client.get(page).status_code, Client().get(page).status_code) == (404, 302)


def test_a_page_shows_progress_and_htmx_gets_only_that_part(define, client, ada):
    define(shout)
    page = queue_job("test", ada).get_absolute_url()
    Job.objects.update(state="running", doing="Reading", done=1200, total=3000)

    whole, part = client.get(page).text, client.get(page, headers={"HX-Request": "true"}).text

    assert part.strip() in whole and "<h1>" not in part
    assert "Reading…" in part and 'max="3000" value="1200"' in part


@pytest.mark.parametrize(
    ("error", "message"),
    [(TemporaryFault("It timed out."), "It timed out."), (KeyError(), "Something went wrong")],
)
def test_retries_wait_longer_each_time_and_then_end(define, wait, error, message):
    define(raising(error), max_retries=2)
    queue_job("test")
    wait(seconds=1)
    assert run_next_job()
    for seconds in (60, 120):
        wait(seconds=seconds - 1)
        assert (run_next_job(), state()) == (False, "waiting")
        wait(seconds=1)
        assert run_next_job()

    assert state() == "failed" and Job.objects.get().error.startswith(message)


def test_a_refusal_is_never_retried(define, client, ada):
    define(raising(Refusal("invalid", "No such unit.")), max_retries=2)
    page = queue_job("test", ada, uploads=[("a", b"a")]).get_absolute_url()
    run_next_job()

    text = text_of(client.post(page, follow=True))

    assert "No such unit." in text and "Try again" not in text
    assert (state(), JobFile.objects.count()) == ("failed", 0)


@pytest.mark.parametrize(("hours", "expected"), [(23, "waiting"), (25, "failed")])
def test_a_crashed_job_can_be_tried_again_for_a_day(define, client, ada, wait, hours, expected):
    define(raising(KeyError()))
    page = queue_job("test", ada, uploads=[("a", b"a")]).get_absolute_url()
    run_next_job()
    wait(hours=hours)
    services.delete_old_files()

    assert ("Try again" in text_of(client.get(page))) == JobFile.objects.exists()
    client.post(page)
    assert (state(), JobFile.objects.exists()) == (expected, expected == "waiting")


@pytest.mark.parametrize(("max_retries", "expected"), [(0, "failed"), (1, "waiting")])
def test_an_interrupted_job_is_retried_if_its_kind_asks(define, max_retries, expected):
    define(shout, max_retries=max_retries)
    queue_job("test")
    services.claim_next_job("first")
    assert services.claim_next_job("second") is None

    services.recover_interrupted(Job.objects.all(), idle_worker="second")
    assert state() == "running"
    services.recover_interrupted(Job.objects.all(), idle_worker="first")
    assert state() == expected


def test_a_worker_whose_job_passed_to_another_saves_nothing(define):
    def work(job, progress):
        Job.objects.update(worker="another")
        with transaction.atomic():
            member("twice")
            finish_job(job)

    define(work)
    queue_job("test")
    run_next_job()

    assert (state(), User.objects.exists()) == ("running", False)


def test_a_schedule_fires_once_a_period_and_keeps_one_row(define, wait):
    def count_runs():
        queue_due_jobs(), queue_due_jobs()
        return sum(run_next_job() for _ in range(3))

    define(lambda job, progress: None, every=timedelta(hours=1))
    assert count_runs() == 1
    wait(minutes=59)
    assert count_runs() == 0
    wait(minutes=2)
    assert count_runs() == 1
    wait(days=30)  # Missed periods make one run.
    assert (count_runs(), count_runs()) == (1, 0)
    wait(days=-20)  # The clock was wrong, and is put right.
    assert (count_runs(), count_runs()) == (1, 0)
    queue_now("test")
    assert count_runs() == 1
    assert (Job.objects.get().user, state()) == (None, "done")


def test_a_scheduled_job_does_not_overlap_its_last_run(define, wait):
    define(shout, every=timedelta(hours=1))
    queue_due_jobs()
    services.claim_next_job("slow")
    wait(hours=2)

    queue_due_jobs(), queue_now("test")

    assert state() == "running"


def test_two_kinds_cannot_share_a_name(define):
    define(shout)
    with pytest.raises(ValueError, match="already a kind"):
        define(shout)
