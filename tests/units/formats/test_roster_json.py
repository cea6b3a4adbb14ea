import json

import pytest
from drf_spectacular.generators import SchemaGenerator

from rules.engine.model import Force, Roster, Selection, SlotLabel
from rules.errors import Refusal
from units.formats.rosters.roster_json import (
    WireCategory,
    WireForce,
    WireRoster,
    WireSelection,
    read_roster,
)


def test_the_api_documents_exactly_the_fields_that_are_read():
    schemas = SchemaGenerator().get_schema(public=True)["components"]["schemas"]

    def items_of(schema, field):
        return schemas[schema["properties"][field]["items"]["$ref"].rpartition("/")[2]]

    rosters = [s for s in schemas.values() if {"format", "forces"} <= set(s.get("properties", ()))]
    assert rosters
    for roster in rosters:
        force = items_of(roster, "forces")
        for schema, struct in (
            (roster, WireRoster),
            (force, WireForce),
            (items_of(force, "selections"), WireSelection),
            (items_of(force, "categories"), WireCategory),
        ):
            assert set(schema["properties"]) == set(struct.__struct_fields__)


def test_null_is_empty_and_an_id_may_be_a_number():
    squad = {"entry": "a", "id": 0, "count": 2.0, "assigned_to": 7, "selections": None}
    force = {"entry": "b", "name": None, "categories": [{"category": "c"}], "selections": [squad]}

    upload = read_roster({"format": None, "limits": None, "costs": None, "forces": [force]})

    selection = Selection("a", id="0", count=2, assigned_to="7")
    expected = Force("b", "", slots=(SlotLabel("c"),), selections=(selection,))
    assert (upload.roster, upload.stated_costs) == (Roster(forces=(expected,)), {})


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ('"name": 7', "forces/0/name: This must be text."),
        ('"id": true', "forces/0/id: This must be text."),
        ('"entry": " "', "forces/0/entry: This is required."),
        ('"categories": [{}]', "forces/0/categories/0/category: This is required."),
        ('"selections": "\\ud800"', "forces/0/selections: This must be a list."),
        ('"nots\\ud800": 1', "forces/0/nots: A force has no such field. Did you mean “notes”?"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(field, message):
    with pytest.raises(Refusal) as refusal:
        read_roster(json.loads('{"forces": [{"entry": "a", ' + field + "}]}"))

    assert (refusal.value.code, refusal.value.message) == ("invalid_roster", message)
