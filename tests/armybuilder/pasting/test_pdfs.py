"""Our own PDFs read back, and other people's are read by their lines."""

import pytest

from armybuilder.checking.services import check_upload
from armybuilder.games.index import examples_of
from armybuilder.games.lookup import published_games
from armybuilder.printouts.exports import ExportOptions, export_list
from armybuilder.printouts.pdf import render_pdf
from armybuilder.printouts.printout import build_printout
from armybuilder.printouts.switches import Switches
from armybuilder.printouts.text import render_text
from rules.engine.evaluation import evaluate
from rules.errors import Refusal
from tests import corpus
from tests.armybuilder.pasting.moor import pdf_of
from tests.armybuilder.printouts.raids import as_checked, checked, raiders
from tests.rosters import pick
from units.formats.rosters.pdf_text import read_pdf_text
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import read_roster
from units.services.releases import load_release


def print_list(army, form):
    options = ExportOptions("http://club.test/s/1/", Switches(form=form))
    return export_list(army, "pdf", options).content


def count_choices(army):
    """Return how many there are of each option, by the options that lead to it."""
    counts = {}
    for node in army.report.tree.root.walk():
        path = tuple(inner.option.key for inner in node.self_and_ancestors())
        counts[path] = counts.get(path, 0) + node.number
    return counts


def assert_reads_back(army, form):
    back = check_upload(read_roster_file(print_list(army, form)))

    assert (back.game, back.report.costs) == (army.game, army.report.costs)
    assert count_choices(back) == count_choices(army)


@pytest.mark.parametrize("form", ["short", "full"])
def test_an_example_list_reads_back_from_its_pdf(form):
    examples = [
        example | {"game": game.slug}
        for game in published_games().order_by("slug")
        for example in examples_of(load_release(game.current.release_id))
    ]
    for example in corpus.sample(examples, 2):
        assert_reads_back(check_upload(read_roster(example)), form)


@pytest.mark.parametrize("form", ["short", "full"])
def test_our_pdf_gives_our_text_without_stats_rules_or_notes(form):
    name = "Ulf the " + "very " * 40 + "bold"
    units = [pick("Chief", name=name, assigned_to="c"), raiders(4, "Hound"), pick("Cart", id="c")]
    noted = [units[0] | {"notes": "Bow"}, *units[1:]]

    text = read_pdf_text(print_list(checked(*noted, name="Raid", notes="Skald"), form))

    expected = render_text(checked(*units, name="Raid")).replace(", sample", "").splitlines()
    assert text.splitlines()[:3] == expected[:3]
    assert text.splitlines()[4:] == expected[4:-2]


def test_a_real_list_has_the_same_units_in_its_pdf_as_in_its_text():
    small = [r for r in corpus.rosters("exact") if r["selections"] < 60 and "kill" in r["game"]]
    for record in corpus.sample(small, 1):
        army = as_checked(evaluate(corpus.game_data(record["game"]), corpus.open_roster(record)))
        texts = read_pdf_text(print_list(army, "full")), render_text(army)

        from_pdf, from_text = (text.split("\n== Illegal")[0].splitlines() for text in texts)

        assert [line for line in from_pdf if line.startswith("- ")] == [
            line for line in from_text if line.startswith("- ")
        ]


def test_a_pdf_of_several_lists_is_refused():
    with pytest.raises(Refusal, match="several lists"):
        read_pdf_text(render_pdf([build_printout(checked("Chief"))] * 2))


def test_wargear_that_was_wrapped_is_one_line_again():
    wargear = "Spears (68 pts): " + "Spearman of the north, " * 6 + "Pipes"

    assert read_pdf_text(pdf_of(f"{wargear}\nScouts (30 pts)")) == f"{wargear}\nScouts (30 pts)\n"
