import os
import runpy
import secrets
import sqlite3

import pytest

from armybuilder.common.environment import Rate
from tests.sites import ROOT, Site

PRODUCTION = {
    "ARMYBUILDER_URL": "https://lists.example.org",
    "ARMYBUILDER_PROXIES": "1",
    "ARMYBUILDER_SECRET_KEY": secrets.token_urlsafe(50),
}
MAIL = {"ARMYBUILDER_MAIL_URL": "smtp+tls://me:p%40ss@localhost"}


@pytest.fixture
def read(monkeypatch):
    def settings_with(**environment):
        home = {"ARMYBUILDER_HOME": os.environ["ARMYBUILDER_HOME"]}
        monkeypatch.setattr(os, "environ", home | environment)
        return runpy.run_path(str(ROOT / "armybuilder/settings.py"))

    return settings_with


@pytest.mark.parametrize(
    ("environment", "blamed"),
    [
        *(
            ({name: value}, name)
            for name, value in [
                ("ARMYBUILDER_URL", "lists.example.org"),
                ("ARMYBUILDER_URL", "http://example.org/lists/"),
                ("ARMYBUILDER_URL", "http://example.org:port"),
                ("ARMYBUILDER_GIT_URL", "http://git.invalid"),
                ("ARMYBUILDER_HOSTS", "example.org:8000"),
                ("ARMYBUILDER_DEBUG", "yes"),
                ("ARMYBUILDER_SIGN_UP", "no"),
                ("ARMYBUILDER_API_RATE", "60"),
                ("ARMYBUILDER_API_RATE", "0/minute"),
                ("ARMYBUILDER_GUEST_DAYS", "0"),
                ("ARMYBUILDER_PROXIES", "one"),
                ("ARMYBUILDER_LOG_LEVEL", "loud"),
                ("ARMYBUILDER_MAIL_URL", "imap://me:hunter2@localhost"),
                ("DATABASE_URL", "mysql://me:hunter2@localhost/lists"),
                ("DATABASE_URL", "postgres://me:hunter2@localhost:port/lists"),
                ("DATABASE_URL", "hunter2"),
                ("DATABASE_URL", "postgres://me:a@hunter2/b@localhost/lists"),
                ("DATABASE_URL", "postgres://me:a@hunter2/b#c@localhost/lists"),
            ]
        ),
        (PRODUCTION | {"ARMYBUILDER_PROXIES": "0"}, "ARMYBUILDER_PROXIES"),
        (PRODUCTION | {"ARMYBUILDER_DEBUG": "1"}, "ARMYBUILDER_DEBUG"),
        (PRODUCTION | {"ARMYBUILDER_SECRET_KEY": "hunter2"}, "ARMYBUILDER_SECRET_KEY"),
        (MAIL, "ARMYBUILDER_URL"),
        (PRODUCTION | MAIL, "ARMYBUILDER_MAIL_FROM"),
    ],
)
def test_a_bad_value_is_named_and_never_repeated(read, capsys, environment, blamed):
    with pytest.raises(SystemExit, match="2"):
        read(**environment)
    said = capsys.readouterr().err
    assert said.startswith(blamed) and "hunter2" not in said


@pytest.mark.parametrize(
    ("text", "rate"), [("10/15minutes", Rate(10, 900)), ("5/day", Rate(5, 86400)), ("OFF", None)]
)
def test_a_rate_is_a_count_over_a_period(read, text, rate):
    assert read(ARMYBUILDER_API_RATE=text)["API_RATE"] == rate


def test_the_defaults_leave_room_for_sixty_players_at_one_address(read):
    found = read()
    assert found["API_RATE"].limit / 60 >= 50 and found["ACCOUNT_FORM_RATE"].limit / 60 >= 10


def test_a_mail_server_is_one_url(read):
    found = read(**PRODUCTION, **MAIL, ARMYBUILDER_MAIL_FROM="Lists <lists@example.org>")
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    mail = [found[f"EMAIL_{name}"] for name in names]
    assert mail == ["localhost", 587, "me", "p@ss", True, False]


@pytest.mark.parametrize(
    ("environment", "secure"),
    [({"ARMYBUILDER_URL": "http://192.0.2.20:8000"}, False), (PRODUCTION, True)],
)
def test_cookies_are_secure_exactly_behind_tls(read, settings, client, db, environment, secure):
    for name, value in read(**environment).items():
        if name.startswith(("SECURE_", "SESSION_", "CSRF_", "ALLOWED_")):
            setattr(settings, name, value)
    scheme, host = environment["ARMYBUILDER_URL"].split("://")
    proxied = {"Host": host, "X-Forwarded-Proto": scheme}

    client.get("/", headers=proxied)
    page = client.get("/accounts/login/", headers=proxied)

    assert {bool(client.cookies[name]["secure"]) for name in ("guest", "csrftoken")} == {secure}
    assert ("Strict-Transport-Security" in page) == secure
    assert client.get("/", headers={"Host": host}).status_code == (301 if secure else 200)
    assert client.get("/health/", headers={"Host": "127.0.0.1"}).status_code == 200


def test_the_documented_production_settings_pass_djangos_checks(tmp_path):
    checked = Site(tmp_path, **PRODUCTION).run("check", "--deploy")
    assert checked.stdout + checked.stderr == "System check identified no issues (0 silenced).\n"


def test_an_sqlite_that_is_too_old_is_refused_unless_it_is_not_used(read, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert read(DATABASE_URL="postgres://localhost/lists")

    with pytest.raises(SystemExit):
        read()

    assert "SQLite 3.35 or later" in capsys.readouterr().err
