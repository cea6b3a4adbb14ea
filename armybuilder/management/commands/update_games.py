"""The `update_games` command."""

from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from armybuilder.games.lookup import find_game
from armybuilder.management.base import SiteCommand, progress_bars
from armybuilder.publishing.sources.following import check_source, find_source
from rules.models import Game


class Command(SiteCommand):
    help = (
        "Check games' sources now, and publish the updates that pass the gate. "
        "Exits with 1 if a check failed or the gate holds an update."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="SLUG", help="The default is every game.")

    def run(self, slugs: list[str], verbosity: int, **options: Any) -> None:
        named = [find_source(find_game(slug)).game for slug in slugs]
        games = named or list(Game.objects.filter(source__isnull=False))
        if not games:
            self.stdout.write(_("No game follows a source. Add one with add_game."))
        needs_attention = False
        for game in games:
            with progress_bars(verbosity) as progress:
                outcome = check_source(game, progress)
            needs_attention |= outcome.needs_attention
            self.stdout.write(outcome.summary)
            for line in outcome.details if outcome.needs_attention or verbosity > 1 else ():
                self.stdout.write(f"  {line}")
        if needs_attention:
            raise SystemExit(1)
