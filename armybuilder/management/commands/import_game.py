"""The `import_game` command."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from armybuilder.management.base import SiteCommand, prepare_site, progress_bars
from rules.errors import Refusal, refusals_at
from units.formats.download import download
from units.formats.game_files import GameFile, find_game_files
from units.formats.games import Progress, SeveralSystems, SourceGame, read_game
from units.services.import_report import describe_import
from units.services.importing import choose_slug, find_displaced_game, import_game
from units.services.releases import current_release


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


class Command(SiteCommand):
    help = "Import a game and publish it. On an existing slug, update that game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            help="A folder of BattleScribe or pack files, a .zip or .bsr, or its https address.",
        )
        parser.add_argument("--slug", default="", help="The default comes from the game's name.")
        parser.add_argument("--system", default="", help="Which game, if there are several.")

    def prepare(self, **options: Any) -> None:
        """Do nothing: `run` prepares the site once the game is read, so no refusal waits for it."""

    def run(self, source: str, slug: str, system: str, verbosity: int, **options: Any) -> None:
        source = str(source)
        files = download(source) if "://" in source else find_game_files(Path(source).expanduser())
        with progress_bars(verbosity) as progress:
            game = self._read_game(files, system, progress)
            with refusals_at("--slug"):
                slug = choose_slug(game, slug)
            prepare_site()
            warning = self._confirm_replacing(game, slug)
            imported = import_game(game, slug, progress)
        for line in describe_import(game, imported, everything=verbosity > 1):
            self.stdout.write(line)
        if warning:
            self.stdout.flush()
            self.stderr.write(warning, self.style.WARNING)

    def _read_game(self, files: list[GameFile], system: str, progress: Progress[Any]) -> SourceGame:
        """Read the game. If there are several, ask a terminal which one."""
        try:
            return read_game(files, system, progress)
        except SeveralSystems as several:
            if not _can_ask():
                raise
            keys = {str(n): found.key for n, found in enumerate(several.systems, start=1)}
            menu = [f"{n}. {found.name}" for n, found in enumerate(several.systems, start=1)]
            answer = self._ask(*menu, _("Which game system?"))
            return read_game(files, keys.get(answer, answer), progress)

    def _confirm_replacing(self, source: SourceGame, slug: str) -> str:
        """Ask a terminal before replacing a different game. Return the warning to print after."""
        old = find_displaced_game(source, slug)
        if old is None:
            return ""
        release = current_release(old)
        params = {"slug": slug, "old": old.name, "new": source.system.name, "release": release}
        if _can_ask():
            notice = _("“%(slug)s” is %(old)s, and these files are another game: %(new)s.")
            answer = self._ask(notice % params, _("Replace it? [y/N]"))
            if answer.lower() not in ("y", "yes"):
                message = _("Nothing was changed. To keep both games, give another --slug.")
                raise Refusal("wrong_game", message)
        lines = [_("Warning: “%(slug)s” was %(old)s, and another game has replaced it: %(new)s.")]
        if release:
            params["page"] = reverse("publishing:releases", args=[slug])
            way_back = _(
                "Saved lists stay on their releases. To go back, open %(page)s as an "
                "administrator, make release %(release)s current, and discard the draft."
            )
            lines.append(way_back)
        lines.append(_("To keep both games, import each under a --slug of its own."))
        return "\n".join(line % params for line in lines)

    def _ask(self, *lines: str) -> str:
        """Ask on standard error, which is still seen when the report goes to a file."""
        self.stderr.write("\n".join(lines), style_func=str, ending=" ")
        self.stderr.flush()
        return sys.stdin.readline().strip()
