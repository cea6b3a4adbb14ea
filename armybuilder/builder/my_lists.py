"""The home page and My lists: open, search, copy, delete and download lists."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.db.models.functions import Lower
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.forms import OpenFileForm
from armybuilder.builder.paste import render_review
from armybuilder.common.http import PAGE_METHODS, HtmxRequest, send_file
from armybuilder.games.lookup import published_games
from armybuilder.lists import files, services
from armybuilder.lists.outlooks import find_outlooks, upgrade_unchanged_lists
from armybuilder.printouts.exports import ROSTER_FORMATS, send_export
from rules.errors import Refusal
from rules.search import filter_by_words
from units.formats.files.limits import MAX_ROSTER_BYTES
from units.formats.files.text import make_storable

# How long My lists may check lists against new data: before it shows, and in each later request.
FIRST_CHECK_SECONDS, LATER_CHECK_SECONDS = 0.1, 1.0
SORTS = {
    "updated": (gettext_lazy("Last changed"), (F("updated").desc(),)),
    "name": (gettext_lazy("Name"), (Lower("name").asc(), F("updated").desc())),
    "game": (gettext_lazy("Game"), (F("game__name").asc(), F("updated").desc())),
    "total": (gettext_lazy("Points"), (F("total").desc(nulls_last=True), F("updated").desc())),
}


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    recent = services.lists_of(owner_of(request)).defer("roster_json").order_by("-updated")[:4]
    return render(request, "home.html", {"recent": recent, "games": published_games()})


@never_cache
@require_safe
def my_lists(request: HtmxRequest) -> HttpResponse:
    owner, deleted = owner_of(request), "deleted" in request.GET
    search, sort = make_storable(request.GET.get("q", ""))[:200], request.GET.get("sort", "")
    sort = sort if sort in SORTS else "updated"
    found = services.lists_of(owner, deleted=deleted).defer("roster_json").order_by(*SORTS[sort][1])
    found = filter_by_words(found, search, ("name", "factions", "game__name"))
    page = Paginator(found, 50).get_page(request.GET.get("page"))
    seconds = LATER_CHECK_SECONDS if request.htmx else FIRST_CHECK_SECONDS
    outlooks = None if deleted else find_outlooks(owner, seconds=seconds)
    context = {
        "lists": page,
        "rows": [(army, outlooks and outlooks.known.get(army.pk)) for army in page],
        "outlooks": outlooks,
        "search": search,
        "sort": sort,
        "sorts": [(key, name) for key, (name, _order) in SORTS.items()],
        "showing_deleted": deleted,
        "has_deleted": services.lists_of(owner, deleted=True).exists(),
    }
    return render(request, "builder/my_lists.html", context)


@require_POST
def upgrade_unchanged(request: HttpRequest) -> HttpResponse:
    if count := upgrade_unchanged_lists(owner_of(request)):
        message = ngettext(
            "%d list uses the current data.", "%d lists use the current data.", count
        )
        messages.success(request, message % count)
    return redirect("builder:mine")


@require_http_methods(PAGE_METHODS)
def open_file(request: HttpRequest) -> HttpResponse:
    form = OpenFileForm(request.POST, request.FILES) if request.method == "POST" else OpenFileForm()
    if form.is_valid():
        data = form.cleaned_data["file"].read(MAX_ROSTER_BYTES + 1)
        try:
            if upload := files.read_lone_text(data):
                return render_review(request, upload)
            opened = files.open_file(owner_of(request), data, form.cleaned_data["game"])
        except Refusal as refusal:
            form.add_error("game" if refusal.code == "ambiguous_game" else "file", refusal.message)
        else:
            for saved in opened:
                for doubt in saved.checked.file_doubts:
                    messages.warning(request, f"{saved.army.name}: {doubt}")
            if len(opened) == 1:
                return redirect(opened[0].army)
            message = ngettext("Opened %d list.", "Opened %d lists.", len(opened))
            messages.success(request, message % len(opened))
            return redirect("builder:mine")
    return render(
        request, "builder/open_file.html", {"form": form}, status=400 if form.errors else 200
    )


@require_POST
def copy(request: HttpRequest, list_id: UUID) -> HttpResponse:
    owner = owner_of(request)
    source = services.get_own_list(owner, list_id)
    return redirect(services.copy_list(owner, source, name=_("%s (copy)") % source.name[:190]).army)


@require_POST
def delete(request: HttpRequest, list_id: UUID) -> HttpResponse:
    army = services.delete_list(owner_of(request), list_id)
    messages.success(request, _("Deleted “%s”. You can restore it from Deleted lists.") % army.name)
    return redirect("builder:mine")


@require_POST
def undelete(request: HttpRequest, list_id: UUID) -> HttpResponse:
    return redirect(services.undelete_list(owner_of(request), list_id))


@never_cache
@require_safe
def export(request: HttpRequest, list_id: UUID, kind: str) -> HttpResponse:
    if kind not in ROSTER_FORMATS:
        raise Http404
    checked = services.check_list(services.get_own_list(owner_of(request), list_id))
    return send_export(request, checked, kind)


@never_cache
@require_safe
def download_all(request: HttpRequest) -> HttpResponse:
    return send_file("my-lists.zip", files.zip_all_lists(owner_of(request)), "application/zip")
