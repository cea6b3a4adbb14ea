import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.armybuilder.events.actions import table, upload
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
