"""Turn one of our own PDFs back into our plain text, without its stats and rules.

A datasheet names weapons that were not taken, so only the lines that state choices are kept. They
are told apart by the type sizes that `printouts/typst/list.typ` gives them.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, groupby
from typing import NamedTuple

from rules.errors import Refusal
from rules.translation import gettext as _

UNIT_CARDS = "Army Builder unit cards"  # The keyword that `unit_cards.typ` marks its PDFs with.
# Type sizes, as multiples of the page's own. Only the list's name is larger.
_TOTAL, _FULL_UNIT, _FORCE, _BODY, _CHOICES, _SMALL = 1.25, 1.12, 1.1, 1, 0.92, 0.88
_FOOTER = re.compile(r" · Release \w+( · \S+)?\s+1 / \d+$", re.M)
_BREAKS_AFTER = (" ", "-", "–", "/", "\u200b")


class Run(NamedTuple):
    """A stretch of text in one type size."""

    text: str
    size: float
    is_italic: bool


class _Line:
    """A paragraph of the page. Italics hold only notes, so they are dropped."""

    def __init__(self, runs: list[Run], base: float) -> None:
        self.runs = [(round(r.size / base, 2), r.text) for r in runs if not r.is_italic]
        self.size = self.runs[0][0] if self.runs else 0

    def text_at(self, *sizes: float) -> str:
        text = "".join(text for size, text in self.runs if size in sizes)
        return " ".join(text.replace("\u200b", "").split())


def is_our_printout(creator: str, text: str) -> bool:
    return creator.startswith("Typst") and bool(_FOOTER.search(text))


def rebuild_text(characters: Iterable[Run]) -> str:
    """Return the plain text of the list that these characters print."""
    paragraphs = list(_split_paragraphs(characters))
    # The lines above and below the list's name are in the page's own size.
    base = min((runs[0].size for runs in paragraphs[:2]), default=1)
    lines = [_Line(runs, base) for runs in paragraphs]
    lines = list(dropwhile(lambda line: line.size <= _TOTAL, lines))
    start = next((at for at, line in enumerate(lines) if line.text_at(_FORCE)), len(lines))
    if any(line.size > _TOTAL for line in lines[start:]):
        raise Refusal("pdf_not_roster", _("This is a PDF of several lists. Send one at a time."))
    header = [text for line in lines[:start] if (text := _write_header_line(line))]
    total = next(filter(None, (line.text_at(_TOTAL) for line in lines[:start])), "")
    return "\n".join([*header, *_write_body(lines[start:], total.lstrip("-0123456789,. /")), ""])


def _split_paragraphs(characters: Iterable[Run]) -> Iterator[list[Run]]:
    """Join characters into runs, and wrapped lines into paragraphs."""
    paragraph: list[Run] = []
    for character in characters:
        if character.text != "\n":
            paragraph.append(character)
        elif paragraph and paragraph[-1].text not in _BREAKS_AFTER:
            alike = groupby(paragraph, lambda run: (run.size, run.is_italic))
            yield [Run("".join(run.text for run in runs), *style) for style, runs in alike]
            paragraph = []


def _write_header_line(line: _Line) -> str:
    if total := line.text_at(_TOTAL):
        after = [size for size, _text in line.runs].index(_TOTAL) + 1
        others = "".join(text for _size, text in line.runs[after:]).strip()
        return " · ".join(filter(None, (total, others, line.runs[0][1].strip())))
    return line.text_at(line.size) if line.size > _TOTAL or line.size in (_BODY, _SMALL) else ""


def _write_body(lines: list[_Line], cost_name: str) -> list[str]:
    name_size = _FULL_UNIT if any(line.size == _FULL_UNIT for line in lines) else _BODY
    ends_in_cost = re.compile(rf"(?:^| )(-?[\d,.]+ {re.escape(cost_name)})$" if cost_name else "$^")
    written: list[str] = []
    indent = detail_indent = ""
    for line in lines:
        cost = ends_in_cost.search(line.text_at(_BODY))
        if force := line.text_at(_FORCE):
            indent = detail_indent = "  " * line.text_at(_BODY).count("›")
            parts = (force, line.text_at(_SMALL), cost[1] if cost else "")
            written += ["", f"{indent}== {' · '.join(filter(None, parts))} =="]
        elif cost and line.text_at(line.size) == cost[1] and written[-1].startswith(f"{indent}- "):
            written[-1] += f" – {cost[1]}"  # It follows a name that took several lines.
        elif line.size == name_size:
            name = ends_in_cost.sub("", line.text_at(name_size))
            entry = re.match(r"\((.*)\)(?: · |$)|(.*?) · ", line.text_at(_SMALL))
            name += f" ({entry[1] or entry[2]})" if entry else ""
            written.append(f"{indent}- {name}" + (f" – {cost[1]}" if cost else ""))
            detail_indent = f"{indent}    "
        elif line.size == _CHOICES:
            written.append(detail_indent + line.text_at(_CHOICES))
    return written[:-2] if written[-1:] == [f"== {_('Rules')} =="] else written
