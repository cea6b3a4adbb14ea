"""New Recruit's constructs are read from XML and JSON, and outlive either export."""

import pytest

from rules.engine.model import Association, Condition, FormatRule, Repeat, StatType
from rules.errors import Refusal
from tests.rosters import pick
from tests.rules.engine import games as g
from tests.units.formats.samples import modern_game
from units.formats.exports import export_files

IS_SCOUT = g.when("instanceOf", 1, "scout", "self")


def exported(source, kind):
    return g.read_files(export_files(source.catalogues, kind).files)


def entries_of(source):
    return {entry.key: entry for each in source.catalogues for entry in each.all_entries()}


def modifier_with(*parts):
    game = g.battlescribe(g.unit("odd", g.modifier("increment", "pts", 1, *parts)))
    return entries_of(game)["odd"].modifiers[0]


def test_each_construct_has_its_field():
    source = modern_game()
    entries, (system, reds) = entries_of(source), source.catalogues

    assert (entries["pony"].subtype, entries["rider"].step) == ("mount", 5)
    assert (entries["hero"].note, entries["band"].note) == ("They lead.", "Pick a chief.")
    assert [(c.automatic, c.joined) for c in entries["pony"].constraints] == [(True, True)]
    assert [(m.type, m.skip_if_present) for m in entries["pony"].modifiers] == [("append", "old")]
    assert reds.rules[0].aliases == ("SWIM", "Swimmer")
    assert system.stat_types == (StatType("Move", "Move", "longText", (FormatRule("^$", "-"),)),)
    (leading,) = entries["chief"].associations
    assert leading == Association(
        *("force", "unit", 0, 1, "leading", "Leading", "Leader", leading.conditions),
        *(True, False, "group"),
    )
    assert [(c.child, c.from_self) for c in leading.conditions] == [
        ("scout", False),
        ("hero", True),
    ]


@pytest.mark.parametrize("kind", ["pack", "battlescribe"])
def test_either_export_reads_back_the_same_however_often(kind):
    source = modern_game()

    twice = exported(exported(source, kind), kind)

    assert entries_of(twice) == entries_of(source)
    assert [(c.rules, c.stat_types) for c in twice.catalogues] == [
        (c.rules, c.stat_types) for c in source.catalogues
    ]


@pytest.mark.parametrize("kind", ["pack", "battlescribe"])
def test_what_we_cannot_evaluate_outlives_either_export(kind):
    source = g.battlescribe(
        g.unit("odd", g.modifier("set", "pts", 1, g.gate("atLeast", IS_SCOUT)), tint="red"),
        system={"costTypes": [{"id": "pts", "name": "pts", "tracked": True}]},
        spells=[{"id": "bolt"}],
    )

    def unsupported(game):
        return sorted(fault[3] for fault in g.faults_of(game) if fault[0] == "unsupported")

    assert len(unsupported(source)) == 4
    assert unsupported(exported(source, kind)) == unsupported(source)


@pytest.mark.parametrize(
    ("part", "gates", "times"),
    [
        (g.local_group("atLeast", 2, IS_SCOUT, repeats=3), ["atLeast"], [3]),
        (g.local_group("always", 1, IS_SCOUT, repeats=-1), [], [-1]),
        (g.local_group("lessThan", 1, IS_SCOUT), ["lessThan"], []),
        (g.local_group("atLeast", 0, IS_SCOUT), ["atLeast"], []),
        (g.gate("and", g.local_group("atLeast", 1, IS_SCOUT)), ["and"], []),
    ],
)
def test_a_local_group_repeats_only_directly_on_a_modifier(part, gates, times):
    modifier = modifier_with(part)

    assert [condition.type for condition in modifier.conditions] == gates
    assert [repeat.times for repeat in modifier.repeats] == times


@pytest.mark.parametrize(
    ("logic", "price"),
    [
        ("when: {type: atLeast, value: 1, scope: force, conditions: {is: scout, in: self}}", 1),
        ("per: {each: any, in: force, conditions: {is: scout, in: self}}", 3),
    ],
)
def test_a_packs_filtered_count_costs_the_same_as_battlescribe_files(logic, price):
    source = g.pack(f"""
        units:
          - {{name: Scout}}
          - {{name: Chief, cost: 0, changes: {{increment: {{pts: 1}}, {logic}}}}}
    """)

    for game in (source, exported(source, "battlescribe")):
        assert g.points(game, "chief", "scout", "scout", "scout") == price


def test_repeats_on_a_condition_group_are_kept():
    (group,) = modifier_with(g.gate("or", g.each("model", "self"))).conditions

    assert group == Condition(
        type="or", repeats=(Repeat("selections", "self", "model", 1, deep=True),)
    )


