import pytest

from armybuilder.common import counters


@pytest.fixture
def clock(db, settings, request, monkeypatch):
    """Counters that start empty, and a time that moves only when `clock.now` is changed."""
    settings.SECRET_KEY = request.node.nodeid  # Counters' names are keyed by it.

    class Clock:
        now = 2_000_000_000

        def time(self):
            return self.now

    monkeypatch.setattr(counters, "time", Clock())
    return counters.time
