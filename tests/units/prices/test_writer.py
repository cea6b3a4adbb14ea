import pytest

from tests import corpus
from tests.units.prices.raid import preview, price_list
from units.formats.files import cells
from units.prices.figures import reprice_catalogue
from units.prices.planning import prices_of
from units.prices.preview import preview_sheet
from units.prices.price_list import PriceList
from units.prices.writer import build_sheet_rows


@pytest.mark.parametrize("write", [cells.write_csv, cells.write_xlsx])
def test_a_download_that_comes_back_untouched_changes_nothing(write):
    found = preview(write(build_sheet_rows(price_list())))

    assert (found.changes, found.problems, found.unread, found.unchanged) == ([], [], [], 30)


def test_a_download_without_its_keys_changes_no_figure():
    found = preview(cells.write_csv([row[:-1] for row in build_sheet_rows(price_list())]))

    assert (found.changes, found.problems) == ([], [])


def test_each_figure_in_an_entrys_logic_has_a_row():
    rows = [row[2:] for row in build_sheet_rows(price_list(), "keep") if row[2] == "Knights"]

    assert rows == [
        ["Knights", "", 70, "", "", "keep/knights"],
        ["Knights", "", 140, "if Knight > 3", "", "keep/knights#0"],
    ]


def test_a_factions_download_has_the_shared_prices_that_it_uses_and_no_others():
    names = {
        faction: [row[2] for row in build_sheet_rows(price_list(), faction)[1:]]
        for faction in ("wardens", "reivers")
    }

    assert names["wardens"] == ["Headman", "Sentry", "Sentry", "Watch", "Watchman"]
    assert {"Bow", "Shields", "Banner"} <= set(names["reivers"])


@pytest.mark.parametrize("name", corpus.game_names() if corpus.FULL else ["bolt-action-3"])
def test_every_price_of_an_imported_game_can_be_changed_through_its_download(name):
    catalogues = corpus.source_game(name).catalogues
    header, *rows = build_sheet_rows(before := PriceList(catalogues))
    raised = [[*row[:4], row[4] and row[4] + 1001, *row[5:]] for row in rows]

    found = preview_sheet(cells.write_csv([header, *raised]), before)
    prices = prices_of(found.changes)

    assert (len(found.changes), found.problems) == (sum(bool(row[4]) for row in rows), [])
    assert (
        build_sheet_rows(PriceList([reprice_catalogue(c, prices) for c in catalogues]))[1:]
        == raised
    )
