import pytest
from django.test import Client

from armybuilder.common.environment import Rate
from tests.armybuilder.accounts.players import (
    NEW,
    PASSWORD,
    member,
    sign_in,
)

pytestmark = pytest.mark.django_db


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
