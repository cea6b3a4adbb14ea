import io
from datetime import timedelta

import pytest
import yaml
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from armybuilder.api import examples
from tests import corpus
from tests.armybuilder.api.callers import exact_schema

OPERATIONS = {o.ok().label: o.ok() for o in exact_schema().get_all_operations()}
checks.load_all_checks()
CHECKS = checks.CHECKS.get_by_names(
    [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
)
# Random text names nothing, so half of the requests get these in its place, to reach further in.
REAL_FIELDS = {
    "game": ["bolt-action-3"],
    "faction": ["soviet-union"],
    "entry": ["Rifle Platoon", "Rifle Squad", "Rifleman"],
    "part": ["squad", "first", ""],
    "target": ["squad", "first"],
    "at": ["squad", "first"],
    "key": ["rifleman", "rifle-squad", "rifle-platoon", "pts"],
    **{name: [""] for name in ("release", "house_rules", "event", "since")},
    **{name: [{"pts": 100}] for name in ("limits", "costs")},
    "page": [1],
}


def test_the_schema_is_valid_and_made_with_no_warning():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(out := io.StringIO()))

    assert "/api/v1/check/batch/" in yaml.safe_load(out.getvalue())["paths"]


def test_the_schema_comes_as_json_or_yaml(stranger):
    as_json = stranger.get("schema/", headers={"Accept": "application/json"})
    as_yaml = stranger.get("schema/", headers={"Accept": "application/yaml"})

    assert (
        as_json.json() == yaml.load(as_yaml.content, yaml.CSafeLoader) == stranger.read("schema/")
    )
    assert stranger.get("schema/", format="yaml").content == as_yaml.content != as_json.content


def test_the_example_report_is_what_the_api_answers(stranger):
    report = stranger.post("check/", examples.ROSTER | {"forces": []}, breakdown=False).json()

    assert report | {"release": examples.REPORT["release"]} == examples.REPORT


@pytest.fixture
def real_paths(player, saved):
    """Something of the player's for each kind of thing that a path names."""
    game = {"game": "bolt-action-3", "name": "Open"}
    event = player.post(
        "events/", game | {"deadline": timezone.now() + timedelta(days=1)}, expect=201
    ).json()["id"]
    sent = {"player": "Ann", "roster": examples.ROSTER}
    submission = player.post(f"events/{event}/submissions/", sent, expect=201).json()
    paths = {
        "slug": "bolt-action-3",
        "key": "ba3.green.test",
        "unit_key": "commissar",
        "faction_key": "germany",
        "release_id": player.read(saved)["release"],
        "list_id": saved.split("/")[1],
        "number": 1,
        "token": player.post(f"{saved}share/").json()["token"],
        "rules_id": player.post("house-rules/", game | {"lines": []}, expect=201).json()["id"],
        "event_id": event,
        "submission_id": submission["id"],
        "receipt_id": submission["receipt"],
    }
    request_started.disconnect(close_old_connections)  # It would end the test's transaction.
    request_finished.disconnect(close_old_connections)
    yield paths
    request_started.connect(close_old_connections)
    request_finished.connect(close_old_connections)


def test_every_route_answers_options_with_its_methods(player, real_paths):
    for operation in OPERATIONS.values():
        response = player.client.options(operation.path.format(**real_paths))

        assert (response.status_code, operation.method.upper() in response["Allow"]) == (204, True)


def realistic(value, chance):
    if isinstance(value, list):
        return [realistic(item, chance) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: chance.choice(REAL_FIELDS[name]) if name in REAL_FIELDS else realistic(inner, chance)
        for name, inner in value.items()
    }


@pytest.mark.parametrize("label", OPERATIONS)
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(label, player, real_paths):
    operation = OPERATIONS[label]
    paths = real_paths | ({"slug": "epic-40k"} if "planner" in label else {})
    modes = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(
        max_examples=100 if corpus.FULL else 6,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(st.one_of(modes), st.randoms(use_true_random=True))
    def send(case, chance):
        if chance.random() < 0.8:
            case.path_parameters = {name: paths[name] for name in case.path_parameters}
        if chance.random() < 0.5:
            case.query, case.body = (
                realistic(dict(case.query), chance),
                realistic(case.body, chance),
            )
            case.headers["If-Match"] = "*"
        with transaction.atomic():
            headers = {"Authorization": f"Bearer {player.token}", "Accept-Encoding": "identity"}
            case.validate_response(case.call(headers=headers), checks=CHECKS)
            transaction.set_rollback(True)

    send()
