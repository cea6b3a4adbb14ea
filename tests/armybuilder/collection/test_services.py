from contextlib import nullcontext

import pytest

from armybuilder.accounts.owners import Owner
from armybuilder.collection.models import OwnedUnit
from armybuilder.collection.services import find_shelf, summarise_shelves
from armybuilder.operations.backup import save
from armybuilder.operations.backup.restore import restore
from rules.errors import Refusal
from tests.armybuilder.collection.conftest import MEN, counts_on


def test_counts_belong_to_one_player_and_one_faction(shelf):
    shelf.set_counts({"pikemen": 20, "6 Pounder": 1})
    shelf.set_counts({"6 pounder": 0, "Jäger Block": 5})

    assert counts_on(shelf) == {"Jäger Block": 5, "Pike Block": 20}
    assert counts_on(find_shelf(shelf.owner, "moor", "Blues")) == {}
    assert counts_on(find_shelf(Owner(guest="other"), "moor", "reds")) == {}


@pytest.mark.parametrize(
    ("counts", "said"),
    [({"Pike Blok": 1}, "Did you mean “Pike Block”"), ({"Pikemen": 10_000}, "from 0 to 9,999")],
)
def test_a_refused_change_saves_nothing(shelf, counts, said):
    with pytest.raises(Refusal, match=said):
        shelf.set_counts({"6 Pounder": 1, **counts})

    assert counts_on(shelf) == {}


@pytest.mark.parametrize(
    ("update", "name"),
    [
        ({"pikes": {"name": "Phalanx", **MEN}}, "Phalanx"),
        ({"pikes": None, "new": {"name": "Pike Block [Legends]", **MEN}}, "Pike Block [Legends]"),
        ({"pikes": None, "new": {"name": "Spears", "aliases": ["Pike Block"], **MEN}}, "Spears"),
        ({"pikes": None}, "Pike Block"),
        ({"faction": ("reds", "Crimsons")}, "Pike Block"),
        ({"faction": ("crimsons", "Reds")}, "Pike Block"),
    ],
    ids=["renamed", "new-id", "alias", "removed", "faction-renamed", "faction-new-id"],
)
def test_a_count_survives_an_update_and_can_still_be_changed(shelf, publish, update, name):
    shelf.set_counts({"Pike Block": 20})

    publish(**update)

    [summary] = summarise_shelves(shelf.owner)
    now = find_shelf(shelf.owner, "moor", summary.faction)
    assert counts_on(now) == {name: 20}
    now.set_counts({name: 21})
    assert (counts_on(now), OwnedUnit.objects.count()) == ({name: 21}, 1)


def test_a_list_on_older_data_sees_a_count_made_under_a_new_name(shelf, publish):
    publish(pikes={"name": "Phalanx", **MEN})

    find_shelf(shelf.owner, "moor", "reds").set_counts({"Phalanx": 9})

    assert counts_on(shelf) == {"Pike Block": 9}


def test_a_backup_brings_the_counts_back(shelf, tmp_path, monkeypatch):
    monkeypatch.setattr(save, "_snapshot_transaction", nullcontext)  # The test is already in one.
    shelf.set_counts({"Jäger Block": 12})
    save.back_up(tmp_path / "site.zip")
    shelf.set_counts({}, replace=True)

    restore(tmp_path / "site.zip")

    assert counts_on(shelf) == {"Jäger Block": 12}
