import json
import re

from armybuilder.checking.messages import CODES
from rules.engine.editing.dispatch import ACTIONS
from tests.sites import ROOT

MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
REFUSING = [
    *("armybuilder/api/**/*.py", "armybuilder/checking/*.py", "armybuilder/lists/services.py"),
    *(
        "armybuilder/games/lookup.py",
        "units/formats/rosters/*.py",
        "units/formats/files/json_text.py",
    ),
    *("armybuilder/events/*.py", "armybuilder/house_rules/*.py", "armybuilder/lists/upgrades.py"),
    *(f"rules/engine/{layer}/*.py" for layer in ("model", "evaluation", "editing", "advice")),
]


def message_in(block):
    head, _, body = block.strip().partition("\n\n")
    first, *lines = head.splitlines()
    return first.split()[:2], dict(line.split(": ", 1) for line in lines), body


def shown_of(actual, shown):
    """As much of the answer as the manual shows."""
    if isinstance(shown, dict):
        return {name: shown_of(actual[name], inner) for name, inner in shown.items()}
    if isinstance(shown, list):
        return [shown_of(*pair) for pair in zip(actual, shown, strict=True)]
    return actual


def words_under(heading):
    section = MANUAL.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return set(re.findall(r"`(\w+)`", section))


def test_the_examples_get_the_answers_shown(player, client):
    blocks, list_id = re.findall(r"```http\n(.*?)```", MANUAL, re.S), "LIST"
    assert len(blocks) >= 14
    for sent, shown in zip(blocks[::2], blocks[1::2], strict=True):
        request = sent.replace("TOKEN", player.token).replace("LIST", list_id)
        (method, path), headers, body = message_in(request)
        response = client.generic(method, path, body, "application/json", headers=headers)
        list_id = response.json().get("id", list_id)
        (status, _), headers, body = message_in(shown.replace("LIST", list_id))

        assert response.status_code == int(status), response.json()
        assert {name: response[name] for name in headers} == headers
        assert shown_of(response.json(), json.loads(body)) == json.loads(body)


def test_every_code_and_action_is_documented():
    sources = (path.read_text(encoding="utf-8") for found in REFUSING for path in ROOT.glob(found))
    errors = {code for text in sources for code in re.findall(r'Refusal\(\s*"(\w+)"', text)}

    assert set(CODES) - words_under("Violation codes") == set()
    assert set(ACTIONS) - words_under("Edits") == set()
    assert {"event_closed", "unknown_house_rules", "precondition_required"} <= errors
    assert len(errors) > 15 and errors - words_under("Error codes") == set()
