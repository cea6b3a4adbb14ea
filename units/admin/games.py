"""The admin's pages for games, factions and releases."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules.admin import GameFilter, MaintainedAdmin, MaintainerPermissions
from rules.models import Game, maintained_games
from units.admin.base import DraftAdmin
from units.admin.fields import choice_field, multiple_choice_field
from units.admin.logic import LogicField
from units.admin.vocabulary import LAST_POSITION, Vocabulary
from units.formats.packs.companions import companion_for
from units.models import CostType, DeletedFaction, Faction, Release, find_deletion_blockers
from units.services.draft_edits import delete_faction, restore_faction
from units.services.drafts import delete_draft, make_unique_key


class GameForm(forms.ModelForm[Game]):
    bring_back = forms.ModelMultipleChoiceField(
        DeletedFaction.objects.none(),
        label=_("Bring back"),
        help_text=_("Imports leave out a deleted faction. It returns as it was last imported."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["bring_back"]
        field.queryset = DeletedFaction.objects.filter(game_id=self.instance.pk)


@admin.register(Game)
class GameAdmin(MaintainedAdmin):
    game_path, form = "pk", GameForm
    list_display = ("name", "slug", "built_in", "publishing")
    search_fields = ("name", "slug")
    autocomplete_fields = ("maintainers",)
    actions = None

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser and not (obj and obj.built_in)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fixed = ("slug",) if obj else ()
        return fixed if request.user.is_superuser else (*fixed, "maintainers")

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ("name",)}

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        deleted = ("bring_back",) if obj and obj.deleted_factions.exists() else ()
        return "name", "slug", "maintainers", *deleted

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        if change:
            obj.save(update_fields=["name"])
            for deleted in form.cleaned_data["bring_back"]:
                restore_faction(deleted)
            return
        obj.system_key = obj.slug
        obj.save()
        system = Faction.objects.create(game=obj, key=obj.slug, name=obj.name, type="system")
        CostType.objects.create(faction=system, key="pts", name="pts")

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "maintainers" in form.changed_data:  # Only staff can open the admin.
            form.instance.maintainers.update(is_staff=True)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Summarise the deletion, since listing every row of a game would take minutes."""
        game = objs[0]
        rows = (game, *game.releases.defer("manifest"))
        blockers = {kind for row in rows for kind in find_deletion_blockers(row, models.PROTECT)}
        message = _("%(name)s, with its draft and its releases") % {"name": game}
        return [message], {}, set(), sorted(blockers)

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        for faction in obj.factions.all():
            delete_draft(faction)
        obj.delete()

    @admin.display(description=_("Draft"))
    def publishing(self, game: Game) -> str:
        url = reverse("publishing:review", args=[game.slug])
        return format_html('<a href="{}">{}</a>', url, _("Review and publish"))


class CostTypeForm(forms.ModelForm[CostType]):
    def save(self, commit: bool = True) -> CostType:
        if not (row := self.instance).pk:
            taken = CostType.objects.filter(faction__game=row.faction.game_id)
            row.key, row.position = make_unique_key(row.name, taken), LAST_POSITION
        return super().save(commit)


class CostTypeInline(MaintainerPermissions, admin.TabularInline[CostType, Faction]):
    model, form, extra = CostType, CostTypeForm, 0
    fields = ("name", "default_limit", "per_unit", "per_force", "hidden")
    formfield_overrides = DraftAdmin.formfield_overrides


