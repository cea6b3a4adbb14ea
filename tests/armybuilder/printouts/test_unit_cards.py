"""Unit cards, and how a leader is printed with its unit."""

import re

import pytest

from armybuilder.printouts.exports import ExportOptions, export_list
from armybuilder.printouts.printout import build_printout
from armybuilder.printouts.switches import Switches
from armybuilder.printouts.unit_cards import build_unit_cards
from rules.errors import Refusal
from tests.armybuilder.builder.tabs import Tab
from tests.armybuilder.printouts.raids import HOSTILE, checked, led_band, pages_of, raiders
from tests.rosters import pick
from units.formats.rosters.pdf_text import read_pdf_text


def export(band, kind="cards", **switches):
    return export_list(band, kind, ExportOptions("", Switches(**switches))).content


def test_a_leader_and_its_unit_are_one_card_with_the_rules_of_both():
    cards = build_unit_cards(build_printout(led_band()), Switches(form="cards"))

    assert [([m.name for m in c.members], [r.text for r in c.rules]) for c in cards] == [
        (["Hounds"], []),
        (["Pikes", "Warden"], ["Strikes first.", "Never flees."]),
    ]


@pytest.mark.parametrize("form", ["short", "full"])
def test_a_leader_is_printed_after_its_unit_and_reads_back_attached(form):
    pdf = export(led_band(), "pdf", form=form)

    assert "Led by Warden." in pages_of(pdf)[0]
    assert [line.split(" –")[0] for line in read_pdf_text(pdf).splitlines()[-4:]] == [
        "- Hounds",
        "- Pikes",
        "- Warden",
        "    With Pikes.",
    ]


def test_cards_are_not_read_as_a_list_since_they_name_weapons_that_were_not_taken():
    with pytest.raises(Refusal, match="These are unit cards"):
        read_pdf_text(export(led_band()))


def test_every_card_is_whole_on_one_page_with_its_stats_and_rules():
    units = [raiders(name=f"Start{n:02}", notes="Wait. " * 30 * n + f"End{n:02}") for n in range(9)]

    pages = pages_of(export(checked(*units)))

    assert sum(page.count("Start") for page in pages) == 9 and len(pages) > 1
    for page in pages:
        assert re.findall(r"Start(\d\d)", page) == re.findall(r"End(\d\d)", page)
        assert page.count("Start") == page.count('Raiders 5" 7') == page.count("Fear: Enemies")


def test_a_card_longer_than_a_page_comes_out_whole():
    text = " ".join(pages_of(export(checked("Skald"))))

    assert re.findall(r"Clause (\d+)", text) == [str(number) for number in range(900)]


@pytest.mark.parametrize(
    ("copies", "expected"),
    [(2, [([], ["Saga"])] * 2), (3, [(["Saga"], [])] * 3 + [([], ["Saga"])])],
)
def test_a_long_rule_of_many_units_is_named_on_their_cards_and_printed_once(copies, expected):
    printout = build_printout(checked(*["Chief"] * 3, *["Skald"] * copies))

    found = [
        (
            [name for sheet in card.members[0].datasheets for name in sheet.rule_names],
            [rule.name for rule in card.rules],
        )
        for card in build_unit_cards(printout, Switches(form="cards"))
    ]

    assert found == [([], ["Fear"])] * 3 + expected


def test_the_switches_leave_out_points_and_rules():
    [page] = pages_of(export(checked("Chief"), points=False, rules=False))

    assert ('Chief 6" 9' in page, "pts" in page, "Enemies" in page) == (True, False, False)


def test_a_name_stays_text_and_an_empty_list_says_so():
    [page] = pages_of(export(checked(pick("Chief", name=HOSTILE[0]))))

    assert HOSTILE[0].replace(" ", "") in page.replace(" ", "")
    assert pages_of(export(checked())) == ["This list has no units yet."]


@pytest.mark.django_db
def test_the_print_page_has_a_card_for_each_unit_and_one_for_the_nations_rules(client):
    text = Tab.example(client, "bolt-action-3").text("print/?form=cards")

    assert (text.count('<article class="sheet-unit">'), text.count("Fix Bayonets!")) == (13, 1)
