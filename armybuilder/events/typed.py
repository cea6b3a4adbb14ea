"""The bounds on what organisers and players type."""

from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.lists.services import MAX_NAME
from rules.errors import Refusal
from units.formats.files.text import storable

MOST_AMOUNT = Decimal(1_000_000_000)
MAX_NOTE = 2_000


def one_line(text: str) -> str:
    return " ".join(storable(text).split())[:MAX_NAME]


def required_line(text: str, field: str) -> str:
    if not (text := one_line(text)):
        raise Refusal("invalid_request", _("This is required."), field)
    return text
