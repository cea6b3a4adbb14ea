"""A list's history says what each change was, and nothing that stayed as it was."""

import pytest

from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db


def last_change(tab):
    return tab.army.versions.first().change


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"name": "Raid"}, "Renamed the list to “Raid”"),
        ({"notes": "At dawn"}, "Changed the notes on the list"),
        ({"limit:pts": "1,250"}, "Set the limit to 1,250 pts"),
        ({"name": "", "limit:pts": ""}, "Took the name off the list; Took off the limit on pts"),
    ],
)
def test_of_a_whole_form_only_the_changed_fields_are_logged(client, typed, said):
    tab = Tab.start(client, name="Patrol")
    form = {"edit": '[{"action": "describe"}]', "name": "Patrol", "notes": "", "limit:pts": "1,000"}

    tab.post(**form | typed)

    assert last_change(tab) == said


def test_a_fix_that_lowers_a_count_says_what_it_removed_and_from_where(client):
    tab = Tab.start(client)
    squad = tab.add("heer-grenadier-squad")
    tab.edit("set", part=squad, key="rifleman", amount=12)
    inside = tab.army.roster.forces[0].selections[-1].selections
    riflemen = next(part for part in inside if part.entry == "rifleman")

    tab.edit("count", part=riflemen.id, amount=riflemen.count - 2)

    assert last_change(tab) == "Heer Grenadier Squad: removed 2 × Rifleman"
