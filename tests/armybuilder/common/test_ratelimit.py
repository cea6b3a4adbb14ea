from armybuilder.common.environment import Rate
from tests.armybuilder.accounts.players import new_list


def test_pdfs_and_preview_cards_share_one_allowance(client, settings, clock):
    settings.PDF_RATE = Rate(1, 60)
    army = new_list(client).get_absolute_url()
    receipt = client.post(f"{army}receipts/").url
    pages = (f"{army}card.png", f"{army}list.pdf", f"{receipt}list.pdf", f"{army}print/")
    assert [client.get(page).status_code for page in pages] == [200, 429, 429, 200]

    roster = {"game": "epic-40k", "forces": []}
    refused = client.post("/api/v1/export/?to=pdf", roster, "application/json")
    assert (refused.json()["error"]["code"], refused["Retry-After"]) == ("throttled", "60")
    clock.now += 60
    assert client.get(pages[1]).status_code == 200
