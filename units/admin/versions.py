"""A page is saved only over the data that it showed."""

import hashlib
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import format_html
from django.utils.translation import gettext as _

from rules.rows import StructRow
from units.admin.vocabulary import Setting
from units.models import CostType, Entry, Faction


def _rows_on_page(row: StructRow) -> list[StructRow]:
    if isinstance(row, Faction):
        return [row, *CostType.objects.filter(faction=row)]
    if not isinstance(row, Entry):
        return [row]
    setting = Setting.of(row)
    rows: list[StructRow] = [*row.references.all(), *setting.stat_lines, *setting.offers]
    for entry in (row, *setting.parts):
        rows += [entry, *entry.costs.all(), *entry.limits.all()]
    return rows


def version_of(row: StructRow) -> str:
    """An edit on any other page, by a sheet or by an import changes it, if it shows on this one."""
    values = [(each.pk, each.to_struct()) for each in _rows_on_page(row)]
    return hashlib.sha256(repr(values).encode()).hexdigest()


class VersionedForm(forms.ModelForm[Any]):
    version: str

    @property
    def seen(self) -> str:
        return str(self.data.get("seen", "")) if self.is_bound else self.version

    def clean(self) -> dict[str, Any] | None:
        if self.seen != self.version:
            said = _("This was changed after you opened the page, so your edits were not saved.")
            link = _("Open it in a new tab, and enter them there.")
            raise ValidationError(format_html('{} <a href="" target="_blank">{}</a>', said, link))
        return super().clean()
