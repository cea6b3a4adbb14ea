import re
from urllib.parse import urlsplit

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from armybuilder.accounts.first_admin import setup_path
from armybuilder.accounts.models import User
from armybuilder.operations.environment import Rate
from tests.armybuilder.accounts.players import (
    PASSWORD,
    member,
    new_list,
    sign_in,
    sign_up,
    signed_in,
)

pytestmark = pytest.mark.django_db
NEW = {"password1": "over the far hills", "password2": "over the far hills"}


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


def test_signing_up_needs_no_email_and_no_mail_server(client, mailoutbox):
    assert sign_up(client).url == "/lists/"
    assert sign_up(Client(), "bea", email="bea@example.org").url == "/lists/"
    assert signed_in(client) and mailoutbox == []
    assert b"sends no mail" in Client().get("/accounts/password/reset/").content


@pytest.mark.parametrize("login", ["ada", "ADA", "ada@example.org"])
def test_a_player_signs_in_by_name_or_email_and_out_by_post(client, login):
    member(email="ada@example.org")
    sign_in(client, login)
    client.get("/accounts/logout/")
    assert signed_in(client)
    client.post("/accounts/logout/")
    assert not signed_in(client)


def test_signing_in_never_leads_to_another_site(client):
    member()
    assert sign_in(client, query_params={"next": "//example.org/"}).url == "/lists/"


def test_closed_sign_up_makes_no_account_and_members_still_sign_in(client, settings):
    settings.SIGN_UP_OPEN = False
    assert b"Sign-up is closed" in sign_up(client).content
    assert b"/accounts/signup/" not in client.get("/accounts/login/").content
    assert not User.objects.exists()
    member()
    sign_in(client)
    assert signed_in(client)


@pytest.mark.parametrize("how", ["sign up", "sign in"])
def test_a_guests_lists_move_into_the_account_and_leave_the_cookie(client, how):
    mine, binned, strangers = new_list(client), new_list(client), new_list(Client())
    client.post(f"/lists/{binned.pk}/delete/")
    if how == "sign up":
        sign_up(client)
    else:
        member()
        sign_in(client)

    assert set(User.objects.get().lists.all()) == {mine, binned}
    assert b"1 list from this browser is now" in client.get("/lists/").content
    assert client.get(strangers.get_absolute_url()).status_code == 404
    client.post("/accounts/logout/")
    assert client.get(mine.get_absolute_url()).status_code == 404


def test_a_failed_sign_in_moves_nothing(client):
    user, army = member(), new_list(client)
    sign_in(client, password="wrong")
    assert not user.lists.exists() and client.get(army.get_absolute_url()).status_code == 200


def guess_at_sign_in(client, password):
    return sign_in(client, "Ada", password)


def guess_at_admin(client, password):
    return client.post("/admin/login/?next=/admin/", {"username": "ada", "password": password})


@pytest.mark.parametrize("guess", [guess_at_sign_in, guess_at_admin])
def test_failures_lock_an_account_at_every_door_for_a_while(client, settings, clock, guess):
    settings.FAILED_SIGN_IN_RATE = Rate(3, 300)
    member(is_staff=True), member("bea")
    assert [guess(client, "wrong").status_code for _ in range(4)] == [200, 200, 200, 429]

    clock.now += 100
    for door in (guess_at_sign_in, guess_at_admin):
        refused = door(Client(REMOTE_ADDR="127.0.0.2"), PASSWORD)
        assert (refused.status_code, refused["Retry-After"]) == (429, "200")
    assert sign_in(Client(), "bea").status_code == 302
    clock.now += 200
    assert guess(client, PASSWORD).status_code == 302


def test_successes_are_not_counted(settings, clock):
    settings.FAILED_SIGN_IN_RATE = Rate(1, 300)
    member()
    assert {sign_in(Client()).status_code for _ in range(32)} == {302}


def test_one_address_cannot_try_a_password_on_every_account(client, settings, clock):
    settings.FAILED_SIGN_IN_RATE = Rate(1, 300)
    statuses = [sign_in(client, f"player{n}").status_code for n in range(31)]
    assert statuses == [200] * 30 + [429]


@pytest.mark.parametrize(
    ("path", "field"),
    [("/accounts/delete/", "password"), ("/accounts/password/change/", "oldpassword")],
)
def test_a_borrowed_session_cannot_guess_the_password(client, settings, clock, path, field):
    settings.FAILED_SIGN_IN_RATE = Rate(1, 300)
    client.force_login(member())
    assert client.post(path, {field: "wrong", **NEW}).status_code != 429
    assert client.post(path, {field: PASSWORD, **NEW}).status_code == 429


def test_sign_ups_from_one_address_are_limited(settings, clock):
    settings.ACCOUNT_FORM_RATE = Rate(2, 60)
    assert [sign_up(Client(), f"p{n}").status_code for n in range(3)] == [302, 302, 429]


def test_changing_the_password_signs_other_browsers_out(client):
    member(), sign_in(client), sign_in(other := Client())
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert signed_in(client) and not signed_in(other)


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


def test_the_first_administrators_link_works_once(client):
    path, form = setup_path(), {"username": "root", **NEW}
    assert client.post("/setup/guess/", form).status_code == 404
    assert client.post(path, form | {"password1": "1", "password2": "1"}).status_code == 200
    assert client.post(path, form).url == "/admin/"
    assert client.get("/admin/accounts/user/").status_code == 200

    assert Client().post(path, form | {"username": "second"}).status_code == 404
    assert setup_path() is None
    assert list(User.objects.values_list("username", "is_superuser")) == [("root", True)]
