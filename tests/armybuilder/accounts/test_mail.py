import re
from urllib.parse import urlsplit

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from armybuilder.accounts.models import User
from armybuilder.common.environment import Rate
from tests.armybuilder.accounts.players import (
    NEW,
    member,
    sign_in,
    sign_up,
    signed_in,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def mail(settings, mailoutbox, clock):
    settings.SENDS_MAIL, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
    settings.PUBLIC_URL = "http://localhost:9"
    return mailoutbox


def link_in(text):
    return re.search(r"http://[^\s<]+/accounts/[^\s<]+", text)[0]


def follow_reset(link):
    visitor = Client()
    page = visitor.get(urlsplit(link).path, follow=True)
    visitor.post(page.request["PATH_INFO"], NEW)
    return page


def test_a_mailed_link_resets_the_password_once_and_lifts_the_lock(client, settings, mail):
    settings.FAILED_SIGN_IN_RATE = Rate(1, 300)
    member(email="ada@example.org"), sign_in(client, password="wrong")
    for email in ("nobody@example.org", "ada@example.org"):
        asked = client.post("/accounts/password/reset/", {"email": email})
        assert asked.url == "/accounts/password/reset/done/"

    (message,) = mail
    link = link_in(message.body)
    assert link.startswith("http://localhost:9/")
    assert b"has been used" not in follow_reset(link).content
    assert b"has been used" in follow_reset(link).content
    assert sign_in(client, password=NEW["password1"]).status_code == 302


def test_nobody_can_be_flooded_with_mail(client, mail):
    member(email="ada@example.org")
    for _ in range(7):
        client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    assert len(mail) == 5

    sign_up(client, "bea")  # Being refused here would tell Bea that Ada has an account.
    client.post("/accounts/email/", {"email": "ada@example.org", "action_add": ""})
    assert "could not be sent" not in client.get("/accounts/email/").text


def test_a_new_address_takes_effect_once_confirmed(client, mail):
    sign_up(client, email="old@example.org")
    client.post(urlsplit(link_in(mail[0].body)).path)
    client.post("/accounts/email/", {"email": "new@example.org", "action_add": ""})
    assert b"not confirmed yet" in client.get("/accounts/email/").content
    assert User.objects.get().email == "old@example.org"

    path = urlsplit(link_in(mail[1].body)).path
    assert b"new@example.org" in client.get(path).content
    client.post(path)
    assert User.objects.get().email == "new@example.org"


def test_a_mail_server_that_is_down_does_not_spoil_a_sign_up(client, mail, monkeypatch, caplog):
    def refuse(message):
        raise ConnectionRefusedError

    monkeypatch.setattr(EmailMessage, "send", refuse)
    sign_up(client, email="ada@example.org")
    assert signed_in(client) and "Mail could not be sent" in caplog.text


def test_without_mail_an_administrator_hands_out_a_reset_link(admin_client, client):
    chosen = {"action": "reset_links", "_selected_action": member().pk}
    follow_reset(link_in(admin_client.post("/admin/accounts/user/", chosen).text))
    assert sign_in(client, password=NEW["password1"]).status_code == 302
