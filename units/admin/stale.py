"""Detect that a page's data changed while it was open, and merge both sides' edits.

A page carries the values that it showed in a signed hidden field. If they have changed, it comes
back unsaved, with the user's edits applied to the newer values.
"""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.core import signing
from django.forms.formsets import TOTAL_FORM_COUNT, ManagementForm
from django.http import QueryDict
from django.utils.translation import gettext as _

from units.admin.history import (
    describe_addition,
    describe_edit,
    describe_removal,
    format_value,
    normalize_value,
    row_name_of,
)

Values = dict[str, list[str]]  # By the field's name.
Seen = dict[str, tuple[str, Values]]  # Each row's name and values, by its place.
Typed = dict[str, Values]  # By the row's place.
NewRows = dict[str, list[Values]]  # By the inline's prefix.
_MAIN = ""  # The place of the page's own form. An inline row's is its prefix and its id.
_SALT = "units.admin.stale"


class ChangePage:
    """The unbound forms of an admin change page, with their current values."""

    def __init__(self, context: dict[str, Any]) -> None:
        self.formsets = {i.formset.prefix: i.formset for i in context["inline_admin_formsets"]}
        self.rows: dict[str, Any] = {_MAIN: context["adminform"].form}
        for prefix, formset in self.formsets.items():
            self.rows |= {f"{prefix} {row.instance.pk}": row for row in formset.initial_forms}
        self.current: Seen = {
            place: (row_name_of(row) if place else "", _values_of(row))
            for place, row in self.rows.items()
        }

    @property
    def token(self) -> str:
        return signing.dumps(self.current, salt=_SALT, compress=True)

    def merge_submission(self, sent: QueryDict) -> tuple[QueryDict, list[str]]:
        """Return the data to bind, and a message for each change since the page was opened.

        With no such change, the data is `sent`. Otherwise it is the current values with
        the user's edits.
        """
        try:
            seen: Seen = signing.loads(sent.get("seen", ""), salt=_SALT)
        except signing.BadSignature:
            seen, messages = self.current, [_("The page had expired.")]
        else:
            messages = []
        typed, new_rows = self._read_typed(sent, seen)
        messages += self._describe_concurrent_edits(seen, typed)
        messages += self._describe_lost_input(seen, typed)
        return (self._apply_typed(typed, new_rows) if messages else sent), messages

    def _read_typed(self, sent: QueryDict, seen: Seen) -> tuple[Typed, NewRows]:
        """Return the values that the user edited in each row, and each inline's new rows."""
        prefixes, new_rows = {_MAIN: ""}, NewRows()
        for prefix, formset in self.formsets.items():
            counts, new_rows[prefix] = ManagementForm(sent, prefix=prefix), []
            total: Any = counts.cleaned_data[TOTAL_FORM_COUNT] if counts.is_valid() else 0
            for index in range(min(total, formset.max_num)):
                start = f"{prefix}-{index}-"
                if row_id := sent.get(f"{start}id"):
                    prefixes[f"{prefix} {row_id}"] = start
                else:
                    names = formset.empty_form.fields
                    new_rows[prefix].append({name: sent.getlist(start + name) for name in names})
        typed = {
            place: {
                name: texts
                for name, old in seen[place][1].items()
                if (texts := normalize_value(sent.getlist(start + name))) != old
            }
            for place, start in prefixes.items()
            if place in seen
        }
        return typed, new_rows

    def _describe_concurrent_edits(self, seen: Seen, typed: Typed) -> Iterator[str]:
        clash = _("%(edit)s. You changed this too, and the page now shows yours.")
        removed = (name for place, (name, _old) in seen.items() if place not in self.current)
        yield from map(describe_removal, removed)
        for place, (row_name, values) in self.current.items():
            if place not in seen:
                yield describe_addition(row_name)
                continue
            for name, new in values.items():
                if (old := seen[place][1].get(name, [])) != new:
                    edit = describe_edit(row_name, self.rows[place][name], old, new)
                    agreed = typed.get(place, {}).get(name, new) == new
                    yield edit if agreed else clash % {"edit": edit}

    def _describe_lost_input(self, seen: Seen, typed: Typed) -> Iterator[str]:
        """Yield a message for each value typed into a row or field that no longer exists."""
        message = _("There is no longer a place for what you entered as %(where)s: %(value)s")
        for place, values in typed.items():
            formset = self.formsets.get(place.partition(" ")[0])
            form = formset.empty_form if formset else self.rows[_MAIN]
            remaining = self.current[place][1] if place in self.current else {}
            for name, texts in values.items():
                if name != "DELETE" and name not in remaining:
                    label = str(form[name].label) if name in form.fields else name
                    where = ", ".join(filter(None, (seen[place][0], label)))
                    value = format_value(form.fields.get(name), texts)
                    yield message % {"where": where, "value": value}

    def _apply_typed(self, typed: Typed, new_rows: NewRows) -> QueryDict:
        data = QueryDict(mutable=True)
        data["seen"] = self.token
        for place, row in self.rows.items():
            for name, texts in (self.current[place][1] | typed.get(place, {})).items():
                data.setlist(row.add_prefix(name), texts)
        for prefix, formset in self.formsets.items():
            known = formset.initial_form_count()
            for index, values in enumerate(new_rows[prefix], start=known):
                for name, texts in values.items():
                    data.setlist(f"{prefix}-{index}-{name}", texts)
            data.update({field.html_name: field.value() for field in formset.management_form})
            data[f"{prefix}-{TOTAL_FORM_COUNT}"] = str(known + len(new_rows[prefix]))
        return data


def _values_of(form: forms.BaseForm) -> Values:
    return {
        field.name: normalize_value(field.value()) for field in form if not field.field.disabled
    }
