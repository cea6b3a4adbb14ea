"""List a faction's units with their prices and stats, to be filtered and sorted."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from armybuilder.checking.cards import StatTable, card_of_option
from armybuilder.games.index import is_unit
from armybuilder.games.reach import place_units, usual_force_for
from rules.engine.advice import Trials
from rules.engine.evaluation import Node, is_setup, title_of
from rules.engine.model import FactionData, NameIndex, Option, cache_per_option

MAX_COLUMNS = 8
_NUMBER = re.compile(r"\d{1,9}(\.\d{1,9})?")


@dataclass(frozen=True, slots=True)
class UnitRow:
    """A unit with its default price, and the tables of figures that it can have."""

    unit: Option
    name: str
    category: str
    price: Decimal
    tables: list[StatTable]
    is_sample: bool

    def stat(self, table_name: str, heading: str) -> str:
        """Return a stat of the unit's first profile of this type, or "" if it has none."""
        rows = (table.rows[0] for table in self.tables if table.name == table_name)
        return next((dict(row.cells).get(heading, "") for row in rows), "")


def rows_of(faction: FactionData) -> NameIndex[UnitRow]:
    """Return the rows of a faction's units, by name and then by weapon or rule."""
    return _rows_under(faction.root)


@cache_per_option
def _rows_under(root: Option) -> NameIndex[UnitRow]:
    game, rows, trials = root.faction.game, [], dict[Node, Trials]()
    for unit, node in place_units(list(filter(is_unit, root.choices()))):
        if node.parent and not is_setup(node):
            trial = trials.setdefault(node.parent, Trials(node.tree))
            price = trial.price(node.parent, unit).get(game.main_cost_type or "", Decimal(0))
            card = card_of_option(node)
            tables = [table for table in card.tables if not table.is_prose]
            category = unit.faction.name_of(unit.primary)
            rows.append(UnitRow(unit, title_of(node), category, price, tables, card.is_sample))
    return NameIndex(
        sorted(rows, key=lambda row: row.name.casefold()),
        lambda row: [row.name],
        words=lambda row: force.words[row.unit.key] if (force := usual_force_for(row.unit)) else "",
        other_names=lambda row: row.unit.aliases,
    )


def choose_columns(rows: list[UnitRow]) -> tuple[str, list[str]]:
    """Return the type of profile that most of these units list first, and its usual headings."""
    firsts = Counter(row.tables[0].name for row in rows if row.tables)
    name = max(firsts, key=firsts.__getitem__, default="")
    headings = Counter(h for row in rows for t in row.tables if t.name == name for h in t.headings)
    usual = dict(headings.most_common(MAX_COLUMNS))
    return name, [heading for heading in headings if heading in usual]


def number_in(stat: str) -> Decimal | None:
    """Return the first number in a stat such as `3+` or `12"`, or None if it has none."""
    found = _NUMBER.search(stat)
    return Decimal(found[0]) if found else None
