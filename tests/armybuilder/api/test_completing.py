import pytest

from armybuilder.api import examples
from armybuilder.common.environment import Rate
from tests.armybuilder.api.callers import refusal
from tests.armybuilder.events.conftest import plan
from tests.armybuilder.events.open_event import GAME, armour, soviets, squad
from tests.rosters import army, force, pick

pytestmark = pytest.mark.one_database

COLONIAL = army("warhammer-colonial", limits={"pts": 500})
ONE_SQUAD = examples.ROSTER | {"limits": {"pts": 300}}


def complete(caller, roster, query=None, **wishes):
    return caller.post("complete/", {"roster": roster, **wishes}, **query or {}).json()


def units_of(result):
    return [unit["entry"] for each in result["roster"]["forces"] for unit in each["selections"]]


def test_each_result_is_legal_full_and_what_its_edits_make(stranger):
    answer = complete(stranger, ONE_SQUAD)

    assert (len(answer["results"]), answer["reason"], answer["ignored"]) == (3, None, [])
    for result in answer["results"]:
        edited = stranger.post("edits/", {"roster": ONE_SQUAD, "edits": result["edits"]}).json()
        assert (edited["roster"], edited["report"]) == (result["roster"], result["report"])
        assert result["report"]["verdict"] == "legal"
        assert 291 <= result["report"]["costs"]["pts"] <= 300


def test_the_seed_decides_the_answer(stranger):
    first, again, other = (
        complete(stranger, COLONIAL, faction="British", seed=seed) for seed in (1, 1, 2)
    )

    assert first == again != other


def test_a_repair_adds_only_what_is_missing(stranger):
    best = complete(stranger, examples.ROSTER, fill=False)["results"][0]

    assert best["report"]["verdict"] == "legal"
    assert len(units_of(best)) == 3


@pytest.mark.parametrize(
    "roster",
    [
        soviets(armour()),
        army("flames-of-war-4", force("Support", "Germany", "10.5cm Battery"), limits={"pts": 100}),
    ],
    ids=["no rifle platoon", "support alone"],
)
def test_a_force_that_cannot_stand_alone_is_given_one_beside_it(stranger, roster):
    best = complete(stranger, roster, {"defaults": roster["game"] != GAME}, fill=False)["results"][
        0
    ]

    assert best["report"]["verdict"] == "legal"
    assert [(edit["action"], len(edit["forces"])) for edit in best["edits"]] == [("insert", 1)]


def test_a_commander_who_is_missing_at_the_limit_is_paid_for_in_men(stranger):
    squads = force("Rifle Platoon", "Soviet Union", squad(men=12), squad(men=12))
    spent = stranger.post("check/", soviets(squads)).json()["costs"]["pts"]

    best = complete(stranger, soviets(squads, limits={"pts": spent}), fill=False)["results"][0]

    assert [edit["action"] for edit in best["edits"]] == ["insert", "count"]
    assert best["report"]["verdict"] == "legal"


def test_words_that_name_nothing_are_listed(stranger):
    answer = complete(stranger, COLONIAL, faction="British", avoid=["field gun", "Feild Gun"])

    assert answer["ignored"] == ["Feild Gun"]
    assert all("field-gun" not in units_of(result) for result in answer["results"])


def test_with_no_result_the_reason_names_the_rule(stranger):
    answer = complete(stranger, ONE_SQUAD, collection={"Rifle Squad": 30})

    assert answer["results"] == []
    assert "Platoon commander" in answer["reason"]
    assert answer["reason"].endswith("Only models in the collection were tried.")


def test_an_events_terms_are_met(player):
    event = player.post("events/", {"game": GAME, **plan(limit=400)}, expect=201).json()["id"]

    best = complete(player, army(GAME), {"event": event}, faction="Germany")["results"][0]

    report = player.post("check/", best["roster"], event=event).json()
    assert (report["verdict"], report["limits"]) == ("legal", {"pts": 400})
    assert report["costs"]["pts"] >= 388


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "invalid_request"),
        ({"roster": COLONIAL}, "unknown_faction"),
        ({"roster": COLONIAL, "faction": "Martians"}, "unknown_faction"),
        ({"roster": ONE_SQUAD, "keep": ["nothing"]}, "not_in_list"),
        ({"roster": ONE_SQUAD, "collection": {"Rifle Squad": -1}}, "invalid_request"),
        ({"roster": ONE_SQUAD, "avoid": "Medic"}, "invalid_request"),
        ({"roster": ONE_SQUAD, "sede": 1}, "invalid_request"),
    ],
)
def test_a_bad_request_is_refused(stranger, body, code):
    assert refusal(stranger.post("complete/", body, expect=400))[0] == code


def test_a_search_counts_against_the_rate_by_its_work(stranger, settings, clock):
    settings.API_RATE = Rate(10, 60)
    complete(stranger, ONE_SQUAD)

    assert refusal(stranger.get("games/", expect=429))[0] == "throttled"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"part": "first"}, "invalid_edit"),
        ({"selections": [pick("medic", id="new")]}, "invalid_edit"),
        ({"part": "first", "selections": [pick("medic")]}, "invalid_edit"),
        ({"part": "first", "selections": [pick("medic", id="first")]}, "invalid_edit"),
        ({"part": "first", "selections": [pick("medic", id="new", count=0)]}, "invalid_edit"),
        ({"part": "first", "selections": [pick("medic", id="new", name="Doc")]}, "invalid_edit"),
        ({"part": "first", "selections": [pick("dragon", id="new")]}, "unknown_entry"),
        ({"part": "first", "selections": [{"entry": 1}]}, "invalid_request"),
        ({"forces": [force("rifle-platoon", "atlantis", id="new")]}, "unknown_entry"),
    ],
)
def test_an_insert_takes_only_known_parts_with_new_ids(stranger, fields, code):
    body = {"roster": ONE_SQUAD, "edits": [{"action": "insert", **fields}]}

    assert refusal(stranger.post("edits/", body, expect=400))[0] == code
