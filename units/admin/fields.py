"""Form fields that offer names where the rows hold keys."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from rules.engine.model import format_decimal
from units.admin.vocabulary import Choices
from units.formats.files.text import make_storable


class SearchableSelect(forms.Select):
    """A select that can be typed into. It skips templates, as it may have thousands of options."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = set(self.format_value(value) or ())
        rows = ((k, " selected" if str(k) in chosen else "", label) for k, label in self.choices)
        options = format_html_join("", '<option value="{}"{}>{}</option>', rows)
        attrs = self.build_attrs(self.attrs, attrs) | {"name": name, "class": "searchable"}
        attrs["multiple"] = self.allow_multiple_selected
        return format_html("<select{}>{}</select>", flatatt(attrs), options)


class SearchableSelectMultiple(SearchableSelect, forms.SelectMultiple):
    pass


class PlainNumberInput(forms.NumberInput):
    """Shows a decimal without trailing zeros."""

    def __init__(self) -> None:
        super().__init__({"step": "any"})

    def format_value(self, value: Any) -> str | None:
        return format_decimal(value) if isinstance(value, Decimal) else super().format_value(value)


class MultilineField(forms.CharField):
    """Text of several lines, in which a browser's change of line endings is not an edit."""

    def __init__(self, *, rows: int, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "class": "lines", "spellcheck": "false"})
        super().__init__(required=False, strip=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return make_storable(value or "").rstrip()

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


def decimal_field(label: Any, **options: Any) -> forms.DecimalField:
    return forms.DecimalField(
        label=label,
        required=False,
        max_digits=24,
        decimal_places=12,
        widget=PlainNumberInput,
        **options,
    )


def _add_missing_keys(choices: Choices, current: Iterable[str]) -> Choices:
    """Add the current keys that name nothing, so that saving a page never drops them."""
    known = dict(choices)
    return [*choices, *((key, key) for key in dict.fromkeys(current) if key and key not in known)]


def choice_field(label: Any, choices: Choices, *current: str, **options: Any) -> forms.ChoiceField:
    options = {"required": False, "widget": SearchableSelect, **options}
    return forms.ChoiceField(
        label=label, choices=[("", "–"), *_add_missing_keys(choices, current)], **options
    )


def multiple_choice_field(
    label: Any, choices: Choices, current: list[str], **options: Any
) -> forms.Field:
    options = {"required": False, "widget": SearchableSelectMultiple, "initial": current, **options}
    return forms.MultipleChoiceField(
        label=label, choices=_add_missing_keys(choices, current), **options
    )


def sample_field() -> forms.BooleanField:
    hint = _("The figure has no source. The mark goes when you enter another figure.")
    return forms.BooleanField(label=_("Sample"), required=False, help_text=hint)


class FactionField(forms.ModelChoiceField[Any]):
    widget = SearchableSelect

    def label_from_instance(self, obj: Any) -> str:
        name = _("Shared by every faction") if obj.type == "system" else obj.name
        return f"{obj.game.name} › {name}"
