"""A checked roster in each format that a player can download."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers as s

from armybuilder.api import shapes
from armybuilder.api.base import reply_header
from armybuilder.checking import exports
from armybuilder.checking.services import Checked
from armybuilder.common.http import attachment, file_stem
from armybuilder.common.ratelimit import spend_on_typesetting
from armybuilder.printouts.pdf import PAPERS, render_pdf
from armybuilder.printouts.printout import printout_of
from armybuilder.printouts.switches import Switches, trimmed
from armybuilder.printouts.text import as_text

_READABLE = {"text": ("txt", "text/plain"), "markdown": ("md", "text/markdown")}
RESPONSES = {
    (200, "application/json"): shapes.Roster,
    **{(200, f"application/{kind}"): OpenApiTypes.BINARY for kind in ("xml", "zip", "pdf")},
    **{(200, media_type): OpenApiTypes.STR for _suffix, media_type in _READABLE.values()},
}
NOT_EXPORTED = reply_header("Not-Exported", "The fields that the format cannot hold.", 200)


class FileOptions(shapes.Shape):
    to = s.ChoiceField((*exports.CONTENT_TYPES, *_READABLE, "pdf"))
    form = s.ChoiceField(("short", "full"), default="short", help_text="Of a PDF.")
    paper = s.ChoiceField(tuple(PAPERS), default="a4", help_text="Of a PDF.")
    stats = s.BooleanField(default=True, help_text="In a full PDF.")
    rules = s.BooleanField(default=True, help_text="In a full PDF.")
    notes = s.BooleanField(default=True, help_text="In a PDF.")
    points = s.BooleanField(default=True, help_text="In a PDF. Without, it is an opponent's copy.")


def download(
    request: HttpRequest, checked: Checked, options: dict[str, Any], link: str = ""
) -> HttpResponse:
    kind, stem = options["to"], file_stem(checked.roster.name)
    if kind in _READABLE:
        suffix, media_type = _READABLE[kind]
        text = as_text(checked, kind == "markdown", link=link)
        return attachment(f"{stem}.{suffix}", text.encode(), f"{media_type}; charset=utf-8")
    if kind == "pdf":
        spend_on_typesetting(request)
        names = ("form", "paper", "stats", "rules", "notes", "points")
        switches = Switches(**{name: options[name] for name in names})
        printout = printout_of(checked, link=link, link_label=_("Scan to open this list"))
        pdf = render_pdf([trimmed(printout, switches)], form=switches.form, paper=switches.paper)
        return attachment(f"{stem}.pdf", pdf, "application/pdf")
    return exports.download(exports.roster_file(checked, kind))
