from itertools import groupby

import pytest
from lxml import etree

from rules.engine.evaluation import display
from rules.engine.evaluation.checks import evaluate
from rules.engine.model import Catalogue, Entry, Rule
from rules.engine.model.roster import ensure_ids, remove_part, set_count, walk_parts
from tests import corpus
from tests.rosters import pick
from tests.rules.engine.games import broken, data_of, facts, pack, points, read_files
from units.formats.exports import export_files
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.rosters.roster_json import read_roster

PACKS = sorted(path.parent for path in (corpus.ROOT / "units" / "packs").glob("*/game.yaml"))
SYSTEM = Catalogue("system", "Skirmish", "system")


def exported(source, kind):
    return read_files(export_files(source.catalogues, kind).files)


def by_key(source):
    return {catalogue.key: catalogue for catalogue in source.catalogues}


def shown(report):
    nodes = list(report.tree.root.walk())
    info = display.info_within(nodes)
    rules = [(rule.key, rule.name, rule.text, rule.page) for rule in info.rules]
    return facts(report), [display.title_of(node) for node in nodes], info.profiles, rules


def spoiled(roster):
    """The roster, then a seeded sample of the ways to break it by one edit."""
    yield roster
    for part, depth in corpus.sample(walk_parts(roster), 8):
        yield remove_part(roster, part.id)
        if depth > 1 and hasattr(part, "count"):
            yield set_count(roster, part.id, 30)


@pytest.mark.parametrize("folder", PACKS, ids=lambda folder: folder.name)
def test_a_built_in_game_judges_its_examples_alike_after_either_export(folder):
    source = read_game(find_game_files(folder))
    game, copy = data_of(source), data_of(exported(source, "battlescribe"))
    examples = [(c, example) for c in source.catalogues for example in c.examples]
    verdicts = set()

    assert by_key(exported(source, "pack")) == by_key(source)
    for catalogue, example in corpus.sample(examples, 4):
        forces = [{"faction": catalogue.key} | force for force in example["forces"]]
        upload = read_roster(example | {"forces": forces})
        assert upload.match_to(copy) == upload.match_to(game)
        for roster in spoiled(ensure_ids(upload.match_to(game))):
            report = evaluate(game, roster)
            verdicts.add(report.verdict)
            assert shown(evaluate(copy, roster)) == shown(report)
    assert verdicts == {"legal", "illegal"}


def real_games():
    records = {name: list(each) for name, each in groupby(corpus.rosters(), lambda r: r["game"])}
    names = [f"games/{name}" for name in corpus.game_names()]
    small = ["games/wh40k-10e@06dd983", "games/kill-team-2018@96ca65d", "games/bolt-action-3"]
    for name in names if corpus.FULL else small:
        yield pytest.param(name, records.get(name, []), id=name)


@pytest.mark.parametrize(("name", "records"), list(real_games()))
def test_a_real_game_judges_its_rosters_alike_after_either_export(name, records):
    source, game = corpus.source_game(name), corpus.game_data(name)
    as_pack, as_battlescribe = exported(source, "pack"), exported(source, "battlescribe")

    assert by_key(as_pack) == by_key(source)
    assert by_key(as_battlescribe).keys() == by_key(source).keys()
    for copy in (data_of(as_pack), data_of(as_battlescribe)):
        for record in records:
            before = evaluate(game, corpus.open_roster(record))
            assert shown(evaluate(copy, corpus.open_roster(record, copy))) == shown(before)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("pack", ["game", "game-2", "etc-passwd", "reds", "reds-2", "con-2", "catalogue"]),
        (
            "battlescribe",
            ["skirmish", "game", "etc-passwd", "reds", "reds-2", "con-2", "catalogue"],
        ),
    ],
)
def test_file_names_are_safe_and_distinct(kind, expected):
    names = ["Game", "../etc/passwd", "Reds", "REDS", "CON", "???"]
    catalogues = [SYSTEM, *(Catalogue(f"key-{at}", name) for at, name in enumerate(names))]

    files = export_files(catalogues, kind).files

    assert [name.partition(".")[0] for name in files] == expected
    assert {catalogue.name for catalogue in read_files(files).catalogues} == {"Skirmish", *names}


@pytest.mark.parametrize(
    "text",
    ["no", "null", "~", "1.10", "007", " 4+ ", "<<", "a: b # c", "two\nlines", "\x85\u2028é"],
)
@pytest.mark.parametrize("kind", ["pack", "battlescribe"])
def test_text_that_looks_like_something_else_comes_back_as_it_was(kind, text):
    entries, rules = (Entry("key", text, page=text),), (Rule("rule", text, text),)
    system = Catalogue("system", "Skirmish", "system", "1", entries=entries, rules=rules)

    assert read_files(export_files([system], kind).files).catalogues == [system]


def test_a_modifier_written_after_a_group_still_comes_after_it():
    source = pack("""
        units:
          - name: Scout
            changes: [{set: {pts: 5, name: Spy}}, {set: {pts: 9}}]
    """)

    assert points(exported(source, "battlescribe"), "scout") == points(source, "scout") == 9


def test_a_limit_that_other_programs_would_misread_is_kept_from_them_and_named():
    source = pack("""
        units:
          - {name: Squad, options: [{name: Bow}], limits: {counts: bow, max: 1}}
    """)

    export = export_files(source.catalogues, "battlescribe")

    assert etree.fromstring(export.files["reds.cat"]).findall(".//{*}constraints") == []
    assert broken(read_files(export.files), pick("squad", pick("bow", count=2))) == ["too_many"]
    assert export.losses[0] == (
        "Other programs will not check limits that count others or only warn. See “Squad”."
    )


def test_links_get_the_ids_names_and_types_that_other_programs_need():
    source = pack("""
        upgrades: [{name: Bow, stats: {Range: 12}}, {name: Arms, choose: [bow]}]
        units: [{name: Squad, options: [arms]}]
    """)

    files = export_files(source.catalogues, "battlescribe").files

    links = etree.fromstring(files["reds.cat"]).findall(".//{*}entryLink")
    types = etree.fromstring(files["skirmish.gst"]).findall(".//{*}characteristicType")
    assert [(link.get("name"), link.get("type")) for link in links] == [
        ("Arms", "selectionEntryGroup"),
        ("Bow", "selectionEntry"),
    ]
    assert len({link.get("id") for link in links} - {None}) == 2
    assert [each.get("name") for each in types] == ["Range"]


def test_an_export_names_what_it_leaves_out():
    source = pack("""
        rules: [{name: Fear, tags: {Kind: Morale}}]
        upgrades: [{name: Stray, type: category}]
        units: [{name: Chief, unique: true}]
        examples: [{forces: []}]
    """)

    losses = export_files(source.catalogues, "battlescribe").losses

    assert export_files(source.catalogues, "pack").losses == []
    assert [loss for loss in losses if not loss.startswith("Other programs")] == [
        "Shorthand, such as ratings and ratios, is written out as constraints and modifiers.",
        "Example lists are left out.",
        "The odds calculators, planner tasks and tags of rules are left out.",
        "“Stray” of Reds is left out: the format has no place for it there.",
    ]
