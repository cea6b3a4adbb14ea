"""Printouts as one PDF, each starting on a new page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.printouts.printout import Printout
from armybuilder.printouts.switches import Switches, trimmed
from armybuilder.printouts.typesetting import bound, printable, typeset
from rules.errors import refusals_at

PAPERS = {"a4": "a4", "letter": "us-letter"}


def render_pdf(printouts: Iterable[Printout], *, form: str = "short", paper: str = "a4") -> bytes:
    full = form == "full"
    switches = Switches(form=form, stats=full, rules=full)
    data = {
        "paper": PAPERS[paper],
        "full": full,
        "lists": [_list_data(trimmed(printout, switches)) for printout in printouts],
        "words": {
            "sample": _("sample"),
            "rules": _("Rules"),
            "keywords": _("Keywords"),
            "page": _("p."),
        },
    }
    return typeset("list", data, "pdf")


def render_book(
    title: str, printouts: Iterable[Printout], *, form: str = "short", paper: str = "a4"
) -> bytes:
    """Any number of lists. Typeset together, sixty full ones would take nearly a gigabyte."""

    def part(printout: Printout) -> tuple[str, bytes]:
        name = printout.heading or printout.name
        with refusals_at(name):
            return name, render_pdf([printout], form=form, paper=paper)

    return bound(title, PAPERS[paper], map(part, printouts))


def _list_data(printout: Printout) -> dict[str, Any]:
    words = printable(msgspec.to_builtins(replace(printout, link="")))
    return {**words, "link": printout.link, "qr_code": printout.qr_code}
