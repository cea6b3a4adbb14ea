"""Read counts of models from typed lines, a spreadsheet or an army list."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from armybuilder.checking.services import check_upload
from armybuilder.collection.needs import list_needs
from armybuilder.collection.services import MAX_COUNT, Shelf, describe_valid_counts
from armybuilder.collection.units import starting_size_of, units_of
from rules.engine.model import fold
from rules.engine.owned import collection_key
from rules.errors import Refusal
from units.formats.files import limits
from units.formats.files.archives import is_zip
from units.formats.files.cells import Grid, read_grids, text_of
from units.formats.files.text import decode, make_storable
from units.formats.rosters.roster_files import read_roster_text

MAX_FILE_BYTES = limits.MB
MAX_LINES = 2000
MAX_GUESSES = 200  # Names that are searched for loosely, which is slow.
_MAX_LINE_LENGTH = 300
_GUESS_LIKENESS = 85

# A table's headings, the likeliest first. "Models" heads a column of names only beside a count.
_NAME_HEADINGS = ("unit", "unit name", "name", "units", "model", "miniature", "item")
_COUNT_HEADINGS = (
    "count",
    "quantity",
    "qty",
    "owned",
    "models owned",
    "amount",
    "number",
    "models",
)
_FACTION_HEADINGS = ("faction", "army")
_NUMBER = r"(?P<count>-?\d[\d.,]*)"
_COUNT_FIRST = re.compile(
    rf"{_NUMBER}(?:\s*[x×*](?=\s)|×|\s+[-–:](?=\s)|(?=\s))\s*(?P<name>.+)", re.I
)
_COUNT_LAST = re.compile(
    rf"(?P<name>.+?)(?:\s*[:=(×]\s*|\s+(?:[-–x*]\s+|x)?){_NUMBER}(?:\s*(?:x|models?))?\)?", re.I
)
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]00?)?")
_NO_UNIT = re.compile(r"```\w*|(?:grand |sub-?)?totals?:?", re.I)  # A chat's fence, or a sum.
_BULLET = re.compile(r"^[-*•–]\s+")
_PRICE = re.compile(r"\d ?(?:pts?|points)\b", re.I)


@dataclass(frozen=True, slots=True)
class Unread:
    """A line that gave no count, and why."""

    number: int
    text: str
    reason: str


@dataclass(slots=True)
class Reading:
    counts: Counter[str] = field(default_factory=Counter)  # By key. Repeated units are added up.
    guesses: dict[str, str] = field(default_factory=dict)  # The unit taken for each loose name.
    unread: list[Unread] = field(default_factory=list)


def read_counts(shelf: Shelf, content: bytes) -> Reading:
    """Read a text, CSV or XLSX file as counts of a shelf's units. Save nothing."""
    limits.check_bytes(len(content), MAX_FILE_BYTES, _("A collection"))
    reader = _Reader(shelf)
    words = {word for name in reader.units.names.names for word in re.findall(r"\w+", fold(name))}
    grids = [grid for each in read_grids(content, lambda w: fold(w) in words) for grid in each]
    if is_zip(content):
        lines = [(n, "\t".join(map(text_of, row))) for grid in grids for n, row in grid.rows]
    else:
        numbered = enumerate(make_storable(decode(content)).splitlines(), start=1)
        lines = [(number, line.strip()) for number, line in numbered if line.strip(' \t,;|"')]
    if len(lines) > MAX_LINES:
        raise Refusal("too_large", _("A collection may have at most %d lines.") % MAX_LINES)
    tables = [(grid, columns) for grid in grids if (columns := _find_columns(grid))]
    for grid, columns in tables if is_zip(content) else tables[:1]:
        reader.read_table(grid, columns)
    if not tables and sum(bool(_PRICE.search(line)) for _number, line in lines) > 1:
        reader.read_army_list(decode(content))
    elif not tables:
        for number, line in lines:
            reader.read_line(number, line[:_MAX_LINE_LENGTH])
    if not (reader.reading.counts or reader.reading.unread):
        raise Refusal("invalid_request", _("There are no units in this."))
    return reader.reading


@dataclass(frozen=True, slots=True)
class _Columns:
    row: int  # The number of the row of headings.
    name: int
    count: int
    faction: int | None


def _find_columns(grid: Grid) -> _Columns | None:
    """Find the first row that has a heading for names and another for counts."""
    for number, row in grid.rows:
        headings = [fold(text_of(cell).replace("_", " ")).strip(":.* ") for cell in row]
        name = _find_heading(headings, (*_NAME_HEADINGS, "models"))
        count = _find_heading(headings, _COUNT_HEADINGS)
        if name is not None and count is not None and name != count:
            return _Columns(number, name, count, _find_heading(headings, _FACTION_HEADINGS))
    return None


def _find_heading(headings: list[str], wanted: tuple[str, ...]) -> int | None:
    """Return the position of the first of `wanted` that is among the headings."""
    return next((headings.index(each) for each in wanted if each in headings), None)


