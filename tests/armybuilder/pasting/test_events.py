"""Pasted lists sent to an event."""

import pytest

from tests.armybuilder.api.callers import file
from tests.armybuilder.events.actions import table, upload
from tests.armybuilder.pasting.moor import LEGAL, LETTER, ODD, as_json, pdf_of
from units.formats.files.archives import zip_files

ROSTER = as_json({"forces": [{"entry": "Host", "selections": [{"entry": "Scouts"}]}]})


@pytest.fixture
def event(organiser):
    return organiser.event(game="moor", limit=100, lines=[])


def rows_of(organiser, event):
    return [(row["player"], row["verdict"], row["total"]) for row in table(organiser, event)]


def test_a_text_is_submitted_as_a_body_or_in_json_under_the_events_limit(event, organiser, player):
    route = f"events/{event['id']}/submissions/"

    player.send("post", route, LEGAL.encode(), "text/plain", expect=201, player="Ann")
    organiser.ask("post", route, {"player": "Bob", "text": f"{LEGAL}Scouts (30 points)"})

    assert rows_of(organiser, event) == [("Ann", "legal", 80), ("Bob", "illegal", 110)]


@pytest.mark.parametrize(
    ("files", "players"),
    [
        ({"Ann.txt": LEGAL.encode(), "Bob.PDF": pdf_of(LEGAL)}, ["Ann", "Bob"]),
        ({"Ann.json": ROSTER, "Bob.txt": LEGAL.encode()}, ["Ann", "Bob"]),
        ({"list.json": ROSTER, "note.txt": LETTER.encode()}, ["Sent"]),
        ({"list.json": ROSTER, "list.txt": LEGAL.encode()}, ["Sent"]),
        ({"list.txt": LEGAL.encode()}, ["Sent"]),
    ],
)
def test_a_zip_has_a_list_for_each_player(event, organiser, files, players):
    results = upload(organiser, event, file("Sent.zip", zip_files(files)))

    assert [result["submission"]["player"] for result in results] == players


def test_a_text_file_that_was_only_checked_is_kept_for_submitting(event, organiser, client):
    url = f"/events/{event['id']}/enter/"

    page = client.post(url, {"file": file("a.txt", ODD.encode()), "check": ""})
    client.post(url, {"text": page.context["text"], "player": "Ann"})

    assert rows_of(organiser, event) == [("Ann", "unverified", 80)]
