"""Run the typst programs in `typst/`. Input reaches them as JSON data, never as source.

Typst needs about a thousand times as much memory as it is given data. So a site runs one program
at a time, in a process of its own, and a long document is typeset in parts and then merged.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _
from filelock import FileLock

from armybuilder.common.turns import TooBusy, wait_aside
from rules.errors import Refusal

T = TypeVar("T")
MAX_BYTES = 1_000_000  # Of data for one list, which takes some seconds to typeset.
PART_BYTES = 120_000
MAX_SECONDS = 120
_KILLED = -9
_SCRIPT = Path(__file__).with_name("typst_process.py")
_PROGRAMS = Path(__file__).parent / "typst"
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PAGE_COUNT = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)")
_LONG_WORD = re.compile(r"\S{24}(?=\S{8})")
# The system's fonts cover what the bundled ones may not, but a laptop's take a while to find.
_BEYOND_LATIN = re.compile("[^\x00-\u017f\u200b\u2013-\u2026\u203a\u2212]")
_queue = threading.Lock()


def make_printable(value: Any) -> Any:
    """Return JSON data with control characters blanked, and with break points in long words."""
    if isinstance(value, dict):
        return {key: make_printable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [make_printable(item) for item in value]
    if isinstance(value, str):
        return _LONG_WORD.sub("\\g<0>\u200b", _UNPRINTABLE.sub(" ", value))
    return value


def _encode(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _make_size_refusal() -> Refusal:
    message = _("That is too much for one PDF. Try the short form, or the print page.")
    return Refusal("too_large", message)


def split_into_parts(items: Iterable[T], weight: float = 1) -> Iterator[list[T]]:
    """Yield at least one run of items, each small enough to typeset. Refuse too many in all."""
    sized = [(item, len(_encode(item))) for item in items]
    if sum(size for _item, size in sized) > MAX_BYTES:
        raise _make_size_refusal()
    part: list[T] = []
    filled = 0
    for item, size in sized:
        if part and (filled + size) * weight > PART_BYTES:
            yield part
            part, filled = [], 0
        part.append(item)
        filled += size
    yield part


def typeset(program: str, data: dict[str, Any], kind: Literal["pdf", "png"]) -> bytes:
    """Run a typst program on `data`, and return the file."""
    return _run(_PROGRAMS / f"{program}.typ", data, kind)


def merge_pdfs(
    title: str, paper: str, pdfs: Iterable[tuple[str, bytes]], *, numbers_pages: bool = False
) -> bytes:
    """Merge our own PDFs into one, with a bookmark for each that has a name."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, parts = Path(scratch), []
        for program in ("merge.typ", "style.typ"):  # Typst reads only from its program's folder.
            shutil.copyfile(_PROGRAMS / program, folder / program)
        for number, (name, pdf) in enumerate(pdfs):
            (folder / f"{number}.pdf").write_bytes(pdf)
            pages = int(_PAGE_COUNT.findall(pdf)[0])
            parts.append({"name": name, "file": f"{number}.pdf", "pages": pages})
        data = {"title": title, "paper": paper, "parts": parts, "numbers_pages": numbers_pages}
        return _run(folder / "merge.typ", make_printable(data), "pdf")


def _choose_fonts(text: str) -> str:
    return "all" if _BEYOND_LATIN.search(text) else "bundled"


def _run(program: Path, data: dict[str, Any], kind: Literal["pdf", "png"]) -> bytes:
    encoded = _encode(data)
    command = [sys.executable, "-P", str(_SCRIPT), str(program), kind]
    command.append(_choose_fonts(encoded.decode()))
    environment = os.environ | {"RAYON_NUM_THREADS": "1"}  # Each thread would take memory.
    with wait_aside(_queue), FileLock(settings.HOME / "typesetting.lock", poll_interval=0.01):
        try:
            done = subprocess.run(
                command, input=encoded, capture_output=True, env=environment, timeout=MAX_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise _make_size_refusal() from None
    if b"memory allocation of" in done.stderr or b"MemoryError" in done.stderr:
        raise _make_size_refusal()
    if done.returncode == _KILLED:  # As by a system that is short of memory.
        raise TooBusy
    if done.returncode:
        reason = done.stderr.decode(errors="replace")[-2000:]
        raise RuntimeError(f"Typesetting {program.name} ended with {done.returncode}: {reason}")
    return done.stdout
