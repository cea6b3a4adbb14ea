"""Every answer that these tests get is also held against the schema."""

import pytest
from django.test import Client

from armybuilder.accounts.tokens import create_token
from armybuilder.api import examples
from tests.armybuilder.api.callers import Caller
from tests.armybuilder.operations.conftest import clock

__all__ = ["clock"]


@pytest.fixture
def stranger(db):
    return Caller(Client())


@pytest.fixture
def account(db, django_user_model):
    def sign_up(name):
        token = create_token(django_user_model.objects.create_user(name), "tests")
        return Caller(Client(headers={"Authorization": f"Bearer {token}"}), token)

    return sign_up


@pytest.fixture
def player(account):
    return account("player")


@pytest.fixture
def saved(player):
    """The route of the player's list: a squad of eight, for 56 pts."""
    return f"lists/{player.post('lists/', examples.ROSTER, expect=201).json()['id']}/"
