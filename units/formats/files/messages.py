"""Word the parts of a refusal that every reader shares."""

from collections.abc import Iterable

from rules.engine.model import suggest_names
from rules.translation import gettext as _


def format_line_number(line: int | None) -> str:
    """Return "line 7" as the place of a refusal, or "" if the line is unknown."""
    return _("line %(line)d") % {"line": line} if line else ""


def add_suggestion(message: str, wrong: str, known: Iterable[str]) -> str:
    """Add "Did you mean …?" to `message` if one of the `known` names is close to `wrong`."""
    near = suggest_names(wrong[:50], known)
    guess = _("Did you mean “%(name)s”?") % {"name": near[0]} if near else ""
    return f"{message} {guess}".rstrip()


def add_roster_advice(message: str) -> str:
    """Add to `message` the forms in which a list can be sent instead."""
    advice = _("Paste the list as text, or export it from its builder as .rosz, .ros or JSON.")
    return f"{message} {advice}"
