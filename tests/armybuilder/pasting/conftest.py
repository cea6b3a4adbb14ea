import pytest

from tests.armybuilder.api.conftest import account, player, stranger
from tests.armybuilder.events.conftest import organiser
from tests.armybuilder.pasting.moor import install

__all__ = ["account", "organiser", "player", "stranger"]


@pytest.fixture(autouse=True)
def moor(db):
    return install("moor")
