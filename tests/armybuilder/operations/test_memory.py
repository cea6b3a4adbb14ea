import gc
import os
import subprocess
import sys
import weakref

import pytest

from armybuilder.common.turns import TooBusy
from armybuilder.games.rule_index import RuleIndex
from armybuilder.printouts import typesetting
from rules.engine.model import RECENTLY_USED
from rules.engine.pasting.words import words_of
from rules.models import Game
from tests.armybuilder.builder.tabs import Tab
from tests.drafts import import_pack
from units.services.releases import load_release


@pytest.fixture
def release_id(db):
    return Game.objects.get(slug="bolt-action-3").current.release_id


def empty_caches():
    RECENTLY_USED._objects.clear()
    for empty_cache in RECENTLY_USED._other_caches:
        empty_cache()
    gc.collect()


def test_a_visited_faction_shares_its_catalogues_and_is_not_kept(release_id):
    game = load_release(release_id)
    kept = game.faction(game.playable[0].key)
    (visited,) = game.visit_factions([kept.key])
    assert visited is not kept and visited.indexes == kept.indexes

    reference = weakref.ref(visited)
    del visited
    gc.collect()

    assert reference() is None and game.faction(kept.key) is kept


def test_a_rules_units_keep_no_catalogue_loaded_and_are_not_read_again(db, monkeypatch):
    import_pack(("Moor War", "Moor War, whose rules are read"))
    data = load_release(Game.objects.get(slug="moor-war").current.release_id)
    index, clans = RuleIndex(data), weakref.ref(data.index("clans"))
    found = {key: index.units.find(key) for key in index.by_key}
    assert any(found.values())

    empty_caches()
    monkeypatch.setattr(data, "visit_factions", None)

    assert clans() is None
    assert {key: index.units.find(key) for key in index.by_key} == found


def test_no_page_keeps_a_faction_loaded_once_the_caches_are_emptied(db, client):
    import_pack(("Moor War", "Moor War, which no other test holds"))
    tab = Tab.start(client, "moor-war", "clans")
    picker = f"add/{tab.army.roster.forces[0].id}/"
    for pane in ("", picker, f"{picker}offers/", "fixes/", "repair/", "play/", "print/"):
        tab.text(pane)
    for page in ("", "rules/", "units/"):
        assert client.get(f"/games/moor-war/{page}").status_code == 200
    data = load_release(tab.army.release_id)
    factions = [weakref.ref(data.faction(key)) for key in ("clans", data.system.key)]

    empty_caches()

    assert [faction() for faction in factions] == [None, None]


def test_the_words_of_pasted_names_go_with_the_other_caches():
    words_of("Power Fists")

    empty_caches()

    assert words_of.cache_info().currsize == 0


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
