"""Template tags that every page may use."""

import json
from decimal import Decimal
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import gettext as _

from armybuilder.common.formatting import figure, unmarked, verdict_name
from rules.engine.editing import Budget

register = template.Library()
register.filter(unmarked)
register.filter(verdict_name)


@register.simple_tag
def icon(name: str) -> str:
    tag = '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>'
    return format_html(tag, static("icons.svg"), name)


@register.simple_tag
def edit(action: str, **fields: Any) -> str:
    """The value of a button or field that makes one edit."""
    given = {name: value for name, value in fields.items() if value != ""}
    return json.dumps([{"action": action, **given}], separators=(",", ":"))


@register.filter("figure")
def format_number(number: Decimal | float | None) -> str:
    return "" if number in (None, "") else figure(Decimal(str(number)))


@register.filter
def budget(value: Budget) -> str:
    """Such as "2 of 2–4"."""
    facts = {
        "found": format_number(value.found),
        "low": format_number(value.minimum),
        "high": format_number(value.maximum),
    }
    if value.maximum is None:
        return (_("%(found)s (at least %(low)s)") if value.minimum else "%(found)s") % facts
    if value.minimum == value.maximum:
        return _("%(found)s of %(high)s") % facts
    return _("%(found)s of %(low)s–%(high)s") % (facts | {"low": facts["low"] or "0"})
