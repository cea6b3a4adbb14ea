import io
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from armybuilder.checking.finding import find_game
from armybuilder.management.base import SiteCommand
from armybuilder.publishing.prices import services
from rules.errors import Refusal
from units.formats.sheets.cells import SHEET_BYTES
from units.formats.sheets.preview import Preview


class Command(SiteCommand):
    help = "Preview the prices in a CSV or XLSX sheet, and with --publish apply and publish them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sheet", help="It needs only a name column and a cost column.")
        parser.add_argument("--game", required=True, help="The game's slug.")
        parser.add_argument("--faction", default="", help="For the rows that name none.")
        parser.add_argument("--publish", action="store_true")
        parser.add_argument("--note", default="", help="What players are told of the release.")

    def run(
        self, sheet: str, game: str, faction: str, publish: bool, note: str, **options: Any
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A pipe on Windows has no arrow.
        draft = services.open_draft(find_game(game))
        try:
            with Path(sheet).expanduser().open("rb") as file:
                preview = draft.preview(file.read(SHEET_BYTES + 1), faction)
        except OSError as error:
            raise Refusal("unreadable", f"{error.strerror}.", str(sheet)) from None
        for line in _preview_lines(preview):
            self.stdout.write(line)
        if publish:
            for line in _published_lines(services.publish_prices(draft, preview, note)):
                self.stdout.write(line)
        else:
            self.stdout.write("Nothing was changed. Add --publish to apply and publish this.")


def _preview_lines(preview: Preview) -> Iterator[str]:
    for line in preview.changes:
        sample = " (no longer a sample)" if line.clears_sample else ""
        logic = " (its logic may change this price)" if line.has_logic else ""
        yield f"{line}{sample}{logic}"
    for problem in preview.problems:
        lead = "It could be" if problem.kind == "ambiguous" else "Nearest"
        nearest = f" {lead}: {'; '.join(problem.nearest)}" if problem.nearest else ""
        yield f"{problem.where}, {problem.kind}: “{problem.name}”. {problem.message}{nearest}"
    if preview.unread:
        yield f"Not read: {', '.join(preview.unread)}."
    counts = len(preview.changes), preview.unchanged, len(preview.problems)
    yield "{} to change, {} already right, {} left out.".format(*counts)


def _published_lines(published: services.Published) -> Iterator[str]:
    for line in published.caught_up:
        yield f"Already in the draft, and now published: {line.faction}: {line.name}"
    for line in published.held_back:
        yield f"In the draft only, as its entry is not published: {line.faction}: {line.name}"
    if published.release:
        yield f"Published release {published.release.pk}."
    else:
        yield "There is no new price to publish."
