import pytest
from django.test import Client

from armybuilder.accounts.tokens import create_token
from armybuilder.common.environment import Rate
from tests.armybuilder.accounts.players import member

GAMES = "/api/v1/games/"
ORIGIN = {"Origin": "https://events.example.org"}


def test_past_the_rate_the_api_says_when_to_come_back(client, settings, clock):
    settings.API_RATE = Rate(2, 60)
    assert [client.get(GAMES).status_code for _ in "12"] == [200, 200]
    clock.now += 59
    refused = client.get(GAMES, headers=ORIGIN)
    assert (refused.status_code, refused["Retry-After"]) == (429, "1")
    assert refused.json()["error"]["code"] == "throttled"
    assert "Retry-After" in refused["Access-Control-Expose-Headers"]
    clock.now += 1
    assert [client.get(GAMES).status_code for _ in "123"] == [200, 200, 429]


def test_each_address_and_each_account_has_its_own_allowance(client, settings, clock):
    settings.API_RATE = Rate(1, 60)
    user = member()
    first, second = ({"Authorization": f"Bearer {create_token(user, name)}"} for name in "ab")
    assert client.get(GAMES).status_code == 200
    assert client.get(GAMES, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.2").get(GAMES).status_code == 200
    assert client.get(GAMES, headers=first).status_code == 200
    assert client.get(GAMES, headers=second).status_code == 429


@pytest.mark.parametrize(
    ("path", "allowed"),
    [(GAMES, "*"), ("/api/v1/check/", "*"), ("/api/v1/lists/", None), ("/accounts/", None)],
)
def test_other_sites_scripts_may_call_only_the_public_api(client, db, path, allowed):
    preflight = client.options(path, headers=ORIGIN | {"Access-Control-Request-Method": "POST"})
    for response in (preflight, client.get(path, headers=ORIGIN)):
        assert response.get("Access-Control-Allow-Origin") == allowed
        assert "Access-Control-Allow-Credentials" not in response
