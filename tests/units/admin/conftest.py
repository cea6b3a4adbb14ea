import pytest

from tests.drafts import import_pack


@pytest.fixture
def game(db):
    return import_pack().game


@pytest.fixture
def maintainer(client, game, django_user_model):
    """A client signed in as the maintainer of that game alone."""
    user = django_user_model.objects.create_user("keeper", is_staff=True)
    game.maintainers.add(user)
    client.force_login(user)
    return client
