"""A page is saved only over the data that it showed, which it carries in a hidden field.

If that has changed, the page comes back with the newer data and with what was typed over it.
"""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.core import signing
from django.forms.formsets import TOTAL_FORM_COUNT, ManagementForm
from django.http import QueryDict
from django.utils.translation import gettext as _

from units.admin.history import added, edit_sentence, name_of, removed, shown, texts_of

Values = dict[str, list[str]]  # By the field's name.
Seen = dict[str, tuple[str, Values]]  # Each row's name and values, by its place.
Typed = dict[str, Values]  # By the row's place.
NewRows = dict[str, list[Values]]  # By the inline's prefix.
_MAIN = ""  # The place of the page's own form. An inline row's is its prefix and its id.
_SALT = "units.admin.stale"


class Page:
    """The unbound forms in the context of a change page."""

    def __init__(self, context: dict[str, Any]) -> None:
        self.formsets = {i.formset.prefix: i.formset for i in context["inline_admin_formsets"]}
        self.rows: dict[str, Any] = {_MAIN: context["adminform"].form}
        for prefix, formset in self.formsets.items():
            self.rows |= {f"{prefix} {row.instance.pk}": row for row in formset.initial_forms}
        self.now: Seen = {
            place: (name_of(row) if place else "", _values(row)) for place, row in self.rows.items()
        }

    @property
    def token(self) -> str:
        return signing.dumps(self.now, salt=_SALT, compress=True)

    def overtaken(self, sent: QueryDict) -> tuple[QueryDict, list[str]]:
        """What was typed laid over this page, and what to say of it. Nothing, if it is as seen."""
        try:
            seen: Seen = signing.loads(sent.get("seen", ""), salt=_SALT)
        except signing.BadSignature:
            seen, said = self.now, [_("The page had expired.")]
        else:
            said = []
        typed, new_rows = self._typed(sent, seen)
        said += [*self._their_edits(seen, typed), *self._homeless(seen, typed)]
        return (self._laid_over(typed, new_rows) if said else sent), said

    def _typed(self, sent: QueryDict, seen: Seen) -> tuple[Typed, NewRows]:
        """The values that were edited in each row, and each inline's new rows."""
        starts, new_rows = {_MAIN: ""}, NewRows()
        for prefix, formset in self.formsets.items():
            counts, new_rows[prefix] = ManagementForm(sent, prefix=prefix), []
            total: Any = counts.cleaned_data[TOTAL_FORM_COUNT] if counts.is_valid() else 0
            for start in (f"{prefix}-{at}-" for at in range(min(total, formset.max_num))):
                if row_id := sent.get(f"{start}id"):
                    starts[f"{prefix} {row_id}"] = start
                else:
                    names = formset.empty_form.fields
                    new_rows[prefix].append({name: sent.getlist(start + name) for name in names})
        typed = {
            place: {
                name: texts
                for name, old in seen[place][1].items()
                if (texts := texts_of(sent.getlist(start + name))) != old
            }
            for place, start in starts.items()
            if place in seen
        }
        return typed, new_rows

    def _their_edits(self, seen: Seen, typed: Typed) -> Iterator[str]:
        clash = _("%(edit)s. You changed this too, and the page now shows yours.")
        yield from (removed(name) for place, (name, _old) in seen.items() if place not in self.now)
        for place, (row_name, values) in self.now.items():
            if place not in seen:
                yield added(row_name)
                continue
            for name, new in values.items():
                if (old := seen[place][1].get(name, [])) != new:
                    edit = edit_sentence(row_name, self.rows[place][name], old, new)
                    agreed = typed.get(place, {}).get(name, new) == new
                    yield edit if agreed else clash % {"edit": edit}

    def _homeless(self, seen: Seen, typed: Typed) -> Iterator[str]:
        """What was typed into a row or a field that is no longer there."""
        said = _("There is no longer a place for what you entered as %(where)s: %(value)s")
        for place, values in typed.items():
            formset = self.formsets.get(place.partition(" ")[0])
            like = formset.empty_form if formset else self.rows[_MAIN]
            for name, texts in values.items():
                if name != "DELETE" and not (place in self.now and name in self.now[place][1]):
                    label = str(like[name].label) if name in like.fields else name
                    where = ", ".join(filter(None, (seen[place][0], label)))
                    yield said % {"where": where, "value": shown(like.fields.get(name), texts)}

    def _laid_over(self, typed: Typed, new_rows: NewRows) -> QueryDict:
        data = QueryDict(mutable=True)
        data["seen"] = self.token
        for place, row in self.rows.items():
            for name, texts in (self.now[place][1] | typed.get(place, {})).items():
                data.setlist(row.add_prefix(name), texts)
        for prefix, formset in self.formsets.items():
            known = formset.initial_form_count()
            for at, values in enumerate(new_rows[prefix], start=known):
                for name, texts in values.items():
                    data.setlist(f"{prefix}-{at}-{name}", texts)
            data.update({field.html_name: field.value() for field in formset.management_form})
            data[f"{prefix}-{TOTAL_FORM_COUNT}"] = str(known + len(new_rows[prefix]))
        return data


def _values(form: forms.BaseForm) -> Values:
    return {field.name: texts_of(field.value()) for field in form if not field.field.disabled}
