"""A companion: what a game's data leaves unsaid. It names things by name, since ids change."""

from decimal import Decimal
from typing import Any

from rules.engine.model.data import Book, Counter, Rule, Value


class Sizes(Value, frozen=True):
    """A set-up choice that stands for a points limit, such as a battle size."""

    choice: str
    limits: dict[str, Decimal]  # By a part of each option's name.


class Leaders(Value, frozen=True):
    """Where the data says, only as text, who may lead whom. Each pattern has one group."""

    ability: str  # The name of the profile or rule that has the text.
    hosts: str  # Finds the list of units in that text.
    stand_in: str = ""  # Finds, in any text of a unit, those whose leaders it may also take.


class Transports(Value, frozen=True):
    """Where the data says, only as text, who may ride in what. Each pattern has one group."""

    takes: str  # Finds the list of units in any text of a transport.
    refuses: str = ""  # Finds, in the same text, those that it does not take after all.


class RuleUse(Value, frozen=True):
    """Shows `rules` on each entry with one of `names` in its own, its group's or a category's."""

    names: tuple[str, ...]
    rules: tuple[str, ...]


class Companion(Value, frozen=True):
    """It shapes new lists and what is shown, and sets no price or limit of its own."""

    main_cost: str = ""
    usual_limits: tuple[Decimal, ...] = ()
    force: str = ""  # A new list starts with the first force that has this in its name.
    sizes: Sizes | None = None
    start_without: tuple[str, ...] = ()  # Set-up choices that the data has on by default.
    aliases: dict[str, tuple[str, ...]] = {}  # Other names for a faction or an entry.
    leaders: Leaders | None = None
    transports: Transports | None = None
    counters: tuple[Counter, ...] = ()
    books: tuple[Book, ...] = ()
    rules: tuple[Rule, ...] = ()
    rules_from: tuple[str, ...] = ()  # Files of built-in packs, whose rules the game also has.
    show_rules: tuple[RuleUse, ...] = ()
    more_armies: str = ""  # The directory's slug for the same game with more armies.
    attacks: dict[str, Any] = {}  # The steps of a matchup, which `rules.odds.attacks` reads.
