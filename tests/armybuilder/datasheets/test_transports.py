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


def test_seats_say_who_may_ride(client, db):
    units = "/api/v1/games/bolt-action-3/units/"
    squad, car = (
        client.get(f"{units}{key}/").json() for key in ("heer-infantry-squad", "kubelwagen")
    )

    assert "Kübelwagen" in [unit["name"] for unit in squad["carried_by"]]
    assert "Heer Infantry Squad" in [unit["name"] for unit in car["carries"]]
    assert squad["carries"] == []
