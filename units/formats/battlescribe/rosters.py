"""Read a `.ros` file. Only its structure, ids, numbers, limits and custom text are trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from rules.engine.editing import Hints
from rules.engine.model import (
    Force,
    Roster,
    Selection,
    SlotLabel,
    check_count,
    check_depth,
    check_size,
    within_limits,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import Element
from units.formats.files.limits import MAX_TEXT, too_long
from units.formats.files.text import on_line, parse_number
from units.formats.uploads import Upload

_STEPS_PER_SELECTION = 10
_LAST_COUNTED_LINE = 65_535  # libxml2 counts no further.


def read_ros(root: Element) -> Upload:
    for parts in ("selections", "forces"):
        check_size(sum(map(len, root.iter(f"{{*}}{parts}"))))
    reader = _Reader()
    limits = list(_costs(root, "costLimits"))
    roster = Roster(
        name=_text(root, root.get("name", "")),
        notes=_notes(root),
        limits={key: value for key, _name, value in limits if value >= 0},
        forces=reader.forces(root, 1),
    )
    stated: dict[str, Decimal] = {}
    for _key, name, value in _costs(root, "costs"):
        stated[name] = stated.get(name, 0) + value
    return Upload(
        within_limits(roster),
        slug=root.get("armyBuilderGame", ""),
        system_key=root.get("gameSystemId", ""),
        system_name=root.get("gameSystemName", ""),
        stated_costs=stated,
        cost_names={key: name for key, name, _value in limits},
        hints=reader.hints,
    )


def _inside(element: Element, wrapper: str) -> list[Element]:
    return [inner for found in element.iterchildren(f"{{*}}{wrapper}") for inner in found]


def _notes(element: Element) -> str:
    written = next((notes.text for notes in element.iterchildren("{*}customNotes")), None)
    return _text(element, written or element.get("customNotes", ""))


def _text(element: Element, text: str) -> str:
    if len(text) > MAX_TEXT:
        raise too_long(_line(element))
    return text


def _line(element: Element) -> str:
    if element.sourceline == _LAST_COUNTED_LINE:
        return _("line %(line)d or later") % {"line": _LAST_COUNTED_LINE}
    return on_line(element.sourceline)


def _costs(root: Element, wrapper: str) -> Iterator[tuple[str, str, Decimal]]:
    costs = _inside(root, wrapper)
    check_size(len(costs))
    for cost in costs:
        value, name = parse_number(cost.get("value") or 0), cost.get("name", "").strip()
        if value is None:
            message = _("The value “%(value)s” of %(name)s is not a number.")
            facts = {"value": cost.get("value"), "name": name}
            raise Refusal("invalid_roster", message % facts, _line(cost))
        yield cost.get("typeId") or cost.get("costTypeId") or name, name, value


def _number(element: Element) -> int:
    number = parse_number(element.get("number", "1"))
    if number is None or number < 0 or number % 1:
        message = _("The number “%(number)s” is not a count.") % {"number": element.get("number")}
        raise Refusal("invalid_roster", message, _line(element))
    return int(number)


@dataclass(frozen=True, slots=True)
class _Written:
    """A `selection` element, whose `number` covers every one of its parent."""

    own: Selection
    number: int
    group: str
    categories: frozenset[str]
    line: str
    inside: list["_Written"]
    divides_evenly: bool


def _written_in(holder: Element, depth: int) -> Iterator[_Written]:
    for element in _inside(holder, "selections"):
        check_depth(depth, _line(element))
        number, inside = _number(element), list(_written_in(element, depth + 1))
        yield _Written(
            Selection(**_described(element)),
            number,
            element.get("entryGroupId", ""),
            frozenset(category.get("entryId", "") for category in _inside(element, "categories")),
            _line(element),
            [inner for inner in inside if inner.number],
            all(inner.number % (number or 1) == 0 and inner.divides_evenly for inner in inside),
        )


def _described(element: Element) -> dict[str, Any]:
    names = {"entry": "entryId", "id": "id", "name": "customName", "label": "name"}
    texts = {field: _text(element, element.get(name, "")) for field, name in names.items()}
    return texts | {"notes": _notes(element)}


def _share(total: int, holders: int, holder: int) -> range:
    """Which of `total` things one holder has, when they are dealt out as evenly as can be."""
    each, extra = divmod(total, holders)
    start = holder * each + min(holder, extra)
    return range(start, start + each + (holder < extra))


class _Reader:
    def __init__(self) -> None:
        self.hints = Hints()
        self.steps = 0

    def forces(self, parent: Element, depth: int) -> tuple[Force, ...]:
        return tuple(self._force(element, depth) for element in _inside(parent, "forces"))

    def _force(self, element: Element, depth: int) -> Force:
        check_depth(depth, _line(element))
        faction_name = element.get("catalogueName", "")
        faction = element.get("catalogueId") or faction_name
        self.hints.faction_names[faction] = faction_name
        categories = _inside(element, "categories")
        self._spend(len(categories))
        labels = (
            SlotLabel(category.get("entryId", ""), category.get("customName", ""), _notes(category))
            for category in categories
        )
        return Force(
            **_described(element),
            faction=faction,
            slots=tuple(label for label in labels if label.name or label.notes),
            # Before format 2.01, a force's selections were written inside its categories.
            selections=tuple(
                selection
                for holder in (element, *categories)
                for written in _written_in(holder, depth + 1)
                for selection in self._selections(written, range(written.number))
            ),
            forces=self.forces(element, depth + 1),
        )

    def _selections(self, written: _Written, which: range) -> Iterator[Selection]:
        """`which` of the element's `number` are under one parent.

        Five models with two grenades between them become two with one each, and three without.
        """
        check_count(len(which), f"{written.line}, “{written.own.label[:60]}”")
        self._spend()
        each, repeats = (which[:1], len(which)) if written.divides_evenly else (which, 1)
        alike = groupby(self._one(written, index) for index in each)
        for position, (one, run) in enumerate(alike):
            count = repeats * len(list(run))
            selection = replace(one, count=count, id="" if position else one.id)
            self.hints.groups[id(selection)] = written.group
            self.hints.categories[id(selection)] = written.categories
            yield selection

    def _one(self, written: _Written, index: int) -> Selection:
        self._spend()
        shares = ((inner, _share(inner.number, written.number, index)) for inner in written.inside)
        inside = tuple(child for share in shares for child in self._selections(*share))
        return replace(written.own, selections=inside)

    def _spend(self, steps: int = 1) -> None:
        """Dealing out can make far more selections than the file has elements."""
        self.steps += steps
        check_size(self.steps // _STEPS_PER_SELECTION)
