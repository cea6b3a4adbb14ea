"""Build a Soviet rifle platoon, break it three ways and repair it. The API agrees throughout."""

import pytest

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import Player

# The community's data keeps the NCO apart from his riflemen, and starts its officer Inexperienced.
COMMUNITY = {"faction": "soviet", "cost": "points", "squad": "Squad", "total": 91, "most": 11}
BUILT_IN = {"faction": "Soviet", "cost": "pts", "squad": "squad", "total": 100, "most": 12}


@pytest.mark.parametrize(
    ("game", "width"), [(COMMUNITY, PHONE), (BUILT_IN, DESKTOP)], ids=["community", "built-in"]
)
def test_a_platoon_is_built_broken_three_ways_and_repaired(new_page, imported, game, width):
    slug = imported("bolt-action-3") if game is COMMUNITY else "bolt-action-3"
    player = Player(new_page(width)).start(slug, game["faction"], 1000)
    total, cost, most = game["total"], game["cost"], game["most"]

    def shows(points, *violations):
        player.sees(points, "Illegal" if violations else "Legal")
        assert player.violations() == list(violations)
        report = player.api_report()
        assert report["costs"][cost] == points
        assert report["verdict"] == ("illegal" if violations else "legal")
        assert [violation["message"] for violation in report["violations"]] == list(violations)

    for unit in ("Platoon Commander", "Rifle Squad", "Rifle Squad"):
        player.add(unit)
    shows(total)

    player.press(player.button("Remove"))
    shows(
        total - 35, f"Rifle Platoon has 1 × Infantry {game['squad']}; it needs at least 2. Add 1."
    )
    player.open("Rifle Squad")
    player.press(player.button("Duplicate"))
    shows(total)

    player.set_amount("Rifleman", most + 1)
    too_many = f"Rifle Squad #2 has {most + 1} × Rifleman; the limit is {most}. Remove 1."
    shows(total + 56, too_many)
    player.press(player.button("One fewer Rifleman"))
    shows(total + 49)

    player.set_limit(total + 39)
    over = f"The army is {total + 49} {cost}; the limit is {total + 39}. Remove at least 10 {cost}."
    shows(total + 49, over)
    player.to_verdict()
    player.press(player.button("Remove 2 × Rifleman from Rifle Squad", exact=False))
    shows(total + 35)


def test_a_list_survives_a_restart(new_page, site):
    player = Player(new_page()).start("bolt-action-3", "Germany", 500, "Kampfgruppe")
    player.add("Heer Grenadier Squad")

    site.stop()
    site.start(port=site.port)

    player.page.goto("/lists/")
    player.press(player.page.get_by_role("link", name="Kampfgruppe"))
    player.sees(50, "Illegal")
    assert player.units() == ["Heer Grenadier Squad"]
