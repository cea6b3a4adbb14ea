import re

import pytest

from armybuilder.house_rules.models import HouseRulesVersion
from tests.armybuilder.events.open_event import CHEAP, DOGS, GAME


def test_saving_the_form_as_it_was_shown_makes_no_new_version(organiser):
    lines = (CHEAP, DOGS, {"action": "cap", "what": "Medic", "kind": "category", "amount": 0})
    lines += (
        DOGS | {"what": "Guides", "where": "Infantry Squad", "where_kind": "entry"},
        {"action": "cap", "what": ["flamethrowers", "Damage value 10+"], "amount": 2},
        {"action": "cap_each", "amount": 2, "excluding": ["Infantry Squad [entry]", "Japan"]},
        {"action": "ban_write_ins"},
    )
    rules = organiser.house_rules(*lines)
    address = f"/house-rules/{rules['id']}/edit/"
    form = organiser.pages.get(address).context["form"]
    fields = [field for part in (form, *form.rows) for field in part]

    response = organiser.pages.post(address, {f.html_name: f.value() or "" for f in fields})

    assert response.status_code == 302
    assert organiser.ask("get", f"house-rules/{rules['id']}/") == rules


@pytest.mark.parametrize(("also", "warned"), [("", True), ("Flamethrower Team", False)])
def test_the_form_says_which_like_names_a_ban_leaves_allowed(organiser, also, warned):
    form = {"game": GAME, "name": "No fire", "line0-what": "flamethrower", "line1-what": also}
    form |= {"line0-action": "ban", "line1-action": "ban"}

    page = organiser.pages.post("/house-rules/new/", form, follow=True).text

    assert "No fire" in page
    assert ("“No Flamethrower” does not cover Flamethrower Team" in page) is warned


def test_the_form_shows_what_a_ban_covers_and_saves_nothing_until_it_is_asked_to(organiser):
    form = {"game": GAME, "name": "No fire", "line0-action": "ban", "line0-what": "flamethrower"}

    shown = organiser.pages.post("/house-rules/new/", form | {"matches": ""}).text

    assert "<dd>Flamethrower</dd>" in shown
    assert 'name="also_banned" value="Flamethrower Team"' in shown
    assert not HouseRulesVersion.objects.exists()


@pytest.mark.parametrize(
    ("ticked", "banned"),
    [("Flamethrower Team", ["Flamethrower", "Flamethrower Team"]), ("Dragon", [])],
)
def test_a_ticked_name_becomes_a_ban_of_its_own_if_the_game_has_it(organiser, ticked, banned):
    form = {"game": GAME, "name": "No fire", "line0-action": "ban", "line0-what": "flamethrower"}

    answer = organiser.pages.post("/house-rules/new/", form | {"also_banned": ticked})

    assert answer.status_code == (302 if banned else 400)
    versions = HouseRulesVersion.objects.all()
    assert [line.what for version in versions for line in version.lines] == banned


def test_a_refused_form_closes_its_gaps_and_shows_the_error_on_its_line(organiser):
    form = {"game": GAME, "name": "Club", "line0-action": "cap"}
    form |= {"line2-action": "ban", "line2-what": "Medic", "line7-action": "ban"}

    answer = organiser.pages.post("/house-rules/new/", form | {"line7-what": "Dragon"})

    rows = answer.context["form"].rows
    assert [(row["what"].html_name, row["what"].value(), list(row.errors)) for row in rows] == [
        ("line0-what", "Medic", []),
        ("line1-what", "Dragon", ["what"]),
        *((f"line{number}-what", None, []) for number in (2, 3, 4)),
    ]


def test_a_lines_names_and_those_ticked_under_it_are_saved_as_one_cap(organiser):
    form = {"game": GAME, "name": "Fire", "line3-action": "cap", "line3-amount": "2"}
    form |= {"line3-what": "flamethrower", "line3-what-more": ["", "medic [category]"]}
    form |= {"line3-also": "Flamethrower Team", "line3-excluding": "Japan"}

    shown = organiser.pages.post("/house-rules/new/", form | {"matches": ""}).text
    page = organiser.pages.post("/house-rules/new/", form, follow=True).text

    assert 'id="line3-match"' in shown
    assert 'name="line3-also" value="Flamethrower Team" checked' in shown
    assert "At most 2 × Flamethrower, Medic or Flamethrower Team in all, except Japan" in page


def test_the_form_names_the_factions_that_a_line_misses(organiser):
    form = {"game": GAME, "matches": "", "line0-action": "ban", "line0-what": "Tiger I"}
    form |= {"line1-action": "nonsense", "line1-what": "x", "line2-action": "require"}

    shown = organiser.pages.post("/house-rules/new/", form | {"line2-what": "Rifle Sqad"}).text

    assert re.search("<dt>Germany[^<]*</dt><dd>[^<]*Tiger I", shown)
    assert "Nothing in " in shown and "Soviet Union" in shown
    assert "Did you mean “Rifle Squad”" in shown
