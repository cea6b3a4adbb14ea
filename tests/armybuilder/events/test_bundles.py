import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armybuilder.events.models import Submission
from tests.armybuilder.events.actions import file_of, table, upload
from tests.armybuilder.events.open_event import soviets
from units.formats.files.archives import zip_files


def zip_of(files, name="lists.zip"):
    return SimpleUploadedFile(name, zip_files(files))


def test_a_zip_of_rosters_is_a_list_for_each_and_a_zip_of_one_is_its_players(event, organiser):
    roster = json.dumps(soviets()).encode()
    names = ("sent/Table 1.json", "Table 2/list.json", "Table 3/list.json", "__MACOSX/._x.json")
    bundle = dict.fromkeys(names, roster) | {"Table 4.rosz": zip_files({"a.ros": roster})}
    alone = zip_of({"list.json": roster, "note.txt": b"Hello"}, "Table 5.zip")

    results = upload(organiser, event, zip_of(bundle | {"scan.pdf": b"%PDF-1.7"}), alone)

    found = [r["error"]["code"] if "error" in r else r["submission"]["player"] for r in results]
    assert found[:3] == ["Table 1", "Table 2/list", "Table 3/list"]
    assert found[3:] == ["Table 4", "pdf_not_roster", "Table 5"]


@pytest.mark.parametrize(("limit", "most"), [("MAX_FILES", 2), ("MAX_UNZIPPED_BYTES", 500)])
def test_a_zip_over_a_limit_adds_no_list(event, organiser, monkeypatch, limit, most):
    monkeypatch.setattr(f"armybuilder.events.bundles.{limit}", most)
    bundle = zip_of({f"{n}.json": json.dumps(soviets()).encode() for n in range(3)})

    answer = organiser.api.post(
        f"/api/v1/events/{event['id']}/submissions/batch/", {"file": bundle}
    )

    assert (answer.json()["error"]["code"], table(organiser, event)) == ("too_large", [])


def test_underscores_in_a_files_name_are_spaces_in_its_players(event, organiser):
    def send():
        bundle = dict.fromkeys(("Mary-Ann_St._John.json", "_.json"), json.dumps(soviets()).encode())
        upload(organiser, event, file_of(soviets(), "Jane__Doe_.json"), zip_of(bundle))
        return {row["player"]: row["id"] for row in table(organiser, event)}

    first = send()
    assert set(first) == {"Jane Doe", "Mary-Ann St. John", "_"}
    assert send() == first

    Submission.objects.filter(player="Jane Doe").update(player="Jane_Doe")  # An older entry.
    assert send() == first


@pytest.mark.parametrize("suffix", ["zip", "ZIP"])
def test_a_zipped_text_with_no_units_is_kept_to_be_judged_by_eye(event, organiser, suffix):
    letter = {"list.txt": b"I will bring the same as last year."}

    upload(organiser, event, zip_of(letter, f"Ann.{suffix}"))

    assert [(row["player"], row["unreadable"]) for row in table(organiser, event)] == [
        ("Ann", True)
    ]
