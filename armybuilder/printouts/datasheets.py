"""Arrange a unit's card for reading: figures in tables, sentences in passages."""

import re
from dataclasses import dataclass, field, replace

from armybuilder.checking.cards import MAX_BRIEF_LENGTH, MAX_CELL_LENGTH, Card, StatRow, StatTable
from armybuilder.common.formatting import strip_markup
from rules.engine.evaluation import label_of
from rules.engine.house_rules import RULE_PREFIX
from rules.engine.model import Rule

_BEFORE_SHORT_ITEM = re.compile(r"\n(?=[■▪•].{0,45}$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Passage:
    """A rule, or a profile that is made of sentences."""

    name: str
    text: str
    is_sample: bool = False
    page: str = field(default="", compare=False)
    is_house_rule: bool = False  # On a unit, its name and its text both quote a price.
    is_for_building: bool = field(default=False, compare=False)  # It has no use at the table.

    @property
    def is_brief(self) -> bool:
        """Whether the text is quicker to repeat than to look up, as "4+" is."""
        return len(self.text) <= MAX_BRIEF_LENGTH


@dataclass(frozen=True, slots=True)
class Datasheet:
    """The stats and rules of one unit or force, as they are printed."""

    name: str  # Empty for a unit's own datasheet; set for a unit fielded apart from it.
    tables: list[StatTable]
    abilities: list[Passage]  # Printed in full with the unit.
    rules: list[Passage]  # Named with the unit, and printed in full in the appendix.
    keywords: list[str]

    @property
    def passages(self) -> list[Passage]:
        return self.abilities + self.rules

    @property
    def rule_names(self) -> list[str]:
        return list(dict.fromkeys(rule.name for rule in self.rules))

    @property
    def merged_passages(self) -> list[Passage]:
        """The passages, with an ability and a general rule of the same name joined into one."""
        merged: dict[str, Passage] = {}
        for passage in self.passages:
            first = merged.setdefault(passage.name, passage)
            if passage.text not in first.text:
                both = f"{first.text}\n\n{passage.text}".strip()
                merged[passage.name] = replace(first, text=both)
        return list(merged.values())

    def __bool__(self) -> bool:
        return bool(self.tables or self.abilities or self.rules)


def datasheet_of(card: Card, *, named: bool = False) -> Datasheet:
    tables: list[StatTable] = []
    abilities: list[Passage] = []
    for table in card.tables:
        if table.is_prose:
            abilities += map(_row_to_passage, table.rows)
        else:
            tables.append(_clean_table(table))
    return Datasheet(
        label_of(card.node) if named else "",
        tables,
        list(dict.fromkeys(abilities)),
        list(dict.fromkeys(map(passage_of, card.rules))),
        # A lone keyword is the unit's category, which is shown already.
        [] if card.node.primary and len(card.keywords) == 1 else card.keywords,
    )


def passage_of(rule: Rule) -> Passage:
    name, text = _clean_text(rule.name), _clean_text(rule.text)
    return Passage(
        name,
        text,
        page=rule.page,
        is_house_rule=rule.key.startswith(RULE_PREFIX),
        is_for_building=rule.kind == "list",
    )


def _clean_text(text: str) -> str:
    """Remove markup and blank lines. Run short bullet points together, to save paper."""
    lines = re.sub(r"\s*\n\s*", "\n", strip_markup(text)).strip()
    return _BEFORE_SHORT_ITEM.sub(" ", lines)


def _clean_cell(text: str) -> str:
    """Remove markup. Keep blank lines, which hold a weapon level with its range beside it."""
    return strip_markup(text).rstrip().lstrip(" ")


def _clean_table(table: StatTable) -> StatTable:
    """Return the table without markup and without its empty columns."""
    columns = ([_clean_cell(value) for value in column] for column in table.columns)
    kept = [(h, column) for h, column in zip(table.headings, columns, strict=True) if any(column)]
    rows = [
        StatRow(_clean_text(row.name), [(h, column[at]) for h, column in kept], row.is_sample)
        for at, row in enumerate(table.rows)
    ]
    return StatTable(table.name, [heading for heading, _column in kept], rows)


def _row_to_passage(row: StatRow) -> Passage:
    """Return a row of prose as a passage. A lone text needs no heading."""
    stats = [(heading, text) for heading, value in row.cells if (text := _clean_text(value))]
    is_alone = len(stats) == 1 and (len(row.cells) == 1 or len(stats[0][1]) > MAX_CELL_LENGTH)
    lines = (text if is_alone else f"{heading}: {text}" for heading, text in stats)
    return Passage(_clean_text(row.name), "\n".join(lines), row.is_sample)
