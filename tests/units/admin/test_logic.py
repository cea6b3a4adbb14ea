import pytest
from msgspec.structs import replace

from rules.engine.model.data import Condition, Modifier
from tests.drafts import drafted_entry, entry, import_pack, save, submit, text_of
from tests.releases import publish
from tests.rules.engine import games
from tests.units.formats.samples import modern_game
from units.admin.vocabulary import admin_url_of
from units.models import Entry, Faction
from units.services.drafts import read_draft
from units.services.importing import import_game

pytestmark = pytest.mark.one_database


def test_logic_is_written_as_pack_yaml_and_read_as_sentences(maintainer):
    url = admin_url_of(entry("Pipes"))
    text = (
        "requires: {has: veteran}\n"
        "limits: {max: 1, per: spearman, every: 5}\n"
        "changes: {set: {pts: 0}, when: {has: spearman, at_least: 10}}"
    )
    save(maintainer, url, {"yaml": text})

    page = text_of(maintainer.get(url))
    assert "Offered only while the unit has at least 1 × Veteran." in page
    assert "At most 1 for each 5 × Spearman in its parent." in page
    assert "Set pts to 0 when the unit has at least 10 × Spearman." in page
    assert "set: {pts: 0} when: - {has: spearman, at_least: 10}" in page
    save(maintainer, url, {"yaml": ""})
    assert (drafted_entry("Pipes").requires, drafted_entry("Pipes").constraints) == ((), ())


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("takes: 2\nrequires: {has: x, at_least: lots}", "line 2: “at_least” must be a number"),
        ("takes: 2\n\nrequire: {has: x}", "line 3: “require” cannot be set here. Try: requires."),
        ("takes: 2\nchanges: [", "Not valid YAML"),
        ("just words", "line 1: Write fields as"),
    ],
)
def test_faulty_logic_is_refused_by_its_line(maintainer, text, error):
    response = submit(maintainer, admin_url_of(entry("Pipes")), {"yaml": text, "name": "Horn"})

    assert error in text_of(response)
    assert drafted_entry("Pipes").takes == 1


@pytest.fixture
def imported(db):
    """A BattleScribe game, whose keys say nothing."""
    changes = [
        games.modifier("set", "c1", 9, games.when("atLeast", 1, "l1")),
        games.modifier("increment", "m1", 1, games.when("instanceOf", 1, "reds", "force")),
        games.modifier("add", "error", "No # more\n\nbows", games.when("atLeast", 2, "b1")),
        games.modifier("set", "name", "x", affects="self.entries.h1"),
    ]
    most = ("constraints", games.limit("max", 1)[1] | {"id": "m1"})
    source = games.battlescribe(
        games.shared(games.entry("b1", name="Long\nbow")),
        games.unit(
            "u1",
            games.entry("s1", *changes, most, name="Sword"),
            games.entry("h1", name="Horn"),
            ("entryLinks", {"id": "l1", "targetId": "b1"}),
            name="Squad",
        ),
        games.unit("u2", games.entry("h2", name="Horn"), games.entry("k1", name="Knife")),
        games.unit("u3", games.entry("k2", name="Knife")),
        system={"costTypes": [{"id": "c1", "name": "Gold"}]},
    )
    return import_game(source, "moor-war")


def logic_on(client, name):
    return client.get(admin_url_of(entry(name))).context["adminform"].form["yaml"].value()


def test_each_key_has_its_name_beside_it(admin_client, imported):
    lines = logic_on(admin_client, "Sword").split("\n")

    assert [line.rpartition("  # ")[2] for line in lines if "  # " in line] == [
        "Gold",
        "Long bow",
        "the maximum of Sword",
        "Long bow",
        "Horn",
    ]


def test_imported_logic_reads_as_sentences_with_names(admin_client, imported):
    page = text_of(admin_client.get(admin_url_of(entry("Sword"))))

    assert "Set Gold to 9 when its parent has at least 1 × Long bow." in page
    assert "Raise the limit “At most 1 in its parent” by 1 when the force is Reds." in page


def test_the_names_beside_the_keys_change_nothing_when_it_is_saved(admin_client, imported):
    text = logic_on(admin_client, "Sword") + "# Seen"

    save(admin_client, admin_url_of(entry("Sword")), {"yaml": text})

    assert publish(imported.game) == imported.release


def test_a_name_may_be_typed_for_a_key_and_the_nearest_is_meant(admin_client, imported):
    text = "changes: {set: {gold: 2}, when: {has: horn, in: Squad}}"

    save(admin_client, admin_url_of(entry("Sword")), {"yaml": text})

    horn = Condition(type="atLeast", value=1, child="h1", scope="u1", deep=True)
    assert drafted_entry("Sword").modifiers == (Modifier("set", "c1", "2", (horn,)),)


def test_a_name_that_several_things_have_is_refused_with_their_keys(admin_client, imported):
    text = "takes: 2\nrequires: {has: Knife}"

    page = text_of(submit(admin_client, admin_url_of(entry("Sword")), {"yaml": text}))

    assert "line 2: “Knife” is the name of several things" in page
    assert "k1 (upgrade, U2), k2 (upgrade, U3)" in page


def test_a_word_of_the_format_is_never_taken_for_a_name(maintainer):
    import_pack(("[Leader, Troops]", "[Leader, Troops, {key: c9, name: Model}]"))

    save(maintainer, admin_url_of(entry("Pipes")), {"yaml": "requires: {has: model}"})

    assert drafted_entry("Pipes").requires[0].conditions[0].child == "model"


def test_new_recruits_constructs_read_as_sentences_and_outlive_an_edit(admin_client):
    source = modern_game()
    import_game(source, "modern")
    url = admin_url_of(Entry.objects.get(faction__game__slug="modern", key="chief"))
    response = admin_client.get(url)

    page = text_of(response)
    assert (
        "Joins 0 to 1 × unit in the force for which it is Scout and what joins it is Hero." in page
    )
    assert (
        "Raise pts by 1, 3 times for each 2 × selection in the army for which it is Scout" in page
    )
    assert (
        "Raise pts by 8 for each 1 × Pony in itself when it is not so that (it is Scout)." in page
    )

    text = response.context["adminform"].form.fields["yaml"].initial
    save(admin_client, url, {"yaml": f"{text}step: 2\n"})
    drafted = read_draft(Faction.objects.get(game__slug="modern", key="reds")).entries[0]
    assert drafted == replace(source.catalogues[1].entries[0], step=2)
