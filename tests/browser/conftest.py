import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import corpus
from tests.sites import Site

PHONE, DESKTOP = 360, 1280
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="session")
def imported(site):
    """Import a corpus game once, and give its slug."""
    done = set()

    def import_game(name):
        if name not in done:
            result = site.run("import_game", corpus.game_path(name), "--slug", f"corpus-{name}")
            assert result.returncode == 0, result.stderr
            done.add(name)
        return f"corpus-{name}"

    return import_game


def find_chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH. Install it, or name it in CHROMIUM.")
    return path


# Playwright runs an event loop while it is open, and Django refuses to query inside one.
@pytest.fixture(scope="module")
def browser():
    # The headless shell draws no window around a page, and opens one in a sixth of the time.
    path = shutil.which(os.environ.get("CHROMIUM", "chromium-headless-shell")) or find_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser, site):
    """A new guest's tab. A script error, a breach of the CSP or a 500 fails the test."""
    contexts, faults = [], []

    def open_page(width=PHONE, base_url=None, **options):
        size = {"width": width, "height": 740 if width < 700 else 800}
        contexts.append(
            browser.new_context(viewport=size, base_url=base_url or site.url, **options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.on("response", lambda r: r.status >= 500 and faults.append(f"{r.status} {r.url}"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == [], site.output[-3000:]


@pytest.fixture(params=corpus.sample([PHONE, DESKTOP], 1))
def page(request, new_page):
    """A tab of a phone or a desktop, as the seed draws. A full run has both."""
    return new_page(request.param)
