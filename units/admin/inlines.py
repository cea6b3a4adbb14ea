"""The tables on an entry's page: its models, upgrades, slots, limits and stat lines."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from rules.admin import MaintainerPermissions
from rules.engine.model import CATEGORY, FORCE, GROUP, SLOT, has_modifier_for
from units.admin.amounts import (
    AmountsForm,
    build_price_fields,
    field_names_of,
    is_simple,
    size_limits_of,
)
from units.admin.fields import choice_field, decimal_field
from units.admin.sentences import SCOPES
from units.admin.stats import ProfileForm
from units.admin.vocabulary import LAST_POSITION, EntryContext, admin_url_of
from units.models import Entry, Limit, Profile
from units.services.drafts import make_unique_key


class _Inline(MaintainerPermissions, admin.TabularInline[Any, Any]):
    """The base of the tables. Django makes one for each request, so it can keep the context."""

    extra = 0
    context: EntryContext

    def build_attributes(self) -> dict[str, Any]:
        return {}

    def find_rows(self) -> list[Any] | None:
        """Return the rows to show, or None for the formset's own query."""
        return None

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        self.context = EntryContext.of(obj)
        form = type("Form", (self.form,), {"context": self.context, **self.build_attributes()})
        formset = super().get_formset(request, obj, form=form, **kwargs)
        return type("Rows", (_FormSet, formset), {"fixed_rows": self.find_rows()})


class _FormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    fixed_rows: list[Any] | None

    def get_queryset(self) -> Any:
        return super().get_queryset() if self.fixed_rows is None else self.fixed_rows

    def add_fields(self, form: Any, index: int | None) -> None:
        """Give each input an `aria-label`, since a table's headings do not label it."""
        super().add_fields(form, index)
        row = getattr(form, "label", "")
        for name, field in form.fields.items():
            if not field.widget.is_hidden:
                field.widget.attrs["aria-label"] = f"{row} {form[name].label}".strip()

    def delete_existing(self, obj: Any, commit: bool = True) -> None:
        if isinstance(obj, Entry):  # Deleted last, since another row may be inside it.
            EntryContext.of(self.instance).parts_to_delete.append(obj)
        else:
            obj.delete()


class PartForm(AmountsForm):
    """A row for an entry inside the page's entry."""

    new_type = "upgrade"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        part = self.instance
        # The formset takes every row for a child of the page's entry, and some are deeper.
        self.parent_id = part.parent_id
        self.initial["parent"] = self.context.entry.pk
        self.label = self.context.name_of(part)
        if "name" in self.fields:
            self.fields["name"].required = not part.target
            self.fields["name"].widget.attrs["placeholder"] = self.label
        if "sort" in self.fields:
            self.initial["sort"] = GROUP if self.target.type == GROUP else self.target.kind
            self.fields["sort"].disabled = bool(part.pk) and part.type != "upgrade"

    def save(self, commit: bool = True) -> Entry:
        part, sort = self.instance, self.cleaned_data.get("sort", "")
        if part.pk:
            part.parent_id = self.parent_id
        else:
            part.type, part.position = GROUP if sort == GROUP else self.new_type, LAST_POSITION
            # Logic counts by key, so with that of a category or a shared entry it would be one.
            taken = Entry.objects.filter(faction__game=self.context.game_id)
            part.key = "" if part.target else make_unique_key(part.name, taken)
        if "sort" in self.changed_data and sort != GROUP:
            part.kind = sort
        part.save()
        self.label = self.context.name_of(part)
        self.save_amounts()
        return part


class _Parts(_Inline):
    model, fk_name, form = Entry, "parent", PartForm
    readonly_fields = ("more",)
    own_fields: tuple[str, ...] = ("name", "min", "max")

    def build_amount_fields(self) -> dict[str, Any]:
        return build_price_fields(self.context, self.context.parts, every_type=False)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (*self.own_fields, *field_names_of(self.build_amount_fields()), "more")

    @admin.display(description=_("More"))
    def more(self, part: Entry) -> str:
        if not part.pk:
            return ""
        context = self.context
        links: list[tuple[str, Any]] = [(admin_url_of(part), _("Open"))]
        changes = part.to_struct().modifiers
        if context.cost_types and has_modifier_for(changes, context.cost_types[0].key):
            links = [(admin_url_of(part), _("Open: logic changes its price"))]
        if target := context.link_targets.get(part.target):
            links.append((admin_url_of(target), _("Shared")))
        if (holder := self.holders[part.pk]) is not context.entry:
            links.append(
                (admin_url_of(holder), _("In %(name)s") % {"name": context.name_of(holder)})
            )
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    def find_rows(self) -> list[Entry]:
        """Return the table's parts in their written order, each after its parent."""
        context = self.context
        parts = [part for part in context.parts if self.is_shown(part)]
        self.holders = {part.pk: context.path_to(part)[-1] for part in parts}
        return sorted(parts, key=lambda p: [(e.position, e.pk) for e in (*context.path_to(p), p)])

    def is_shown(self, part: Entry) -> bool:
        raise NotImplementedError


