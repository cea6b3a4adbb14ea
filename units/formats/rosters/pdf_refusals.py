"""Refusals of a PDF. They are apart from `pdf_text`, which loads a large library."""

from rules.errors import Refusal
from rules.translation import gettext as _


class PdfWithoutText(Refusal):
    """A PDF opens but has no text, so only a person can read it."""


def not_a_roster_pdf(cause: str) -> Refusal:
    advice = _("Paste the list as text, or export it from its builder as .rosz, .ros or JSON.")
    return Refusal("pdf_not_roster", f"{cause} {advice}")
