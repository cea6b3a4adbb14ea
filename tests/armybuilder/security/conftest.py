import pytest

from tests.armybuilder.security.world import World


@pytest.fixture
def world(db, tmp_path):
    return World(tmp_path)
