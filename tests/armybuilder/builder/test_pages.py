"""What the builder's pages say of stacks, and of lists that cannot be opened."""

import html
import re
from uuid import uuid4

import pytest
from django.test import Client

from tests.armybuilder.accounts.players import member, sign_in
from tests.armybuilder.builder.tabs import Tab
from tests.drafts import import_pack

pytestmark = pytest.mark.django_db


def test_a_stack_shows_its_count_and_each_press_of_its_stepper_counts(client):
    import_pack()
    tab = Tab.start(client, "moor-war", "clans")
    stack = tab.add("scouts")
    tab.add("scouts")
    tab.edit("count", part=stack, amount=5)
    page = tab.text(f"at/{stack}/")
    more = html.unescape(re.search(r'id="stack-more"[^>]* value="([^"]+)"', page)[1])

    tab.post(edit=more)
    tab.post(edit=more)

    assert "<h2>5 × Scouts" in page
    assert [unit.count for unit in tab.army.roster.forces[0].selections[-2:]] == [7, 1]


def test_signed_out_a_list_asks_you_to_sign_in_and_come_back(client):
    client.force_login(member())
    tab, browser = Tab.start(client), Client()

    for url in (f"/lists/{uuid4()}/", tab.url):  # Alike, so that neither tells that a list exists.
        page = browser.get(url)
        assert page.status_code == 404 and "sign in to open it" in page.text
        assert "deleted" not in page.text
    assert f'primary" href="/accounts/login/?next={tab.url}"' in page.text
    assert sign_in(browser, query_params={"next": tab.url}).url == tab.url


def test_a_list_that_you_deleted_says_so(client):
    tab = Tab.start(client)
    tab.post("delete/")

    assert "You deleted this list." in client.get(tab.url).text
