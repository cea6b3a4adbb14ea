"""What the pages of draft rows share: their history, their filter and their faction."""

from decimal import Decimal
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from rules.admin import MaintainedAdmin
from rules.engine.data import plain
from rules.models import maintained_games
from units.admin.fields import FactionField, PlainNumber
from units.admin.versions import VersionedForm, version_of
from units.models import Faction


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
            return super().changeform_view(request, object_id, *args, **kwargs)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if obj is not None:
            bases = (kwargs["form"], VersionedForm)
            kwargs["form"] = type("Form", bases, {"version": version_of(obj)})
        return super().get_form(request, obj, change, **kwargs)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """The history gives each value before and after."""
        if add:
            return super().construct_change_message(request, form, formsets, add)
        said = _edits(form)
        for formset in formsets or ():
            for row in formset.forms:
                name = getattr(row, "label", "") or str(row.instance)
                if row in formset.deleted_forms:
                    said.append(_("Removed %s") % name)
                elif row.has_changed():
                    added = [_("Added %s") % name] if row in formset.extra_forms else []
                    said += added or [f"{name}, {edit}" for edit in _edits(row)]
        return "; ".join(map(str, said)) or str(_("Saved with no change"))


def _edits(form: Any) -> list[Any]:
    return [
        f"{field.label}: {_shown(field, field.initial)} → {_shown(field, field.data)}"
        for field in map(form.__getitem__, form.changed_data)
    ]


def _shown(field: Any, value: Any) -> str:
    if isinstance(field.field, forms.BooleanField):
        return str(_("yes") if value else _("no"))
    names = dict(getattr(field.field, "choices", ()))
    values = value if isinstance(value, list) else [] if value in (None, "") else [value]
    texts = (plain(one) if isinstance(one, Decimal) else names.get(one, one) for one in values)
    return Truncator(", ".join(map(str, texts))).chars(200) or "–"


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
