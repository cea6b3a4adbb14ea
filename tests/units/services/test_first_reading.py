"""A game that the first reader imported gains the newer constructs when it is imported again."""

import dataclasses

import pytest
from msgspec.structs import replace

from rules.engine.model import Association, Condition, Modifier
from tests.units.formats.samples import modern_game
from units.services.drafts import read_draft
from units.services.importing import import_game
from units.services.merge import merge_catalogue

HIDE = Modifier("set", "hidden", "true")


def with_chief(catalogue, **fields):
    chief, *others = catalogue.entries
    return replace(catalogue, entries=(replace(chief, **fields), *others))


@pytest.fixture
def new():
    return modern_game().catalogues[1]


@pytest.fixture
def old(new):
    """The catalogue as the first reader read it."""
    chief = new.entries[0]
    (pony,), (each_two, always, *others) = chief.entries, chief.modifiers
    pony = replace(
        pony,
        subtype="",
        constraints=(
            replace(pony.constraints[0], type="max with x", automatic=False, joined=False),
        ),
        modifiers=(replace(pony.modifiers[0], type="append with x", skip_if_present=""),),
    )
    gate = Condition(type="always", conditions=always.repeats[0].conditions)
    modifiers = replace(each_two, repeats=()), replace(always, conditions=(gate,), repeats=())
    associations = (Association("force", "unit"),)
    return with_chief(
        new, entries=(pony,), modifiers=(*modifiers, *others), associations=associations
    )


def test_an_added_modifier_and_association_are_kept_beside_those_that_are_read_better(old, new):
    def edit(catalogue):
        chief = catalogue.entries[0]
        joins = (*chief.associations, Association("roster"))
        return with_chief(
            catalogue, name="Thane", modifiers=(HIDE, *chief.modifiers), associations=joins
        )

    assert merge_catalogue(old, new, edit(old), {}) == (edit(new), [])


def test_a_deleted_entry_stays_deleted_and_conflicts_only_if_the_source_changed_it(old, new):
    local = replace(old, entries=old.entries[1:])

    assert merge_catalogue(old, new, local, {}) == (replace(new, entries=new.entries[1:]), [])
    conflicts = merge_catalogue(old, with_chief(new, name="Thane"), local, {})[1]
    assert [conflict.path for conflict in conflicts] == [("Reds", "Thane")]


def test_an_edit_to_the_modifier_that_is_read_better_is_kept_and_reported(old, new):
    first, *others = old.entries[0].modifiers
    edited = (replace(first, value="7"), *others)

    merged, conflicts = merge_catalogue(old, new, with_chief(old, modifiers=edited), {})

    assert merged == with_chief(new, modifiers=edited)
    assert [conflict.path for conflict in conflicts] == [("Reds", "Chief", "modifiers")]


@pytest.mark.django_db
def test_the_draft_rows_gain_every_new_field(old):
    source = modern_game()
    import_game(dataclasses.replace(source, catalogues=[source.system, old]), "raid")

    imported = import_game(source, "raid")

    assert (imported.changed, imported.conflicts) == (True, [])
    assert [read_draft(faction) for faction in imported.game.factions.all()] == source.catalogues
