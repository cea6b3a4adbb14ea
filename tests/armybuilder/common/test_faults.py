import logging
import sqlite3
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError, connection
from django.test import Client
from psycopg.errors import ForeignKeyViolation, UniqueViolation

from armybuilder.common.logs import Formatter
from tests.armybuilder.accounts.players import member

pytestmark = pytest.mark.django_db


def failing_with(error):
    def fail(*query):
        raise error

    return connection.execute_wrapper(fail)


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


def test_error_pages_are_the_sites_own(client):
    with failing_with(RuntimeError("inner detail")):
        broken = client.get("/")
    pages = {
        400: client.get("/", headers={"Host": "other.invalid"}),
        403: Client(enforce_csrf_checks=True).post("/accounts/login/"),
        404: client.get("/nowhere/"),
        500: broken,
    }
    for status, page in pages.items():
        assert page.status_code == status
        assert "site-bar" in page.text and "inner detail" not in page.text
        assert "default-src 'self'" in page["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [(RuntimeError(), 500, "server_error"), (OperationalError(), 503, "unavailable")],
)
def test_the_apis_faults_keep_its_error_form(client, error, status, code):
    with failing_with(error):
        response = client.get("/api/v1/games/")
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def sqlite_foreign_key_error():
    with closing(sqlite3.connect(":memory:")) as db, pytest.raises(sqlite3.Error) as caught:
        db.executescript(
            "PRAGMA foreign_keys=ON; CREATE TABLE t (id INTEGER PRIMARY KEY, up REFERENCES t);"
            "INSERT INTO t VALUES (1, 2)"
        )
    return caught.value


@pytest.mark.parametrize("path", ["/", "/api/v1/games/"])
@pytest.mark.parametrize(
    ("cause", "status"),
    [(sqlite_foreign_key_error(), 409), (ForeignKeyViolation(), 409), (UniqueViolation(), 500)],
)
def test_a_write_whose_parent_has_just_gone_is_refused(client, path, cause, status):
    error = IntegrityError()
    error.__cause__ = cause
    with failing_with(error):
        assert client.get(path).status_code == status


def test_a_host_that_is_not_served_is_logged_with_the_variable_to_set(client, caplog):
    response = client.get("/api/v1/games/", headers={"Host": "other.invalid"})
    assert (response.status_code, response.json()["error"]["code"]) == (400, "invalid_request")
    assert caplog.messages == [
        "The host 'other.invalid' is in neither ARMYBUILDER_URL nor ARMYBUILDER_HOSTS."
    ]


def test_without_its_database_the_site_says_to_come_back(client):
    client.force_login(member())
    assert client.get("/health/").json()["status"] == "ok"
    with failing_with(OperationalError()):
        health, page = client.get("/health/"), client.get("/lists/")
    assert (health.status_code, health.json()) == (503, {"status": "unavailable"})
    assert (page.status_code, page["Retry-After"]) == (503, "5")


def test_logs_name_the_route_and_hold_no_secret(client, caplog, settings):
    key, query, cookie, token = (f"{word}-0123456789" for word in ("key", "q", "cookie", "token"))
    client.cookies["guest"] = cookie
    caplog.handler.setFormatter(Formatter())
    caplog.set_level(logging.INFO, "armybuilder"), caplog.set_level(logging.INFO, "django")
    secrets = (key, query, cookie, token, settings.SECRET_KEY)

    with failing_with(RuntimeError(" ".join(secrets))):
        client.get(f"/setup/{key}/?next={query}", headers={"Authorization": f"Bearer {token}"})
    client.get(f"/mistyped/{key}/")
    Client(enforce_csrf_checks=True).post(f"/setup/{key}/")

    assert "GET /setup/<token>/ 500" in caplog.text and "RuntimeError" in caplog.text
    assert [secret for secret in secrets if secret in caplog.text] == []
