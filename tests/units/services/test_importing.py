import pytest

from rules.errors import Refusal
from rules.models import Game
from tests import corpus
from tests.drafts import entry, import_pack, prices, set_price, write_pack
from tests.releases import publish
from units.models import Blob, Entry, Faction
from units.services import built_in, releases
from units.services.drafts import read_draft
from units.services.importing import import_game

pytestmark = pytest.mark.django_db
DEARER_SCOUTS = ("cost: 30", "cost: 35")


def published(game):
    return prices(releases.load_written_catalogues(Game.objects.get(pk=game.pk).current.release_id))


def drafted(game):
    return prices(map(read_draft, game.factions.all()))


def test_the_rows_of_the_built_in_games_hold_all_of_their_data():
    for faction in Faction.objects.filter(game__built_in=True):
        assert read_draft(faction) == Blob.load(faction.imported_id), faction


@pytest.mark.parametrize(
    "name", corpus.game_names() if corpus.FULL else ["bolt-action-3", "warcry@c4867be"]
)
def test_the_rows_of_a_real_game_hold_all_of_its_data(name):
    source = corpus.source_game(name)
    game = import_game(source, "real").game

    read = {faction.key: read_draft(faction) for faction in game.factions.all()}

    assert [c.name for c in source.catalogues if read[c.key] != c] == []


def test_importing_the_same_files_again_changes_nothing():
    first, again = import_pack(), import_pack()

    assert (again.changed, again.release) == (False, first.release)


def test_a_published_edit_outlives_a_new_import():
    game = import_pack().game
    set_price("Laird", 60)
    publish(game)

    assert import_pack(DEARER_SCOUTS).conflicts == []
    assert (published(game)["Laird"], published(game)["Scouts"]) == (60, 35)
    assert drafted(game) == published(game)


def test_an_import_does_not_publish_unpublished_edits():
    game = import_pack().game
    set_price("Laird", 60)
    entry("Drum").delete()

    import_pack(DEARER_SCOUTS)

    assert [published(game).get(name) for name in ("Laird", "Scouts", "Drum")] == [50, 35, 2]
    assert [drafted(game).get(name) for name in ("Laird", "Scouts", "Drum")] == [60, 35, None]


def test_an_import_does_not_publish_the_unpublished_undoing_of_an_edit():
    game = import_pack().game
    set_price("Laird", 60)
    publish(game)
    set_price("Laird", 50)

    import_pack(DEARER_SCOUTS)

    assert (published(game)["Laird"], drafted(game)["Laird"]) == (60, 50)


def test_what_was_rolled_back_to_is_not_taken_for_a_local_edit():
    first = import_pack()
    import_pack(DEARER_SCOUTS)
    releases.make_current(first.release)
    set_price("Laird", 60)

    import_pack(("cost: 30", "cost: 36"))

    assert (published(first.game)["Scouts"], published(first.game)["Laird"]) == (36, 50)


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (DEARER_SCOUTS, "Scouts › pts › value: kept the local edit (33) over the source's (35)."),
        (
            ("  - {name: Scouts, category: troops, cost: 30}\n", ""),
            "Scouts: kept the local edit (changed) over the source's (deleted).",
        ),
    ],
)
def test_when_both_sides_change_one_thing_ours_is_kept_and_listed(edit, told):
    game = import_pack().game
    set_price("Scouts", 33)
    publish(game)

    imported = import_pack(edit)

    assert imported.game.conflicts == [f"Conflict at Clans › {told}"]
    assert (published(game)["Scouts"], drafted(game)["Scouts"]) == (33, 33)


def test_a_conflict_names_its_cost_type_whatever_its_key_is():
    keyed = ("{name: pts}", "{key: 51b2-306e, name: Gold}")
    import_pack(keyed)
    set_price("Scouts", 33)

    (told,) = import_pack(keyed, DEARER_SCOUTS).game.conflicts

    assert told.startswith("Conflict at Clans › Scouts › Gold › ")


def test_local_additions_stay_and_entries_keep_their_ids():
    game = import_pack().game
    pipes = entry("Pipes")
    Entry(parent=pipes.parent, key="horn", name="Horn").save()

    import_pack(("{name: Drum, cost: 2}", "{name: Fife, cost: 1}"))

    assert entry("Pipes").pk == pipes.pk
    assert [row.name for row in entry("Music").children.all()] == ["Pipes", "Fife", "Horn"]
    assert drafted(game)["Fife"] == 1


def test_an_edit_made_during_an_import_is_not_overwritten():
    game = import_pack().game

    def editing(items, doing):
        yield from items
        set_price("Laird", 60)

    with pytest.raises(Refusal, match="edited meanwhile"):
        import_pack(DEARER_SCOUTS, progress=editing)
    assert (drafted(game)["Laird"], drafted(game)["Scouts"]) == (60, 30)


def test_a_newer_built_in_pack_keeps_local_edits_and_lists_conflicts(tmp_path, monkeypatch):
    def ship(*edits):
        write_pack(tmp_path / "moor-war", *edits)
        built_in.load_built_in_games()
        return Game.objects.get(slug="moor-war")

    monkeypatch.setattr(built_in, "PACKS", tmp_path)
    monkeypatch.setattr(built_in, "built_in_slugs", lambda: ["moor-war"])
    game = ship()
    set_price("Scouts", 33)
    publish(game)

    game = ship(DEARER_SCOUTS, ("cost: 50", "cost: 45"))

    assert (published(game)["Scouts"], published(game)["Laird"]) == (33, 45)
    assert len(game.conflicts) == 1
