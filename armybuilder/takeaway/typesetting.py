"""Run one of our typst programs. What varies reaches it as JSON data, never as source."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

import typst
from django.utils.translation import gettext as _

from rules.errors import Refusal

MOST_BYTES = 1_000_000  # Typst needs some 600 times as much memory as it is given data.
_PROGRAMS = Path(__file__).parent / "typst"
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LONG_WORD = re.compile(r"\S{24}(?=\S{8})")


@cache
def _fonts() -> typst.Fonts:
    """The programs name only fonts that typst bundles. The system's fill in for other scripts."""
    return typst.Fonts()


def printable(value: Any) -> Any:
    """The same data with no control characters, and with no word too long to wrap."""
    if isinstance(value, dict):
        return {key: printable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [printable(item) for item in value]
    if isinstance(value, str):
        return _LONG_WORD.sub("\\g<0>\u200b", _UNPRINTABLE.sub(" ", value))
    return value


def typeset(program: str, data: dict[str, Any], kind: Literal["pdf", "png"]) -> bytes:
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    if len(written.encode()) > MOST_BYTES:
        message = _("That is too much for one PDF. Try the short form, or the print page.")
        raise Refusal("too_large", message)
    result = typst.compile(
        str(_PROGRAMS / f"{program}.typ"),
        font_paths=_fonts(),
        sys_inputs={"data": written},
        format=kind,
        ppi=72,
    )
    assert isinstance(result, bytes)  # Each picture is one page.
    return result
