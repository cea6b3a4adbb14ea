"""An edit on a page of the admin, told with each value before and after."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rules.engine.model import plain
from units.formats.files.text import storable

LONGEST_VALUE = 200


def texts_of(value: Any) -> list[str]:
    """A field's value in one spelling, whether it is the initial one or what a browser sent."""
    if isinstance(value, bool):
        return ["on"] if value else []
    values = value if isinstance(value, list) else [] if value is None else [value]
    texts = (plain(one) if isinstance(one, Decimal) else storable(str(one)) for one in values)
    return sorted(filter(None, map(str.rstrip, texts)))


def name_of(row: Any) -> str:
    """The name of an inline's row."""
    return getattr(row, "label", "") or str(row.instance)


def shown(field: forms.Field | None, texts: list[str]) -> str:
    if isinstance(field, forms.BooleanField):
        return _("yes") if texts else _("no")
    names = dict(getattr(field, "choices", ()))
    return ", ".join(str(names.get(text, text)) for text in texts) or "–"


def edit_sentence(row_name: str, field: forms.BoundField, old: list[str], new: list[str]) -> str:
    """Of a long text, it gives only the lines that differ."""
    was, now = (shown(field.field, texts).split("\n") for texts in (old, new))
    differing = (
        " ".join(line for line in own if line not in other)
        for own, other in ((was, now), (now, was))
    )
    before, after = (Truncator(text).chars(LONGEST_VALUE) or "–" for text in differing)
    return f"{', '.join(filter(None, (row_name, str(field.label))))}: {before} → {after}"


def added(name: str) -> str:
    return _("Added %(name)s") % {"name": name}


def removed(name: str) -> str:
    return _("Removed %(name)s") % {"name": name}


def change_message(form: Any, formsets: Any) -> str:
    said = list(_edits("", form))
    for formset in formsets:
        for row in formset.forms:
            if row in formset.deleted_forms:
                said.append(removed(name_of(row)))
            elif row in formset.initial_forms:
                said += _edits(name_of(row), row)
            elif row.has_changed():
                said.append(added(name_of(row)))
    return "; ".join(said) or _("Saved with no change")


def _edits(row_name: str, form: Any) -> Iterator[str]:
    for field in map(form.__getitem__, form.changed_data):
        yield edit_sentence(row_name, field, texts_of(field.initial), texts_of(field.data))
