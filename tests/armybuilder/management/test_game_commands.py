import io
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from django.core.management import CommandError, call_command

from rules.models import Game
from tests.drafts import import_pack, prices, set_price, write_pack, zipped_pack
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.models import Blob, Entry
from units.services import releases

pytestmark = pytest.mark.django_db
SYSTEM = '<gameSystem id="{0}" name="{0}" revision="1" battleScribeVersion="2.03"/>'
CATALOGUE = """<catalogue id="raiders" name="Raiders" gameSystemId="Skirmish" revision="1">
<entryLinks><entryLink id="l" name="Lost Boat" targetId="nowhere" type="selectionEntry"/>
</entryLinks></catalogue>"""


class Terminal(io.StringIO):
    def isatty(self):
        return True


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, verbosity=0)
    return out.getvalue()


def refused(*arguments):
    """The message of a command that must exit with 2 and change nothing."""

    def state():
        games = Game.objects.values_list("slug", "current__release")
        return list(games), Entry.objects.count(), Blob.objects.count()

    before = state()
    with pytest.raises(CommandError) as error:
        run(*arguments)
    assert (error.value.returncode, state()) == (2, before)
    return str(error.value)


def published(slug="moor-war"):
    return releases.load_written_catalogues(Game.objects.get(slug=slug).current.release_id)


@pytest.fixture
def skirmish(tmp_path):
    (tmp_path / "skirmish.gst").write_text(SYSTEM.format("Skirmish"))
    (tmp_path / "raiders.cat").write_text(CATALOGUE)
    return tmp_path


def test_a_folder_is_imported_under_its_games_name_and_then_updated(tmp_path):
    assert "Published Moor War as “moor-war”" in run("import_game", write_pack(tmp_path))
    assert "is unchanged" in run("import_game", tmp_path)

    run("import_game", write_pack(tmp_path, ("cost: 30", "cost: 35")))

    assert prices(published())["Scouts"] == 35


def test_one_faulty_file_refuses_the_whole_import(tmp_path):
    run("import_game", write_pack(tmp_path))
    write_pack(tmp_path, ("cost: 5}", "cost: 6}"), ("cost: 30", "cost: many"))

    assert refused("import_game", tmp_path).startswith("clans.yaml: line 15:")
    assert "no folder or file" in refused("import_game", tmp_path / "absent")


def test_no_progress_bar_goes_to_a_pipe(tmp_path, capsys):
    call_command("import_game", write_pack(tmp_path))

    assert capsys.readouterr().err == ""


def test_a_progress_bar_ends_its_line_before_an_error(skirmish, monkeypatch):
    (skirmish / "raiders.cat").write_text(CATALOGUE.replace('id="raiders"', ""))
    monkeypatch.setattr(sys, "stderr", Terminal())

    with pytest.raises(CommandError) as error:
        call_command("import_game", skirmish)

    assert "raiders.cat" in str(error.value)
    assert "Reading" in sys.stderr.getvalue()
    assert sys.stderr.getvalue().endswith("\n")


def test_a_zip_is_imported_from_a_file_or_an_address(tmp_path):
    (tmp_path / "moor.zip").write_bytes(zipped_pack())
    run("import_game", tmp_path / "moor.zip")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        run("import_game", f"{address}/moor.zip", "--slug", "fetched")
        missing = refused("import_game", f"{address}/absent.zip")
        server.shutdown()

    assert published("fetched") == published()
    assert "answered 404" in missing


def test_battlescribe_data_is_refused_a_built_in_slug(skirmish):
    message = refused("import_game", skirmish, "--slug", "bolt-action-3")

    assert message.startswith("--slug: “bolt-action-3” is the slug of a built-in game.")


def test_a_script_that_replaces_a_game_is_told_the_way_back(skirmish, capsys):
    first = import_pack().release

    assert "Published Skirmish" in run("import_game", skirmish, "--slug", "moor-war")

    warning = capsys.readouterr().err
    assert "“moor-war” was Moor War, and another game has replaced it: Skirmish." in warning
    assert f"/games/moor-war/releases/ as an administrator, make release {first.pk}" in warning


@pytest.mark.parametrize("no", ["n\n", "\n", ""])
def test_a_terminal_is_asked_before_a_game_is_replaced(skirmish, monkeypatch, capsys, no):
    import_pack(slug="skirmish")
    monkeypatch.setattr(sys, "stdin", Terminal(no))
    assert "Nothing was changed" in refused("import_game", skirmish)
    assert "“skirmish” is Moor War" in capsys.readouterr().err

    monkeypatch.setattr(sys, "stdin", Terminal("Y\n"))

    assert "Published Skirmish" in run("import_game", skirmish)


@pytest.mark.parametrize("changed", ["id", "name"])
def test_a_system_that_keeps_its_id_or_name_is_the_same_game(skirmish, capsys, changed):
    run("import_game", skirmish)
    Game.objects.filter(slug="skirmish").update(name="Our Skirmish")
    system = SYSTEM.format("Skirmish").replace(f'{changed}="Skirmish"', f'{changed}="New"')
    (skirmish / "skirmish.gst").write_text(system)

    assert "Published" in run("import_game", skirmish, "--slug", "skirmish")
    assert capsys.readouterr().err == ""


def test_a_terminal_is_asked_which_system(skirmish, monkeypatch, capsys):
    (skirmish / "siege.gst").write_text(SYSTEM.format("Siege"))
    monkeypatch.setattr(sys, "stdin", Terminal("1\n"))

    assert "Published Siege" in run("import_game", skirmish)
    assert capsys.readouterr().err == "1. Siege\n2. Skirmish\nWhich game system? "


def test_of_two_systems_one_must_be_chosen(skirmish):
    (skirmish / "siege.gst").write_text(SYSTEM.format("Siege"))
    assert "There are 2 game systems" in refused("import_game", skirmish)

    run("import_game", skirmish, "--system", "siege")

    assert [catalogue.name for catalogue in published("siege")] == ["Siege"]


def test_a_fault_is_reported_by_file_and_name(skirmish):
    assert "raiders.cat: “Lost Boat” is a link to nothing" in run("import_game", skirmish)


def test_an_export_holds_the_release_or_else_the_draft(tmp_path):
    run("import_game", write_pack(tmp_path / "in"))
    set_price("Scouts", 31)

    run("export_game", "moor-war", tmp_path / "release")
    run("export_game", "moor-war", tmp_path / "draft", "--draft")
    run("export_game", "moor-war", tmp_path / "xml", "--format", "battlescribe")

    release, draft, xml = (
        read_game(find_game_files(tmp_path / n)) for n in ("release", "draft", "xml")
    )
    assert release.catalogues == published()
    assert (prices(draft.catalogues)["Scouts"], prices(xml.catalogues)["Scouts"]) == (31, 30)


def test_an_export_needs_a_known_game_and_an_empty_folder(tmp_path):
    assert "no game “chess”" in refused("export_game", "chess", tmp_path)
    assert "not empty" in refused("export_game", "epic-40k", write_pack(tmp_path))
