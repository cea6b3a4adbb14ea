import json
from decimal import Decimal

import pytest

from tests import corpus
from tests.rules.engine.games import (
    PACK_GAME,
    catalogue_file,
    faults_of,
    limit,
    points,
    read_files,
    system_file,
    unit,
)
from tests.units.formats.samples import (
    CATALOGUE,
    SAVED_AS,
    SYSTEM,
    refusal,
    with_doctype,
    zip_claiming,
)
from units.formats.exports import export_files
from units.formats.files import limits
from units.formats.files.archives import zip_files
from units.formats.game_files import find_game_files, find_game_files_in
from units.formats.games import read_game

FILES = {"game.gst": SYSTEM.encode(), "reds.cat": CATALOGUE.encode()}
CLEAN = read_files(FILES).catalogues
OTHER_SYSTEM = SYSTEM.replace('"system"', '"other"').replace("Skirmish", "Siege")


def folder_of(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def read_zip(content):
    return read_game(find_game_files_in("game.zip", content))


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_game_reads_alike_however_it_was_saved(way):
    pack = PACK_GAME.lstrip() + "note: |\n  Jäger\n  only\n"
    saved = {name: SAVED_AS[way](content.decode()) for name, content in FILES.items()}

    assert read_files(saved).catalogues == CLEAN
    assert read_files({"a": SAVED_AS[way](pack)}).catalogues == read_files({"a": pack}).catalogues


@pytest.mark.parametrize(
    "files",
    [
        {"GAME.GST": FILES["game.gst"], "reds.txt": FILES["reds.cat"], "README.md": b"# Data"},
        {
            "repo-main/game.gstz": zip_files({"a": FILES["game.gst"]}),
            "x/reds.catz": FILES["reds.cat"],
        },
        FILES
        | {
            "__MACOSX/._reds.cat": b"\0\5",
            ".git/a.cat": b"?",
            "index.bsi": zip_files({"i": b"<a/>"}),
        },
        {
            "data.bsr": zip_files(
                {name + "z": zip_files({name: xml}) for name, xml in FILES.items()}
            )
        },
    ],
)
def test_a_game_is_found_by_content_in_a_folder_or_an_archive(files, tmp_path):
    (tmp_path / "game.BSR").write_bytes(zip_files(files))

    assert read_game(find_game_files(folder_of(tmp_path / "folder", files))).catalogues == CLEAN
    assert read_game(find_game_files(tmp_path / "game.BSR")).catalogues == CLEAN


def test_the_json_form_reads_as_the_xml_does():
    bold = "rules", {"id": "bold", "name": "Bold", "description": "Never\nflees."}
    squad = unit("squad", limit("max", 2), bold, name="Jäger", pts=10.5)
    files = {"a.json": system_file(revision=3), "b.json": catalogue_file("reds", squad, revision=2)}

    assert read_files(files).catalogues == CLEAN


def test_format_2_01_names_a_cost_type_in_its_own_way():
    source = read_files(FILES | {"reds.cat": CATALOGUE.replace("typeId", "costTypeId")})

    assert points(source, "squad") == Decimal("10.5")


def test_the_real_game_in_json_has_its_factions_and_nothing_that_we_cannot_evaluate():
    game = corpus.game_data("wh40k-11e")
    faults = faults_of(corpus.source_game("wh40k-11e"))

    assert len(game.playable) >= 2
    assert [fault for fault in faults if fault[0] == "unsupported"] == []


def test_two_game_systems_need_a_choice():
    files = FILES | {"other.gst": OTHER_SYSTEM}

    refused = refusal(read_files, files)

    assert refused.code == "several_systems"
    assert [system.name for system in refused.systems] == ["Skirmish", "Siege"]
    assert (
        read_files(files, "skirmish").catalogues == read_files(files, "system").catalogues == CLEAN
    )
    assert [f[2] for f in faults_of(read_files(files, "Siege"))] == ["game.gst", "reds.cat"]


def test_of_two_copies_the_newer_is_read_and_the_other_named():
    old = CATALOGUE.replace('revision="2"', 'revision="1"').replace("10.5", "3")

    source = read_files({"a-backup.cat": old} | FILES)

    assert source.catalogues == CLEAN
    assert faults_of(source) == [("older_copy", None, "a-backup.cat", "")]


def alias_bomb():
    lines = [f"k{n}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    return "\n".join([PACK_GAME, "k: &a0 [x]", *lines])


def aliases_in_depth():
    lines = [f"- &a{n + 1} {{a: {'[' * 150}*a{n}{']' * 150}}}" for n in range(12)]
    return "\n".join([PACK_GAME, "note: &a0 x", "examples:", *lines])


def with_reds(content):
    return zip_files(FILES | {"reds.cat": content.encode()})


REFUSED = {
    "no system": (zip_files({"reds.cat": FILES["reds.cat"]}), "no_game_system", "no game system"),
    "no data": (zip_files({"notes.txt": b"Hello"}), "not_game_data", "game.zip"),
    "both formats": (with_reds(PACK_GAME), "mixed_formats", "both"),
    "empty file": (with_reds(""), "not_game_data", "reds.cat: The file is empty"),
    "cut xml": (with_reds(CATALOGUE[:-30]), "malformed_file", "reds.cat: line 13"),
    "cut zip": (zip_files(FILES)[:-30], "damaged_archive", "cut short"),
    "entities": (with_reds(with_doctype(CATALOGUE)), "unsafe_file", "reds.cat: The file declares"),
    "alias bomb": (zip_files({"game.yaml": alias_bomb().encode()}), "unsafe_file", "aliases"),
    "deep aliases": (
        zip_files({"game.yaml": aliases_in_depth().encode()}),
        "too_large",
        "100 levels",
    ),
    "path up": (zip_files(FILES | {"a/../../b.cat": b""}), "unsafe_file", "leaves the archive"),
    "large file": (zip_claiming(limits.MAX_GAME_FILE_BYTES + 1, FILES), "too_large", "50 MB"),
    "large game": (zip_claiming(limits.MAX_GAME_BYTES // 2 + 1, FILES), "too_large", "500 MB"),
    "lying bomb": (zip_claiming(9, FILES), "damaged_archive", "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_each_wrong_game_gets_its_own_message(case):
    content, code, words = REFUSED[case]

    refused = refusal(read_zip, content)

    assert refused.code == code and words in refused.message


def test_a_missing_source_is_named(tmp_path):
    assert refusal(find_game_files, tmp_path / "nothing").code == "not_found"


def test_a_game_may_have_2000_files_and_no_more(tmp_path):
    files = {f"{n}.catz": zip_files({"a.cat": FILES["reds.cat"]}) for n in range(2_000)}
    folder_of(tmp_path, files)

    assert (
        len(find_game_files_in("game.zip", zip_files(files)))
        == len(find_game_files(tmp_path))
        == 2_000
    )
    for too_many in (files | FILES, {"a.zip": zip_files(files), "b.zip": zip_files(FILES)}):
        assert "2,000 files" in refusal(find_game_files_in, "game.zip", zip_files(too_many)).message
    assert "2,000 files" in refusal(find_game_files, folder_of(tmp_path, FILES)).message


def test_a_directory_of_countless_names_is_refused_unread():
    litter = {f".{n}{'x' * 60_000}": b"" for n in range(80)}

    assert refusal(find_game_files_in, "game.zip", zip_files(FILES | litter)).code == "too_large"


def test_a_file_of_countless_tiny_things_is_refused_unparsed():
    tiny = CATALOGUE.replace("<rules>", "<a/>" * 3_300_000)

    assert "tags, attributes or values" in refusal(read_zip, with_reds(tiny)).message


def deep_xml(levels):
    opened = '<selectionEntries><selectionEntry id="a" name="A">' * (levels - 1)
    closed = "</selectionEntry></selectionEntries>" * (levels - 1)
    return f'<gameSystem id="s" name="S" revision="1">{opened}{closed}</gameSystem>'


def deep_json(levels):
    item = {}
    for _ in range(levels - 1):
        item = {"selectionEntries": [{"id": "a", "name": "A", **item}]}
    return json.dumps({"gameSystem": {"id": "s", "name": "S", "revision": 1, **item}})


def deep_pack(levels):
    nested = "[{name: A, options: " * (levels - 2) + "[{name: A}]" + "}]" * (levels - 2)
    return f"format: 1\ngame: S\nrevision: 1\nunits: {nested}"


@pytest.mark.parametrize("write", [deep_xml, deep_json, deep_pack])
def test_a_game_file_may_be_100_levels_deep_and_no_more(write):
    source = read_files({"game": write(100)})

    assert len(list(source.system.all_entries())) == 99
    for kind in ("pack", "battlescribe"):
        copy = read_files(export_files(source.catalogues, kind).files)
        assert copy.catalogues == source.catalogues
    assert "100 levels" in refusal(read_files, {"game": write(101)}).message


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        (SYSTEM, deep_xml(101), "last: line 1: A game file may be at most 100 levels"),
        (SYSTEM, "<!DOCTYPE a>" + deep_xml(130), "100 levels"),
        (SYSTEM, deep_json(101), "100 levels"),
        (SYSTEM, CATALOGUE[:-30], "last: line 13: The XML is damaged"),
        (SYSTEM, CATALOGUE[:-4], "last: line 14: The XML is damaged"),
        (SYSTEM, deep_json(3)[:-1], "The JSON is damaged"),
        (PACK_GAME, deep_pack(101), "last: line 4: A game file may be at most 100 levels"),
        (PACK_GAME, deep_pack(5_000), "100 levels"),
        (PACK_GAME, alias_bomb(), "aliases"),
    ],
    ids=["xml", "doctype", "json", "cut", "cut tag", "cut json", "pack", "far too deep", "aliases"],
)
def test_a_last_file_past_a_limit_is_refused(first, last, words):
    files = find_game_files_in(
        "game.zip", zip_files({"first": first.encode(), "last": last.encode()})
    )

    assert words in refusal(read_game, files).message


def test_brackets_and_tags_in_text_are_no_levels():
    prose = '\\"' + "[{" * 300 + "\\"
    as_json = json.dumps({"gameSystem": {"id": "s", "name": "\\", "playerNote": prose}})
    as_xml = f'<gameSystem id="s" playerNote="{"[>" * 300}"><!--{"<a>" * 300}--></gameSystem>'

    assert read_files({"game": as_json}).system.note == prose
    assert read_files({"game": as_xml}).system.note == "[>" * 300
