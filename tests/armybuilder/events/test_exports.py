import csv
import io

from tests.armybuilder.events.actions import file_of, upload
from tests.armybuilder.events.open_event import (
    legal,
    soviets,
)
from tests.armybuilder.printouts.raids import pages_of


def test_csv_cells_stay_text(event, organiser):
    upload(organiser, event, file_of(soviets(name=' @SUM(1,"2")'), "=1+1.json"))
    text = organiser.pages.get(f"/events/{event['id']}/lists.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["player"], row["list"], row["points"]) == ("'=1+1", '\' @SUM(1,"2")', "100")


def test_the_pdf_holds_more_than_typst_is_given_at_once(event, organiser, monkeypatch):
    monkeypatch.setattr("armybuilder.printouts.typesetting.MAX_BYTES", 25_000)
    rosters = [legal(1), soviets(), soviets(costs={"pts": 1}), legal(5)]
    upload(organiser, event, *(file_of(r, f"Table {n}.json") for n, r in enumerate(rosters)))

    pdf = organiser.api.get(f"/api/v1/events/{event['id']}/pdf/?form=full").content

    pages = pages_of(pdf)
    starts = [page for page in pages if page.startswith("Table")]
    assert [page[:7] for page in starts] == ["Table 0", "Table 1", "Table 2", "Table 3"]
    assert ["Flagged: The file states" in page for page in starts] == [False, False, True, False]
    assert len(pages) == sum(int(page.split()[-1]) for page in starts) > 4
