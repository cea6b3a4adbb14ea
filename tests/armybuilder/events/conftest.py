from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from armybuilder.accounts.models import User
from armybuilder.accounts.tokens import create_token
from tests.armybuilder.events.open_event import GAME, LINES


class Person:
    """Someone with an account, who has `pages` signed in and a token for the API."""

    def __init__(self, name):
        self.user = User.objects.create_user(name)
        self.pages = Client()
        self.pages.force_login(self.user)
        self.api = Client(headers={"Authorization": f"Bearer {create_token(self.user, 'test')}"})

    def ask(self, method, route, body=None, status=None):
        options = {"content_type": "application/json"} if method != "get" else {}
        response = getattr(self.api, method)(f"/api/v1/{route}", body, **options)
        assert response.status_code in ((status,) if status else (200, 201, 204)), response.content
        return response.json() if response.content else None

    def refused(self, method, route, body=None, status=400):
        return self.ask(method, route, body, status)["error"]["code"]

    def house_rules(self, *lines, name="Club night", game=GAME):
        return self.ask("post", "house-rules/", {"game": game, "name": name, "lines": lines})

    def event(self, **fields):
        return self.ask("post", "events/", {"game": GAME, **plan(**fields)})

    def submit(self, event, roster):
        return self.ask("post", f"events/{event['id']}/submissions/", {"roster": roster})


def hours(number):
    return (timezone.now() + timedelta(hours=number)).isoformat()


def plan(**fields):
    return {"name": "Spring Open", "limit": 1000, "lines": LINES, "deadline": hours(1), **fields}


@pytest.fixture
def organiser(db):
    return Person("organiser")


@pytest.fixture
def player(db):
    return Person("player")


@pytest.fixture
def rival(db):
    return Person("rival")


@pytest.fixture
def event(organiser):
    return organiser.event()
