import pytest
from bs4 import BeautifulSoup
from django.test import Client

from armybuilder.accounts.models import User
from armybuilder.common.environment import Rate
from tests.armybuilder.accounts.players import (
    NEW,
    PASSWORD,
    member,
    new_list,
    sign_in,
    sign_up,
    signed_in,
)

pytestmark = pytest.mark.django_db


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


def test_sign_ups_from_one_address_are_limited(settings, clock):
    settings.ACCOUNT_FORM_RATE = Rate(2, 60)
    assert [sign_up(Client(), f"p{n}").status_code for n in range(3)] == [302, 302, 429]


def test_changing_the_password_signs_other_browsers_out(client):
    member(), sign_in(client), sign_in(other := Client())
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert signed_in(client) and not signed_in(other)


def follow(client, url, *labels):
    for label in labels:
        url = BeautifulSoup(client.get(url).text, "lxml").find("a", string=label)["href"]
    return url


@pytest.mark.parametrize("labels", [["Sign in"], ["Sign in", "Create an account", "Sign in"]])
def test_signing_in_leads_back_to_the_page_that_you_came_from(client, labels):
    member()
    page = "/lists/?q=a%26b&sort=name"

    form = follow(client, page, *labels)

    assert client.post(form, {"login": "ada", "password": PASSWORD}).url == page
