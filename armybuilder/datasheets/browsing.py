"""List a faction's units with their prices and stats, to be filtered and sorted."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from armybuilder.checking.cards import cards_of
from armybuilder.games.index import is_unit
from armybuilder.games.reach import build_default_unit, is_offered_at_first, usual_force_for
from rules.engine.evaluation import Node, is_setup, title_of
from rules.engine.model import FactionData, NameIndex, Option, cache_per_option

MAX_COLUMNS = 8
_MIN_SHARE = 0.25  # Of the units shown, that must have a stat for it to get a column.
_NUMBER = re.compile(r"\d{1,9}(\.\d{1,9})?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


@dataclass(frozen=True, slots=True)
class UnitRow:
    """A unit's price and stats, at its default size and wargear."""

    unit: Option
    name: str
    category: str
    price: Decimal
    stats: dict[str, dict[str, str]]  # Of its first profile of each type, by heading.
    is_sample: bool
    is_hidden: bool  # A new list does not offer it.

    def stat(self, profile_type: str, heading: str) -> str:
        return self.stats.get(profile_type, {}).get(heading, "")


def rows_of(faction: FactionData) -> NameIndex[UnitRow]:
    """Return the rows of a faction's units, by name and then by weapon or rule."""
    return _rows_under(faction.root)


@cache_per_option
def _rows_under(root: Option) -> NameIndex[UnitRow]:
    built = ((unit, build_default_unit(unit)) for unit in root.choices() if is_unit(unit))
    rows = [_read_row(unit, node) for unit, node in built if node and not is_setup(node)]
    return NameIndex(
        sorted(rows, key=lambda row: row.name.casefold()),
        lambda row: [row.name],
        words=lambda row: force.words[row.unit.key] if (force := usual_force_for(row.unit)) else "",
        aliases=lambda row: row.unit.aliases,
    )


def _read_row(unit: Option, node: Node) -> UnitRow:
    cards, stats = cards_of(node), dict[str, dict[str, str]]()
    for table in (table for card in cards for table in card.tables if not table.is_prose):
        stats.setdefault(table.name, dict(table.rows[0].cells))
    return UnitRow(
        unit,
        title_of(node),
        unit.faction.name_of(node.primary),
        node.tree.main_cost(node),
        stats,
        is_sample=any(card.is_sample for card in cards),
        is_hidden=not is_offered_at_first(unit),
    )


def choose_columns(rows: list[UnitRow]) -> tuple[str, list[str]]:
    """Return the type of profile that most of these units list first, and its usual headings."""
    firsts = Counter(next(iter(row.stats)) for row in rows if row.stats)
    name = max(firsts, key=firsts.__getitem__, default="")
    counts = Counter(heading for row in rows for heading in row.stats.get(name, ()))
    usual = {h for h, count in counts.most_common(MAX_COLUMNS) if count >= _MIN_SHARE * len(rows)}
    return name, [heading for heading in counts if heading in usual]


def number_in(stat: str) -> Decimal | None:
    """Return the first number in a stat such as `3+` or `12"`, or None if it has none."""
    found = _NUMBER.search(_THOUSANDS.sub("", stat))
    return Decimal(found[0]) if found else None
