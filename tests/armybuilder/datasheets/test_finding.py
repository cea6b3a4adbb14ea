import lxml.html
import pytest

from tests.armybuilder.builder.tabs import Tab


@pytest.fixture
def tab(client, realm):
    started = Tab.start(client, "realm", "reds")
    if not started.army.roster.forces:
        started.edit("add_force", faction="reds", key="army")
    return started


def search(tab, text, force=0):
    url = f"{tab.url}add/{tab.army.roster.forces[force].id}/"
    return lxml.html.fromstring(tab.client.get(url, {"q": text}).text).get_element_by_id("offers")


def names_in(offers):
    return offers.xpath(".//button//b/text()")


def test_a_search_counts_only_what_this_kind_of_force_offers(tab):
    tab.edit("add_force", faction="reds", key="campaign")

    assert names_in(search(tab, "ambush")) == ["Scouts"]
    assert names_in(search(tab, "ambush", force=1)) == ["Archers", "Scouts", "Captain"]


def test_a_rules_page_lists_only_the_units_that_can_have_it(client, realm):
    page = lxml.html.fromstring(client.get("/games/realm/rules/ambush/").text)

    assert page.xpath("//details/p/a/@href") == ["/games/realm/units/scouts/?faction=reds"]


def test_an_ability_is_in_the_rule_index_with_its_unit(stranger, realm):
    assert stranger.results("games/realm/rules/", "name", search="raly") == ["Rally"]
    assert [u["name"] for u in stranger.read("games/realm/rules/Rally/")["units"]] == ["Captain"]


def test_a_unit_of_another_kind_of_force_is_added_with_that_force_once(tab):
    for expected in ("Add it with a new Siege", "Add it to Siege"):
        (button,) = search(tab, "catapult").xpath(".//button")
        assert button.xpath(".//small/text() | .//*[@class='cost']/text()") == [expected, "90 pts"]
        tab.post(edit=button.get("value"))

    forces = [(f.entry, [s.entry for s in f.selections]) for f in tab.army.roster.forces]
    assert forces == [("army", []), ("siege", ["catapult", "catapult"])]


def test_a_unit_of_an_inner_force_has_a_datasheet_and_is_added_inside(tab, stranger):
    tab.post(edit=search(tab, "cook").xpath(".//button/@value")[0])

    (camp,) = tab.army.roster.forces[0].forces
    assert [selection.entry for selection in camp.selections] == ["cook"]
    assert stranger.read("games/realm/units/cook/")["costs"] == {"pts": 3}


def test_the_picker_opens_a_datasheet_without_adding_the_unit(tab):
    (url,) = search(tab, "archers").xpath(".//a[@data-dialog]/@href")

    assert "Longbow" in tab.client.get(url, headers={"HX-Request": "true"}).text
    assert tab.army.roster.forces[0].selections == ()


def test_an_options_text_can_be_read_before_it_is_chosen(tab):
    page = lxml.html.fromstring(tab.text(f"at/{tab.add('archers')}/"))

    assert page.xpath("//details[summary/@aria-label='Read about Horn']//dd/text()") == [
        "Heard afar."
    ]
