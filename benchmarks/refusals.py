"""Compare refusing a game for a fault at its very end with importing the same game, sound."""

import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from uuid import uuid4

from benchmarks.measuring import Result
from benchmarks.processes import manage
from units.formats.files.limits import MB

FILE_COUNT, FILE_BYTES = 10, MB
BOMB = "k0: &k0 [x]\n" + "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(9))
NOTE = "Some words. " * 20


@dataclass(frozen=True)
class Case:
    """A game's files: `system`, then catalogues of `start`, many of `unit`, and `end`.

    Each # becomes a number of its own.
    """

    system: str
    start: str
    unit: str
    end: str
    fault: str
    refused_for: str = "100 levels"

    def write(self, folder: Path, *, is_faulty: bool) -> None:
        (folder / "system").write_text(self.system)
        count = FILE_BYTES // len(self.unit)
        for file in range(FILE_COUNT):
            units = "".join(self.unit.replace("#", f"{file}-{n}") for n in range(count))
            fault = self.fault if is_faulty and file == FILE_COUNT - 1 else ""
            text = self.start.replace("#", str(file)) + units + fault + self.end
            (folder / f"unit-file-{file}").write_text(text)


_XML = Case(
    '<gameSystem id="s" name="S"/>',
    '<catalogue id="c#" name="C#"><selectionEntries>',
    f'<selectionEntry id="u#" name="U#" type="unit"><comment>{NOTE}</comment></selectionEntry>\n',
    "</selectionEntries></catalogue>",
    "<a><b>" * 100 + "</b></a>" * 100,
)
_JSON = Case(
    '{"gameSystem": {"id": "s", "name": "S"}}',
    '{"catalogue": {"id": "c#", "name": "C#", "selectionEntries": [',
    f'{{"id": "u#", "name": "U#", "type": "unit", "comment": "{NOTE}"}},\n',
    '{"id": "last"}]}}',
    '{"a": [' * 100 + "]}" * 100 + ",",
)
_PACK = Case(
    "format: 1\ngame: S\n",
    "format: 1\nfaction: C#\nunits:\n",
    f"- {{name: U#, note: {NOTE}}}\n",
    "",
    "- " + "[" * 100_000,
)
CASES = {
    "XML, too deep": _XML,
    "XML, entities": replace(_XML, fault='<!ENTITY a "b">', refused_for="entities"),
    "JSON, too deep": _JSON,
    "pack, too deep": _PACK,
    "pack, alias bomb": replace(_PACK, fault=BOMB, refused_for="aliases"),
}


def measure() -> Iterator[Result]:
    for name, case in CASES.items():
        sound, faulty = _import(case, is_faulty=False), _import(case, is_faulty=True)
        for what, unit, refused, imported in zip(
            (f"Refuse {name}", "… memory"), ("s of CPU", "MB"), faulty, sound, strict=True
        ):
            detail = f"{refused:.3g} {unit}; sound, {imported:.3g} {unit}"
            yield Result(what, refused / imported, 1, "× a sound game", detail)


def _import(case: Case, *, is_faulty: bool) -> tuple[float, float]:
    """Import the case as a new game, and return the command's CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        case.write(Path(folder), is_faulty=is_faulty)
        before = os.times()
        run = manage("import_game", folder, "--slug", uuid4().hex)
        after = os.times()
    if not (case.refused_for in run.errors if is_faulty else run.status == 0):
        raise SystemExit(f"The import did not end as it should: {run.errors}")
    user, system = (after[n] - before[n] for n in (2, 3))  # The time of child processes.
    return user + system, run.megabytes
