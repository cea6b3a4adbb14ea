"""What the pages of draft rows share: their history, their filter and their faction."""

from copy import copy
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from rules.admin import MaintainedAdmin
from rules.models import maintained_games
from units.admin.fields import FactionField, PlainNumber
from units.admin.history import change_message
from units.admin.stale import Page
from units.models import Faction

_OVERTAKEN = "armybuilder.overtaken"  # What others changed while the page was open.


class _Unsaved:
    def is_valid(self) -> bool:
        return False


class DraftAdmin(MaintainedAdmin):
    game_path = "faction__game"
    change_form_template = "admin/draft_form.html"
    search_fields: ClassVar[Any] = ("name", "key")
    ordering = ("name", "pk")
    formfield_overrides: ClassVar[Any] = {
        models.DecimalField: {"widget": PlainNumber},
        models.TextField: {"widget": forms.Textarea({"rows": 3, "class": "vLargeTextField"})},
    }

    class Media:
        css = {"all": ("admin/css/vendor/select2/select2.min.css", "admin/css/autocomplete.css")}
        js = (
            "admin/js/vendor/jquery/jquery.min.js",
            "admin/js/vendor/select2/select2.full.min.js",
            "admin/js/jquery.init.js",
            "publishing/admin.js",
        )

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST" or object_id is None:
            return super().changeform_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            # Two saves take turns, so that the second sees what the first has changed.
            if row := self.get_object(request, object_id):
                game = self.model.objects.filter(pk=row.pk).values(self.game_path)
                list(Faction.objects.filter(game__in=game).select_for_update().values("pk"))
                opening = copy(request)
                opening.method = "GET"
                fresh: Any = super().changeform_view(opening, object_id, *args, **kwargs)
                sent, request.META[_OVERTAKEN] = Page(fresh.context_data).overtaken(request.POST)
                request.POST = sent  # type: ignore[assignment]
            return super().changeform_view(request, object_id, *args, **kwargs)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        return type("Form", (_Unsaved, form), {}) if request.META.get(_OVERTAKEN) else form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context["overtaken"] = request.META.get(_OVERTAKEN)
        context["seen"] = request.POST.get("seen", "")
        if context["original"] and request.method != "POST":
            context["seen"] = Page(context).token
        return super().render_change_form(request, context, *args, **kwargs)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if add:
            return super().construct_change_message(request, form, formsets, add)
        return change_message(form, formsets)


def faction_field(request: HttpRequest) -> FactionField:
    own = Faction.objects.filter(game__in=maintained_games(request.user)).select_related("game")
    own = own.defer("logic", "note").order_by("game__name", "-type", "name")
    return FactionField(own, label=_("Faction"))


class FactionFilter(admin.SimpleListFilter):
    """Offered once there is one game to look in."""

    title, parameter_name = _("faction"), "in"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[Any, str]]:
        games = maintained_games(request.user)
        games = games.filter(slug=request.GET["game"]) if request.GET.get("game") else games
        factions = Faction.objects.filter(game__in=games).order_by("name")
        return list(factions.values_list("key", "name")) if games.count() == 1 else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        path = "faction__key" if hasattr(queryset.model, "faction") else "catalogue"
        return queryset.filter(**{path: self.value()}) if self.value() else queryset
