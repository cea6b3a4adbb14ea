import re
import struct
from dataclasses import replace

import pytest

from armybuilder.printouts import typesetting
from armybuilder.printouts.pdf import render_pdf
from armybuilder.printouts.pictures import render_preview_card
from armybuilder.printouts.printout import build_printout
from rules.engine.evaluation.checks import evaluate
from rules.engine.owned import fielded_units_of
from rules.errors import Refusal
from tests import corpus
from tests.armybuilder.printouts.raids import (
    HOSTILE,
    as_checked,
    checked,
    pages_of,
    poppler,
    raiders,
)
from tests.rosters import pick
from units.formats.rosters.pdf_text import read_pdf_text

LINK = "http://club.test:8000/s/0123456789abcdef01234567/"


@pytest.fixture(autouse=True)
def bundled_fonts_only(monkeypatch):
    monkeypatch.setattr(typesetting, "_choose_fonts", lambda text: "bundled")


def pdf_of(band, link="", **options):
    return render_pdf([build_printout(band, link=link, link_label="Scan me")], **options)


def numbered(count, notes):
    return [
        raiders(4, "Hound", name=f"Start{n:02}", notes=f"{notes} End{n:02}") for n in range(count)
    ]


@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("letter", "(letter)")])
def test_the_short_form_fits_eighteen_wordy_units_on_one_page(paper, size):
    band = checked(*numbered(18, "Hold the ford until dusk. " * 7), limits={"pts": 10})

    pdf = pdf_of(band, LINK, paper=paper)

    [page] = pages_of(pdf)
    assert re.findall(r"End(\d\d)", page) == [f"{n:02}" for n in range(18)]
    assert size in poppler("pdfinfo", pdf, "-")


@pytest.mark.parametrize(("form", "count"), [("short", 70), ("full", 14)])
def test_no_unit_splits_across_pages(form, count):
    pages = pages_of(pdf_of(checked(*numbered(count, "Wait. " * 70)), form=form))

    assert len(pages) > 2
    assert sum(page.count("Start") for page in pages) == count
    for page in pages:
        assert re.findall(r"Start(\d\d)", page) == re.findall(r"End(\d\d)", page)
        assert page.count('Hound 9" 4') == (page.count("Start") if form == "full" else 0)


def test_the_full_form_has_stats_and_each_rule_once_and_the_short_form_neither():
    band = checked("Chief", raiders(), raiders())
    rule = 'Fear p. 12 Enemies within 1½" step back ¾ of a move.'

    [short], [full] = (pages_of(pdf_of(band, form=form)) for form in ("short", "full"))

    assert (full.count(rule), full.count("Rules: Fear"), full.count('Raiders 5" 7')) == (1, 3, 2)
    assert "Fear" not in short and "Nerve" not in short


def test_a_rule_or_a_note_longer_than_a_page_comes_out_whole():
    notes = "\n".join(f"Line {number}" for number in range(150))

    text = " ".join(pages_of(pdf_of(checked(pick("Skald", notes=notes)), form="full")))

    assert re.findall(r"Line (\d+)", text) == [str(number) for number in range(150)]
    assert re.findall(r"Clause (\d+)", text) == [str(number) for number in range(900)]


@pytest.mark.parametrize(
    "name", [*HOSTILE, "Größe Übung — Гвардия Ёж 6\" 12″ 5' ½ ⅓ ¾ 1/2 -- Łódź"]
)
def test_names_and_notes_come_out_as_they_were_written(name):
    band = checked(pick("Chief", name=name, notes=name), name=name, notes=name)

    [page] = pages_of(pdf_of(band, form="full"))

    assert page.replace(" ", "").count(name.replace(" ", "")) >= 4


def test_a_word_too_long_for_a_line_stays_on_the_paper():
    pdf = pdf_of(checked(pick("Chief", name="W" * 200, notes="\x07\u202eok")))

    edges = re.findall(r'xMax="([\d.]+)"', poppler("pdftotext", pdf, "-bbox", "-", "-"))
    assert max(map(float, edges)) < 560
    assert pages_of(pdf)[0].count("W") == 200


@pytest.mark.parametrize("form", ["short", "full"])
def test_both_forms_carry_the_verdict_release_house_rules_samples_and_link(form):
    house_rules = {"id": "x", "version": 3, "name": "Winter league"}
    band = replace(checked("Cart", limits={"pts": 10}), house_rules=house_rules)

    pdf = pdf_of(band, LINK, form=form)

    [page] = pages_of(pdf)
    for said in (
        "Illegal 15 / 10 pts",
        "Remove at least 5 pts.",
        "Release abc123",
        "House rules: Winter league, version 3",
        "Cart (sample)",
        "Scan me",
    ):
        assert said in page
    assert LINK in poppler("pdfinfo", pdf, "-url", "-")


def test_each_list_starts_a_page_and_an_unshared_one_has_no_code():
    printouts = [
        replace(build_printout(checked()), heading=name) for name in ("Table 1", "Table 2")
    ]

    pages = pages_of(render_pdf(printouts))

    assert [page[:20] for page in pages] == ["Table 1 Unnamed list", "Table 2 Unnamed list"]
    assert "Scan" not in pages[0]


@pytest.mark.parametrize("form", ["short", "full"])
def test_a_long_list_is_typeset_in_parts_that_read_as_one(monkeypatch, form):
    band = checked(*numbered(6, "Words " * 100), "Skald")
    whole = pdf_of(band, form=form)
    monkeypatch.setattr(typesetting, "PART_BYTES", 4000)

    merged = pdf_of(band, form=form)

    pages = pages_of(merged)
    assert len(pages) > len(pages_of(whole))
    for number, page in enumerate(pages, start=1):
        assert page.endswith(f"{number} / {len(pages)}")
    assert read_pdf_text(merged) == read_pdf_text(whole)


def test_more_than_can_be_typeset_in_a_few_seconds_is_refused():
    with pytest.raises(Refusal) as refused:
        render_pdf([build_printout(checked("Skald"))] * 40, form="full")

    assert refused.value.code == "too_large"


@pytest.mark.parametrize("name", ["", "\n".join("Ж" * 100), HOSTILE[0]])
def test_the_preview_card_is_one_picture_whatever_the_name(name):
    png = render_preview_card(build_printout(checked("Cart", name=name)))

    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1200, 630))


@pytest.mark.parametrize("record", corpus.sample(corpus.rosters(), 2), ids=lambda r: r["file"])
def test_a_real_roster_prints_every_unit(record):
    data = corpus.game_data(record["game"])
    report = evaluate(data, corpus.open_roster(record, data))
    printout = build_printout(as_checked(report))

    text = "".join(pages_of(render_pdf([printout], form="full"))).replace(" ", "")

    names = [unit.name for force in printout.forces for unit in force.units]
    names += [part for force in printout.forces for part in force.setup.split(" · ") if part]
    assert len(names) >= len(list(fielded_units_of(report.tree))) > 0
    assert [name for name in names if "".join(name.split()) not in text] == []