class Models(_Parts):
    verbose_name, verbose_name_plural = _("model"), _("models")

    def is_shown(self, part: Entry) -> bool:
        return self.context.target_of(part).type == "model"

    def build_attributes(self) -> dict[str, Any]:
        return self.build_amount_fields() | {"new_type": "model"}


class Upgrades(_Parts):
    verbose_name, verbose_name_plural = _("upgrade"), _("upgrades")
    own_fields = ("name", "sort", "min", "max")

    def is_shown(self, part: Entry) -> bool:
        return self.context.target_of(part).type not in ("model", SLOT, FORCE, CATEGORY)

    def build_attributes(self) -> dict[str, Any]:
        sorts: list[Any] = [*Entry.Kind.choices, (GROUP, _("Group of choices"))]
        return self.build_amount_fields() | {
            "sort": choice_field(_("Kind"), sorts, widget=forms.Select)
        }


class Slots(_Parts):
    verbose_name, verbose_name_plural = _("slot"), _("slots")
    own_fields = ("target", "min", "max")

    def is_shown(self, part: Entry) -> bool:
        return part.type == SLOT and part.parent_id == self.context.entry.pk

    def build_amount_fields(self) -> dict[str, Any]:
        return {}

    def build_attributes(self) -> dict[str, Any]:
        current = (part.target for part in self.context.parts if self.is_shown(part))
        target = choice_field(_("Category"), self.context.categories, *current, required=True)
        return {"new_type": SLOT, "target": target}


class InnerForces(_Parts):
    verbose_name, verbose_name_plural = _("force inside it"), _("forces inside it")

    def is_shown(self, part: Entry) -> bool:
        return part.type not in (SLOT, CATEGORY) and part.parent_id == self.context.entry.pk

    def build_attributes(self) -> dict[str, Any]:
        return self.build_amount_fields() | {"new_type": FORCE}


class LimitForm(forms.ModelForm[Limit]):
    type = forms.ChoiceField(
        label=_("Limit"), choices=[("max", _("At most")), ("min", _("At least"))]
    )
    value = decimal_field(_("Bound"))
    message = forms.CharField(label=_("Message"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["value"].required = True

    def save(self, commit: bool = True) -> Limit:
        limit = self.instance
        limit.position = limit.position if limit.pk else LAST_POSITION
        if "scope" in self.changed_data:
            limit.deep, limit.child_forces = limit.scope != "parent", limit.scope == "roster"
        return super().save()


class Limits(_Inline):
    model, form = Limit, LimitForm
    fields = ("type", "value", "field", "scope", "rule", "message")
    verbose_name, verbose_name_plural = _("limit"), _("other limits")

    def find_rows(self) -> list[Limit]:
        entry = self.context.entry
        sizes = size_limits_of(entry).values()
        return [limit for limit in entry.limits.all() if is_simple(limit) and limit not in sizes]

    def build_attributes(self) -> dict[str, Any]:
        context, rows = self.context, self.find_rows()
        counted: dict[str, Any] = {"selections": _("Of it"), "forces": _("Forces of it")}
        counted |= {kind.key: kind.name for kind in context.cost_types}
        counted |= {row.field: row.field for row in rows if row.field not in counted}
        scopes = {row.scope: context.names.get(row.scope, row.scope) for row in rows} | SCOPES
        return {
            "field": forms.ChoiceField(label=_("Counting"), choices=counted, initial="selections"),
            "scope": forms.ChoiceField(label=_("In"), choices=scopes, initial="parent"),
            "rule": choice_field(_("Rule"), context.rules, *(row.rule for row in rows)),
        }


class StatLineForm(ProfileForm):
    context: EntryContext

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # As with parts, the formset takes a model's line for one of the page's own entry.
        self.entry_id, self.label = self.instance.entry_id, self.instance.name
        self.initial["entry"] = self.context.entry.pk

    def save(self, commit: bool = True) -> Profile:
        if self.instance.pk:
            self.instance.entry_id = self.entry_id
        return super().save(commit)


class StatLines(_Inline):
    model, form = Profile, StatLineForm
    fields = ("name", "type_name", "stats", "sample")

    def find_rows(self) -> list[Profile]:
        return self.context.stat_lines