def _split_line(line: str) -> Iterator[tuple[str, str]]:
    """Yield each way to read a line as a name and a count. A name may hold numbers of its own."""
    line = _BULLET.sub("", line)
    yield line.strip(' ,;|"'), ""
    for delimiter in filter(line.__contains__, "\t;|,"):
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        cells = [cell.strip() for cell in row if cell.strip()]
        counts = [cell for cell in cells if re.fullmatch(_NUMBER, cell)]
        if len(counts) == 1:
            yield next((cell for cell in cells if cell not in counts), ""), counts[0]
    for pattern in (_COUNT_FIRST, _COUNT_LAST):
        if found := pattern.fullmatch(line):
            yield found["name"].strip(' ,"'), found["count"]


def _digits_of(name: str) -> list[str]:
    return re.findall(r"\d+", name)


class _Reader:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self.units, self.held = shelf, units_of(shelf.faction), shelf.read()
        self.reading = Reading()
        self.guesses_left = MAX_GUESSES

    def read_table(self, grid: Grid, columns: _Columns) -> None:
        data, own = self.shelf.faction.game, self.shelf.faction.key
        headings = dict(grid.rows)[columns.row]
        for number, row in grid.rows:
            if number <= columns.row or row == headings:
                continue
            cells: dict[int | None, str] = dict(enumerate(map(text_of, row)))
            name, count = cells.get(columns.name, ""), cells.get(columns.count, "")
            text = f"{name[:_MAX_LINE_LENGTH]}: {count[:20]}"
            factions = data.find_factions(cells.get(columns.faction, ""), lenient=True)
            if factions and all(each.key != own for each in factions):
                self._skip(number, text, _("It is for %s.") % factions[0].name)
            elif not (count or _NO_UNIT.fullmatch(name)):
                self._skip(number, text, _("It has no count."))
            else:
                self._add_line(number, text, [(name[:_MAX_LINE_LENGTH], count)])

    def read_line(self, number: int, line: str) -> None:
        self._add_line(number, line, list(_split_line(line)))

    def read_army_list(self, text: str) -> None:
        """Count the models of a list as a builder writes it, whose numbers are mostly prices."""
        checked = check_upload(read_roster_text(text), slug=self.shelf.game.slug)
        for need in list_needs(checked.report.tree):
            line = f"{need.needed} {need.name}"
            if key := self._find(need.name):
                self.reading.counts[key] += need.needed
            else:
                self._skip(0, line, _("It is for %s.") % need.faction.name)
        for node in checked.report.tree.root.walk():
            for _position, part in node.unmatched if node.option.type == "force" else ():
                self._skip(0, part.name or part.entry, _("No unit has this name."))

    def _add_line(self, number: int, text: str, splits: list[tuple[str, str]]) -> None:
        """Count a line by its first split that names a unit exactly, or else loosely."""
        for name, count in splits:
            if key := self._find(name):
                self._add_count(number, text, key, count)
                return
        if any(_NO_UNIT.fullmatch(name) for name, _count in splits):
            return
        counted = [split for split in splits if split[1]] or splits
        guessed = [(self._guess(name), name, count) for name, count in counted]
        keys, name, count = next((g for g in guessed if len(g[0]) == 1), guessed[0])
        if len(keys) != 1:
            self._skip(number, text, self._explain_miss(keys))
        elif self._add_count(number, text, keys[0], count):
            self.reading.guesses[name] = self.units.name_of(keys[0])

    def _add_count(self, number: int, text: str, key: str, count: str) -> bool:
        """Add a typed count to a unit's, and return whether it was valid. No count is one unit."""
        if count:
            whole = _WHOLE_NUMBER.fullmatch(count)
            models = int(whole[1]) if whole else None
        else:
            models = starting_size_of(self.units.by_key[key]) if key in self.units.by_key else 1
        if models is None or self.reading.counts[key] + models > MAX_COUNT:
            self._skip(number, text, describe_valid_counts())
            return False
        self.reading.counts[key] += models
        return True

    def _find(self, name: str) -> str | None:
        key = collection_key(name)
        return self.units.find_key(name) or (key if key in self.held else None)

    def _guess(self, name: str) -> list[str]:
        """Return the keys of the units that a name may mean. A number is never taken as a typo."""
        self.guesses_left -= 1
        if len(name) < 3 or self.guesses_left < 0:
            return []
        alike = self.units.names.suggest(name, limit=3, min_likeness=_GUESS_LIKENESS)
        keys = [collection_key(each) for each in alike if _digits_of(each) == _digits_of(name)]
        return self.units.names.search(name, typos=False) or keys or self.units.names.search(name)

    def _explain_miss(self, keys: list[str]) -> str:
        if not keys:
            return _("No unit has this name.")
        names = "; ".join(map(self.units.name_of, keys[:4])) + ("…" if len(keys) > 4 else "")
        return _("It could be several units: %s") % names

    def _skip(self, number: int, text: str, reason: str) -> None:
        self.reading.unread.append(Unread(number, text, reason))
