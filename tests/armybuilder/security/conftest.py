import pytest

from tests.armybuilder.security.world import World


@pytest.fixture
def world(db, tmp_path, monkeypatch):
    monkeypatch.setattr("armybuilder.operations.health.is_worker_alive", lambda: True)
    return World(tmp_path)
