"""Read and limit what people type into forms."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.errors import Refusal
from units.formats.files.numbers import parse_typed_number
from units.formats.files.text import make_storable

MAX_NAME = 200  # Characters, in any name that is typed: a list's, a unit's, an event's, a player's.
MAX_NOTE = 2_000
MAX_AMOUNT = Decimal(1_000_000_000)


def parse_amount(text: str, what: str) -> Decimal | None:
    """Return the amount in `text`, or None if it is blank. `what` names it in a refusal."""
    try:
        number = parse_typed_number(text, mark="")
    except Refusal as refusal:
        raise Refusal("invalid_edit", refusal.message) from None
    if text.strip() and (number is None or number < 0):
        message = _("%(what)s must be a number, 0 or more, not “%(text)s”.")
        raise Refusal("invalid_edit", message % {"what": what, "text": make_storable(text[:40])})
    return number


class AmountField(forms.DecimalField):
    """An optional amount, which may be negative, typed as 1000, 1,000 or 1 000."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_value=MAX_AMOUNT, decimal_places=2, **options)

    def to_python(self, value: Any) -> Any:
        text = str(value or "").strip()
        try:
            number = parse_amount(text.lstrip("-−"), _("This"))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        return -number if number and text.startswith(("-", "−")) else number


def to_one_line(text: str) -> str:
    """Return `text` as one line of at most MAX_NAME storable characters."""
    return " ".join(make_storable(text).split())[:MAX_NAME]


def require_line(text: str, field: str) -> str:
    """Return `text` as one line, or refuse `field` if it is blank."""
    if not (text := to_one_line(text)):
        raise Refusal("invalid_request", _("This is required."), field)
    return text
