import pytest

from armybuilder.printouts.text import render_text
from tests.armybuilder.printouts.raids import GAME, as_checked, checked, raiders
from tests.rosters import pick
from tests.rules.engine.games import judge, pack


def test_plain_text_has_every_choice_price_and_note():
    band = checked(
        pick("Chief", name="Ulf", notes="Hold\nthe ford", assigned_to="cart"),
        raiders(),
        pick("Cart", id="cart"),
        name="First raid",
        limits={"pts": 100},
    )

    assert render_text(band, link="http://club.test/s/1/").splitlines() == [
        "First raid",
        "Skirmish · Reds",
        "79 / 100 pts · 3 Dice · Legal",
        "Release abc123",
        "",
        "== Band · Reds · 79 pts ==",
        "- Ulf (Chief) – 40 pts",
        "    With Cart.",
        "    Note: Hold the ford",
        "- Raiders – 24 pts",
        "    4 × Raider (Bow)",
        "- Cart – 15 pts, sample",
        "",
        "Figures marked “sample” have no source. They are not official.",
        "http://club.test/s/1/",
    ]


def test_markdown_escapes_what_players_wrote_and_says_why_a_list_is_illegal():
    band = checked(
        pick("Chief", name="*[a](b)* <i>", notes="1. Charge"),
        name="# One\n# Two",
        notes="- no bullet",
        limits={"pts": 30},
    )

    assert render_text(band, markdown=True).splitlines() == [
        r"# \# One \# Two",
        "",
        "Skirmish · Reds  ",
        "40 / 30 pts · 1 Dice · Illegal  ",
        "Release abc123",
        "",
        "Note: - no bullet",
        "",
        "## Band · Reds · 40 pts",
        "",
        r"- **\*\[a\](b)\* \<i\>** (Chief) – 40 pts",
        "  - Note: 1. Charge",
        "",
        "## Illegal",
        "",
        "- The army is 40 pts; the limit is 30. Remove at least 10 pts.",
    ]


@pytest.mark.parametrize("markdown", [False, True])
def test_set_up_is_a_line_under_its_force(markdown):
    game = pack("units: [{name: Doctrine, type: upgrade, options: [{name: Blitz}]}]", GAME)

    text = render_text(as_checked(judge(game, pick("Doctrine", "Blitz"))), markdown)

    assert text.splitlines()[-1] == "Doctrine: Blitz"
