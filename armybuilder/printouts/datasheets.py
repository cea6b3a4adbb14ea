"""A unit's stats and rules, arranged for reading: figures in tables, sentences in passages."""

import re
from dataclasses import dataclass, field, replace

from armybuilder.checking.cards import FIGURE, SENTENCE, Card, StatTable
from armybuilder.common.formatting import unmarked
from rules.engine.evaluation import label_of
from rules.engine.model import Profile, Rule

_PHONE = 24  # How many letters fit beside a row's name.
_BEFORE_SHORT_ITEM = re.compile(r"\n(?=[■▪•].{0,45}$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Passage:
    """A rule, or a profile that is made of sentences."""

    name: str
    text: str
    is_sample: bool = False
    page: str = field(default="", compare=False)

    @property
    def is_brief(self) -> bool:
        """Whether it is quicker to repeat than to look up, as "4+" is."""
        return len(self.text) <= FIGURE


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    cells: list[tuple[str, str]]  # Each value with its heading.
    is_sample: bool


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    headings: list[str]
    rows: list[Row]

    @property
    def fits_a_phone(self) -> bool:
        columns = zip(*(row.cells for row in self.rows), strict=True)
        words = (" ".join(map(" ".join, column)).split() for column in columns)
        return sum(max(map(len, each)) + 2 for each in words) <= _PHONE


@dataclass(frozen=True, slots=True)
class Datasheet:
    name: str  # Empty for a unit's own; a unit that is fielded apart from it is named.
    tables: list[Table]
    abilities: list[Passage]  # Set out here.
    rules: list[Passage]  # Named here, and set out once for the whole list.
    keywords: list[str]

    @property
    def passages(self) -> list[Passage]:
        return self.abilities + self.rules

    @property
    def rule_names(self) -> list[str]:
        return list(dict.fromkeys(rule.name for rule in self.rules))

    @property
    def merged_passages(self) -> list[Passage]:
        """A unit's ability and the general rule of the same name are read together."""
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
    tables, abilities = [], []
    for table in card.tables:
        if table.is_prose:
            abilities += [_ability(profile) for profile in table.profiles]
        else:
            tables.append(_table(table))
    return Datasheet(
        label_of(card.node) if named else "",
        tables,
        list(dict.fromkeys(abilities)),
        list(dict.fromkeys(map(passage_of, card.rules))),
        [] if card.node.primary and len(card.keywords) == 1 else card.keywords,  # Its category.
    )


def passage_of(rule: Rule) -> Passage:
    return Passage(_plain(rule.name), _plain(rule.text), page=rule.page)


def _plain(text: str) -> str:
    """A list of short items is run in, to save paper."""
    lines = re.sub(r"\s*\n\s*", "\n", unmarked(text)).strip()
    return _BEFORE_SHORT_ITEM.sub(" ", lines)


def _cell(text: str) -> str:
    """Blank lines stay: they keep a weapon level with its range in the next column."""
    return unmarked(text).rstrip().lstrip(" ")


def _columns(table: StatTable) -> list[list[str]]:
    rows = ([_cell(stat.value) for stat in profile.stats] for profile in table.profiles)
    return [list(column) for column in zip(*rows, strict=True)]


def _table(table: StatTable) -> Table:
    kept = [(h, c) for h, c in zip(table.headings, _columns(table), strict=True) if any(c)]
    rows = [
        Row(_plain(profile.name), [(h, column[at]) for h, column in kept], profile.sample)
        for at, profile in enumerate(table.profiles)
    ]
    return Table(table.name, [heading for heading, _ in kept], rows)


def _ability(profile: Profile) -> Passage:
    stats = [(stat.name, text) for stat in profile.stats if (text := _plain(stat.value))]
    alone = len(stats) == 1 and (len(profile.stats) == 1 or len(stats[0][1]) > SENTENCE)
    lines = (text if alone else f"{name}: {text}" for name, text in stats)
    return Passage(_plain(profile.name), "\n".join(lines), profile.sample)
