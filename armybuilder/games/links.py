"""The addresses of a game's rules, datasheets and matchups."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from armybuilder.games.rule_units import RuleUnit
from rules.engine.model import Option
from rules.models import Game


@dataclass(frozen=True, slots=True)
class Links:
    """Makes addresses that stay in the release that the request named."""

    game: Game
    release: str

    def url(self, name: str, /, *keys: str, **query: str) -> str:
        query |= {"release": self.release} if self.release else {}
        path = reverse(name, args=[self.game.slug, *keys])
        return f"{path}?{urlencode(query)}" if query else path

    def rule_url(self, key: str, /, **inputs: str) -> str:
        return self.url("games:rule", key, **inputs)

    def unit_url(self, unit: Option | RuleUnit) -> str:
        return self.url("datasheets:unit", unit.key, faction=unit.faction.key)

    def matchup_url(self, side: str, unit: Option) -> str:
        """Return the address of a matchup with this unit as its `attacker` or `target`."""
        return self.url("matchups:pair", **{f"{side}_faction": unit.faction.key, side: unit.key})
