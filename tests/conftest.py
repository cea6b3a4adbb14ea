import gc
import os

import pytest
from hypothesis import settings

from tests import corpus
from units.services.built_in import load_built_in_games

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # As the commands do. Real games stay loaded, and are slow to scan.
SLOW_FOLDERS = ("browser", "operations", "security", "stored")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_built_in_games()


def pytest_report_header():
    return f"seed: {corpus.SEED_VARIABLE}={corpus.SEED}"


def pytest_terminal_summary(terminalreporter, exitstatus):
    if exitstatus:
        terminalreporter.line(f"To draw the same samples: {corpus.SEED_VARIABLE}={corpus.SEED}")


def pytest_collection_modifyitems(items):
    """Mark the tests that run on both databases, and start the slow files first."""
    for item in items:
        uses = item.get_closest_marker("django_db") or "db" in item.fixturenames
        # The worked cases of the built-in games try the packs, and only read the database.
        tries_a_pack = item.path.parent == corpus.ROOT / "tests" / "games"
        if uses and not tries_a_pack and not item.get_closest_marker("one_database"):
            item.add_marker("database")
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture
def check(client, db):
    """Post a JSON roster to the API, and give its report."""

    def post(roster, **options):
        response = client.post("/api/v1/check/", roster, "application/json", query_params=options)
        assert response.status_code == 200, response.json()
        return response.json()

    return post


@pytest.fixture
def odds(client, db):
    def get(slug, rule_key, **inputs):
        query = {
            name: str(value).lower() if type(value) is bool else value
            for name, value in inputs.items()
        }
        response = client.get(f"/api/v1/games/{slug}/rules/{rule_key}/odds/", query)
        assert response.status_code == 200, response.json()
        return response.json()

    return get
