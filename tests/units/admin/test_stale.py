import pytest

from tests.drafts import drafted_entry, entry, prices, save, submit
from units.admin.vocabulary import admin_url_of
from units.services.releases import load_draft_catalogues

pytestmark = pytest.mark.usefixtures("game")


def test_a_stale_page_comes_back_with_both_edits_and_then_saves_both(maintainer, game):
    url = admin_url_of(entry("Spears"))
    opened = maintainer.get(url)
    theirs = {"Pipes": {"price_pts": "4"}, "Horn": {"price_pts": "1"}}
    save(maintainer, url, {"rules": ["swift"]}, children_2=theirs)
    mine = {"Drum": {"DELETE": "on"}, "Sapper": {"price_pts": "7"}}

    back = submit(maintainer, url, {"name": "Pikes", "unique": "on"}, opened, children_2=mine)

    assert back.context["concurrent_edits"] == [
        "Rules: Stubborn → Swift",
        "Pipes, pts: 3 → 4",
        "Added Horn",
    ]
    assert not drafted_entry("Spears").unique
    save(maintainer, url, page=back)
    pikes, found = drafted_entry("Pikes"), prices(load_draft_catalogues(game))
    assert (pikes.unique, [rule.target for rule in pikes.references]) == (True, ["swift"])
    assert [found.get(name) for name in ("Pipes", "Horn", "Sapper", "Drum")] == [4, 1, 7, None]


@pytest.mark.parametrize(
    ("theirs", "said", "price"),
    [
        (
            {"price_pts": "4"},
            ["Pipes, pts: 3 → 4. You changed this too, and the page now shows yours."],
            9,
        ),
        ({"price_pts": "9"}, ["Pipes, pts: 3 → 9"], 9),
        (
            {"DELETE": "on"},
            ["Removed Pipes", "There is no longer a place for what you entered as Pipes, pts: 9"],
            None,
        ),
    ],
)
def test_a_value_that_both_changed_is_pointed_out(maintainer, game, theirs, said, price):
    url = admin_url_of(entry("Spears"))
    opened = maintainer.get(url)
    save(maintainer, url, children_2={"Pipes": theirs})

    back = submit(maintainer, url, page=opened, children_2={"Pipes": {"price_pts": "9"}})
    save(maintainer, url, page=back)

    assert back.context["concurrent_edits"] == said
    assert prices(load_draft_catalogues(game)).get("Pipes") == price


def test_of_a_long_text_only_the_lines_that_differ_are_told(maintainer, game):
    url = f"/admin/rules/rule/{game.rule_set.get(key='swift').pk}/change/"
    save(maintainer, url, {"text": "Moves twice.\r\nNever hides."})
    opened = maintainer.get(url)
    save(maintainer, url, {"text": "Moves thrice.\r\nNever hides."})

    back = submit(maintainer, url, {"name": "Fleet"}, opened)

    assert back.context["concurrent_edits"] == ["Summary: Moves twice. → Moves thrice."]


def test_a_page_that_had_an_error_is_still_checked_against_what_it_first_showed(maintainer):
    url = admin_url_of(entry("Scouts"))
    faulty = submit(maintainer, url, {"yaml": "changes: ["})
    save(maintainer, url, {"price_pts": "31"})

    assert submit(maintainer, url, {"yaml": ""}, faulty).context["concurrent_edits"] == [
        "pts: 30 → 31"
    ]


def test_a_page_that_cannot_say_what_it_showed_keeps_what_was_typed(maintainer):
    url = admin_url_of(entry("Scouts"))

    back = submit(maintainer, url, {"seen": "", "name": "Spies"})

    assert back.context["concurrent_edits"] == ["The page had expired."]
    save(maintainer, url, page=back)
    assert drafted_entry("Spies").key == "scouts"


def test_an_edit_to_another_unit_does_not_stop_a_save(maintainer):
    url = admin_url_of(entry("Spears"))
    opened = maintainer.get(url)
    save(maintainer, admin_url_of(entry("Scouts")), {"price_pts": "31"})

    save(maintainer, url, {"name": "Pikes"}, opened)

    assert drafted_entry("Pikes").key == "spears"
