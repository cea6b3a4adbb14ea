import re

import pytest

from tests.armybuilder.events.actions import saved
from tests.armybuilder.events.conftest import organiser
from tests.armybuilder.printouts.raids import pages_of
from tests.rosters import army, force, pick

__all__ = ["organiser"]


@pytest.mark.parametrize("page", ["list.pdf", "print/"])
def test_with_points_off_house_rules_keep_their_notes_and_lose_their_prices(
    organiser, client, page
):
    dogs = {"action": "add_unit", "what": "Dogs: Mk. 2", "where": "Heer Grenadier Squad"}
    rules = organiser.house_rules(
        {"action": "price", "what": "Platoon Commander", "amount": 7771},
        dogs | {"amount": 7772, "note": "They bite."},
    )
    band = force("Rifle Platoon", "Germany", pick("Platoon Commander", "Regular"), "Dogs: Mk. 2")
    url = saved(organiser, army("bolt-action-3", band, house_rules=rules["id"])).get_absolute_url()
    client.force_login(organiser.user)

    def read(query):
        response = client.get(f"{url}{page}?{query}")
        return " ".join(pages_of(response.content)) if "pdf" in page else response.text

    assert "Platoon Commander costs 7,771 pts" in read("form=full")
    assert "They bite." in read("form=full&points=0")
    for query in ("form=full", "form=full&rules=0", "form=short"):
        assert not re.search(r"7,77\d", read(f"{query}&points=0"))
