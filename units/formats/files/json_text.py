"""Parse JSON within the limits, and say where it is damaged."""

import json
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits


def parse_json(text: str, byte_limit: int) -> Any:
    """Parse JSON with fractions as Decimals. `byte_limit` sets how many values it may have."""
    limits.check_items(text, limits.JSON_ITEMS, byte_limit)
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged or cut short (%(reason)s).")
        where = _("line %(line)d, column %(column)d")
        raise Refusal(
            "malformed_file",
            message % {"reason": error.msg.removesuffix(" at")},
            where % {"line": error.lineno, "column": error.colno},
        ) from None
    except RecursionError:
        raise limits.too_deep_to_parse() from None
    except (ValueError, InvalidOperation):
        raise Refusal("malformed_file", _("The JSON holds a number that cannot be read.")) from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
