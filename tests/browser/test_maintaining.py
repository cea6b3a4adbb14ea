import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock, Timeout
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP
from tests.drafts import write_pack
from tests.sites import Site

PASSWORD = "a long enough password"


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("home"), DJANGO_SUPERUSER_PASSWORD=PASSWORD) as site:
        made = site.run("createsuperuser", "--noinput", "--username=root", "--email=a@example.org")
        assert made.returncode == 0, made.stderr
        yield site


@pytest.fixture
def page(new_page, own_site):
    page = new_page(DESKTOP, own_site.url)
    page.goto("/admin/login/?next=/import/")
    page.get_by_label("Username").fill("root")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="Import a game")).to_be_visible()
    return page


def save(page, answer):
    page.get_by_role("button", name="Save and continue editing").click()
    expect(page.get_by_text(answer)).to_be_visible()
    page.wait_for_load_state()


def test_a_game_is_uploaded_edited_by_two_published_and_taken_back(page, new_page, tmp_path):
    page.get_by_label("Files").set_input_files(list(write_pack(tmp_path).iterdir()))
    page.get_by_role("button", name="Import and publish").click()
    expect(page.get_by_text("Published Moor War")).to_be_visible()

    page.goto("/admin/units/unit/?game=moor-war")
    page.get_by_role("link", name="Spears").click()
    page.get_by_label("Spearman Veteran pts").fill("14")
    signed_in = page.context.storage_state()
    # axe-core copies the admin's imported stylesheets inline, so it gets a tab of its own.
    checked = new_page(DESKTOP, page.url, bypass_csp=True, storage_state=signed_in)
    checked.goto(page.url)
    expect(checked.get_by_label("Spearman Veteran pts")).to_have_value("13")
    assert_usable(checked)
    checked.get_by_label("Pipes pts").fill("4")
    save(checked, "changed successfully")
    page.locator(".field-rules .select2-search__field").press_sequentially("Swi")
    page.locator(".select2-results__option", has_text="Swift").click()
    save(page, "Pipes, pts: 3 → 4")
    save(page, "changed successfully")
    page.get_by_role("button", name="Review and publish").click()

    expect(page.locator(".changes li")).to_have_text(
        [
            "Spears gains Swift",
            "Spears › Spearman Veteran 13 → 14 pts",
            "Spears › Music › Pipes 3 → 4 pts",
        ]
    )
    assert_usable(page)
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("button", name="Roll back").click()
    page.get_by_role("link", name="Review or discard the draft").click()
    page.get_by_text("Discard these changes").click()
    page.get_by_role("button", name="Discard 3 changes").click()
    expect(page.get_by_text("Nothing to publish")).to_be_visible()


def worker_of(site):
    """The id of the task worker among the children of this site's own server."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,args="], text=True)
    rows = (line.split(None, 2) for line in listing.splitlines())
    own = (row for row in rows if int(row[1]) == site.process.pid)
    return next(int(pid) for pid, _, command in own if "--attached" in command)


def test_an_import_whose_worker_is_killed_is_not_left_running(page, own_site):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(30)
        page.get_by_label("Or an address").fill(f"http://127.0.0.1:{silent.getsockname()[1]}/a.zip")
        page.get_by_role("button", name="Import and publish").click()
        with silent.accept()[0]:
            os.kill(worker_of(own_site), signal.SIGKILL)

            expect(page.get_by_role("alert")).to_contain_text("interrupted", timeout=30_000)


def test_the_worker_ends_with_the_server(page, own_site):
    page.get_by_label("Files").set_input_files(
        {"name": "a.zip", "mimeType": "application/zip", "buffer": b"?"}
    )
    page.get_by_role("button", name="Import and publish").click()
    expect(page.locator("#job").get_by_role("alert")).to_be_visible()  # So a worker is running.
    lock = FileLock(Path(own_site.home, "worker.lock"))
    with pytest.raises(Timeout):
        lock.acquire(timeout=0)

    own_site.stop()

    with lock.acquire(timeout=30):
        assert lock.is_locked
