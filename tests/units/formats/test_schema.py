"""Exports against the published schema of BattleScribe's format 2.03."""

from functools import cache

import pytest
from lxml import etree
from msgspec.structs import replace

from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import Force, Roster, Selection, SlotLabel
from tests import corpus
from tests.rules.engine import games as g
from tests.units.formats.samples import CATALOGUE, SYSTEM, refusal
from tests.units.formats.test_exports import PACKS
from units.formats.battlescribe.roster_writer import write_ros
from units.formats.exports import export_files
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.rosters.roster_files import read_roster_file, unzip_roster

LIMITED = "units: [{name: Squad, options: [{name: Bow}], limits: {counts: bow, max: 1}}]"


@cache
def schema_for(tag):
    text = corpus.shared_path("corpus", "battlescribe-2.03.xsd").read_bytes()
    return etree.XMLSchema(etree.XML(text.replace(b"catalogueSchema", f"{tag}Schema".encode())))


def errors_in(root):
    schema = schema_for(etree.QName(root).localname)
    schema.validate(root)
    return [error.message for error in schema.error_log]


def without_new_recruits_additions(root):
    """Packs need a few things that the schema is too old to have."""
    etree.strip_attributes(root, "affects", "defaultAmount", "sortIndex", "step", "subType")
    etree.strip_attributes(root, "automatic")
    etree.strip_elements(root, "{*}localConditionGroups")
    for category in root.iter("{*}categoryEntry"):
        category[:] = [inner for inner in category if not inner.tag.endswith("}description")]
    etree.strip_elements(root, "{*}readme", "{*}associations", "{*}alias")
    for modifier in root.iter("{*}modifier"):
        modifier.attrib.pop("scope", None)
        if modifier.get("type") in ("floor", "ceil", "multiply", "divide"):
            modifier.set("type", "set")
    for link in root.iter("{*}entryLink"):
        link.attrib.pop("defaultSelectionEntryId", None)
    return root


def test_a_roster_with_every_kind_of_note_is_valid_and_names_its_game():
    _, band = g.force_entry("band", g.filed_as("line"))
    squad = g.unit("squad", g.rule("bold", "Stands."), g.profile("Squad", Move="4"), pts=5)
    game = g.data_of(g.battlescribe(squad, system={"forceEntries": [band]}))
    lost = Selection("lost", "l", notes="Gone", selections=(Selection("bow", "b"),))
    parts = (Selection("squad", "s", name="Ones", notes="Bold"), lost)
    van = Force("band", "reds", "f", notes="First", selections=parts)
    van = replace(van, slots=(SlotLabel("line", "Front", "Holds"),))
    roster = Roster("Raid", "At dawn", {"pts": 9}, (van, Force("lost", "blues", "g", notes="?")))

    content = write_ros(evaluate(game, roster), "our-skirmish")

    assert errors_in(etree.XML(content)) == []
    upload = read_roster_file(content)
    assert (upload.slug, upload.roster.notes) == ("our-skirmish", "At dawn")


def test_a_roster_as_the_first_release_wrote_it_still_opens_whole():
    content = (corpus.ROOT / "tests/stored/1/list.ros").read_bytes()
    noted = content.replace(b"<costs>", b"<customNotes>At dawn</customNotes><costs>", 1)

    upload = read_roster_file(noted)

    assert (upload.slug, upload.roster.notes) == ("border-raid", "At dawn")


def test_a_real_roster_is_valid_and_has_its_categories_in_battlescribes_order():
    record = next(r for r in corpus.rosters("exact") if r["game"] == "games/wh40k-10e@06dd983")
    theirs = read_roster_file(corpus.roster_bytes(record))
    game = corpus.game_data(record["game"])

    ours = etree.XML(write_ros(evaluate(game, theirs.match_to(game))))

    assert errors_in(ours) == []
    original = etree.XML(unzip_roster(corpus.roster_bytes(record)))
    assert categories_in(ours) == categories_in(original)
    assert any(first == "false" for (_, first), *_ in categories_in(ours))


def categories_in(root):
    """Each unit's categories, and whether each is primary. BattleScribe may write one twice."""
    units = root.iterfind(".//{*}force/{*}selections/*")
    found = (
        {each.get("entryId"): each.get("primary") for each in unit.iterfind("{*}categories/*")}
        for unit in units
    )
    return [list(categories.items()) for categories in found]


@pytest.mark.parametrize("kind", ["pack", "battlescribe"])
def test_a_game_keeps_the_order_of_its_categories_through_an_export(kind):
    links = g.filed_as("foot"), g.filed_as("line", primary=True), g.filed_as("red")

    copy = g.read_files(
        export_files(g.battlescribe(g.unit("squad", *links)).catalogues, kind).files
    )

    assert copy.catalogues[1].entries[0].all_categories == ("foot", "line", "red")


@pytest.mark.parametrize("name", ["kill-team-2018@96ca65d", "warcry@c4867be"])
def test_a_game_made_with_battlescribe_is_exported_valid(name):
    files = export_files(corpus.source_game(name).catalogues, "battlescribe").files

    assert [error for file in files.values() for error in errors_in(etree.XML(file))] == []


@pytest.mark.parametrize("folder", PACKS, ids=lambda folder: folder.name)
def test_a_built_in_game_is_exported_valid_but_for_new_recruits_additions(folder):
    files = export_files(read_game(find_game_files(folder)).catalogues, "battlescribe").files
    roots = [without_new_recruits_additions(etree.XML(file)) for file in files.values()]

    assert [error for root in roots for error in errors_in(root)] == []


def test_a_game_that_the_first_release_exported_keeps_its_extra_attributes():
    old = CATALOGUE.replace('type="unit"', 'type="unit" playerNote="Rare" seats="4"')
    old = old.replace('value="10.5"', 'value="10.5" sample="true"')

    squad = g.read_files({"a.gst": SYSTEM, "a.cat": old}).catalogues[1].entries[0]

    assert (squad.note, squad.carries.seats, squad.costs[0].sample) == ("Rare", 4, True)


def test_an_author_may_write_around_our_comment_but_not_damage_it():
    files = export_files(g.pack(LIMITED).catalogues, "battlescribe").files
    text = files["reds.cat"].decode()
    around = text.replace("<comment>", "<comment>Mine.\n").replace("</comm", "\nToo.</comm")

    assert g.read_files(files | {"reds.cat": around}).catalogues == g.read_files(files).catalogues
    damaged = files | {"reds.cat": text.replace("}</comment>", "</comment>")}
    assert "wrote on “Squad” is damaged" in refusal(g.read_files, damaged).message