@pytest.mark.parametrize(
    ("comparison", "value", "holds_for"),
    [
        ("atLeast", 1, [1, 2]),
        ("greaterThan", 1, [2]),
        ("atMost", 1, [0, 1]),
        ("lessThan", 1, [0]),
        ("lessThan", 0, []),
        ("equalTo", 1, [1]),
        ("notEqualTo", 1, [0, 2]),
    ],
)
def test_a_comparison_group_counts_the_conditions_that_hold(comparison, value, holds_for):
    has = [g.when("atLeast", 1, key, "self") for key in ("axe", "bow")]
    change = g.modifier("set", "pts", 1, g.gate(comparison, *has, value=value))
    game = g.battlescribe(g.unit("odd", change, g.entry("axe"), g.entry("bow"), pts=9))

    prices = [g.points(game, pick("odd", *["axe", "bow"][:count])) for count in range(3)]

    assert [count for count, price in enumerate(prices) if price == 1] == holds_for


@pytest.mark.parametrize(("written", "text"), [(True, "x"), ("false", ""), ("old", "old")])
def test_skip_if_present_names_a_text_or_else_the_modifiers_own(written, text):
    game = g.battlescribe(g.unit("odd", g.modifier("append", "name", "x", skipIfPresent=written)))

    assert entries_of(game)["odd"].modifiers[0].skip_if_present == text


@pytest.mark.parametrize("where", ["system", "catalogue", "nowhere"])
def test_a_shared_association_is_found_in_any_file_or_else_reported(where):
    shared = {"sharedAssociations": [g.association("leading", min=1)[1]]}
    chief = g.unit("chief", ("associationLinks", {"targetId": "leading", "type": "association"}))
    own = shared if where == "catalogue" else {}
    entry = entries_of(g.battlescribe(chief, system=shared if where == "system" else {}, **own))

    found = [(each.name, each.min) for each in entry["chief"].associations]

    assert (found, entry["chief"].unsupported) == (
        ([], ("the missing association “leading”",))
        if where == "nowhere"
        else ([("Leading", 1)], ())
    )


def old_file(tag, key, inside, revision=1, system="system"):
    names = f'id="{key}" name="{key.title()}" gameSystemId="{system}" revision="{revision}"'
    return f'<{tag} {names} battleScribeVersion="1.15">{inside}</{tag}>'


OLD_SYSTEM = old_file("gameSystem", "system", '<forceTypes><forceType id="band"/></forceTypes>')
OLD_ENTRIES = '<entries><entry id="scout" points="5"/></entries>'


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"a.gst": OLD_SYSTEM, "b.cat": old_file("catalogue", "reds", OLD_ENTRIES)}, "a.gst"),
        ({"a.json": g.system_file(), "b.cat": old_file("catalogue", "reds", OLD_ENTRIES)}, "b.cat"),
        ({"a.gst": OLD_SYSTEM, "b.json": g.catalogue_file("reds", g.unit("scout"))}, "a.gst"),
    ],
)
def test_format_1_is_refused_with_the_file_and_the_reason(files, name):
    with pytest.raises(Refusal, match=rf"{name}.*format 1\.15, and only format 2 can be read"):
        g.read_files(files)


def test_a_file_of_format_1_that_would_be_left_out_anyway_stops_nothing():
    source = g.read_files(
        {
            "system.json": g.system_file(),
            "reds.json": g.catalogue_file("reds", g.unit("scout"), revision=2),
            "backup.cat": old_file("catalogue", "reds", OLD_ENTRIES),
            "other.cat": old_file("catalogue", "blues", OLD_ENTRIES, system="other"),
        }
    )

    assert sorted(fault.code for fault in source.faults) == ["older_copy", "other_system"]


def test_a_pack_writes_the_constructs_under_their_own_names():
    source = g.pack("""
        stat_types: {key: Move, format_rules: {match: ^$, replace: "-"}}
        rules: {name: Swims, aliases: SWIM}
        units:
          - name: Chief
            associations: {name: Leading, scope: force, child: unit, conditions: {is: scout}}
            models: {name: Pony, subtype: mount, step: 2, limits: {max: 4, automatic: true}}
            limits: {max: 1, counts: mount, joined: true}
          - {name: Scout}
    """)
    reds, chief, pony = source.catalogues[1], *map(entries_of(source).get, ("chief", "pony"))

    assert reds.stat_types == (StatType("Move", format_rules=(FormatRule("^$", "-"),)),)
    assert (reds.rules[0].aliases, pony.subtype, pony.step) == (("SWIM",), "mount", 2)
    assert (pony.constraints[0].automatic, chief.constraints[0].joined) == (True, True)
    assert [condition.child for condition in chief.associations[0].conditions] == ["scout"]
    assert [g.broken(source, pick("chief", pick("pony", count=n))) for n in (1, 2)] == [
        [],
        ["too_many"],
    ]
