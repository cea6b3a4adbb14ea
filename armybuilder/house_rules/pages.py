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
from armybuilder.house_rules.releases import get_or_create_layer
from armybuilder.house_rules.validation import find_ban_coverage
from rules.engine.house_rules import Line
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
    """Call `save` and redirect if the form is valid. Otherwise render the form, or its bans."""
    if "bans" in request.POST:
        return render(request, "house_rules/bans.html", {"form": form})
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
    """Add a warning for each ban that leaves similar units or upgrades allowed."""
    message = _(
        "“%(line)s” does not cover %(names)s. To ban those too, choose Change and tick them."
    )
    for ban in find_ban_coverage(release_id, lines):
        if ban.related:
            params = {"line": describe_line(ban.line), "names": join_names(ban.related)}
            messages.warning(request, message % params)


def describe_lines(version: HouseRulesVersion | None, base_id: str) -> list[dict[str, Any]]:
    """Return what `house_rules/lines.html` shows of each line, as applied to this release."""
    if version is None:
        return []
    return [
        {
            "text": describe_line(line),
            "note": line.note,
            "applies": bool(reach),
            "names": reach if line.action == "ban_matching" else [],
        }
        for line, reach in zip(
            version.lines, get_or_create_layer(version, base_id).reach, strict=True
        )
    ]
