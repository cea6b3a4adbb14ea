import pytest

from tests.armybuilder.events.open_event import CHEAP, GAME, ILLEGAL, legal


def test_a_ban_on_flamethrowers_catches_the_team_and_a_squads_own(organiser):
    event = organiser.event(lines=[{"action": "ban", "what": "flamethrowers"}])
    armed = [roster for reason, roster in ILLEGAL.items() if "Flamethrower" in reason]

    verdicts = [organiser.submit(event, roster)["verdict"] for roster in (*armed, legal(2))]

    assert verdicts == ["illegal", "illegal", "legal"]


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ({"action": "cap", "what": "armoured platoons"}, "At most 2 × Armoured Platoon"),
        ({"action": "ban", "what": "Armoured Platoons"}, "No Armoured Platoon"),
        ({"action": "ban", "what": "flamethrowers", "kind": "entry"}, "No Flamethrower"),
        ({"action": "ban", "what": "United States"}, "No United States"),
    ],
)
def test_a_line_may_name_its_subject_in_the_plural(organiser, line, sentence):
    assert organiser.event(lines=[line | {"amount": 2}])["lines"][0]["sentence"] == sentence


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"action": "ban", "what": "Rifle Sqad"}, "Did you mean “Rifle Squad”"),
        ({"action": "lift", "what": "Rifle Squad"}, "no such limit of its own"),
    ],
)
def test_a_line_that_would_do_nothing_is_refused_by_its_position(organiser, line, said):
    body = {"game": GAME, "name": "Club", "lines": [CHEAP, line]}
    message = organiser.ask("post", "house-rules/", body, 400)["error"]["message"]
    assert message.startswith("lines/1: ") and said in message


@pytest.mark.parametrize(
    ("what", "kind"),
    [
        ("Infantry squads", "category"),
        ("Infantry Squad [entry]", "entry"),
        ("Rifle Squad", "entry"),
    ],
)
def test_a_cap_takes_a_category_before_its_namesake_unit_unless_told(organiser, what, kind):
    (line,) = organiser.event(lines=[{"action": "cap", "what": what, "amount": 2}])["lines"]
    assert line["kind"] == kind


def test_a_cap_on_what_the_game_does_not_count_names_what_it_does(organiser):
    line = {"action": "cap", "what": "zzz", "amount": 1}
    answer = organiser.ask(
        "post", "house-rules/", {"game": GAME, "name": "A", "lines": [line]}, 400
    )
    assert answer["error"]["message"].endswith("Its cost types are: pts, Order dice.")
