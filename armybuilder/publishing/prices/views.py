"""The admin's page for prices as spreadsheets: download, upload, preview and confirm."""

from typing import Any

import msgspec
from django import forms
from django.contrib import admin, messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.common.errors import status_of
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.publishing.access import find_maintained_game
from armybuilder.publishing.prices import services
from rules.errors import Refusal
from rules.models import Game
from units.formats.files import cells
from units.prices.figures import Price
from units.prices.planning import prices_of
from units.prices.writer import build_sheet_rows

_WRITERS = {
    "csv": (cells.write_csv, "text/csv; charset=utf-8"),
    "xlsx": (cells.write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class SheetForm(forms.Form):
    sheet = forms.FileField()
    faction = forms.CharField(required=False)


def prices(request: HttpRequest, slug: str) -> HttpResponse:
    game = find_maintained_game(request.user, slug)
    try:
        if request.method == "POST":
            return _confirm(request, game) if "plan" in request.POST else _preview(request, game)
        if request.GET.get("format") in _WRITERS:
            return _download(game, request.GET["format"], request.GET.get("faction", ""))
    except Refusal as refusal:
        return _render_page(request, game, "upload", status_of(refusal), error=refusal.message)
    return _render_page(request, game, "upload")


def _render_page(
    request: HttpRequest, game: Game, name: str, status: int = 200, **context: Any
) -> HttpResponse:
    context |= admin.site.each_context(request) | {
        "title": _("Prices of %(game)s") % {"game": game.name},
        "game": game,
        "factions": game.factions.order_by("name").values_list("key", "name"),
    }
    return render(request, f"publishing/prices/{name}.html", context, status=status)


def _download(game: Game, kind: str, faction: str) -> HttpResponse:
    draft = services.open_draft(game)
    key = draft.find_faction_key(faction)
    write, content_type = _WRITERS[kind]
    name = draft.prices.game.headings[key].name if key else game.name
    content = write(build_sheet_rows(draft.prices, key))
    return send_file(f"{file_stem_of(name)} prices.{kind}", content, content_type)


def _salt_of(game: Game) -> str:
    return f"prices of {game.pk}"


def _preview(request: HttpRequest, game: Game) -> HttpResponse:
    form = SheetForm(request.POST, request.FILES)
    if not form.is_valid():
        raise Refusal("not_a_sheet", _("Choose a CSV or XLSX file that is not empty."))
    draft, file = services.open_draft(game), form.cleaned_data["sheet"]
    preview = draft.preview(file.read(cells.MAX_SHEET_BYTES + 1), form.cleaned_data["faction"])
    # The preview travels in the form, signed, so that confirming reads no file again.
    plan = (draft.stamp, len(preview.changes), prices_of(preview.changes))
    signed = signing.dumps(msgspec.to_builtins(plan), salt=_salt_of(game), compress=True)
    return _render_page(request, game, "preview", preview=preview, plan=signed, file_name=file.name)


def _confirm(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        plan = signing.loads(request.POST["plan"], salt=_salt_of(game))
    except signing.BadSignature:
        raise Refusal("invalid_request", _("Preview the sheet again.")) from None
    stamp, count, new_prices = msgspec.convert(plan, tuple[str, int, list[Price]])
    services.apply_prices(game, stamp, new_prices, request.user)
    message = ngettext(
        "%(count)d price was changed in the draft.",
        "%(count)d prices were changed in the draft.",
        count,
    )
    messages.success(request, message % {"count": count})
    return redirect("publishing:review", game.slug)
