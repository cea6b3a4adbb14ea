import io

import pytest
from django.core.management import CommandError, call_command

from tests import corpus
from tests.drafts import import_pack, prices
from tests.releases import publish
from tests.rosters import army, force, pick
from units.models import Cost, Entry
from units.prices.price_list import PriceList
from units.services import releases
from units.services.importing import import_game


@pytest.fixture
def run(game, tmp_path):
    def import_prices(sheet, *options, slug="raid"):
        (path := tmp_path / "prices.csv").write_text(sheet, encoding="utf-8")
        call_command("import_prices", path, "--game", slug, *options, stdout=(out := io.StringIO()))
        return out.getvalue().splitlines()

    return import_prices


def test_without_publish_it_only_prints_the_preview(run, game, price):
    printed = run("Name,Points,Why\nOld Hands,14\nJäger,20\nHedman,1\nBow,2")

    assert printed == [
        "Reivers: Old Hands 13 → 14 pts (Raider: 13 → 14)",
        "Reivers: Jäger 20 → 20 pts (no longer a sample)",
        "Row 4, unmatched: “Hedman”. Nothing has this name. Nearest: Headman",
        "Not read: column “Why”.",
        "2 to change, 1 already right, 1 left out.",
        "Nothing was changed. Add --publish to apply and publish this.",
    ]
    assert publish(game).pk == game.releases.get().pk


def test_players_pay_the_published_prices_and_all_others_stay(run, game, price):
    run(
        "Unit,Name,Rating,Points\n,Raiders,Veteran,11\nOld Hands,Bow,,7\n,Banner,,2.5\n"
        ",Porters,Raw,3\n,Shields,,2",
        "--publish",
    )

    def raiders(rating, *more):
        return price(pick("Raiders", rating, pick("Raider", count=2), *more))

    assert [raiders(rating) for rating in ("Raw", "Trained", "Veteran")] == [10, 16, 22]
    assert [raiders("Raw", "Bow"), raiders("Raw", "Shields")] == [12, 14]
    assert price(pick("Old Hands", "Veteran", "Raider", "Bow")) == 20
    assert price(pick("Headman", "Banner")) == 42.5
    assert [price(pick("Porters", rating)) for rating in ("Raw", "Trained")] == [3, 0]
    # The rows now say just what was published.
    published = releases.load_written_catalogues(game.releases.latest("created").pk)
    assert releases.load_written_catalogues(publish(game).pk) == published


def test_a_figure_in_an_entrys_logic_is_written_to_the_draft_and_published(run, game, price):
    run("Name,Points\nKnights (if Knight > 3),150\nGuard,22", "--publish")

    knights = [price(pick("Knights", pick("Knight", count=n)), faction="Keep") for n in (3, 4)]
    guard = price(pick("Guard", "Fresh", pick("Guardsman", count=2)), faction="Keep")
    assert (knights, guard) == ([70, 150], 22)
    assert publish(game).pk == game.releases.latest("created").pk
    assert game.releases.count() == 2


def test_a_units_price_is_exact_in_the_release_and_in_a_draft_that_differs(run, game, price):
    cost = Cost.objects.get(faction__game=game, entry__name="Engineer")
    cost.value = 10
    cost.save()
    catapult = pick("Catapult", pick("Engineer", count=3))

    run("Name,Points\nCatapult,100", "--publish")

    assert price(catapult, faction="Keep") == 100
    publish(game)
    assert price(catapult, faction="Keep") == 100


def test_a_real_figure_is_no_longer_called_a_sample(run, check):
    def is_sample():
        return check(army("raid", force("Band", "Reivers", "Jäger")))["forces"][0]["selections"][0][
            "sample"
        ]

    before = is_sample()
    run("Name,Points\nJäger,22", "--publish")

    assert (before, is_sample()) == (True, False)


def test_anothers_unpublished_edits_stay_in_the_draft(run, game, price):
    cost = Cost.objects.get(faction__game=game, entry__name="Jäger")
    cost.value = 99
    cost.save()
    Entry(faction=cost.faction, key="spies", name="Spies", type="unit", position=-1).save()

    printed = run("Name,Points\nZwiadowcy Łodzi,10\nSpies,5", "--publish")

    assert "In the draft only, as it rests on an unpublished edit: Reivers: Spies" in printed
    assert [price("Zwiadowcy Łodzi"), price("Jäger")] == [10, 20]
    published = PriceList(releases.load_written_catalogues(game.releases.latest("created").pk))
    assert "spies" not in published.by_name
    publish(game)
    assert [price("Zwiadowcy Łodzi"), price("Jäger"), price("Spies")] == [10, 99, 5]


def test_the_same_sheet_publishes_again_only_after_a_roll_back(run, game, price):
    first, sheet = game.releases.get(), "Name,Points\nZwiadowcy Łodzi,10"
    run(sheet, "--publish")
    assert run(sheet, "--publish")[-1] == "There is no new price to publish."

    releases.make_current(first)

    assert "Already in the draft, and now published: Reivers: Zwiadowcy Łodzi" in run(
        sheet, "--publish"
    )
    assert price("Zwiadowcy Łodzi") == 10


@pytest.mark.parametrize("is_recompiled", [False, True])
def test_prices_published_after_a_roll_back_do_not_hold_back_the_next_import(run, is_recompiled):
    first = import_pack()
    import_pack(("cost: 30", "cost: 35"))
    releases.make_current(first.release)
    run("Name,Points\nDrum,3", "--publish", slug="moor-war")
    if is_recompiled:
        releases.recompile_release(releases.current_release(first.game))

    latest = import_pack(("cost: 30", "cost: 36")).release

    published = prices(releases.load_written_catalogues(latest.pk))
    assert (published["Scouts"], published["Drum"]) == (36, 3)


def test_an_imported_game_is_priced_by_name_and_keeps_it_through_a_new_import(run, client):
    source = corpus.source_game("wh40k-10e@4fc4d23")
    import_game(source, "imported")
    before = client.get("/api/v1/games/imported/units/").json()["results"]
    name = next(unit["name"] for unit in before if unit["prices"])

    run(f'name,points\n"{name}",4321', "--publish", slug="imported")
    import_game(source, "imported")

    units = client.get("/api/v1/games/imported/units/", {"search": name}).json()["results"]
    assert {u["prices"][0]["value"] for u in units if u["name"] == name} == {4321}


@pytest.mark.parametrize(
    ("sheet", "options", "said"),
    [
        ("Name,Points\nBow,1", ("--game", "nothing"), "There is no game “nothing”"),
        (
            "Name,Points\nBow,1",
            ("--faction", "Elves"),
            "Elves: Name one faction of these: Keep, Reivers",
        ),
        ("Bow", ("--publish",), "No row has the headings"),
    ],
)
def test_a_refusal_exits_with_2(run, sheet, options, said):
    with pytest.raises(CommandError, match=said) as refused:
        run(sheet, *options)

    assert refused.value.returncode == 2


def test_a_missing_file_is_named(game, tmp_path):
    with pytest.raises(CommandError, match=r"gone\.csv: No such file"):
        call_command("import_prices", tmp_path / "gone.csv", "--game", "raid")
