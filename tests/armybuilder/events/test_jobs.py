"""Work on many lists, which the pages leave to the worker."""

import pytest

from armybuilder.jobs.models import JobFile
from armybuilder.jobs.worker import run_next_job
from tests.armybuilder.events.actions import file_of, table
from tests.armybuilder.events.open_event import soviets
from tests.armybuilder.printouts.raids import pages_of
from tests.drafts import text_of


@pytest.fixture(autouse=True)
def _one_list_at_once(monkeypatch):
    monkeypatch.setattr("armybuilder.events.jobs.MAX_LISTS_AT_ONCE", 1)


def upload(organiser, event):
    files = [file_of(soviets(), "Ann.json"), file_of(soviets(), "Bob.json"), file_of([], "C.json")]
    return organiser.pages.post(f"/events/{event['id']}/upload/", {"files": files}).url


def test_an_upload_a_recheck_and_the_pdf_are_jobs(event, organiser, rival):
    url, pages = f"/events/{event['id']}/", organiser.pages
    job = upload(organiser, event)
    assert table(organiser, event) == [] and run_next_job()
    assert "Checked 2 lists. C.json:" in text_of(pages.get(job))

    form = {"name": "Open", "release": event["release"], "points": "50", "time_zone": "UTC"}
    job = pages.post(f"{url}edit/", form | {"deadline": "2099-01-01T10:00"}).url
    assert "2 lists have yet to be checked" in text_of(pages.get(url)) and run_next_job()
    assert "Checked 2 lists." in text_of(pages.get(job))
    assert [row["verdict"] for row in table(organiser, event)] == ["illegal"] * 2

    job = pages.post(f"{url}lists.pdf", {"paper": "letter"}).url
    assert run_next_job()
    sheets = pages_of(pages.get(f"{job}download/").content)
    assert [sheet[:10] for sheet in sheets] == ["Ann · Open", "Bob · Open"]
    assert sheets[0].count("Ann · Open") == 2  # The foot of every page names the player too.
    assert rival.pages.get(f"{job}download/").status_code == 404


def test_an_upload_to_an_event_that_is_locked_meanwhile_keeps_its_files(event, organiser):
    upload(organiser, event)
    organiser.ask("put", f"events/{event['id']}/lock/", {"locked": True})

    assert run_next_job()

    assert (table(organiser, event), JobFile.objects.count()) == ([], 3)
