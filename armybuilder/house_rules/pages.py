"""What the pages for house rules and for events have in common."""

from collections.abc import Callable
from typing import Any, Protocol

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from armybuilder.common.formatting import names
from armybuilder.house_rules.forms import WithLines
from armybuilder.house_rules.messages import sentence
from armybuilder.house_rules.models import HouseRulesVersion
from armybuilder.house_rules.releases import layer_of
from armybuilder.house_rules.validation import coverage
from rules.engine.house_rules import Line
from rules.errors import Refusal
from units.formats.files.text import storable


class HasLines(Protocol):
    """What a form with house-rule lines saves: house rules, or an event."""

    @property
    def lines(self) -> list[Line]: ...

    def get_absolute_url(self) -> str: ...


def typed_in(request: HttpRequest, otherwise: dict[str, Any]) -> dict[str, Any]:
    if request.method != "POST":
        return otherwise
    typed: dict[str, Any] = {name: storable(str(request.POST[name])) for name in request.POST}
    ticked = ("factions", "also_banned")
    return typed | {name: list(map(storable, request.POST.getlist(name))) for name in ticked}


def is_saving(request: HttpRequest) -> bool:
    """The other buttons only draw the form, or a part of it, again."""
    return request.method == "POST" and not {"refresh", "more", "bans"} & request.POST.keys()


def form_page(
    request: HttpRequest,
    template: str,
    form: WithLines,
    save: Callable[[], HasLines],
    **context: Any,
) -> HttpResponse:
    if "bans" in request.POST:
        return render(request, "house_rules/bans.html", {"form": form})
    if form.is_valid():
        try:
            saved = save()
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            _warn_of_loopholes(request, form.release_id, saved.lines)
            return redirect(saved)
    return render(
        request, template, {"form": form, **context}, status=400 if form.is_bound else 200
    )


def _warn_of_loopholes(request: HttpRequest, release_id: str, lines: list[Line]) -> None:
    said = _("“%(line)s” does not cover %(names)s. To ban those too, choose Change and tick them.")
    for ban in coverage(release_id, lines):
        if ban.related:
            facts = {"line": sentence(ban.line), "names": names(ban.related)}
            messages.warning(request, said % facts)


def shown_lines(version: HouseRulesVersion | None, base_id: str) -> list[dict[str, Any]]:
    if version is None:
        return []
    return [
        {
            "text": sentence(line),
            "note": line.note,
            "lapsed": not reach,
            "names": reach if line.action == "ban_matching" else [],
        }
        for line, reach in zip(version.lines, layer_of(version, base_id).reach, strict=True)
    ]
