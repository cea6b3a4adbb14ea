"""The schema's examples. The tests send the requests, and compare the answers with these."""

from typing import Any

from drf_spectacular.utils import OpenApiExample

_SQUAD = {
    "entry": "Rifle Squad",
    "id": "squad",
    "selections": [{"entry": "Inexperienced"}, {"entry": "Rifleman", "count": 8}],
}
ROSTER = {
    "format": 1,
    "game": "bolt-action-3",
    "name": "Guards",
    "limits": {"pts": 1000},
    "forces": [
        {"entry": "Rifle Platoon", "faction": "Soviet Union", "id": "first", "selections": [_SQUAD]}
    ],
}
REPORT = {
    "verdict": "illegal",
    "game": "bolt-action-3",
    "release": "9f2c41d07ab3",
    "house_rules": None,
    "costs": {"pts": 0, "Order dice": 0},
    "limits": {"pts": 1000},
    "stated_costs": None,
    "violations": [
        {
            "code": "too_few",
            "path": "",
            "id": None,
            "rule": "ba3.rifle-platoon",
            "message": "The army has 0 × Rifle Platoon; it needs at least 1. Add 1.",
            "found": 0,
            "allowed": 1,
        }
    ],
    "warnings": [],
    "unmatched": [],
    "unchecked": [],
}
EDIT = {"action": "step", "part": "squad", "key": "rifleman", "amount": 1}
EDITS = {"edits": [EDIT, {"action": "describe", "part": "squad", "name": "First squad"}]}
_DETACHMENT = {"entry": "Infantry Detachment", "faction": "Space Marines"}
PLAN = {"roster": {"game": "epic-40k", "forces": [_DETACHMENT]}, "tasks": {"e40.lay-wire": 1}}


def request_example(name: str, value: Any) -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True)


def response_example(name: str, value: Any) -> OpenApiExample:
    return OpenApiExample(name, value, response_only=True, status_codes=["200"])
