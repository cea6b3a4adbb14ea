"""An event pack's rules as a client of the API writes them, and as players read them."""

import pytest

from tests.armybuilder.events.open_event import GAME, armour, engineers, rifles, soviets
from tests.rosters import pick

TEAM = pick("Flamethrower Team", "Regular", pick("Crewman", count=2))
FIRE = soviets(rifles(), engineers("Flamethrower", team=[TEAM, TEAM]))
PACK = [
    {"action": "cap", "what": ["Flamethrower", "Flamethrower Team"], "amount": 2},
    {"action": "require", "what": "Armoured Platoon", "amount": 1},
    {"action": "ban", "what": "damage value 10+", "where": "Germany"},
    {"action": "cap_each", "amount": 2, "excluding": ["Infantry squads", "Platoon commander"]},
    {"action": "cap_share", "what": "Engineer Platoon", "amount": 10},
    {"action": "fix", "what": "Late War"},
    {"action": "ban_write_ins"},
    {"action": "cap", "what": "flamethrowers", "amount": 5},
]


def test_a_pack_reads_as_sentences_and_can_be_sent_back_as_it_came(organiser):
    rules = organiser.house_rules(*PACK)

    assert [line["sentence"] for line in rules["lines"]] == [
        "At most 2 × Flamethrower or Flamethrower team in all",
        "At least 1 × Armoured Platoon",
        "No unit with Damage value 10 or more (Germany)",
        "At most 2 of each unit, except Infantry squad and Platoon commander",
        "At most 10% of the pts on Engineer Platoon",
        "Every army is set up with Late War",
        "No write-ins",
        "At most 5 × unit or upgrade with “flamethrowers” in its name",
    ]
    assert rules["lines"][0]["kind"] == ["entry", "category"]
    assert organiser.ask("put", f"house-rules/{rules['id']}/", rules) == rules


def test_each_violation_names_its_rule_and_says_what_to_do(organiser):
    event = organiser.event(lines=PACK[:2] + PACK[4:5])

    report = organiser.ask("post", f"check/?event={event['id']}", FIRE)

    said = [each["message"].partition(": ")[2] for each in report["violations"]]
    assert said[:2] == [
        "At most 2 × Flamethrower or Flamethrower team in all. The army has 3 × Flamethrower or "
        "Flamethrower team; the limit is 2. Remove 1 from: Flamethrower in Assault Engineer "
        "Squad #1, Flamethrower Team #1, Flamethrower Team #2.",
        "At least 1 × Armoured Platoon. The army has 0 × Armoured Platoon; it needs at least 1. "
        "Add 1.",
    ]
    assert "the limit is 100 (10% of 1,000). Remove at least" in said[2]
    assert organiser.submit(event, soviets(rifles(), armour()))["verdict"] == "legal"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"action": "cap", "amount": 1}, "what"),
        ({"action": "cap", "what": [], "amount": 1}, "what"),
        ({"action": "cap", "what": [["Medic"]], "amount": 1}, "what"),
        ({"action": "ban", "what": ["a", "b", "c"], "kind": ["entry", "force"]}, "one for each"),
        ({"action": "lift", "what": "Medic", "where": "Germany"}, "takes no “where”"),
    ],
)
def test_a_malformed_line_is_refused(organiser, line, said):
    body = {"game": GAME, "name": "Club", "lines": [line]}
    assert said in organiser.ask("post", "house-rules/", body, 400)["error"]["message"]
