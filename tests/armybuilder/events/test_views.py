import re
from html import unescape

from tests.armybuilder.events.actions import file_of, saved, table
from tests.armybuilder.events.open_event import rifles, soviets


def test_submit_after_checking_a_file_sends_that_file_and_not_a_saved_list(event, player):
    saved(player, soviets(name="Old"))
    address = f"/events/{event['id']}/enter/"
    file = file_of(soviets(rifles(3), name='<b>"New"', costs={"pts": 1}))
    page = player.pages.post(address, {"file": file, "check": ""}).text
    assert table(player, event) == []

    first_choice = re.search(r'name="list"><option value="(\w+)"', page)[1]
    kept = unescape(re.search(r'name="checked_file" value="([^"]+)"', page)[1])
    player.pages.post(address, {"player": "Ann", "list": first_choice, "checked_file": kept})

    assert " selected" not in page
    assert [(row["name"], row["total"], row["flagged"]) for row in table(player, event)] == [
        ('<b>"New"', 135, True)
    ]


def test_a_checked_file_that_comes_back_damaged_is_refused(event, player):
    form = {"player": "Ann", "list": "file", "checked_file": '{"forces": ['}

    answer = player.pages.post(f"/events/{event['id']}/enter/", form)

    assert (answer.status_code, table(player, event)) == (400, [])
