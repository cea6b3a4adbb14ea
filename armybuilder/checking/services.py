from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from armybuilder.checking.finding import find_release, game_for
from rules.engine.checks import evaluate
from rules.engine.edits import add_defaults
from rules.engine.game import GameData
from rules.engine.report import Report
from rules.engine.roster import Roster, with_path_ids
from rules.models import Game
from units.formats.uploads import Upload
from units.releases import layering_of, load_release


@dataclass(frozen=True, slots=True)
class Checked:
    """A roster's report, with what it was checked against."""

    game: Game
    release_id: str
    report: Report
    stated_costs: dict[str, Decimal] | None = None

    @property
    def base_release_id(self) -> str:
        """The release that players and programs are told of."""
        return layering_of(self.release_id)[0]

    @property
    def house_rules(self) -> dict[str, Any] | None:
        return layering_of(self.release_id)[1]

    @property
    def data(self) -> GameData:
        return self.report.tree.game

    @property
    def roster(self) -> Roster:
        return self.report.tree.roster


def check_upload(
    upload: Upload,
    *,
    slug: str = "",
    release_id: str = "",
    defaults: bool = False,
    with_ids: bool = False,
) -> Checked:
    """`with_ids` names each part that has no id by its path, so that edits can refer to it."""
    game = game_for(upload, slug, release_id)
    own_release = upload.release if upload.slug in ("", game.slug) else ""
    release_id = find_release(game, release_id or own_release)
    data = load_release(release_id)
    roster = upload.matched(data)
    roster = add_defaults(data, roster) if defaults else roster
    roster = with_path_ids(roster) if with_ids else roster
    return Checked(game, release_id, evaluate(data, roster), upload.stated_costs)
