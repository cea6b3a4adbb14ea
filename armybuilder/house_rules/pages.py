"""View helpers that the pages for house rules and for events share."""

from collections.abc import Callable
from typing import Any, Protocol

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from armybuilder.common.formatting import join_names
from armybuilder.house_rules.forms import FormWithLines
from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.models import HouseRulesVersion
from armybuilder.house_rules.previews import list_related
from armybuilder.house_rules.releases import get_or_create_layer
from rules.engine.house_rules import STAT, WORDS, Line
from rules.errors import Refusal


class HasLines(Protocol):
    """What a form with house-rule lines saves: house rules, or an event."""

    @property
    def lines(self) -> list[Line]: ...

    def get_absolute_url(self) -> str: ...


def handle_form(
    request: HttpRequest,
    template: str,
    form: FormWithLines,
    save: Callable[[], HasLines],
    **context: Any,
) -> HttpResponse:
    """Call `save` and redirect if the form is valid. Otherwise render the form, or its matches."""
    if "matches" in request.POST:
        return render(request, "house_rules/matches.html", {"form": form})
    if form.is_valid():
        try:
            saved = save()
        except Refusal as refusal:
            form.add_refusal(refusal)
        else:
            _warn_of_related_names(request, form.release_id, saved.lines)
            return redirect(saved)
    status = 400 if form.is_bound else 200
    return render(request, template, {"form": form, **context}, status=status)


def _warn_of_related_names(request: HttpRequest, release_id: str, lines: list[Line]) -> None:
    """Add a warning for each ban or cap that leaves out similar units or upgrades."""
    message = _(
        "“%(line)s” does not cover %(names)s. To include those, choose Change and tick them."
    )
    for line, related in zip(lines, list_related(release_id, lines), strict=True):
        if related:
            params = {"line": describe_line(line), "names": join_names(related)}
            messages.warning(request, message % params)


def _is_indirect(line: Line) -> bool:
    """Return whether a line finds its subjects without naming them."""
    return line.action == "ban_matching" or any(term.kind in (STAT, WORDS) for term in line.terms)


def describe_lines(version: HouseRulesVersion | None, base_id: str) -> list[dict[str, Any]]:
    """Return what `house_rules/lines.html` shows of each line, as applied to this release."""
    if version is None:
        return []
    return [
        {
            "text": describe_line(line),
            "note": line.note,
            "applies": bool(reach),
            "names": reach if _is_indirect(line) else [],
        }
        for line, reach in zip(
            version.lines, get_or_create_layer(version, base_id).reach, strict=True
        )
    ]
