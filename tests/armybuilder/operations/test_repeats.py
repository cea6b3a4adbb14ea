"""A form that is sent twice acts once."""

import copy
import re

import pytest
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import Token, User
from armybuilder.lists.models import ArmyList
from armybuilder.operations import repeats
from armybuilder.operations.models import SentForm
from tests.armybuilder.accounts.players import PASSWORD, member
from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db
GAME, SIGN_UP = "/games/bolt-action-3/", "/accounts/signup/"
ACCOUNT = {"username": "ann", "password1": PASSWORD, "password2": PASSWORD}


def fill(client, url, **fields):
    client.handler.enforce_csrf_checks = True
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(url).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def tap_twice(client, url, form):
    """Post twice as a browser does: it drops the first answer, and so its cookies."""
    cookies = copy.deepcopy(client.cookies)
    first = client.post(url, form)
    client.cookies = cookies
    return first, client.post(url, form)


def test_a_new_guest_who_taps_twice_gets_one_list_and_can_open_it(client):
    first, second = tap_twice(client, GAME, fill(client, GAME, faction="germany"))

    assert (ArmyList.objects.count(), second.url) == (1, first.url)
    assert client.get(second.url).status_code == 200


def test_another_page_other_fields_or_a_later_press_act_again(client):
    form = fill(client, GAME, faction="germany")
    client.post(GAME, form)
    client.post(GAME, form | {"name": "Second"})
    client.post(GAME, fill(client, GAME, faction="germany"))
    SentForm.objects.update(expires=timezone.now())
    client.post(GAME, form)

    assert (ArmyList.objects.count(), SentForm.objects.count()) == (4, 1)


@pytest.mark.parametrize("first_answer", ["dropped", "arrived"])
def test_signing_up_twice_leaves_the_player_signed_in_with_their_lists(client, first_answer):
    tab = Tab.start(client)
    form = fill(client, SIGN_UP, **ACCOUNT)
    if first_answer == "dropped":
        second = tap_twice(client, SIGN_UP, form)[1]
    else:
        second = [client.post(SIGN_UP, form) for _ in range(2)][1]

    assert (second.status_code, tab.army.user) == (302, User.objects.get())
    assert client.get(tab.url).status_code == 200
    assert client.cookies["sessionid"]["httponly"]
    assert client.cookies["sessionid"]["samesite"] == "Lax"


def test_another_browser_is_not_given_the_answer(client):
    form, other = fill(client, SIGN_UP, **ACCOUNT), Client()
    client.post(SIGN_UP, form)
    fill(other, SIGN_UP)

    assert other.post(SIGN_UP, form).status_code == 403
    assert "sessionid" not in other.cookies


def test_a_form_with_errors_shows_them_each_time(client):
    answers = tap_twice(client, GAME, fill(client, GAME, faction="germany", limit="1.000"))

    assert ["can be read in two ways" in answer.text for answer in answers] == [True, True]
    assert not SentForm.objects.exists()


def test_a_second_post_waits_for_the_first(client, monkeypatch):
    form = fill(client, GAME, faction="germany")
    first = client.post(GAME, form)
    SentForm.objects.update(is_answered=False, location="")
    finish = {"is_answered": True, "location": first.url}
    monkeypatch.setattr(repeats.time, "sleep", lambda _: SentForm.objects.update(**finish))

    assert (client.post(GAME, form).url, ArmyList.objects.count()) == (first.url, 1)


def test_reloading_after_creating_a_token_makes_no_other(client):
    client.force_login(member())
    form = fill(client, "/accounts/", name="Bot")
    secret = re.search(r"armybuilder_[\w-]{43}", client.post("/accounts/", form).text)[0]

    reloaded = client.post("/accounts/", form, follow=True).text

    assert Token.objects.count() == 1 and "already sent" in reloaded
    assert secret not in reloaded + str(list(SentForm.objects.values()))


def test_a_form_of_the_admin_acts_once(client):
    client.force_login(member(is_staff=True, is_superuser=True))
    url = "/admin/accounts/user/add/"
    first, second = tap_twice(client, url, fill(client, url, **ACCOUNT | {"username": "new"}))

    assert (first.status_code, second.url) == (302, first.url)
    assert "/js/forms." in client.get(second.url).text
