"""One unit attacking another, as exact odds. A game gives its steps as a `Procedure`."""

from rules.odds.attacks.matchup import MAX_UNITS, Matchup, Volley, work_out_matchups
from rules.odds.attacks.procedure import Procedure, Reading, read_procedure
from rules.odds.attacks.traits import Trait, Traits, is_named
from rules.odds.attacks.units import Model, Unit, Weapon
from rules.odds.attacks.wounds import TooLarge

__all__ = [
    "MAX_UNITS",
    "Matchup",
    "Model",
    "Procedure",
    "Reading",
    "TooLarge",
    "Trait",
    "Traits",
    "Unit",
    "Volley",
    "Weapon",
    "is_named",
    "read_procedure",
    "work_out_matchups",
]
