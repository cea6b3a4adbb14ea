import re

import pytest
from django.test import Client

from armybuilder.accounts import tokens
from armybuilder.accounts.models import Token
from tests.armybuilder.accounts.players import member

pytestmark = pytest.mark.django_db


def lists_with(secret):
    return Client().get("/api/v1/lists/", headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_stored_hashed_and_works_until_revoked(client):
    client.force_login(member())
    page = client.post("/accounts/", {"name": "Club bot"})
    secret, token = re.search(r"armybuilder_[\w-]{43}", page.text)[0], Token.objects.get()

    assert "no-store" in page["Cache-Control"]
    assert secret not in client.get("/accounts/").text + str(list(Token.objects.values()))
    assert lists_with(token.digest).status_code == 401
    assert lists_with(secret).status_code == 200
    assert "Last used" in client.get("/accounts/").text

    client.post(f"/accounts/tokens/{token.pk}/revoke/")
    refused = lists_with(secret)
    assert (refused.status_code, refused["WWW-Authenticate"]) == (401, "Bearer")
    assert refused.json()["error"]["code"] == "authentication_failed"


def test_an_account_that_is_switched_off_loses_its_tokens():
    assert lists_with(tokens.create_token(member(is_active=False), "Bot")).status_code == 401


def test_a_token_opens_no_page_and_a_session_no_api_route(client):
    user = member()
    bearer = {"Authorization": f"Bearer {tokens.create_token(user, 'Bot')}"}
    assert client.get("/accounts/", headers=bearer).status_code == 302
    client.force_login(user)
    assert client.get("/api/v1/lists/").status_code == 401


def test_an_account_has_only_so_many_tokens(client, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    client.force_login(member())
    assert [client.post("/accounts/", {"name": "Bot"}).status_code for _ in "12"] == [200, 400]
