from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from armybuilder.games.lookup import find_game
from armybuilder.management.base import SiteCommand
from armybuilder.publishing.prices import services
from rules.errors import Refusal
from units.formats.files.cells import MAX_SHEET_BYTES
from units.prices.preview import Preview

_PROBLEMS = {
    "unmatched": gettext_noop("%(where)s, unmatched: “%(name)s”."),
    "ambiguous": gettext_noop("%(where)s, ambiguous: “%(name)s”."),
    "unreadable": gettext_noop("%(where)s, unreadable: “%(name)s”."),
}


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
        draft = services.open_draft(find_game(game))
        try:
            with Path(sheet).expanduser().open("rb") as file:
                preview = draft.preview(file.read(MAX_SHEET_BYTES + 1), faction)
        except OSError as error:
            raise Refusal("unreadable", f"{error.strerror}.", str(sheet)) from None
        for line in _format_preview(preview):
            self.stdout.write(line)
        if publish:
            for line in _format_published(services.publish_prices(draft, preview, note)):
                self.stdout.write(line)
        else:
            self.stdout.write(_("Nothing was changed. Add --publish to apply and publish this."))


def _format_preview(preview: Preview) -> Iterator[str]:
    for line in preview.changes:
        yield f"{line} ({'; '.join(line.notes)})" if line.notes else str(line)
    for problem in preview.problems:
        params = {"where": problem.where, "name": problem.name, "names": "; ".join(problem.nearest)}
        sentences = [_(_PROBLEMS[problem.kind]) % params, problem.message]
        if problem.nearest:
            is_ambiguous = problem.kind == "ambiguous"
            lead = _("It could be: %(names)s") if is_ambiguous else _("Nearest: %(names)s")
            sentences.append(lead % params)
        yield " ".join(sentences)
    if preview.unread:
        yield _("Not read: %(parts)s.") % {"parts": ", ".join(preview.unread)}
    yield _("%(changed)d to change, %(same)d already right, %(left)d left out.") % {
        "changed": len(preview.changes),
        "same": preview.unchanged,
        "left": len(preview.problems),
    }


def _format_published(published: services.PublishedPrices) -> Iterator[str]:
    caught_up = _("Already in the draft, and now published: %(faction)s: %(name)s")
    held_back = _("In the draft only, as it rests on an unpublished edit: %(faction)s: %(name)s")
    for message, lines in ((caught_up, published.caught_up), (held_back, published.held_back)):
        yield from (message % {"faction": line.faction, "name": line.name} for line in lines)
    if published.release:
        yield _("Published release %(release)s.") % {"release": published.release.pk}
    else:
        yield _("There is no new price to publish.")
