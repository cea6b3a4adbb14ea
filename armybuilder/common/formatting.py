"""Write numbers, names and verdicts for people to read."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from rules.engine.model import plain

_NAMED = 6  # How many names a sentence lists before "and 3 more".
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)


def figure(number: Decimal | int) -> str:
    return f"{Decimal(plain(round(Decimal(number), 4))):,f}"


def unmarked(text: str) -> str:
    """Without the signs that data authors put around keywords, and with `<br>` as a new line."""
    return _LINE_BREAK.sub("\n", text.replace("^^", "").replace("**", ""))


def names(items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    shown, more = ", ".join(distinct[:_NAMED]), len(distinct) - _NAMED
    return _("%(names)s and %(more)d more") % {"names": shown, "more": more} if more > 0 else shown


def verdict_name(verdict: str) -> str:
    return {"legal": _("Legal"), "illegal": _("Illegal"), "unverified": _("Unverified")}[verdict]