@admin.register(Faction)
class FactionAdmin(DraftAdmin):
    game_path = "game"
    list_display = ("name", "game", "type")
    list_filter = (GameFilter, "type")
    list_select_related = ("game",)
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.type == "system")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            return "game", "name", "type", "note"
        if obj.type == "system":
            return "name", "note", "default_rating", "yaml", "companion"
        return "name", "note", "libraries", "yaml"

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return (CostTypeInline,) if obj and obj.type == "system" else ()

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        fields = _build_change_fields(obj) if obj else _build_add_fields(request)
        form = type("Form", (forms.ModelForm,), fields)
        return super().get_form(request, obj, change, form=form, **kwargs)

    def save_model(self, request: HttpRequest, obj: Faction, form: Any, change: bool) -> None:
        if not change:
            obj.key = make_unique_key(obj.name, obj.game.factions.all())
            obj.game.deleted_factions.filter(key=obj.key).delete()  # The new faction replaces it.
            obj.save()
            return
        for name in {"yaml", "companion"} & form.fields.keys():
            form.fields[name].store(obj, form.cleaned_data[name])
        if "libraries" in form.changed_data:
            chosen = form.cleaned_data["libraries"]
            links = {link["target"]: link for link in obj.logic.get("links", ())}
            links |= {k: {"target": k, "import_root": True} for k in chosen if k not in links}
            obj.logic["links"] = [link for key, link in links.items() if key in chosen]
        obj.save(update_fields=["name", "note", "default_rating", "logic"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        message = _(
            "%(name)s, with all that is in it. Bringing it back does not restore your edits."
        )
        return [message % {"name": objs[0]}], {Faction._meta.verbose_name_plural: 1}, set(), []

    def delete_model(self, request: HttpRequest, obj: Faction) -> None:
        delete_faction(obj)


def _build_add_fields(request: HttpRequest) -> dict[str, forms.Field]:
    types = [choice for choice in Faction.Type.choices if choice[0] != Faction.Type.SYSTEM]
    games = maintained_games(request.user)
    only = games[0] if games.count() == 1 else None
    return {
        "game": forms.ModelChoiceField(games, label=_("Game"), initial=only),
        "type": forms.ChoiceField(label=_("Type"), choices=types),
    }


def _build_change_fields(faction: Faction) -> dict[str, forms.Field]:
    vocabulary = Vocabulary(faction)
    names = [name for name in Faction.logic_names() if name not in ("links", "companion")]
    hint = _("Its example lists, the counters of the play view, and how stats are shown.")
    logic = LogicField(faction, faction.to_struct(), names, vocabulary, help_text=hint)
    if faction.type == "system":
        rating = choice_field(_("Default rating"), vocabulary.ratings, faction.default_rating)
        return {
            "yaml": logic,
            "default_rating": rating,
            "companion": _build_companion_field(faction),
        }
    others = [f for f in vocabulary.factions.values() if f != faction and f.type != "system"]
    linked = [link["target"] for link in faction.logic.get("links", ())]
    libraries = multiple_choice_field(
        _("Draws on"), [(other.key, other.name) for other in others], linked
    )
    return {"yaml": logic, "libraries": libraries}


def _build_companion_field(system: Faction) -> LogicField:
    written = system.to_struct()
    hint = _(
        "What the data leaves unsaid, such as battle sizes, aliases and who may lead whom. "
        "Changing it replaces the companion that comes with Army Builder, if the game has one. "
        "Empty it to go back to that one, or write “companion: {}” for none."
    )
    shown = replace(written, companion=companion_for(written))
    field = LogicField(system, shown, ["companion"], None, help_text=hint)
    field.label = _("Companion")
    return field


@admin.register(Release)
class ReleaseAdmin(MaintainedAdmin):
    list_display = ("id", "game", "created", "note")
    list_filter = (GameFilter,)
    list_select_related = ("game",)
    fields = ("game", "created", "note")
    readonly_fields = ("game", "created")
    actions = None

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        return super().get_queryset(request).filter(listed=True).defer("manifest")

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.is_in_use)

    def save_model(self, request: HttpRequest, obj: Release, form: Any, change: bool) -> None:
        obj.save()
        obj.publications.filter(created=obj.created).update(note=obj.note)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(objs[0])], {}, set(), []

    def view_on_site(self, obj: Release) -> str:
        return reverse("publishing:release", args=[obj.game.slug, obj.pk])
