"""Render printouts as a PDF."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.printouts.printout import Printout
from armybuilder.printouts.switches import Switches, apply_switches
from armybuilder.printouts.typesetting import (
    make_printable,
    merge_pdfs,
    split_into_parts,
    typeset,
)
from armybuilder.printouts.unit_cards import build_unit_cards
from rules.errors import refusals_at

PAPERS = {"a4": "a4", "letter": "us-letter"}


def render_pdf(printouts: Iterable[Printout], *, form: str = "short", paper: str = "a4") -> bytes:
    """Typeset a few printouts as one PDF, each starting on a new page."""
    is_full = form == "full"
    switches = Switches(form=form, stats=is_full, rules=is_full)
    armies = [_to_typst_data(apply_switches(printout, switches)) for printout in printouts]
    data = {"paper": PAPERS[paper], "full": is_full, "words": _translate_words()}
    if len(list(split_into_parts(block for army in armies for block in _list_blocks(army)))) == 1:
        return typeset("list", data | {"lists": armies, "is_part": False}, "pdf")
    parts = [{"lists": [part], "is_part": True} for army in armies for part in _split_army(army)]
    pdfs = (("", typeset("list", data | part, "pdf")) for part in parts)
    return merge_pdfs(armies[0]["name"], PAPERS[paper], pdfs, numbers_pages=True)


def _list_blocks(army: dict[str, Any]) -> Iterator[tuple[str, int, Any]]:
    """Yield what a list prints, in order: a kind, the position of its force or rule, and data."""
    yield "head", 0, army | {"forces": [], "rules": [], "qr_code": ""}
    for position, force in enumerate(army["forces"]):
        yield "force", position, force | {"units": []}
        yield from (("units", position, units) for units in force["units"])
    yield from (("rule", position, rule) for position, rule in enumerate(army["rules"]))


def _split_army(army: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Cut a long list into parts. What runs on from the part before is marked as continued."""
    for blocks in split_into_parts(_list_blocks(army)):
        forces: dict[int, dict[str, Any]] = {}
        rules: dict[int, Any] = {}
        for kind, position, item in blocks:
            if kind == "force":
                forces[position] = item
            elif kind == "units":
                continued = {"units": [], "is_continued": True}
                forces.setdefault(position, continued)["units"].append(item)
            elif kind == "rule":
                rules[position] = item
        yield army | {
            "forces": list(forces.values()),
            "rules": list(rules.values()),
            "is_continued": blocks[0][0] != "head",
            "are_rules_continued": 0 not in rules,
        }


def render_unit_cards(printout: Printout, switches: Switches) -> bytes:
    """Typeset a list as cards to cut out."""
    paper = PAPERS[switches.paper]
    words = {"name": printout.name, "sample_note": printout.sample_note}
    data = make_printable(words) | {"paper": paper, "words": _translate_words()}
    cards = make_printable(msgspec.to_builtins(build_unit_cards(printout, switches)))
    parts = split_into_parts(cards, weight=1.5)  # A card is laid out in several type sizes.
    pdfs = [typeset("unit_cards", data | {"cards": part}, "pdf") for part in parts]
    return pdfs[0] if len(pdfs) == 1 else merge_pdfs(printout.name, paper, (("", p) for p in pdfs))


def _translate_words() -> dict[str, str]:
    return {
        "sample": _("sample"),
        "rules": _("Rules"),
        "keywords": _("Keywords"),
        "page": _("p."),
        "led_by": _("Led by"),
        "empty": _("This list has no units yet."),
    }


def render_book(
    title: str, printouts: Iterable[Printout], *, form: str = "short", paper: str = "a4"
) -> bytes:
    """Typeset any number of printouts one at a time, and merge them into one PDF."""

    def render_part(printout: Printout) -> tuple[str, bytes]:
        name = printout.heading or printout.name
        with refusals_at(name):
            return name, render_pdf([printout], form=form, paper=paper)

    return merge_pdfs(title, PAPERS[paper], map(render_part, printouts))


def _to_typst_data(printout: Printout) -> dict[str, Any]:
    built = msgspec.to_builtins(replace(printout, link=""))
    for force, block in zip(built["forces"], printout.forces, strict=True):
        force["units"] = msgspec.to_builtins(block.groups)
    words = make_printable(built)
    return {**words, "link": printout.link, "qr_code": printout.qr_code}
