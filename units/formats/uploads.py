"""A roster as read from a file, before it is matched to game data."""

from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import Hints, match_cost_type, match_limits, match_roster
from rules.engine.model import GameData, Roster, walk_parts
from rules.engine.pasting import Decision, Reading

_CHARACTERS_PER_PART = 20  # Reading so much text takes about as long as checking one selection.


@dataclass(slots=True)
class PastedText:
    """A list as text. It can be read only against a game."""

    text: str
    is_from_pdf: bool = False
    faction: str = ""  # A key, if the player has said which it is.
    limit: Decimal | None = None  # On the game's main cost, if the player has set one.
    decisions: dict[str, Decision] = field(default_factory=dict)  # By the item's key.


@dataclass(slots=True)
class Upload:
    """A roster, with what its file says about the game and the terms to check it under."""

    roster: Roster
    slug: str = ""
    release: str = ""
    house_rules: str = ""  # An id, or id@version.
    event: str = ""
    system_key: str = ""
    system_name: str = ""
    stated_costs: dict[str, Decimal] | None = None  # By name, as the file claims them.
    cost_names: dict[str, str] = field(default_factory=dict)  # By key, for BattleScribe's limits.
    hints: Hints | None = None  # Only a BattleScribe file has them.
    guessed: tuple[str, ...] = ()  # Names that were guessed at when it was first matched.
    pasted: PastedText | None = None  # With this, `roster` has only a name and limits, if any.
    reading: Reading | None = None  # Set by matching: what was made of the pasted text.

    def count_parts(self) -> int:
        """Return how many forces and selections it has, or for a text, about as much work."""
        if self.pasted:
            return len(self.pasted.text) // _CHARACTERS_PER_PART
        return sum(1 for _part in walk_parts(self.roster))

    def match_to(self, game: GameData) -> Roster:
        """Return the roster with its names and ids resolved to the game's keys."""
        limits = self.roster.limits
        if self.hints:
            found = {self._find_cost_type(game, key): limit for key, limit in limits.items()}
            limits = {key: limit for key, limit in found.items() if key}
        roster = replace(self.roster, limits=match_limits(game, limits))
        return match_roster(game, roster, self.hints)

    def list_guesses(self) -> list[str]:
        """Return the names that matching has guessed at, now or before the upload was stored."""
        return sorted({*self.guessed, *(self.hints.guessed if self.hints else ())})

    def find_lost_limits(self, game: GameData) -> dict[str, Decimal]:
        """Return a BattleScribe file's limits on cost types that the game lacks, by name."""
        limits = self.roster.limits.items() if self.hints else ()
        lost = (
            (key, limit) for key, limit in limits if limit and not self._find_cost_type(game, key)
        )
        return {self.cost_names.get(key) or key: limit for key, limit in lost}

    def _find_cost_type(self, game: GameData, key: str) -> str | None:
        return match_cost_type(game, key) or match_cost_type(game, self.cost_names.get(key, key))
