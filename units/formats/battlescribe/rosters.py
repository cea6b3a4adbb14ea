"""Read a `.ros` file. Only its structure, ids, numbers, limits and custom text are trusted."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from msgspec.structs import replace

from rules.engine.matching import Hints
from rules.engine.roster import (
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
from units.formats.text import Element, parse_number
from units.formats.uploads import Upload


def read_ros(root: Element) -> Upload:
    check_size(sum(1 for _ in root.iter("{*}selection")))
    reader = _Reader()
    limits = list(_costs(root, "costLimits"))
    roster = Roster(
        name=root.get("name", ""),
        notes=_notes(root),
        limits={key: value for key, _, value in limits if value >= 0},
        forces=reader.forces(root, 1),
    )
    stated: dict[str, Decimal] = {}
    for _, name, value in _costs(root, "costs"):
        stated[name] = stated.get(name, 0) + value
    return Upload(
        within_limits(roster),
        slug=root.get("armyBuilderGame", ""),
        system_key=root.get("gameSystemId", ""),
        system_name=root.get("gameSystemName", ""),
        stated_costs=stated,
        cost_names={key: name for key, name, _ in limits},
        hints=reader.hints,
    )


def _inside(element: Element, wrapper: str) -> list[Element]:
    return element.findall(f"{{*}}{wrapper}/*")


def _notes(element: Element) -> str:
    return element.findtext("{*}customNotes") or element.get("customNotes", "")


def _line(element: Element) -> str:
    return f"line {element.sourceline}"


def _costs(root: Element, wrapper: str) -> Iterator[tuple[str, str, Decimal]]:
    for cost in _inside(root, wrapper):
        value, name = parse_number(cost.get("value") or 0), cost.get("name", "").strip()
        if value is None:
            message = f"The value “{cost.get('value')}” of {name} is not a number."
            raise Refusal("invalid_roster", message, _line(cost))
        yield cost.get("typeId") or cost.get("costTypeId") or name, name, value


def _number(element: Element) -> int:
    number = parse_number(element.get("number", "1"))
    if number is None or number < 0 or number % 1:
        message = f"The number “{element.get('number')}” is not a count."
        raise Refusal("invalid_roster", message, _line(element))
    return int(number)


def _divides_evenly(element: Element) -> bool:
    whole = _number(element) or 1
    inside = _inside(element, "selections")
    return all(_number(inner) % whole == 0 and _divides_evenly(inner) for inner in inside)


def _share(total: int, holders: int, holder: int) -> range:
    """Which of `total` things one holder has, when they are dealt out as evenly as can be."""
    each, extra = divmod(total, holders)
    start = holder * each + min(holder, extra)
    return range(start, start + each + (holder < extra))


class _Reader:
    def __init__(self) -> None:
        self.hints = Hints()
        self.made = 0

    def forces(self, parent: Element, depth: int) -> tuple[Force, ...]:
        return tuple(self._force(element, depth) for element in _inside(parent, "forces"))

    def _force(self, element: Element, depth: int) -> Force:
        check_depth(depth, _line(element))
        self.made += 1
        check_size(self.made // 2)
        faction_name = element.get("catalogueName", "")
        faction = element.get("catalogueId") or faction_name
        self.hints.faction_names[faction] = faction_name
        categories = _inside(element, "categories")
        labels = (
            SlotLabel(category.get("entryId", ""), category.get("customName", ""), _notes(category))
            for category in categories
        )
        return Force(
            entry=element.get("entryId", ""),
            faction=faction,
            id=element.get("id", ""),
            name=element.get("customName", ""),
            notes=_notes(element),
            label=element.get("name", ""),
            slots=tuple(label for label in labels if label.name or label.notes),
            # Before format 2.01, a force's selections were written inside its categories.
            selections=tuple(
                selection
                for holder in (element, *categories)
                for inner in _inside(holder, "selections")
                for selection in self._selections(inner, range(_number(inner)), depth + 1)
            ),
            forces=self.forces(element, depth + 1),
        )

    def _selections(self, element: Element, which: range, depth: int) -> Iterator[Selection]:
        """`which` of the element's `number` are under one parent.

        Five models with two grenades between them become two with one each, and three without.
        """
        check_depth(depth, _line(element))
        check_count(len(which), _line(element))
        each, repeats = (which[:1], len(which)) if _divides_evenly(element) else (which, 1)
        alike = groupby(self._one(element, index, depth) for index in each)
        for position, (one, run) in enumerate(alike):
            count = repeats * sum(1 for _ in run)
            selection = replace(one, count=count, id="" if position else one.id)
            self.hints.groups[id(selection)] = element.get("entryGroupId", "")
            yield selection

    def _one(self, element: Element, index: int, depth: int) -> Selection:
        self.made += 1
        check_size(self.made // 2)
        whole = _number(element)
        return Selection(
            entry=element.get("entryId", ""),
            id=element.get("id", ""),
            name=element.get("customName", ""),
            notes=_notes(element),
            label=element.get("name", ""),
            selections=tuple(
                child
                for inner in _inside(element, "selections")
                for child in self._selections(
                    inner, _share(_number(inner), whole, index), depth + 1
                )
            ),
        )
