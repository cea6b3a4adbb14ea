from argparse import ArgumentParser
from pathlib import Path
from typing import Any, Literal

from armybuilder.games.lookup import find_game
from armybuilder.management.base import SiteCommand
from rules.errors import Refusal
from units.formats.exports import export_files
from units.services.releases import (
    current_release_id,
    load_draft_catalogues,
    load_written_catalogues,
)


class Command(SiteCommand):
    help = "Write a game as a pack, or as BattleScribe files."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("folder", type=Path, help="A new or empty folder.")
        parser.add_argument("--format", choices=("pack", "battlescribe"), default="pack")
        parser.add_argument("--draft", action="store_true", help="Include unpublished edits.")

    def run(
        self,
        slug: str,
        folder: Path,
        format: Literal["pack", "battlescribe"],
        draft: bool,
        **options: Any,
    ) -> None:
        game = find_game(slug)
        catalogues = (
            load_draft_catalogues(game)
            if draft
            else load_written_catalogues(current_release_id(game))
        )
        export = export_files(sorted(catalogues, key=lambda c: c.type != "system"), format)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.iterdir()):
                raise Refusal("folder_in_use", "This folder is not empty.", str(folder))
            for name, data in export.files.items():
                (folder / name).write_bytes(data)
        except OSError as error:
            raise Refusal("unwritable", f"{error.strerror}.", str(folder)) from None
        self.stdout.write(f"Wrote {game.name} to {folder}.")
        for loss in export.losses:
            self.stdout.write(f"Note: {loss}")
