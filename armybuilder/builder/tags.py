"""Template tags that every page may use."""

import json
from decimal import Decimal
from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number, format_verdict, strip_markup
from rules.engine.editing import Budget

register = template.Library()
register.filter("unmarked", strip_markup)
register.filter("verdict_name", format_verdict)


@register.simple_tag(name="icon")
@lru_cache  # A picker has one for each unit.
def render_icon(name: str) -> str:
    tag = '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>'
    return format_html(tag, static("icons.svg"), name)


@register.simple_tag(name="read_link")
def render_read_link(name: str, url: str) -> str:
    """Return the link to a unit's datasheet."""
    return _render_read_link(name, url, get_language())


@lru_cache(maxsize=4096)  # A picker has one for each unit.
def _render_read_link(name: str, url: str, _language: str) -> str:
    return render_to_string("builder/read_link.html", {"name": name, "url": url})


@register.simple_tag(name="edit")
def encode_edit(action: str, **fields: Any) -> str:
    """Return one edit as JSON, for the value of the button or field that makes it."""
    given = {name: value for name, value in fields.items() if value != ""}
    return json.dumps([{"action": action, **given}], separators=(",", ":"))


@register.filter("figure")
def format_optional_number(number: Decimal | float | None) -> str:
    return "" if number in (None, "") else format_number(Decimal(str(number)))


@register.filter("budget")
def format_budget(value: Budget) -> str:
    """Format a count with its bounds, as "2 of 2–4"."""
    params = {
        "found": format_optional_number(value.found),
        "low": format_optional_number(value.minimum),
        "high": format_optional_number(value.maximum),
    }
    if value.maximum is None:
        return (_("%(found)s (at least %(low)s)") if value.minimum else "%(found)s") % params
    if value.minimum == value.maximum:
        return _("%(found)s of %(high)s") % params
    return _("%(found)s of %(low)s–%(high)s") % (params | {"low": params["low"] or "0"})
