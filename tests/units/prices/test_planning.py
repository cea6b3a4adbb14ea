import csv
import io

import pytest

from tests import corpus
from tests.units.prices.raid import left_out, picker_prices, preview, price_list, source
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.prices.preview import preview_sheet
from units.prices.price_list import PriceList

PACKS = sorted(path.parent for path in (corpus.ROOT / "units" / "packs").glob("*/game.yaml"))


def shown(lines=()):
    return {
        name: price
        for faction in ("reivers", "wardens", "keep")
        for name, price in picker_prices(source().catalogues, faction, lines).items()
    }


@pytest.mark.parametrize(
    ("unit", "price", "name", "notes"),
    [
        ("Ram", 105, "Ram (Trained)", []),
        ("Watch", 35, "Watch", ["5 × Watchman: 6 → 7 each"]),
        ("Watch", 32.5, "Watch", ["5 × Watchman: 6 → 6.5 each"]),
        ("Watch", 32, "Watch", ["its own cost: 0 → 2"]),
        ("Raiders", 9, "Raiders", ["Raider (Trained): 8 → 9"]),
        ("Cannon", 35, "Cannon", ["Green: 30 → 35"]),
        ("Catapult", 80, "Catapult", ["its own cost: 60 → 62"]),
        ("Archer", 3, "Archer", ["Bow: 2 → 3"]),
        ("Guard", 22, "Guard", ["2 × Guardsman (if Fresh): 10 → 11 each"]),
        ("Knights", 75, "Knights", ["its logic may change this price"]),
        ("Porters", 4, "Porters", []),
    ],
)
def test_a_units_name_sets_its_price_in_the_picker_and_no_other_units(unit, price, name, notes):
    [line] = preview(f"Name,Points\n{unit},{price}").changes

    assert (line.name, line.old, list(line.notes)) == (name, shown()[unit], notes)
    assert shown([line]) == shown() | {unit: price}


@pytest.mark.parametrize(
    ("row", "note"),
    [
        ("Raiders (Veteran),11", "Raider (Veteran): 8 → 11"),
        ("Cannon (Crack),55", "Crack: 50 → 55"),
        ("Guard (Seasoned),28", "2 × Guardsman (if Seasoned): 13 → 14 each"),
        ("Guard (Seasoned),27", "Seasoned: 0 → 1"),
    ],
)
def test_a_unit_at_another_rating_is_priced_whole_and_leaves_the_default_alone(row, note):
    [line] = preview(f"Name,Points\n{row}").changes

    assert (line.notes, shown([line])) == ((note,), shown())


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Watch,35\nWatchman,7", {"Watch": 35}),
        ("Watch,30\nWatchman,7", {"Watch": 30}),
        ("Catapult,80\nEngineer,7", {"Catapult": 80}),
        ("Archer,2\nBow,9", {"Archer": 2}),
    ],
)
def test_a_units_price_holds_whatever_other_rows_do_to_its_parts(rows, expected):
    found = preview(f"Name,Points\n{rows}")

    assert (found.problems, shown(found.changes)) == ([], shown() | expected)


def test_a_rating_that_borrowed_anothers_price_keeps_it_if_the_sheet_says_so():
    found = preview("Name,Trained,Veteran\nRaiders,9,8")

    written = [price.cost for line in found.changes for price in line.prices[-1:]]
    assert [(cost.rating, cost.value) for cost in written] == [("trained", 9), ("veteran", 8)]


@pytest.mark.parametrize(
    ("faction", "notes"), [("", []), ("Reivers", ["in every faction that has it"])]
)
def test_a_faction_is_told_when_its_row_changes_a_shared_price(faction, notes):
    [line] = preview("Name,Points\nShields,3", faction).changes

    assert list(line.notes) == notes


def test_a_price_that_the_engine_would_not_give_is_left_out():
    assert shown(preview("Name,Points\nTower,50").changes)["Tower"] == 50
    assert left_out("Name,Points\nTower,51\ntower,51") == [("ambiguous", [])] * 2


@pytest.mark.parametrize(
    ("sheet", "cleared"),
    [
        ("Name,Points\nJäger,20", [True]),
        ("Name,Points,Sample\nJäger,20,yes", []),
        ("Name,Points,Sample\nJäger,20,", [True]),
        ("Name,Points,Sample\nJäger,21,yes", [True]),
        ("Key,Points\nreivers/jager,20", []),
    ],
)
def test_a_real_figure_clears_the_sample_mark(sheet, cleared):
    key = next(each.address for each in price_list().locations if each.name == "Jäger")
    found = preview(sheet.replace("reivers/jager", key))

    assert (["no longer a sample" in line.notes for line in found.changes], found.problems) == (
        cleared,
        [],
    )


@pytest.mark.parametrize(
    "game",
    [*PACKS, "bolt-action-3", "bolt-action-3-dak"],
    ids=lambda g: getattr(g, "stem", f"corpus {g}"),
)
def test_names_and_points_reprice_every_unit_of_a_real_faction(game):
    read = corpus.source_game(game) if isinstance(game, str) else read_game(find_game_files(game))
    prices = PriceList(read.catalogues)
    faction = prices.game.playable[0].key
    before = picker_prices(read.catalogues, faction)
    wanted = {name: price + 7 for name, price in before.items() if price}
    csv.writer(sheet := io.StringIO()).writerows([("Name", "Points"), *wanted.items()])

    found = preview_sheet(sheet.getvalue().encode(), prices, faction)

    assert (bool(wanted), found.problems) == (True, [])
    assert picker_prices(read.catalogues, faction, found.changes) == before | wanted
