"""Work out matchups for the pages and the API."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster
from armybuilder.games.odds import refuse_odds_errors
from armybuilder.games.reach import build_default_unit
from armybuilder.matchups.units import ListedUnit, read_units
from rules.engine.model import GameData, Option
from rules.errors import Refusal
from rules.models import Game
from rules.odds import Value
from rules.odds.attacks import Matchup, Procedure, read_procedure, work_out_matchups
from units.services.releases import current_release_id, load_release


@dataclass(frozen=True, slots=True)
class Pair:
    """What one unit does to another, and what that is worth."""

    attacker: ListedUnit
    target: ListedUnit
    matchup: Matchup

    @property
    def kills_per_100(self) -> float | None:
        """The mean kills for each 100 points that the attacker costs."""
        cost = float(self.attacker.cost)
        return self.matchup.mean_kills * 100 / cost if cost > 0 else None

    @property
    def points_destroyed(self) -> float:
        """The target's cost, times the mean share of its wounds that it loses."""
        return 0 if self.matchup.stop else self.matchup.share_lost * float(self.target.cost)

    @property
    def ignored(self) -> list[str]:
        return [*self.missing, *self.matchup.ignored]

    @property
    def missing(self) -> list[str]:
        """Name each of the two units that has no stats."""
        units = dict.fromkeys(
            u.unit.name for u in (self.attacker, self.target) if not u.unit.models
        )
        return [_("%(unit)s (it has no stats)") % {"unit": name} for name in units]


@lru_cache(maxsize=16)
def _prepare_procedure(written: str) -> Procedure:
    return read_procedure(json.loads(written))


def find_procedure(game: Game, data: GameData) -> Procedure:
    """Return how a release resolves attacks. One that does not say borrows the current one's."""
    written = data.companion.attacks or load_release(current_release_id(game)).companion.attacks
    if not written:
        message = _("%(game)s has no matchups: its data does not say how attacks are rolled.")
        raise Refusal("no_matchups", message % {"game": game.name})
    with refuse_odds_errors():
        return _prepare_procedure(json.dumps(written))


def read_situation(procedure: Procedure, given: Mapping[str, object]) -> dict[str, Value]:
    with refuse_odds_errors():
        return procedure.read_situation(given)


def read_sides(
    attacker: CheckedRoster, target: CheckedRoster
) -> tuple[Procedure, list[ListedUnit], list[ListedUnit]]:
    """Return the procedure for two lists, and the units of each. Refuse lists of two games."""
    if attacker.game != target.game:
        message = _("One list is for %(one)s, and the other for %(other)s.")
        raise Refusal("wrong_game", message % {"one": attacker.game, "other": target.game})
    procedure = find_procedure(attacker.game, attacker.data)
    one, other = (read_units(side.report.tree, procedure.read) for side in (attacker, target))
    return procedure, one, other


def work_out_pairs(
    procedure: Procedure,
    attackers: Sequence[ListedUnit],
    targets: Sequence[ListedUnit],
    situation: Mapping[str, Value],
) -> list[list[Pair]]:
    """Return a row for each attacker, with what it does to each target."""
    with refuse_odds_errors():
        rows = work_out_matchups(
            procedure, [a.unit for a in attackers], [t.unit for t in targets], situation
        )
    return [
        [Pair(attacker, target, matchup) for target, matchup in zip(targets, row, strict=True)]
        for attacker, row in zip(attackers, rows, strict=True)
    ]


def read_default_unit(procedure: Procedure, option: Option) -> ListedUnit | None:
    """Return a unit as its datasheet has it, or None if no force can field it."""
    if (node := build_default_unit(option)) is None:
        return None
    inside = {inner.id for inner in node.walk()}
    units = read_units(node.tree, procedure.read)
    return next((unit for unit in units if unit.id in inside), None)
