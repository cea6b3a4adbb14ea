"""A pasted list, in each form that the API takes."""

import pytest

from armybuilder.checking import pasted
from tests.armybuilder.api.callers import file, refusal
from tests.armybuilder.pasting.moor import FOREIGN, LEGAL, LETTER, ODD, install, pdf_of

WAYS = {
    "body": lambda caller, route, text, **more: caller.send(
        "post", route, text.encode(), "text/plain", **more
    ),
    "json": lambda caller, route, text, **more: caller.post(route, {"text": text}, **more),
    "file": lambda caller, route, text, **more: caller.upload(
        route, {"file": file("a.txt", text.replace("\n", "\r\n").encode("utf-16"))}, **more
    ),
    "pdf": lambda caller, route, text, **more: caller.upload(
        route, {"file": file("a.pdf", pdf_of(text))}, **more
    ),
}


def summary_of(report):
    unmatched = [(item["name"], item["line"]) for item in report["unmatched"]]
    return report["game"], report["verdict"], report["costs"], report["stated_costs"], unmatched


@pytest.mark.parametrize("way", WAYS)
def test_a_text_is_checked_without_naming_its_game(stranger, way):
    report = WAYS[way](stranger, "check/", LEGAL).json()

    assert summary_of(report) == ("moor", "legal", {"pts": 80}, {"pts": 80}, [])


def test_an_unread_line_is_numbered_in_a_check_and_in_a_new_list(player):
    checked = WAYS["body"](player, "check/", ODD).json()
    saved = WAYS["json"](player, "lists/", ODD, expect=201).json()

    expected = ("moor", "unverified", {"pts": 80}, {"pts": 105}, [("Kelpie", 5)])
    assert summary_of(checked) == summary_of(saved["report"]) == expected
    assert "stated_cost_differs" in [warning["code"] for warning in checked["warnings"]]


def test_a_name_and_a_limit_may_be_sent_beside_the_text(player):
    body = {"text": LEGAL, "name": "Mine", "limits": {"points": 70}}

    saved = player.post("lists/", body, expect=201).json()

    assert saved["name"] == "Mine"
    assert [violation["code"] for violation in saved["report"]["violations"]] == ["over_limit"]


def test_a_batch_takes_texts(stranger):
    results = stranger.post("check/batch/", {"rosters": [{"text": LEGAL}, {"text": 7}]}).json()

    assert results["results"][0]["verdict"] == "legal"
    assert results["results"][1]["error"]["code"] == "invalid_roster"


def test_a_text_that_fits_two_games_must_name_one(stranger):
    install("fen", "Fen War")

    refused = stranger.post("check/", {"text": LEGAL}, expect=400)

    message = "The list fits more than one game here. Choose one of: fen, moor."
    assert refusal(refused) == ("ambiguous_game", message)
    assert stranger.post("check/", {"text": LEGAL}, game="fen").json()["game"] == "fen"
    assert stranger.post("check/", {"text": f"{LEGAL}Game: Fen War"}).json()["game"] == "fen"


def test_only_the_games_whose_names_a_text_uses_are_loaded(stranger, moor, monkeypatch):
    loaded, load = set(), pasted.load_release
    monkeypatch.setattr(pasted, "load_release", lambda pk: loaded.add(pk) or load(pk))

    report = stranger.post("check/", {"text": "Clans\nLaird\nSpears\nScouts"}).json()

    assert loaded == {report["release"]}


@pytest.mark.parametrize(
    ("way", "text", "query", "code"),
    [
        ("body", FOREIGN, {}, "unknown_game"),
        ("body", LETTER, {}, "not_a_roster"),
        ("json", " ", {}, "not_a_roster"),
        ("body", LEGAL, {"game": "warhammer-colonial"}, "wrong_game"),
        ("pdf", LETTER, {}, "pdf_not_roster"),
        ("pdf", LETTER, {"game": "moor"}, "pdf_not_roster"),
        ("pdf", "", {}, "pdf_not_roster"),
        ("body", "Laird\n" * 33_334, {}, "too_large"),
        ("json", "é" * 100_001, {}, "too_large"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_what_is_no_list_of_an_installed_game_is_refused(stranger, way, text, query, code):
    assert refusal(WAYS[way](stranger, "check/", text, expect=400, **query))[0] == code


@pytest.mark.parametrize(("pages", "status"), [(50, 200), (51, 400)])
def test_a_pdf_may_have_fifty_pages(stranger, pages, status):
    sent = {"file": file("a.pdf", pdf_of("Laird (50 points)", pages))}

    answer = stranger.upload("check/", sent, expect=status, game="moor").json()

    assert status == 200 or answer["error"]["message"] == "A PDF may have at most 50 pages."
