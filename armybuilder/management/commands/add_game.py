"""The `add_game` command."""

from argparse import ArgumentParser
from typing import Any

from armybuilder.management.base import SiteCommand, progress_bars
from armybuilder.publishing.sources.adding import add_game
from armybuilder.publishing.sources.addresses import parse_source


class Command(SiteCommand):
    help = "Download a community game, publish it, and follow its source."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            help="A slug in the directory, OWNER/REPO, or the address of a repository or zip.",
        )
        parser.add_argument("--slug", default="", help="An existing game's gives it this source.")
        parser.add_argument("--system", default="", help="Which game, if there are several.")
        follows = parser.add_mutually_exclusive_group()
        follows.add_argument("--branch", default="", help="Follow this branch, not the default.")
        follows.add_argument("--tags", action="store_true", help="Follow the highest tag.")

    def run(
        self, source: str, slug: str, system: str, branch: str, tags: bool, **options: Any
    ) -> None:
        wanted = parse_source(source)
        if branch or tags:
            wanted.branch, wanted.follows_tags = branch, tags
        with progress_bars(options["verbosity"]) as progress:
            outcome = add_game(wanted, slug=slug, system=system, progress=progress)
        for line in (*outcome.details, outcome.summary):
            self.stdout.write(line)
        if outcome.needs_attention:
            raise SystemExit(1)
