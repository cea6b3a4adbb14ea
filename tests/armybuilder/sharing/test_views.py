import re
from html import unescape

import pytest
from django.test import Client

from armybuilder.sharing.models import Share
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.printouts.raids import HOSTILE, pages_of, poppler

pytestmark = pytest.mark.django_db
PAGES = ("play/", "print/", "text/", "list.pdf", "list.txt", "list.md", "card.png")


@pytest.fixture
def tab(client):
    return Tab.example(client)


def share(tab):
    tab.client.post(f"{tab.url}share/create/")
    return Share.objects.get().get_absolute_url()


def statuses(url):
    return {Client().get(url + page).status_code for page in ("", *PAGES)}


def test_a_link_opens_every_page_until_it_is_revoked_and_never_again(tab):
    link = share(tab)
    assert share(tab) == link
    assert statuses(link) == {200}

    tab.client.post(f"{tab.url}share/revoke/")

    assert share(tab) != link
    assert statuses(link) == {404}
    assert Client().post(f"{link}copy/").status_code == 404


def test_a_deleted_list_is_not_shared(tab):
    link = share(tab)

    tab.client.post(f"{tab.url}delete/")

    assert statuses(link) == {404}
    assert Client().post(f"{link}copy/").status_code == 404
    assert tab.client.post(f"{tab.url}share/create/").status_code == 404


def test_only_its_owner_reads_shares_or_revokes_a_list_at_its_own_address(tab):
    link = share(tab)

    assert statuses(tab.url) == {404}
    assert Client().get(f"{tab.url}share/").status_code == 404
    for action in ("create", "revoke"):
        assert Client().post(f"{tab.url}share/{action}/").status_code == 404
        assert tab.client.get(f"{tab.url}share/{action}/").status_code == 405
    assert Client().get(link).status_code == 200


def test_a_shared_list_is_read_only_uncached_unindexed_and_hides_its_own_address(tab):
    link = share(tab)

    for page in ("", "play/", "print/", "text/"):
        response = Client().get(link + page)
        assert str(tab.army.pk) not in response.text
        assert "no-store" in response["Cache-Control"] and response["X-Robots-Tag"] == "noindex"
        assert Client().post(link + page).status_code == 405


def test_a_copy_is_the_readers_own_and_is_not_shared(tab):
    reader = Client()

    copy = Tab(reader, reader.post(f"{share(tab)}copy/").url)

    assert (copy.army.roster, copy.army.release_id) == (tab.army.roster, tab.army.release_id)
    assert "Create a share link" in copy.text("share/")
    assert tab.client.get(copy.url).status_code == 404


def test_the_preview_card_follows_the_list_at_the_sites_public_address(tab, settings):
    settings.PUBLIC_URL = "http://club.test:8000"
    link = share(tab)
    tab.edit("describe", name='Tom & "Jerry"')

    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', Client().get(link).text))

    assert unescape(tags["title"]) == 'Tom & "Jerry"'
    assert tags["description"].startswith(f"{tab.army.total:.0f} / 1,000 pts · Legal · Bolt Action")
    assert tags["image"] == f"http://club.test:8000{link}card.png?v=2"
    assert f"http://club.test:8000{link}" in tab.text("list.txt")


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1", True), ("club.test", False)])
def test_a_link_that_only_this_computer_can_open_says_so(tab, settings, host, warned):
    settings.ALLOWED_HOSTS = ["testserver", host]
    link = share(tab)

    page = tab.client.get(f"{tab.url}share/", headers={"Host": f"{host}:8000"}).text

    assert f"http://{host}:8000{link}" in page
    assert ("works only on this computer" in page) is warned


def test_a_hostile_name_stays_text_on_every_page(tab):
    unit = tab.army.roster.forces[0].selections[0].id
    for part in ("", unit):
        tab.edit("describe", part=part, name=HOSTILE[1], notes=HOSTILE[1])
    link = share(tab)

    for url in (link, f"{link}play/", f"{link}print/", f"{link}text/", f"{tab.url}share/"):
        page = tab.client.get(url).text
        assert "<script>alert" not in page and "&lt;script&gt;alert(1)" in page
    assert tab.client.get(f"{link}list.txt")["Content-Type"] == "text/plain; charset=utf-8"


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("form=nonsense&paper=", {"1,000 pts", "Secret plan"}),
        ("notes=0&points=0", set()),
        ("form=full&points=0&points=1", {"1,000 pts", "Secret plan", "Damage value", "no penalty"}),
        ("form=full&stats=0&notes=0", {"1,000 pts", "no penalty"}),
        ("form=full&rules=0&notes=0", {"1,000 pts", "Damage value"}),
    ],
)
def test_the_switches_in_the_address_govern_the_page_and_the_pdf_alike(tab, query, shown):
    tab.edit("describe", notes="Secret plan")
    marks = ("1,000 pts", "Secret plan", "Damage value", "no penalty")

    pdf = " ".join(pages_of(tab.client.get(f"{tab.url}list.pdf?{query}").content))

    for text in (pdf, tab.text(f"print/?{query}")):
        assert {mark for mark in marks if mark in text} == shown


def test_a_pdf_is_named_after_its_list_and_comes_on_the_paper_asked_for(tab):
    tab.edit("describe", name='a/b"\nc')

    response = tab.client.get(f"{tab.url}list.pdf?paper=letter")

    assert response["Content-Disposition"] == 'inline; filename="a-b-c.pdf"'
    assert "(letter)" in poppler("pdfinfo", response.content, "-")


@pytest.mark.parametrize(
    "slug", ["epic-40k", "flames-of-war-4", "square-bashing-ww2", "warhammer-colonial"]
)
def test_every_built_in_game_can_be_played_and_printed(client, slug):
    tab = Tab.example(client, slug)

    assert tab.text("play/").count('class="counter"') > len(tab.army.roster.forces[0].selections)
    assert tab.army.name in pages_of(client.get(f"{tab.url}list.pdf?form=full").content)[0]
