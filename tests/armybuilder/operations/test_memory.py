import gc
import os
import subprocess
import sys
import weakref

import pytest

from armybuilder.common.turns import TooBusy
from armybuilder.games import index
from armybuilder.operations import memory
from armybuilder.printouts import typesetting
from rules.engine.model import RECENTLY_USED
from rules.models import Game
from tests.armybuilder.builder.tabs import Tab
from tests.drafts import import_pack
from units.services.releases import load_release

RIDERS = "ba3.skilled-riders"


@pytest.fixture
def release_id(db):
    return Game.objects.get(slug="bolt-action-3").current.release_id


def test_a_copy_of_a_game_shares_its_catalogues_and_lets_its_own_factions_go(release_id):
    game = load_release(release_id)
    kept = game.faction(game.playable[0].key)
    copied = game.copy_without_factions().faction(kept.key)
    assert copied is not kept and copied.indexes == kept.indexes

    reference = weakref.ref(copied)
    del copied
    gc.collect()

    assert reference() is None and game.faction(kept.key) is kept


def test_a_rules_units_are_not_read_again_after_game_data_is_released(release_id, monkeypatch):
    before = index.index_of(release_id)
    units = before.units_with(RIDERS)
    monkeypatch.delattr(index, "place_units")

    memory.empty_caches()

    after = index.index_of(release_id)
    assert after is not before and after.units_with(RIDERS) == units != []


def test_no_page_keeps_a_faction_loaded_once_the_caches_are_emptied(db, client):
    import_pack(("Moor War", "Moor War, which no other test holds"))
    tab = Tab.start(client, "moor-war", "clans")
    picker = f"add/{tab.army.roster.forces[0].id}/"
    for pane in ("", picker, f"{picker}offers/", "fixes/", "repair/", "play/", "print/"):
        tab.text(pane)
    for page in ("", "rules/", "units/"):
        assert client.get(f"/games/moor-war/{page}").status_code == 200
    faction = weakref.ref(load_release(tab.army.release_id).faction("clans"))

    RECENTLY_USED._objects.clear()
    memory.empty_caches()
    gc.collect()

    assert faction() is None


def test_a_web_worker_starts_without_the_libraries_that_few_requests_need(tmp_path):
    script = "import sys, armybuilder.wsgi, armybuilder.urls; print(*sys.modules)"
    environment = os.environ | {"ARMYBUILDER_HOME": str(tmp_path)}

    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)

    assert "armybuilder.api.urls" in loaded.split()
    assert not {"bs4", "dulwich", "openpyxl", "pypdfium2", "typst"} & set(loaded.split())


def test_a_typesetter_that_the_system_kills_is_a_busy_site_and_no_crash(tmp_path, monkeypatch):
    script = tmp_path / "killed.py"
    script.write_text("import signal; signal.raise_signal(signal.SIGKILL)")
    monkeypatch.setattr(typesetting, "_SCRIPT", script)

    with pytest.raises(TooBusy):
        typesetting.typeset("list", {}, "pdf")
