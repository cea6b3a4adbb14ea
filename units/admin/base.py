"""The base admin of draft rows, with its faction field and faction filter."""

from copy import copy
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from rules.admin import MaintainedAdmin
from rules.models import maintained_games
from units.admin.fields import FactionField, PlainNumberInput
from units.admin.history import describe_changes
from units.admin.stale import ChangePage
from units.models import Faction

_CONCURRENT_EDITS = "armybuilder.concurrent_edits"  # What others changed while the page was open.


class _NeverValid:
    """A form mixin that makes the admin show the page again instead of saving it."""

    def is_valid(self) -> bool:
        return False


class DraftAdmin(MaintainedAdmin):
    """Logs each edit with its old value, and saves no page whose data changed while it was open."""

    game_path = "faction__game"
    change_form_template = "admin/draft_form.html"
    search_fields: ClassVar[Any] = ("name", "key")
    ordering = ("name", "pk")
    formfield_overrides: ClassVar[Any] = {
        models.DecimalField: {"widget": PlainNumberInput},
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
                get_request = copy(request)
                get_request.method = "GET"
                fresh: Any = super().changeform_view(get_request, object_id, *args, **kwargs)
                page = ChangePage(fresh.context_data)
                sent, request.META[_CONCURRENT_EDITS] = page.merge_submission(request.POST)
                request.POST = sent  # type: ignore[assignment]
            return super().changeform_view(request, object_id, *args, **kwargs)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        is_stale = request.META.get(_CONCURRENT_EDITS)
        return type("Form", (_NeverValid, form), {}) if is_stale else form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context["concurrent_edits"] = request.META.get(_CONCURRENT_EDITS)
        context["seen"] = request.POST.get("seen", "")
        if context["original"] and request.method != "POST":
            context["seen"] = ChangePage(context).token
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if "_review" not in request.POST:
            return super().response_change(request, obj)
        slugs = self.model.objects.filter(pk=obj.pk).values_list(f"{self.game_path}__slug")
        return redirect("publishing:review", *slugs.get())

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if add:
            return super().construct_change_message(request, form, formsets, add)
        return describe_changes(form, formsets)


def build_faction_field(request: HttpRequest) -> FactionField:
    own = Faction.objects.filter(game__in=maintained_games(request.user)).select_related("game")
    own = own.defer("logic", "note").order_by("game__name", "-type", "name")
    return FactionField(own, label=_("Faction"))


class FactionFilter(admin.SimpleListFilter):
    """Filters by faction. It is offered only when the list shows a single game."""

    title, parameter_name = _("faction"), "in"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[Any, str]]:
        games = maintained_games(request.user)
        games = games.filter(slug=request.GET["game"]) if request.GET.get("game") else games
        factions = Faction.objects.filter(game__in=games).order_by("name")
        return list(factions.values_list("key", "name")) if games.count() == 1 else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        path = "faction__key" if hasattr(queryset.model, "faction") else "catalogue"
        return queryset.filter(**{path: self.value()}) if self.value() else queryset
