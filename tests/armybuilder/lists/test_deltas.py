import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armybuilder.lists import deltas, services
from rules.engine.editing import Edit
from tests.drafts import OWNER, SPEARS, import_pack, saved_list


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("aé☂è", max_size=6), max_size=60))
def test_any_run_of_texts_comes_back(texts):
    pairs = enumerate(zip(["", *texts], texts, strict=False), start=1)
    stored = [deltas.make_delta(number, before, after) for number, (before, after) in pairs]
    assert list(deltas.apply_deltas(stored)) == texts


def test_a_small_edit_to_a_long_roster_is_small():
    before = random.Random(0).randbytes(50_000).hex()
    after = before[:60_000] + "new" + before[60_000:]
    assert len(deltas.make_delta(2, before, after)) < 30


def test_stored_deltas_keep_their_meaning():
    stored = [
        "000000000000000078da4bcb2c2a2e5128cf2f4a010016350405",
        "000000060000000478f908a002492b060000740074",
    ]
    assert list(deltas.apply_deltas(map(bytes.fromhex, stored))) == ["first word", "first sword"]


@pytest.mark.django_db
def test_every_version_opens_across_a_whole_one(monkeypatch):
    monkeypatch.setattr(deltas, "CHAIN_LENGTH", 3)
    import_pack()
    army = saved_list(SPEARS)
    rosters = [army.roster]
    for seen in range(1, 8):
        edit = Edit("describe", name=f"Take {seen}")
        rosters.append(services.edit_list(OWNER, army.pk, [edit], seen=seen).army.roster)

    assert [version.roster for version in army.versions.order_by("number")] == rosters
