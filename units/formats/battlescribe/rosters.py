"""Read a `.ros` file, trusting only its structure, ids, numbers, limits and what a player typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from rules.engine.editing import Hints
from rules.engine.model import (
    JOIN,
    WRITE_IN,
    Force,
    Roster,
    Selection,
    SlotLabel,
    WriteIn,
    clean_write_in,
    validate_count,
    validate_depth,
    validate_part_count,
    validate_roster_size,
)
from rules.errors import Refusal, refusals_at
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import Element
from units.formats.battlescribe.tags import read_tags
from units.formats.files.limits import MAX_TEXT, too_long
from units.formats.files.messages import format_line_number
from units.formats.files.numbers import parse_number
from units.formats.uploads import Upload

WRITE_IN_MARK = " (write-in)"  # It ends a write-in's name, for other builders to show.
_STEPS_PER_SELECTION = 10
_MAX_LINE_NUMBER = 65_535  # libxml2 counts no further.


def read_ros(root: Element) -> Upload:
    for parts in ("selections", "forces"):
        validate_part_count(sum(map(len, root.iter(f"{{*}}{parts}"))))
    reader = _Reader()
    limits = list(_read_costs(root, "costLimits"))
    roster = Roster(
        name=_check_length(root, root.get("name", "")),
        notes=_read_notes(root),
        limits={key: value for key, _name, value in limits if value >= 0},
        forces=reader.read_forces(root, 1),
        assignments_unknown=True,
    )
    stated: dict[str, Decimal] = {}
    for _key, name, value in _read_costs(root, "costs"):
        stated[name] = stated.get(name, 0) + value
    return Upload(
        validate_roster_size(roster),
        slug=read_tags(root).get("game") or root.get("armyBuilderGame", ""),  # As in version 0.1.
        system_key=root.get("gameSystemId", ""),
        system_name=root.get("gameSystemName", ""),
        stated_costs=stated,
        cost_names={key: name for key, name, _value in limits},
        hints=reader.hints,
    )


def _children_of(element: Element, wrapper: str) -> list[Element]:
    return [child for found in element.iterchildren(f"{{*}}{wrapper}") for child in found]


def _read_notes(element: Element) -> str:
    written = next((notes.text for notes in element.iterchildren("{*}customNotes")), None)
    return _check_length(element, written or element.get("customNotes", ""))


def _check_length(element: Element, text: str) -> str:
    if len(text) > MAX_TEXT:
        raise too_long(_location_of(element))
    return text


def _location_of(element: Element) -> str:
    if element.sourceline is None:  # It was built from JSON.
        return element.get("name", "")[:60]
    if element.sourceline == _MAX_LINE_NUMBER:
        return _("line %(line)d or later") % {"line": _MAX_LINE_NUMBER}
    return format_line_number(element.sourceline)


def _read_costs(root: Element, wrapper: str) -> Iterator[tuple[str, str, Decimal]]:
    costs = _children_of(root, wrapper)
    validate_part_count(len(costs))
    for cost in costs:
        value, name = parse_number(cost.get("value") or 0), cost.get("name", "").strip()
        if value is None:
            message = _("The value “%(value)s” of %(name)s is not a number.")
            params = {"value": cost.get("value"), "name": name}
            raise Refusal("invalid_roster", message % params, _location_of(cost))
        yield cost.get("typeId") or cost.get("costTypeId") or name, name, value


def _read_number(element: Element) -> int:
    number = parse_number(element.get("number", "1"))
    if number is None or number < 0 or number % 1:
        message = _("The number “%(number)s” is not a count.") % {"number": element.get("number")}
        raise Refusal("invalid_roster", message, _location_of(element))
    return int(number)


@dataclass(frozen=True, slots=True)
class _SelectionElement:
    """A `selection` element, whose `number` is the total over every instance of its parent."""

    selection: Selection
    number: int
    group: str
    categories: frozenset[str]
    location: str
    children: list["_SelectionElement"]
    divides_evenly: bool  # Whether all of its instances are alike.


def _read_selection_elements(holder: Element, depth: int) -> Iterator[_SelectionElement]:
    for element in _children_of(holder, "selections"):
        validate_depth(depth, _location_of(element))
        number, children = _read_number(element), list(_read_selection_elements(element, depth + 1))
        yield _SelectionElement(
            Selection(**_read_common_fields(element), write_in=_read_write_in(element, number)),
            number,
            element.get("entryGroupId", ""),
            frozenset(
                category.get("entryId", "") for category in _children_of(element, "categories")
            ),
            _location_of(element),
            [child for child in children if child.number],
            all(child.number % (number or 1) == 0 and child.divides_evenly for child in children),
        )


def _read_write_in(element: Element, number: int) -> WriteIn | None:
    """Return what a player typed, from the name, costs, category and profile of a write-in."""
    if element.get("entryId", "").rpartition(JOIN)[2] != WRITE_IN or not number:
        return None
    costs = {name: round(total / number, 2) for _key, name, total in _read_costs(element, "costs")}
    categories = _children_of(element, "categories")
    slot = next((c.get("entryId", "") for c in categories if c.get("primary") == "true"), "")
    stats = {
        stat.get("name", ""): stat.text or ""
        for profile in _children_of(element, "profiles")
        for stat in _children_of(profile, "characteristics")
    }
    name = element.get("name", "").removesuffix(WRITE_IN_MARK)
    with refusals_at(_location_of(element)):
        return clean_write_in(WriteIn(name, costs, slot, stats), "invalid_roster")


def _read_common_fields(element: Element) -> dict[str, Any]:
    names = {"entry": "entryId", "id": "id", "name": "customName", "label": "name"}
    texts = {field: _check_length(element, element.get(name, "")) for field, name in names.items()}
    return texts | {"notes": _read_notes(element)}


def _share_of(total: int, holders: int, holder: int) -> range:
    """Return the indexes that one holder gets when `total` things are dealt out evenly."""
    each, extra = divmod(total, holders)
    start = holder * each + min(holder, extra)
    return range(start, start + each + (holder < extra))


class _Reader:
    def __init__(self) -> None:
        self.hints = Hints()
        self.steps = 0

    def read_forces(self, parent: Element, depth: int) -> tuple[Force, ...]:
        return tuple(self._read_force(element, depth) for element in _children_of(parent, "forces"))

    def _read_force(self, element: Element, depth: int) -> Force:
        validate_depth(depth, _location_of(element))
        faction_name = element.get("catalogueName", "")
        faction = element.get("catalogueId") or faction_name
        self.hints.faction_names[faction] = faction_name
        categories = _children_of(element, "categories")
        self._count_steps(len(categories))
        labels = (
            SlotLabel(
                category.get("entryId", ""), category.get("customName", ""), _read_notes(category)
            )
            for category in categories
        )
        return Force(
            **_read_common_fields(element),
            faction=faction,
            slots=tuple(label for label in labels if label.name or label.notes),
            # Before format 2.01, a force's selections were written inside its categories.
            selections=tuple(
                selection
                for holder in (element, *categories)
                for written in _read_selection_elements(holder, depth + 1)
                for selection in self._split_selections(written, range(written.number))
            ),
            forces=self.read_forces(element, depth + 1),
        )

    def _split_selections(self, element: _SelectionElement, indexes: range) -> Iterator[Selection]:
        """Yield selections for the element's instances at `indexes`, which share one parent.

        Five models with two grenades between them become two with one each, and three without.
        """
        validate_count(len(indexes), f"{element.location}, “{element.selection.label[:60]}”")
        self._count_steps()
        each, repeats = (indexes[:1], len(indexes)) if element.divides_evenly else (indexes, 1)
        runs = groupby(self._build_instance(element, index) for index in each)
        for position, (instance, run) in enumerate(runs):
            count = repeats * len(list(run))
            selection = replace(instance, count=count, id="" if position else instance.id)
            self.hints.groups[id(selection)] = element.group
            self.hints.categories[id(selection)] = element.categories
            yield selection

    def _build_instance(self, element: _SelectionElement, index: int) -> Selection:
        """Return one instance of the element, with its share of the children."""
        self._count_steps()
        shares = (
            (child, _share_of(child.number, element.number, index)) for child in element.children
        )
        children = tuple(child for share in shares for child in self._split_selections(*share))
        return replace(element.selection, selections=children)

    def _count_steps(self, steps: int = 1) -> None:
        """Refuse too much work: splitting can make far more selections than there are elements."""
        self.steps += steps
        validate_part_count(self.steps // _STEPS_PER_SELECTION)
