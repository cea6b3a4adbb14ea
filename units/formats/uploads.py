"""A roster as a file gave it, before it meets any game data."""

from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import Hints, match_cost_type, match_limits, match_roster
from rules.engine.model import GameData, Roster


@dataclass(slots=True)
class Upload:
    roster: Roster
    slug: str = ""
    release: str = ""
    house_rules: str = ""  # Their id, or id@version.
    event: str = ""
    system_key: str = ""
    system_name: str = ""
    stated_costs: dict[str, Decimal] | None = None  # By name, as the file claims them.
    cost_names: dict[str, str] = field(default_factory=dict)  # Of a BattleScribe file's limits.
    hints: Hints | None = None

    def matched(self, game: GameData) -> Roster:
        limits = self.roster.limits
        if self.hints:
            found = {self._cost_type(game, key): limit for key, limit in limits.items()}
            limits = {key: limit for key, limit in found.items() if key}
        roster = replace(self.roster, limits=match_limits(game, limits))
        return match_roster(game, roster, self.hints)

    def lost_limits(self, game: GameData) -> dict[str, Decimal]:
        """By name: a BattleScribe file's limits on cost types that the game does not have."""
        limits = self.roster.limits.items() if self.hints else ()
        lost = ((key, limit) for key, limit in limits if limit and not self._cost_type(game, key))
        return {self.cost_names.get(key) or key: limit for key, limit in lost}

    def _cost_type(self, game: GameData, key: str) -> str | None:
        return match_cost_type(game, key) or match_cost_type(game, self.cost_names.get(key, key))
