"""Describe the edits on an admin page for its history, with each value before and after."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rules.engine.model import format_decimal
from units.formats.files.text import make_storable

MAX_VALUE_LENGTH = 200


def normalize_value(value: Any) -> list[str]:
    """Return a value as sorted texts, the same whether it is initial or was sent by a browser."""
    if isinstance(value, bool):
        return ["on"] if value else []
    values = value if isinstance(value, list) else [] if value is None else [value]
    texts = (
        format_decimal(item) if isinstance(item, Decimal) else make_storable(str(item))
        for item in values
    )
    return sorted(filter(None, map(str.rstrip, texts)))


def row_name_of(row: Any) -> str:
    """Return the name of an inline's row."""
    return getattr(row, "label", "") or str(row.instance)


def format_value(field: forms.Field | None, texts: list[str]) -> str:
    if isinstance(field, forms.BooleanField):
        return _("yes") if texts else _("no")
    names = dict(getattr(field, "choices", ()))
    return ", ".join(str(names.get(text, text)) for text in texts) or "–"


def describe_edit(row_name: str, field: forms.BoundField, old: list[str], new: list[str]) -> str:
    """Return "Row, Field: old → new". Of a long text, give only the lines that differ."""
    was, now = (format_value(field.field, texts).split("\n") for texts in (old, new))
    differing = (
        " ".join(line for line in own if line not in other)
        for own, other in ((was, now), (now, was))
    )
    before, after = (Truncator(text).chars(MAX_VALUE_LENGTH) or "–" for text in differing)
    return f"{', '.join(filter(None, (row_name, str(field.label))))}: {before} → {after}"


def describe_addition(name: str) -> str:
    return _("Added %(name)s") % {"name": name}


def describe_removal(name: str) -> str:
    return _("Removed %(name)s") % {"name": name}


def describe_changes(form: Any, formsets: Any) -> str:
    messages = list(_describe_form_edits("", form))
    for formset in formsets:
        for row in formset.forms:
            if row in formset.deleted_forms:
                messages.append(describe_removal(row_name_of(row)))
            elif row in formset.initial_forms:
                messages += _describe_form_edits(row_name_of(row), row)
            elif row.has_changed():
                messages.append(describe_addition(row_name_of(row)))
    return "; ".join(messages) or _("Saved with no change")


def _describe_form_edits(row_name: str, form: Any) -> Iterator[str]:
    for field in map(form.__getitem__, form.changed_data):
        yield describe_edit(
            row_name, field, normalize_value(field.initial), normalize_value(field.data)
        )
