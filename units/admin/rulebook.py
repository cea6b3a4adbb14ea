"""The admin's pages for rules, books and shared stat lines."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.admin import GameFilter
from rules.models import Book, Rule
from units.admin.base import DraftAdmin, FactionFilter, build_faction_field
from units.admin.fields import choice_field
from units.admin.logic import LogicField
from units.admin.stats import ProfileForm
from units.admin.vocabulary import LAST_POSITION, Vocabulary
from units.models import Faction, Profile
from units.services.drafts import make_unique_key


class _FactionItemAdmin(DraftAdmin):
    """The page of a row whose faction is chosen once, when the row is added."""

    list_filter: ClassVar[Any] = (GameFilter, FactionFilter)
    own_fields: tuple[str, ...] = ("name",)

    def build_extra_fields(self, obj: Any) -> dict[str, Any]:
        return {}

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (*(() if obj else ("faction",)), *self.own_fields, *self.build_extra_fields(obj))

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        fields = self.build_extra_fields(obj) | (
            {} if obj else {"faction": build_faction_field(request)}
        )
        form = type("Form", (self.form,), fields)
        return super().get_form(request, obj, change, form=form, **kwargs)


@admin.register(Book)
class BookAdmin(_FactionItemAdmin):
    game_path = "game"
    list_display: Any = ("name", "game")
    list_select_related = ("game",)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            faction = form.cleaned_data["faction"]
            obj.game, obj.catalogue, obj.position = faction.game, faction.key, LAST_POSITION
            obj.key = make_unique_key(obj.name, self.model.objects.filter(game=obj.game))
        obj.save()


@admin.register(Rule)
class RuleAdmin(BookAdmin):
    list_display = ("name", "kind", "status", "game")
    list_filter = (GameFilter, FactionFilter, "kind", "status")
    search_fields = ("name", "key", "text")
    own_fields = ("name", "text", "kind", "status", "replaced_by", "page")

    def build_extra_fields(self, obj: Any) -> dict[str, Any]:
        rule = obj or Rule()
        hint = _("Its tags, odds or task, such as: tags: {Nation: [Finland]}")
        fields: dict[str, forms.Field] = {}
        vocabulary = obj and Vocabulary(Faction.objects.get(game=obj.game_id, key=obj.catalogue))
        if vocabulary:
            fields["book"] = choice_field(_("Book"), vocabulary.books, obj.book)
        logic = LogicField(rule, rule.to_struct(), Rule.logic_names(), vocabulary, help_text=hint)
        return fields | {"yaml": logic}

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        form.fields["yaml"].store(obj, form.cleaned_data["yaml"])
        super().save_model(request, obj, form, change)


@admin.register(Profile)
class SharedProfileAdmin(_FactionItemAdmin):
    form = ProfileForm
    list_display = ("name", "type_name", "faction", "sample")
    list_select_related = ("faction",)
    own_fields = ("name", "type_name", "stats", "sample")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(entry=None)
