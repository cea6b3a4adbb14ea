import lxml.html
import pytest

pytestmark = pytest.mark.usefixtures("realm")
UNITS = "/games/realm/units/"


def open_page(client, url, **query):
    response = client.get(url, query or None)
    assert response.status_code == 200
    return lxml.html.fromstring(response.text)


def texts(page, path):
    return [" ".join(found.text_content().split()) for found in page.xpath(path)]


def test_a_datasheet_has_prices_weapons_options_and_leaders(client):
    page = open_page(client, f"{UNITS}archers/")

    prices = zip(
        texts(page, "//dl[@class='figures']//dt"),
        texts(page, "//dl[@class='figures']//dd"),
        strict=True,
    )
    assert dict(prices) == {"2 models": "20 pts", "3 models": "30 pts", "4 models": "40 pts"}
    assert texts(page, "//section//div[@class='stat-line']/p") == ["Archer", "Longbow"]
    assert "Horn+5 pts" in texts(page, "//summary") and "Heard afar." in page.text_content()
    assert "Honour" not in page.text_content()
    assert texts(page, "//h2[.='Can be led by']/following-sibling::p[1]/a") == ["Captain"]


def test_a_leaders_datasheet_names_its_hosts_and_renders_markup(client):
    page = open_page(client, f"{UNITS}captain/")

    assert texts(page, "//h2[.='Can join']/following-sibling::p[1]/a") == ["Archers"]
    assert texts(page, "//dd/b") == ["Foot"]


def test_a_datasheet_leads_to_a_matchup_with_that_unit(client):
    page = open_page(client, "/games/bolt-action-3/units/panzer-iv-ausf-a/")

    for words, side in (("What it kills", 0), ("What kills it", 1)):
        (url,) = page.xpath(f"//a[.='{words}']/@href")
        assert client.get(url).context["pickers"][side]["unit"].unit.name == "Panzer IV Ausf. A"


def test_a_datasheets_rule_opens_with_the_units_own_figures(client):
    text = client.get("/games/bolt-action-3/units/waffen-ss-squad/").text

    assert "/rules/ba3.fanatics/?morale=9&amp;models=5" in text


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["Archers", "Captain", "Catapult", "Cook", "Scouts"]),
        ({"hidden": "1", "to": "20"}, ["Archers", "Cook", "Ghosts"]),
        ({"q": "ghost"}, ["Ghosts"]),
        ({"q": "longbow"}, ["Archers"]),
        ({"category": "Engines"}, ["Catapult"]),
        ({"sort": "-price"}, ["Catapult", "Captain", "Scouts", "Archers", "Cook"]),
        ({"sort": "Move"}, ["Captain", "Archers", "Scouts", "Catapult", "Cook"]),
        ({"sort": "-Move"}, ["Scouts", "Archers", "Captain", "Catapult", "Cook"]),
        ({"by": "Move", "from": "6"}, ["Archers", "Scouts"]),
        ({"from": "45", "to": "60"}, ["Captain", "Scouts"]),
        ({"from": "1,000"}, []),
        ({"from": "lots", "sort": "-"}, ["Archers", "Captain", "Catapult", "Cook", "Scouts"]),
    ],
)
def test_a_factions_units_are_filtered_and_sorted(client, query, expected):
    assert texts(open_page(client, UNITS, **query), "//th[@scope='row']") == expected


def test_a_heading_sorts_upwards_and_then_downwards_and_keeps_the_ticks(client):
    page = open_page(client, UNITS, unit="scouts")
    for order in ("ascending", "descending"):
        page = open_page(client, UNITS + page.xpath("//th/a[.='Move']/@href")[0])

        assert page.xpath("//th[a='Move']/@aria-sort") == [order]
        assert page.xpath("//input[@checked]/@value") == ["scouts"]


def test_the_table_has_the_stats_of_a_units_default_rating(client):
    page = open_page(client, "/games/bolt-action-3/units/", faction="germany", q="Brandenburger")

    assert texts(page, "//tr[td]/td") == ["95", "10", "5+"]


def test_up_to_four_units_are_compared(client):
    keys = ["scouts", "archers", "scouts", "captain", "catapult", "ghosts"]
    page = open_page(client, "/games/realm/compare/", unit=keys)

    assert texts(page, "//thead//a") == ["Scouts", "Archers", "Captain", "Catapult"]
    assert "These are the first four" in page.text_content()


@pytest.mark.parametrize(
    "url",
    [f"{UNITS}bow/", f"{UNITS}%00/", f"{UNITS}?faction=blues", "/games/realm/compare/?unit=x"],
)
def test_what_is_not_there_is_not_found(client, url):
    assert client.get(url).status_code == 404
