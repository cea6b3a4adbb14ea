import pytest
from msgspec.structs import replace

from armybuilder.datasheets.transports import could_carry
from rules.engine.model import Companion, GameData
from tests.rules.engine.games import battlescribe, category, filed_as, judge, profile, unit
from units.formats.packs.companions import read_companion, shipped_texts

KEYWORDS = {"guards": ["red", "foot"], "fliers": ["red", "foot", "wings"], "riders": ["red"]}


@pytest.mark.parametrize("system", ["sys-352e-adc2-7639-d6a9", "sys-352e-adc2-7639-d610"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6 ^^**Red\xa0Foot**^^ models.", ["guards", "fliers"]),
        ("6 RED FOOT models. It cannot transport Giant or WINGS models.", ["guards"]),
        ("6 Red models (excluding Wings models).", ["guards", "riders"]),
        ("6 models from the following units: Riders, Fliers.", ["fliers", "riders"]),
        ("6 Blue Foot models.", []),
    ],
)
def test_a_transports_text_says_who_may_ride(system, text, expected):
    wagon = unit("wagon", profile("Wagon", "Transport", Text=f"A transport capacity of {text}"))
    units = [unit(key, *map(filed_as, own)) for key, own in KEYWORDS.items()]
    source = battlescribe(wagon, *units, *map(category, ("red", "foot", "wings")))
    companion = Companion(transports=read_companion(shipped_texts()[system]).transports)
    game = GameData.of([replace(c, companion=companion) for c in source.compile_catalogues()])

    carrier, *others = judge(game, "wagon", *KEYWORDS).tree.root.forces[0].children

    assert [node.option.key for node in others if could_carry(carrier, node)] == expected


@pytest.mark.parametrize(
    ("slug", "carrier", "passenger", "fits"),
    [
        ("bolt-action-3", "kubelwagen", "sniper-team", True),
        ("bolt-action-3", "kubelwagen", "heer-infantry-squad", False),
        ("bolt-action-3", "light-truck", "heer-infantry-squad", True),
        ("bolt-action-3", "heer-infantry-squad", "sniper-team", False),
        ("epic-40k", "razorback", "tactical-squad", True),
    ],
)
def test_seats_say_who_may_ride(client, db, slug, carrier, passenger, fits):
    query = {"faction": "germany"} if slug == "bolt-action-3" else {}
    outer, inner = (
        client.get(f"/api/v1/games/{slug}/units/{key}/", query).json()
        for key in (carrier, passenger)
    )

    assert (outer["name"] in [unit["name"] for unit in inner["carried_by"]]) == fits
    assert (inner["name"] in [unit["name"] for unit in outer["carries"]]) == fits
