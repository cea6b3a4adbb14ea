"""Take the text out of a PDF, so that it can be read as a pasted list."""

import ctypes
import re
from collections.abc import Iterator
from threading import Lock

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.rosters.pdf_refusals import PdfWithoutText, not_a_roster_pdf
from units.formats.rosters.printed_list import UNIT_CARDS, Run, is_our_printout, rebuild_text

_PDFIUM = Lock()  # The library may be used by one thread at a time.
_LINE_END_HYPHEN = str.maketrans("\x02\ufffe", "--")
_FOOTER_HEIGHT = 45  # In points, on our own pages.
_FULL_LINE = 0.75  # A line that ends past this share of the page's width may have been wrapped.
_ENDS_MID_LIST = re.compile(r",[^,]*(?<![\d.)\]])(?<!pts)(?<!oints)$")
_STARTS_MID_LIST = re.compile(r"(?!.*\d ?(?:pts|points)\b)[\w(]", re.IGNORECASE)  # Not a new unit.


def read_pdf_text(data: bytes) -> str:
    """Return a PDF's text. Refuse one that is too long, cannot be opened or has no text."""
    try:
        with _PDFIUM, pdfium.PdfDocument(data) as document:
            text = _read_document(document)
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise not_a_roster_pdf(_("This is a PDF that needs a password.")) from None
        raise not_a_roster_pdf(_("This is a PDF that is damaged or cut short.")) from None
    if not text.strip():
        refusal = not_a_roster_pdf(_("This is a PDF with no text in it, such as a scan."))
        raise PdfWithoutText(refusal.code, refusal.message)
    return text


def _read_document(document: pdfium.PdfDocument) -> str:
    if len(document) > limits.MAX_PDF_PAGES:
        raise Refusal("too_large", _("A PDF may have at most %d pages.") % limits.MAX_PDF_PAGES)
    if document.get_metadata_value("Keywords") == UNIT_CARDS:
        raise not_a_roster_pdf(_("These are unit cards, which do not hold the whole list."))
    pages, characters = [], 0
    for page in document:
        pages.append(page.get_textpage())
        characters += pages[-1].count_chars()
        limits.check_text_bytes(characters)
    text = "".join(line for page in pages for line in _read_lines(page))
    if is_our_printout(document.get_metadata_value("Creator"), text):
        return rebuild_text(run for page in pages for run in _read_runs(page))
    return text


def _read_lines(page: pdfium.PdfTextPage) -> Iterator[str]:
    """Yield a page's lines with their endings. A run of wargear that was wrapped is rejoined."""
    lines = page.get_text_range().translate(_LINE_END_HYPHEN).split("\r\n")
    start, full_width = 0, page.parent.get_width() * _FULL_LINE
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        last = raw.FPDFText_GetCharIndexFromTextIndex(page, start + len(line.rstrip()) - 1)
        is_wrapped = (
            _ENDS_MID_LIST.search(line.rstrip())
            and _STARTS_MID_LIST.match(following)
            and last >= 0
            and page.get_charbox(last)[2] > full_width
        )
        yield line.rstrip() + (" " if is_wrapped else "\n")
        start += len(line.encode("utf-16-le")) // 2 + 2


def _read_runs(page: pdfium.PdfTextPage) -> Iterator[Run]:
    """Yield each character of one of our pages with its type size, without the footer."""
    font, size, is_italic, is_footer = ctypes.create_string_buffer(256), 0.0, False, False
    for index in range(page.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(page, index)).translate(_LINE_END_HYPHEN)
        if not raw.FPDFText_IsGenerated(page, index):
            raw.FPDFText_GetFontInfo(page, index, font, len(font), None)
            size, is_italic = raw.FPDFText_GetFontSize(page, index), b"Italic" in font.value
            is_footer = page.get_charbox(index)[3] < _FOOTER_HEIGHT
        if size and not is_footer and character != "\r":
            yield Run(character, size, is_italic)
    yield Run("\n", size, is_italic)
