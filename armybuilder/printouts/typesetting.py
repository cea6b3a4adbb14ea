"""Run the typst programs in `typst/`. Input reaches them as JSON data, never as source."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

import typst
from django.utils.translation import gettext as _

from rules.errors import Refusal

MAX_BYTES = 1_000_000  # Typst needs some 600 times as much memory as it is given data.
_PROGRAMS = Path(__file__).parent / "typst"
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PAGE_COUNT = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)")
_LONG_WORD = re.compile(r"\S{24}(?=\S{8})")


@cache
def _load_fonts() -> typst.Fonts:
    """Load the fonts. The programs name only bundled ones; the system's cover other scripts."""
    return typst.Fonts()


def make_printable(value: Any) -> Any:
    """Return JSON data with control characters blanked, and with break points in long words."""
    if isinstance(value, dict):
        return {key: make_printable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [make_printable(item) for item in value]
    if isinstance(value, str):
        return _LONG_WORD.sub("\\g<0>\u200b", _UNPRINTABLE.sub(" ", value))
    return value


def typeset(program: str, data: dict[str, Any], kind: Literal["pdf", "png"]) -> bytes:
    """Run a typst program on `data`, and return the file. Refuse data that is too large."""
    encoded = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    if len(encoded.encode()) > MAX_BYTES:
        message = _("That is too much for one PDF. Try the short form, or the print page.")
        raise Refusal("too_large", message)
    return _run(_PROGRAMS / f"{program}.typ", encoded, kind)


def merge_pdfs(title: str, paper: str, pdfs: Iterable[tuple[str, bytes]]) -> bytes:
    """Merge our own PDFs into one, with a bookmark for each name. They are not typeset again."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, parts = Path(scratch), []
        for program in ("merge.typ", "style.typ"):  # Typst reads only from its program's folder.
            shutil.copyfile(_PROGRAMS / program, folder / program)
        for number, (name, pdf) in enumerate(pdfs):
            (folder / f"{number}.pdf").write_bytes(pdf)
            pages = int(_PAGE_COUNT.findall(pdf)[0])
            parts.append({"name": make_printable(name), "file": f"{number}.pdf", "pages": pages})
        data = {"title": make_printable(title), "paper": paper, "parts": parts}
        return _run(folder / "merge.typ", json.dumps(data), "pdf")


def _run(program: Path, data: str, kind: Literal["pdf", "png"]) -> bytes:
    inputs = {"data": data}
    result = typst.compile(
        str(program), font_paths=_load_fonts(), sys_inputs=inputs, format=kind, ppi=72
    )
    assert isinstance(result, bytes)  # Each picture is one page.
    return result
