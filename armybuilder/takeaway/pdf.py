"""Printouts as one PDF, each starting on a new page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.takeaway.printout import Printout
from armybuilder.takeaway.switches import Switches, trimmed
from armybuilder.takeaway.typesetting import printable, typeset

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


def _list_data(printout: Printout) -> dict[str, Any]:
    words = printable(msgspec.to_builtins(replace(printout, link="")))
    return {**words, "link": printout.link, "qr_code": printout.qr_code}
