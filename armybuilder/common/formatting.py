"""Write numbers, names and verdicts for people to read."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from rules.engine.model import format_decimal

_MAX_NAMES = 6  # How many names a sentence lists before "and 3 more".
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)


def format_number(number: Decimal | int) -> str:
    """Format a number with thousands separators and at most four decimal places."""
    return f"{Decimal(format_decimal(round(Decimal(number), 4))):,f}"


def format_change(number: Decimal) -> str:
    """Format a rise or a fall with its sign, as "+10" or "−5"."""
    return ("+" if number > 0 else "−") + format_number(abs(number))


def format_count(count: int, name: str) -> str:
    """Return "3 × Rifleman", or just the name if there is one."""
    return f"{count} × {name}" if count > 1 else name


def shorten_faction_name(name: str) -> str:
    """Return "Space Marines" for "Imperium - Space Marines"."""
    return name.rpartition(" - ")[2] or name


def strip_markup(text: str) -> str:
    """Remove the marks that data authors put around keywords, and turn `<br>` into a new line."""
    return _LINE_BREAK.sub("\n", text.replace("^^", "").replace("**", ""))


def join_names(items: list[str]) -> str:
    """Join the distinct names with commas, ending a long list with "and 3 more"."""
    distinct = list(dict.fromkeys(items))
    shown, more = ", ".join(distinct[:_MAX_NAMES]), len(distinct) - _MAX_NAMES
    return _("%(names)s and %(more)d more") % {"names": shown, "more": more} if more > 0 else shown


def format_verdict(verdict: str) -> str:
    return {"legal": _("Legal"), "illegal": _("Illegal"), "unverified": _("Unverified")}[verdict]
