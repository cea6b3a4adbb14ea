"""The main form of an entry's page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.engine import model as data
from units.admin.fields import one_of, some_of
from units.admin.figures import FiguresForm, is_simple, price_fields
from units.admin.logic import LogicField
from units.admin.vocabulary import LAST, Setting
from units.models import Entry, Limit, Reference

_LISTS = ("ratings", "categories")  # In `logic`, with fields of their own.
_REFERENCES = {"rules": "rule", "stat_lines": "profile"}


class EntryForm(FiguresForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = not self.instance.target
        self.own_primary = self.instance.primary
        if self.setting.offers:
            self.initial["primary"] = self.setting.offers[0].primary

    def save(self, commit: bool = True) -> Entry:
        entry, field = self.instance, self.fields["yaml"]
        assert isinstance(field, LogicField)
        field.store(entry, self.cleaned_data["yaml"])
        if "primary" not in self.changed_data:
            entry.primary = self.own_primary
        for name in set(_LISTS) & set(self.changed_data):
            chosen, held = self.cleaned_data[name], entry.logic.get(name, [])
            entry.logic[name] = list(dict.fromkeys(k for k in (*held, *chosen) if k in chosen))
        return super().save(commit)

    def save_rows(self) -> None:
        """What is not a column of the entry itself."""
        entry, given = self.instance, self.cleaned_data
        self.save_figures()
        for link in self.setting.offers if "primary" in self.changed_data else ():
            if link.primary == self.initial["primary"]:
                link.primary = entry.primary
                link.save()
        for name, kind in _REFERENCES.items():
            if name in self.changed_data:
                held = entry.references.filter(type=kind)
                held.exclude(target__in=given[name]).delete()
                for key in sorted(set(given[name]) - {row.target for row in held}):
                    Reference(entry=entry, type=kind, target=key, position=LAST).save()
        for key in given.get("add_shared", ()):
            Entry(parent=entry, type=data.LINK, target=key, position=LAST).save()
        if given["yaml"] is not None:
            for limit in entry.limits.all():
                if not is_simple(limit):
                    limit.delete()
            for constraint in given["yaml"].constraints:
                Limit.from_struct(constraint, entry=entry, position=LAST).save()


def entry_form(setting: Setting) -> type[EntryForm]:
    entry, references = setting.entry, list(setting.entry.references.all())
    held = {k: [r.target for r in references if r.type == kind] for k, kind in _REFERENCES.items()}
    profiles = [(key, name) for key, (_pk, name) in setting.profiles.items()]
    children = [part for part in setting.parts if part.parent_id == entry.pk]
    defaults = [(child.key or child.target, setting.name_of(child)) for child in children]
    intricate = tuple(limit.to_struct() for limit in entry.limits.all() if not is_simple(limit))
    names = ["constraints", *(name for name in Entry.logic_names() if name not in _LISTS)]
    hint = _(
        "Such as: requires: {has: Veteran, message: Only veterans may take it.} "
        "Where a key belongs, a name will do."
    )
    fields = {
        "setting": setting,
        "note": forms.CharField(
            label=_("Note"), required=False, widget=forms.Textarea({"rows": 2})
        ),
        "primary": one_of(
            _("Category"), setting.categories, *(e.primary for e in (entry, *setting.offers))
        ),
        "categories": some_of(
            _("Also counts as"), setting.categories, entry.logic.get("categories", [])
        ),
        "ratings": some_of(
            _("Ratings"),
            setting.ratings,
            entry.logic.get("ratings", []),
            widget=forms.CheckboxSelectMultiple,
            help_text=_("Once this is saved, each rating has a price of its own."),
        ),
        "default": one_of(
            _("Starts as"), defaults if entry.type == data.GROUP else setting.ratings, entry.default
        ),
        "per": one_of(_("Priced for each"), setting.models, entry.per),
        "replaces": one_of(_("Each one replaces"), setting.models[1:], entry.replaces),
        "rules": some_of(_("Rules"), setting.rules, held["rules"]),
        "stat_lines": some_of(_("Shared stat lines"), profiles, held["stat_lines"]),
        "add_shared": some_of(_("Add shared upgrades"), setting.shared, []),
        "cite": one_of(_("Rule behind its limits"), setting.rules, entry.cite),
        "book": one_of(_("Book"), setting.books, entry.book),
        "yaml": LogicField(
            entry, entry.to_struct(constraints=intricate), names, setting, help_text=hint
        ),
    }
    return type("Form", (EntryForm,), fields | price_fields(setting, [entry], every_type=True))
