"""Render printouts as a PDF."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.printouts.printout import Printout
from armybuilder.printouts.switches import Switches, apply_switches
from armybuilder.printouts.typesetting import make_printable, merge_pdfs, typeset
from armybuilder.printouts.unit_cards import build_unit_cards
from rules.errors import refusals_at

PAPERS = {"a4": "a4", "letter": "us-letter"}


def render_pdf(printouts: Iterable[Printout], *, form: str = "short", paper: str = "a4") -> bytes:
    """Typeset a few printouts as one PDF, each starting on a new page."""
    is_full = form == "full"
    switches = Switches(form=form, stats=is_full, rules=is_full)
    data = {
        "paper": PAPERS[paper],
        "full": is_full,
        "lists": [_to_typst_data(apply_switches(printout, switches)) for printout in printouts],
        "words": _translate_words(),
    }
    return typeset("list", data, "pdf")


def render_unit_cards(printout: Printout, switches: Switches) -> bytes:
    """Typeset a list as cards to cut out."""
    data = {
        "paper": PAPERS[switches.paper],
        "name": printout.name,
        "sample_note": printout.sample_note,
        "cards": msgspec.to_builtins(build_unit_cards(printout, switches)),
        "words": _translate_words(),
    }
    return typeset("unit_cards", make_printable(data), "pdf")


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
    """Typeset any number of printouts one at a time, and merge them into one PDF.

    Typeset together, sixty full lists would take nearly a gigabyte of memory.
    """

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
