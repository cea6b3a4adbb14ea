import json as json_module
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from armybuilder.checking.report_json import report_to_json
from armybuilder.checking.services import check_upload
from armybuilder.common.errors import error_json
from armybuilder.management.base import SiteCommand
from armybuilder.printouts.exports import ROSTER_FORMATS, describe_losses, export_list
from rules.errors import Refusal
from units.formats.files.limits import MAX_ROSTER_BYTES
from units.formats.rosters.roster_files import read_roster_file


class Command(SiteCommand):
    help = "Price and check rosters. Exit 2 if any is unreadable, 1 if any is not legal, else 0."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="+",
            metavar="FILE",
            help="JSON, .ros, .rosz, text or PDF. - is standard input.",
        )
        parser.add_argument("--game", default="", metavar="SLUG")
        parser.add_argument("--release", default="", metavar="ID")
        parser.add_argument("--json", action="store_true", help="One line of JSON for each file.")
        parser.add_argument(
            "--export", choices=ROSTER_FORMATS, help="Also write each in this format."
        )
        parser.add_argument(
            "--to", type=Path, default=Path(), metavar="FOLDER", help="For --export."
        )

    def run(self, files: list[str], json: bool, **options: Any) -> None:
        status = 0
        for name in files:
            try:
                result = _check_file(name, options)
            except Refusal as refusal:
                result = error_json(refusal)
            status = max(status, 2 if "error" in result else int(result["verdict"] != "legal"))
            lines = (
                [json_module.dumps({"file": name, **result})]
                if json
                else _format_result(name, result)
            )
            self.stdout.write("\n".join(lines))
        if status:
            sys.exit(status)


def _check_file(name: str, options: dict[str, Any]) -> dict[str, Any]:
    upload = read_roster_file(_read_file(name))
    checked = check_upload(upload, slug=options["game"], release_id=options["release"])
    result = report_to_json(checked)
    if kind := options["export"]:
        stem = "list" if name == "-" else Path(name).stem
        file, path = export_list(checked, kind), options["to"] / f"{stem}.{kind}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stream:
                stream.write(file.content)
        except OSError as error:
            raise Refusal("unwritable", f"{path} cannot be written: {error.strerror}.") from None
        result["exported"] = {"file": str(path), "not_exported": file.lost}
    return result


def _read_file(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(MAX_ROSTER_BYTES + 1)
    try:
        with Path(name).open("rb") as stream:
            return stream.read(MAX_ROSTER_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable", f"The file cannot be read: {error.strerror}.") from None


def _format_result(name: str, result: dict[str, Any]) -> Iterator[str]:
    if "error" in result:
        yield f"{name}: {result['error']['message']}"
        return
    costs = ", ".join(f"{value:,} {cost}" for cost, value in result["costs"].items() if value)
    yield f"{name}: {result['verdict']}" + (f", {costs}" if costs else "")
    for kind in ("violations", "unmatched", "unchecked", "warnings"):
        for item in result[kind]:
            where = f"line {item['line']}: " if item.get("line") else ""
            yield f"  {kind.removesuffix('s')}: {where}{item['message']}"
    if exported := result.get("exported"):
        lost = exported["not_exported"]
        yield f"  Wrote {exported['file']}. {describe_losses(lost) if lost else ''}".rstrip()
