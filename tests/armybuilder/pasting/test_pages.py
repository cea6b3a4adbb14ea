"""Pasting a list in the browser, with no account and no scripts."""

import lxml.html
from django.test import Client

from armybuilder.common.environment import Rate
from armybuilder.lists.models import ArmyList
from tests.armybuilder.api.callers import file
from tests.armybuilder.pasting.moor import FOREIGN, LEGAL, LETTER, ODD, install, pdf_of
from units.formats.files.archives import zip_files


def parse(response):
    return lxml.html.fromstring(response.text)


def texts_of(page, xpath):
    return [" ".join(found.text_content().split()) for found in page.xpath(xpath)]


def press_open(client, page, **changes):
    form = page.get_element_by_id("review")
    action = form.xpath(".//button/@formaction")[0]
    return client.post(action, dict(form.form_values()) | changes)


def test_a_list_pasted_on_the_home_page_is_judged_line_by_line_and_opens_in_one_press():
    client = Client(enforce_csrf_checks=True)
    action = parse(client.get("/")).xpath("//form[textarea/@name='text']/@action")[0]

    page = parse(client.post(action, {"text": LEGAL.replace("30", "20").replace("80", "70")}))

    assert texts_of(page, "//*[contains(@class, 'review-result')]") == ["Legal 80 pts"]
    assert texts_of(page, "//tr[@id='line-4']/td") == [
        "Scouts (20 points)",
        "Scouts 30 The text says 20",
    ]
    assert "The text says 70 pts; with this data it comes to 80." in page.text_content()
    assert not ArmyList.objects.exists()
    opened, army = press_open(client, page), ArmyList.objects.get()
    assert (opened.url, army.name, army.total) == (army.get_absolute_url(), "Dawn raid", 80)


def test_a_line_that_is_not_in_the_data_can_be_written_in_or_left_out(client):
    page = parse(client.post("/lists/paste/", {"text": ODD}))
    (field,) = page.xpath("//tr[@class[contains(., 'unread')]]//select/@name")

    press_open(client, page, **{field: "write_in"})
    press_open(client, page, **{field: "write_in", field.replace("item", "price"): "12"})
    press_open(client, page, **{field: "ignore"})

    saved = ArmyList.objects.order_by("created").values_list("verdict", "total")
    assert list(saved) == [("unverified", 105), ("unverified", 92), ("legal", 80)]


def test_a_misspelt_line_offers_what_it_may_be(client):
    page = parse(client.post("/lists/paste/", {"text": ODD.replace("Kelpie", "Scoots Spears")}))
    (select,) = page.xpath("//tr[@id='line-5']//select")
    values = {option.text: option.get("value") for option in select}

    press_open(client, page, **{select.name: values["Scouts"]})

    assert ArmyList.objects.values_list("verdict", "total").get() == ("legal", 110)


def test_a_limit_that_the_player_sets_is_judged_and_kept(client):
    page = parse(client.post("/lists/paste/", {"text": LEGAL, "limit": "75"}))

    press_open(client, page)

    assert ArmyList.objects.values_list("verdict", "limit").get() == ("illegal", 75)


def test_a_refused_text_is_still_in_the_box(client):
    response = client.post("/lists/paste/", {"text": FOREIGN})

    assert response.status_code == 400 and "not for a game that this site has" in response.text
    assert parse(response).get_element_by_id("pasted").text.strip() == FOREIGN.strip()


def test_a_text_that_fits_two_games_offers_each(client):
    install("fen", "Fen War")

    page = parse(client.post("/lists/paste/", {"text": LEGAL}))

    assert page.xpath("//button[@name='game']/@value") == ["fen", "moor"]


def test_a_phone_shares_text_to_the_review():
    client = Client(enforce_csrf_checks=True)
    target = client.get("/manifest.webmanifest").json()["share_target"]

    page = parse(client.post(target["action"], {target["params"]["text"]: LEGAL}))

    assert texts_of(page, "//h1") == ["Dawn raid"]


def test_pasting_counts_against_the_rate(client, settings):
    settings.API_RATE = Rate(1, 3600)

    statuses = [client.post("/lists/paste/", {"text": LEGAL}).status_code for _ in range(2)]

    assert statuses == [200, 429]


def test_an_opened_pdf_is_reviewed_before_it_is_saved(client):
    page = parse(client.post("/lists/open/", {"file": file("a.pdf", pdf_of(LEGAL))}))

    assert not ArmyList.objects.exists()
    press_open(client, page)
    assert ArmyList.objects.get().total == 80


def test_a_zip_of_texts_opens_each_and_names_what_is_no_list(client):
    files = {"a.txt": LEGAL.encode(), "b.txt": ODD.encode(), "note.txt": LETTER.encode()}

    page = client.post("/lists/open/", {"file": file("a.zip", zip_files(files))}, follow=True)

    assert sorted(ArmyList.objects.values_list("verdict", flat=True)) == ["legal", "unverified"]
    assert "note.txt: No army list was found" in page.text


def test_a_line_with_several_of_a_unit_shows_their_number_and_whole_price(client):
    page = parse(client.post("/lists/paste/", {"text": "Laird\nScouts (30 pts) x2"}))

    assert texts_of(page, "//tr[@id='line-2']/td")[1] == "2 × Scouts 60"
