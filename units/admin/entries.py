"""One page for each unit, upgrade, force and category."""

from typing import Any, ClassVar

import msgspec
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import flatten_fieldsets
from django.db.models import Q, QuerySet, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from rules.admin import GameFilter
from rules.engine.model import CATEGORY, FORCE, GROUP, LINK, SELECTABLE
from units.admin import inlines
from units.admin.amounts import AmountsForm, build_price_fields, field_names_of
from units.admin.base import DraftAdmin, FactionFilter, build_faction_field
from units.admin.entry_form import build_entry_form
from units.admin.names import look_up_names, walk_texts
from units.admin.sentences import describe_logic
from units.admin.vocabulary import LAST_POSITION, EntryContext, admin_url_of
from units.models import Category, Cost, Entry, Force, Profile, Unit, Upgrade
from units.services.draft_edits import duplicate_entry
from units.services.drafts import make_unique_key, top_links_of


@admin.register(Entry)
class EntryAdmin(DraftAdmin):
    """The page of any entry. Models, groups and links are reached from their parent's page."""

    row_filter = Q()
    new_columns: dict[str, Any] = {}  # What a new row starts with. If empty, none can be added.
    list_display: Any = ("name", "faction", "game", "parent")
    list_filter: ClassVar[Any] = (GameFilter, FactionFilter)
    list_select_related = ("faction__game", "parent")
    actions = ("duplicate_chosen",)
    readonly_fields = ("place", "in_words", "shared_stats")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(self.new_columns) and super().has_module_permission(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(self.row_filter)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        if entry := super().get_object(request, object_id, from_field):
            prefetch_related_objects([entry], "costs", "limits")
        return entry

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if obj is None:
            faction = build_faction_field(request)
            fields = {"name": forms.CharField(label=_("Name")), "faction": faction}
            return super().get_form(
                request, form=type("Form", (forms.ModelForm,), fields), **kwargs
            )
        base = build_entry_form(EntryContext.of(obj))
        form = super().get_form(request, obj, change, form=base, **kwargs)
        shown = flatten_fieldsets(self.get_fieldsets(request, obj))
        form.base_fields = {name: f for name, f in form.base_fields.items() if name in shown}
        return form

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            hint = _("Its prices, limits and the rest come on the next page.")
            return [(None, {"fields": ("name", "faction"), "description": hint})]
        prices = field_names_of(build_price_fields(EntryContext.of(obj), [obj], every_type=True))
        priced = [tuple(prices[:-1]), prices[-1]] if prices and obj.type != GROUP else []
        sizes: list[Any] = [("min", "max")]
        more: list[Any] = [
            "categories",
            "stat_lines",
            "shared_stats",
            "per",
            "unique",
            "hidden",
            "cite",
        ]
        if obj.type == CATEGORY:
            main, priced, more = [], [], ["hidden", "cite"]
        elif obj.type == FORCE:
            main, more = [*sizes, "rules"], ["hidden", "cite"]
        elif obj.type == "unit" or (obj.type == "model" and not obj.parent_id):
            rated = ["ratings", "default"] if EntryContext.of(obj).ratings else []
            main, more = ["primary", *rated, "rules", "add_shared"], [*sizes, *more]
        else:
            own = {"upgrade": ["kind"], GROUP: ["default"]}.get(obj.type, [])
            main = [*own, *sizes, "rules", "add_shared"]
            if EntryContext.of(obj).factions_to_offer:
                main, more = [*main, "primary", "offered_to"], ["replaces", *more]
            else:
                more = ["replaces", "primary", *more]
        hint = _(
            "Its own price, on top of its models and upgrades. The plain figure is paid only at a "
            "rating that has none of its own. An empty box shows in italics what is paid instead."
        )
        fieldsets: list[tuple[Any, dict[str, Any]]] = [
            (None, {"fields": ["place", "name", *main]}),
            (_("Price"), {"fields": priced, "description": "" if obj.type == FORCE else hint}),
            (_("Logic"), {"fields": ("in_words", "yaml"), "classes": ("late",)}),
            (_("More"), {"fields": [*more, "book", "page", "note"], "classes": ("late",)}),
        ]
        return [fieldset for fieldset in fieldsets if fieldset[1]["fields"]]

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        if obj is None:
            return ()
        if obj.type == FORCE:
            return inlines.Slots, inlines.InnerForces, inlines.Limits
        if obj.type in (*SELECTABLE, GROUP, LINK):
            return inlines.Models, inlines.Upgrades, inlines.StatLines, inlines.Limits
        return (inlines.Limits,)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            for name, value in self.new_columns.items():
                setattr(obj, name, value)
            obj.key = make_unique_key(
                obj.name, Entry.objects.filter(faction__game=obj.faction.game_id)
            )
            obj.position, obj.logic = LAST_POSITION, {"strict": True} if obj.type == FORCE else {}
        obj.save()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if change:
            form.save_related_rows()
            Entry.objects.filter(pk__in=[part.pk for part in form.context.parts_to_delete]).delete()
            self._warn_of_unpaid_figures(request, [form, *(r for rows in formsets for r in rows)])

    def _warn_of_unpaid_figures(self, request: HttpRequest, rows: list[Any]) -> None:
        message = _(
            "The plain price of “%(name)s” has no effect, since every rating has its own. "
            "Change those, or clear them."
        )
        for row in rows:
            if isinstance(row, AmountsForm) and row.has_changed() and row.has_unpaid_figure():
                name = row.context.name_of(row.instance)
                self.message_user(request, message % {"name": name}, messages.WARNING)

    def delete_model(self, request: HttpRequest, obj: Entry) -> None:
        links = top_links_of(obj)
        obj.delete()
        game = Entry.objects.filter(faction__game=obj.faction.game_id)
        if not game.filter(key=obj.key, target="").exists():  # Keys repeat between factions.
            for link in links:
                link.delete()

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        if "_addanother" in request.POST:
            return super().response_add(request, obj, post_url_continue)
        self.message_user(
            request, _("“%(name)s” is in the draft. Fill it in below.") % {"name": obj}
        )
        return redirect(admin_url_of(obj))

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if "_duplicate" in request.POST:
            return redirect(admin_url_of(self._duplicate(request, Entry.objects.get(pk=obj.pk))))
        if obj.parent and request.POST.keys().isdisjoint(("_continue", "_addanother", "_review")):
            name = EntryContext.of(obj).name_of(obj)
            self.message_user(request, _("“%(name)s” was saved.") % {"name": name})
            return redirect(admin_url_of(obj.parent))
        return super().response_change(request, obj)

    @admin.action(description=_("Duplicate"), permissions=["change"])
    def duplicate_chosen(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        for entry in entries:
            self._duplicate(request, entry)

    def _duplicate(self, request: HttpRequest, entry: Entry) -> Entry:
        copy = self.model.objects.get(pk=duplicate_entry(entry).pk)
        self.log_addition(request, copy, _("Duplicated from %(name)s") % {"name": entry})
        self.message_user(request, _("“%(name)s” is in the draft.") % {"name": copy})
        return copy  # type: ignore[no-any-return]

    @admin.display(description=_("Game"), ordering="faction__game__name")
    def game(self, entry: Entry) -> str:
        return entry.faction.game.name

    @admin.display(description=_("In"))
    def place(self, entry: Entry) -> str:
        context = EntryContext.of(entry)
        ancestors = [(admin_url_of(row), context.name_of(row)) for row in context.path_to(entry)]
        html = format_html(
            '<a href="{}">{}</a> › {}',
            reverse("admin:rules_game_change", args=[entry.faction.game_id]),
            entry.faction.game.name,
            _("Shared by every faction") if entry.faction.type == "system" else entry.faction.name,
        )
        html += format_html_join("", ' › <a href="{}">{}</a>', ancestors)
        if target := context.link_targets.get(entry.target):
            link = (_("stands for the shared"), admin_url_of(target), target.name)
            html += format_html_join("", ' ({} <a href="{}">{}</a>)', [link])
        return html

    @admin.display(description=_("In words"))
    def in_words(self, entry: Entry) -> str:
        limits = tuple(limit.to_struct() for limit in entry.limits.all())
        struct = entry.to_struct(constraints=limits)
        names = look_up_names(set(walk_texts(msgspec.to_builtins(struct))), EntryContext.of(entry))
        lines = describe_logic(struct, names)
        lines = lines or [str(_("It has no limits or conditions of its own."))]
        if entry.key:
            lines.append(_("Its key is “%(key)s”.") % {"key": entry.key})
        return format_html_join("", "<p>{}</p>", ((sentence,) for sentence in lines))

    @admin.display(description=_("Edit shared stat lines"))
    def shared_stats(self, entry: Entry) -> str:
        known = EntryContext.of(entry).profiles
        found = (known[row.target] for row in entry.references.all() if row.target in known)
        links = ((reverse("admin:units_profile_change", args=[pk]), name) for pk, name in found)
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "–"


class SampleFilter(admin.SimpleListFilter):
    title, parameter_name = _("source"), "sample"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("yes", _("Has sample figures"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.value():
            return queryset
        marked = Q()
        for model in (Cost, Profile):
            samples = model.objects.filter(sample=True)
            for path in ("entry", "entry__parent", "entry__parent__parent"):
                marked |= Q(pk__in=samples.values(path))
        return queryset.filter(marked)


@admin.register(Unit)
class UnitAdmin(EntryAdmin):
    row_filter = Q(type="unit") | Q(type="model", parent=None)
    new_columns = {"type": "unit"}
    list_display = ("name", "faction", "game")
    list_filter = (GameFilter, FactionFilter, SampleFilter)


@admin.register(Upgrade)
class UpgradeAdmin(EntryAdmin):
    row_filter = Q(type="upgrade")
    new_columns = {"type": "upgrade", "shared": True}
    list_display = ("name", "kind", "parent", "faction", "game")
    list_filter = (GameFilter, FactionFilter, "kind", SampleFilter)


@admin.register(Force)
class ForceAdmin(EntryAdmin):
    row_filter = Q(type=FORCE)
    new_columns = {"type": FORCE}


@admin.register(Category)
class CategoryAdmin(EntryAdmin):
    row_filter = Q(type=CATEGORY)
    new_columns = {"type": CATEGORY}
    list_display = ("name", "faction", "game")
