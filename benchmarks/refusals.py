"""How long `import_game` takes to refuse the largest game allowed, with a fault at its very end."""

import json
import os
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

import yaml

from benchmarks.measuring import GAMES, Result
from benchmarks.processes import manage
from units.formats.files import limits
from units.formats.game_files import files_at
from units.formats.games import read_game
from units.formats.packs.writer import write_pack_file
from units.services.importing import PACKS

SIZE = limits.GAME_BYTES * 98 // 100
RUNS = 5
PADDED = "too many tags"
BOMB = "k0: &k0 [x]\n" + "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(9))


@dataclass(frozen=True)
class Form:
    """A file is its start, real data over and over, the fault if it has it, and its end."""

    start: str
    filling: str
    fault: str
    end: str = ""
    refused_for: str = "100 levels"
    encoding: str = "utf-8"
    alone: str = ""  # The last file, if it has no real data.

    def files(self, count: int) -> Iterator[tuple[str, bytes]]:
        body = self.filling * (SIZE // count // len(self.filling.encode(self.encoding)))
        sound = (self.start + body + self.end).encode(self.encoding)
        yield from ((f"{number:04}", sound) for number in range(count - 1))
        del sound
        yield (
            "last",
            (self.alone or self.start + body + self.fault + self.end).encode(self.encoding),
        )


def _largest(game: str) -> str:
    return max(files_at(GAMES / game), key=lambda file: file.size).read(None).decode()


def _flow(unit: dict[str, object]) -> str:
    """With a note, or a file would have too many values and brackets for its size."""
    noted = json.loads(json.dumps(unit | {"note": "Some words. " * 30 + "Done."}))
    return yaml.safe_dump(noted, default_flow_style=True).strip()


def forms() -> dict[str, Form]:
    text = _largest("wh40k-10e")
    end = "\n    </selectionEntry>"
    entries = text[text.index("\n    <selectionEntry ") :][:50_000].rpartition(end)[0] + end
    xml = Form("<catalogue>", entries, "<a><b>" * 100 + "</b></a>" * 100, "</catalogue>")

    (catalogue,) = json.loads(_largest("wh40k-11e")).values()
    shared = json.dumps(catalogue["sharedSelectionEntries"][:3], separators=(",", ":"))
    nest = '{"a":[' * 100 + "]}" * 100 + ","
    in_json = Form('{"catalogue":{"a":[', shared + ",", nest, "0]}}")

    units = yaml.safe_load((PACKS / "bolt-action-3" / "germany.yaml").read_text())["units"][:5]
    written = yaml.safe_dump(json.loads(json.dumps(units)))  # With no aliases.
    pack = Form("format: 1\nfaction: A\nunits:\n", written, "- " * 101 + "x\n")
    catalogues = read_game(files_at(GAMES / "wh40k-10e")).catalogues
    exported = write_pack_file(max(catalogues, key=lambda one: len(one.shared))).decode()
    exported = exported[exported.index("\n- key: ") :][:200_000].rpartition("\n- key: ")[0]
    export = replace(pack, filling=exported, fault="\n" + BOMB, refused_for="alias")
    flat = Form(pack.start + " [\n", "".join(f"{_flow(unit)},\n" for unit in units), "", "]\n")
    apart = ("[" + "word,\n" * 300) * 101 + "]" * 101
    parsed = pack.start + "- " + "[" * 98 + "x," * 220_000 + "[[[]]]" + "]" * 98
    return {
        "XML": xml,
        "XML in UTF-16": replace(xml, encoding="utf-16"),
        "JSON": in_json,
        "pack": pack,
        "exported pack, alias bomb": export,
        "unindented pack, alias bomb": replace(
            flat, fault=BOMB.replace("\n", ",\n"), refused_for="alias"
        ),
        "unindented pack, levels far apart": replace(flat, fault=apart),
        "pack, and a file to parse": replace(pack, alone=parsed),
        "XML, all comments": replace(xml, filling="<!--<a>-->".ljust(32), refused_for=PADDED),
        "JSON, all backslashes": replace(in_json, filling='"\\\\",'.ljust(20), refused_for=PADDED),
        "pack, all brackets": replace(
            pack, filling="- [[', ']]".ljust(100) + "\n", refused_for=PADDED
        ),
    }


def measure() -> Iterator[Result]:
    for name, form in forms().items():
        for count in (10, limits.GAME_FILES):
            with tempfile.TemporaryDirectory() as scratch:
                folder, archive = Path(scratch, "game"), Path(scratch, "game.zip")
                _write(form.files(count), folder, archive)
                (loose, one), (zipped, other) = (_refuse(path, form) for path in (folder, archive))
            detail = f"folder {loose:.2f} s, zip {zipped:.2f} s"
            yield Result(f"Refuse {count} files: {name}", max(loose, zipped), 2, "s", detail)
            yield Result("… memory", max(one, other), 500, "MB")


def _write(files: Iterator[tuple[str, bytes]], folder: Path, archive: Path) -> None:
    folder.mkdir()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in files:
            (folder / name).write_bytes(content)
            zipped.writestr(name, content)
    os.sync()  # Or the disk would be written during the timing.


def _refuse(source: Path, form: Form) -> tuple[float, float]:
    """The whole command's median seconds, and its peak megabytes."""
    runs = [manage("import_game", str(source)) for _ in range(RUNS)]
    words = [form.refused_for] + ["last: "] * (form.refused_for != PADDED)
    if not all(word in run.errors for word in words for run in runs):
        raise SystemExit(f"{source} was not refused as it should be: {runs[0].errors}")
    return median(run.seconds for run in runs), max(run.megabytes for run in runs)
