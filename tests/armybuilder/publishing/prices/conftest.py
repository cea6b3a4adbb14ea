import pytest

from tests.rosters import army, force
from tests.units.prices import raid
from units.services.importing import import_game


@pytest.fixture
def game(db):
    return import_game(raid.source(), "raid").game


@pytest.fixture
def price(check):
    """What players pay for these, in the current release."""

    def of(*selections, faction="Reivers"):
        report = check(army("raid", force("Band", faction, *selections)))
        assert report["unmatched"] == []
        return report["costs"]["pts"]

    return of
