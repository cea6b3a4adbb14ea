"""The main form of an entry's page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.engine import model as data
from units.admin.amounts import AmountsForm, build_price_fields, is_simple
from units.admin.fields import choice_field, multiple_choice_field
from units.admin.logic import LogicField
from units.admin.vocabulary import LAST_POSITION, EntryContext
from units.models import Entry, Limit, Reference
from units.services.drafts import top_links_of

_LISTS = ("ratings", "categories")  # In `logic`, with fields of their own.
_REFERENCES = {"rules": "rule", "stat_lines": "profile"}


class EntryForm(AmountsForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = not self.instance.target
        self.own_primary = self.instance.primary
        if self.context.offers:
            self.initial["primary"] = self.context.offers[0].primary

    def clean_add_shared(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["add_shared"]
        own = {part.target for part in self.context.parts if part.parent_id == self.instance.pk}
        if names := [name for key, name in self.context.shared if key in own and key in chosen]:
            message = _("It already has %(names)s. Change that in the table below.")
            raise forms.ValidationError(message, params={"names": ", ".join(names)})
        return list(dict.fromkeys(chosen))

    def clean(self) -> dict[str, Any] | None:
        cleaned = self.cleaned_data
        is_offered = "offered_to" in self.changed_data and cleaned.get("offered_to")
        if is_offered and not cleaned.get("primary"):
            self.add_error("primary", _("Choose the category of the slot that forces put it in."))
        return super().clean()

    def save(self, commit: bool = True) -> Entry:
        entry, field = self.instance, self.fields["yaml"]
        assert isinstance(field, LogicField)
        field.store(entry, self.cleaned_data["yaml"])
        if "primary" not in self.changed_data:
            entry.primary = self.own_primary
        for name in set(_LISTS) & set(self.changed_data):
            chosen, current = self.cleaned_data[name], entry.logic.get(name, [])
            entry.logic[name] = list(dict.fromkeys(k for k in (*current, *chosen) if k in chosen))
        return super().save(commit)

    def save_related_rows(self) -> None:
        """Save what is stored outside the entry's row: costs, limits, references and links."""
        entry, cleaned = self.instance, self.cleaned_data
        self.save_amounts()
        for link in self.context.offers if "primary" in self.changed_data else ():
            if link.primary == self.initial["primary"]:
                link.primary = entry.primary
                link.save()
        for name, kind in _REFERENCES.items():
            if name in self.changed_data:
                current = entry.references.filter(type=kind)
                current.exclude(target__in=cleaned[name]).delete()
                for key in sorted(set(cleaned[name]) - {row.target for row in current}):
                    Reference(entry=entry, type=kind, target=key, position=LAST_POSITION).save()
        for key in cleaned.get("add_shared", ()):
            Entry(parent=entry, type=data.LINK, target=key, position=LAST_POSITION).save()
        if "offered_to" in self.changed_data:
            self._save_offers(cleaned["offered_to"])
        if cleaned["yaml"] is not None:
            for limit in entry.limits.all():
                if not is_simple(limit):
                    limit.delete()
            for constraint in cleaned["yaml"].constraints:
                Limit.from_struct(constraint, entry=entry, position=LAST_POSITION).save()

    def _save_offers(self, chosen: list[str]) -> None:
        """Link to the entry from the top of each chosen faction, and from no other."""
        entry, links = self.instance, top_links_of(self.instance)
        for faction in self.context.factions_to_offer:
            own = [link for link in links if link.faction_id == faction.pk]
            if faction.key not in chosen:
                for link in own:
                    link.delete()
            elif not own:
                Entry(
                    faction=faction, type=data.LINK, target=entry.key, position=LAST_POSITION
                ).save()


def _build_offers_field(context: EntryContext) -> forms.Field:
    factions = context.factions_to_offer
    offering = {link.faction_id for link in top_links_of(context.entry)} if factions else set()
    return multiple_choice_field(
        _("Offered to the forces of"),
        [(faction.key, faction.name) for faction in factions],
        [faction.key for faction in factions if faction.pk in offering],
        widget=forms.CheckboxSelectMultiple,
        help_text=_(
            "A force takes it on its own, in the slot of its category. For a unit to take it, "
            "use “Add shared upgrades” on that unit's page."
        ),
    )


def build_entry_form(context: EntryContext) -> type[EntryForm]:
    """Return a form class with the fields and choices of the context's entry."""
    entry, references = context.entry, list(context.entry.references.all())
    keys = {k: [r.target for r in references if r.type == kind] for k, kind in _REFERENCES.items()}
    profiles = [(key, name) for key, (_pk, name) in context.profiles.items()]
    children = [part for part in context.parts if part.parent_id == entry.pk]
    defaults = [(child.key or child.target, context.name_of(child)) for child in children]
    complex_limits = tuple(
        limit.to_struct() for limit in entry.limits.all() if not is_simple(limit)
    )
    names = ["constraints", *(name for name in Entry.logic_names() if name not in _LISTS)]
    hint = _(
        "Such as: requires: {has: Veteran, message: Only veterans may take it.} "
        "Where a key belongs, a name will do."
    )
    fields = {
        "context": context,
        "note": forms.CharField(
            label=_("Note"), required=False, widget=forms.Textarea({"rows": 2})
        ),
        "primary": choice_field(
            _("Category"), context.categories, *(e.primary for e in (entry, *context.offers))
        ),
        "categories": multiple_choice_field(
            _("Also counts as"), context.categories, entry.logic.get("categories", [])
        ),
        "ratings": multiple_choice_field(
            _("Ratings"),
            context.ratings,
            entry.logic.get("ratings", []),
            widget=forms.CheckboxSelectMultiple,
            help_text=_("Once this is saved, each rating has a price of its own."),
        ),
        "default": choice_field(
            _("Starts as"), defaults if entry.type == data.GROUP else context.ratings, entry.default
        ),
        "per": choice_field(_("Priced for each"), context.models, entry.per),
        "replaces": choice_field(_("Each one replaces"), context.models, entry.replaces),
        "rules": multiple_choice_field(_("Rules"), context.rules, keys["rules"]),
        "stat_lines": multiple_choice_field(_("Shared stat lines"), profiles, keys["stat_lines"]),
        "add_shared": multiple_choice_field(_("Add shared upgrades"), context.shared, []),
        "offered_to": _build_offers_field(context),
        "cite": choice_field(_("Rule behind its limits"), context.rules, entry.cite),
        "book": choice_field(_("Book"), context.books, entry.book),
        "yaml": LogicField(
            entry, entry.to_struct(constraints=complex_limits), names, context, help_text=hint
        ),
    }
    prices = build_price_fields(context, [entry], every_type=True)
    return type("Form", (EntryForm,), fields | prices)
