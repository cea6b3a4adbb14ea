"""Refusals of a PDF. They are apart from `pdf_text`, which loads a large library."""

from rules.errors import Refusal
from units.formats.files.messages import add_roster_advice


class PdfWithoutText(Refusal):
    """A PDF opens but has no text, so only a person can read it."""


def not_a_roster_pdf(cause: str) -> Refusal:
    return Refusal("pdf_not_roster", add_roster_advice(cause))
