"""Read and bound what people type."""

from decimal import Decimal

from django.utils.translation import gettext
from django.utils.translation import gettext as _

from rules.errors import Refusal
from units.formats.files.text import storable, typed_number

MAX_NAME = 200  # Characters, in any name that is typed: a list's, a unit's, an event's, a player's.


def typed_amount(text: str, what: str) -> Decimal | None:
    """Blank is None."""
    number = typed_number(text)
    if text.strip() and (number is None or number < 0):
        message = gettext("%(what)s must be a number, 0 or more, not “%(text)s”.")
        raise Refusal("invalid_edit", message % {"what": what, "text": storable(text[:40])})
    return number


MOST_AMOUNT = Decimal(1_000_000_000)
MAX_NOTE = 2_000


def one_line(text: str) -> str:
    return " ".join(storable(text).split())[:MAX_NAME]


def required_line(text: str, field: str) -> str:
    if not (text := one_line(text)):
        raise Refusal("invalid_request", _("This is required."), field)
    return text
