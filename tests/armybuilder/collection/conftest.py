import pytest
import yaml

from armybuilder.accounts.owners import Owner
from armybuilder.collection.services import find_shelf
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.services.importing import import_game

URL = "/collection/moor/reds/"
MEN = {"models": [{"name": "Man", "cost": 5, "min": 5, "max": 10}]}
UNITS = {
    "pikes": {"name": "Pike Block", "aliases": ["Pikemen"], **MEN},
    "bows": {"name": "Jäger Block", **MEN},
    "cart": {"name": "Cart, Mk 2", "cost": 15},
    "gun": {"name": "6 Pounder", "cost": 30},
}


@pytest.fixture
def publish(db, tmp_path):
    """Publish the game `moor`, with other fields for some units. None removes a unit."""

    def publish(faction=("reds", "Reds"), **changed):
        game = {"game": "Moor", "cost_types": [{"name": "pts"}], "forces": [{"name": "Band"}]}
        units = [{"key": key, **fields} for key, fields in (UNITS | changed).items() if fields]
        files = {
            "game": game,
            "reds": {"key": faction[0], "faction": faction[1], "units": units},
            "blues": {"faction": "Blues", "units": [{"key": "blue-pikes", **UNITS["pikes"]}]},
        }
        for name, content in files.items():
            (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump({"format": 1, **content}))
        import_game(read_game(find_game_files(tmp_path)), "moor")

    publish()
    return publish


@pytest.fixture
def shelf(publish):
    return find_shelf(Owner(guest="guest"), "moor", "reds")


def counts_on(shelf):
    return {each.name: each.count for each in shelf.read().values()}
