"""Mail through a real SMTP server on loopback, with real TLS."""

import runpy
from contextlib import ExitStack
from urllib.parse import quote

import pytest
from django.test import Client

from tests.armybuilder.accounts.players import NEW, member, sign_in, sign_up, signed_in
from tests.armybuilder.accounts.test_mail import follow_reset, link_in
from tests.loopback import make_certificate, serve_mail
from tests.sites import ROOT

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:.*(AUTH|login_data)")]


@pytest.fixture
def connect(settings, monkeypatch, tmp_path, clock):
    """Start a mail server, and give the site the settings that its address stands for."""
    certificate, context = make_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls = {
        "smtp+tls": {"tls_context": context, "require_starttls": True},
        "smtps": {"ssl_context": context, "auth_require_tls": False},
    }

    def start(password="secret", scheme="smtp+tls", **options):
        inbox, port = stack.enter_context(serve_mail(password, **tls[scheme], **options))
        url = f"{scheme}://site:{quote(password)}@127.0.0.1:{port}"
        monkeypatch.setenv("ARMYBUILDER_MAIL_URL", url)
        monkeypatch.setenv("ARMYBUILDER_MAIL_FROM", "lists@example.org")
        monkeypatch.setenv("ARMYBUILDER_URL", "http://localhost:9")
        for name, value in runpy.run_path(str(ROOT / "armybuilder/settings.py")).items():
            if "MAIL" in name or name == "PUBLIC_URL":
                setattr(settings, name, value)
        return inbox

    with ExitStack() as stack:
        yield start


def ask_for_reset(email):
    return Client().post("/accounts/password/reset/", {"email": email}, follow=True)


@pytest.mark.parametrize(
    ("password", "options"),
    [
        ("p@ss word", {}),
        ("hasło-żółw", {}),
        ("hasło-żółw", {"auth_exclude_mechanism": ["PLAIN"]}),
        ("hasło-żółw", {"scheme": "smtps"}),
    ],
    ids=["ascii", "plain", "login", "smtps"],
)
def test_a_reset_link_arrives_and_works(client, connect, password, options):
    inbox = connect(password, **options)
    member(email="ada@example.org")

    assert "Look in your mail" in ask_for_reset("ada@example.org").text

    (mail,) = inbox
    assert (mail["From"], mail["To"]) == ("lists@example.org", "ada@example.org")
    follow_reset(link_in(mail.get_content()))
    assert sign_in(client, password=NEW["password1"]).status_code == 302


@pytest.mark.parametrize("fault", ["SMTPAuthenticationError", "SSLCertVerificationError"])
def test_a_server_that_cannot_be_used_is_admitted_to_everyone_alike(
    connect, settings, monkeypatch, caplog, fault
):
    inbox = connect()
    member(email="ada@example.org")
    if fault == "SMTPAuthenticationError":
        settings.EMAIL_HOST_PASSWORD = "złe"
    else:
        monkeypatch.delenv("SSL_CERT_FILE")

    for email in ("ada@example.org", "nobody@example.org"):
        assert "cannot send mail at the moment" in ask_for_reset(email).text
    assert inbox == [] and fault in caplog.text


def test_a_refused_reset_shows_nobody_who_has_an_account(connect):
    connect()
    member(email="gone@example.org")

    assert ask_for_reset("gone@example.org").text == ask_for_reset("nobody@example.org").text


@pytest.mark.parametrize(
    ("email", "sent"), [("ada@example.org", True), ("gone@example.org", False)]
)
def test_a_confirmation_is_called_sent_only_if_it_was(client, connect, email, sent):
    inbox = connect()

    page = client.get(sign_up(client, email=email).url).text

    assert (len(inbox), "email sent" in page, "could not be sent" in page) == (sent, sent, not sent)
    assert signed_in(client)
