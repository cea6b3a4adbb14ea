"""Modifiers flattened out of their groups, filed by field and sorted into stages."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from rules.engine.model.data import Condition, Modifier, Repeat

STAGES = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    "replace": 5,
}
MESSAGE_FIELDS = ("error", "warning", "info")
COMPARISONS: dict[str, Callable[[Decimal | int, Decimal], bool]] = {
    "atLeast": operator.ge,
    "atMost": operator.le,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
}
GROUPS = ("and", "or", "count")
_CONDITIONS = {*COMPARISONS, *GROUPS, "instanceOf", "notInstanceOf", "before"}
_PLACES = 12
LARGEST = Decimal(10) ** 15  # Arithmetic stops here, so that no data can overflow it.


@dataclass(frozen=True, slots=True)
class Reach:
    """Whom a modifier with `scope` or `affects` changes, seen from that scope."""

    scope: str
    itself: bool
    entries: bool
    forces: bool
    recursive: bool
    match: str
    profile_type: str | None


@dataclass(frozen=True, slots=True)
class Step:
    modifier: Modifier
    stage: int
    number: Decimal | None
    conditions: tuple[Condition, ...]  # Its own and those of its groups.
    repeats: tuple[tuple[Repeat, ...], ...]  # Repeats add within a level; levels multiply.
    reach: Reach | None
    unknown_condition: str  # The first type among its conditions that we cannot evaluate.


@dataclass(frozen=True, slots=True)
class Steps:
    by_field: dict[str, list[Step]]
    outgoing: list[Step]  # Those with a `reach`.


NO_STEPS = Steps({}, [])


def steps_of(modifiers: tuple[Modifier, ...]) -> Steps:
    if not modifiers:
        return NO_STEPS
    by_field: defaultdict[str, list[Step]] = defaultdict(list)
    outgoing = []
    for step in sorted(flatten(modifiers), key=lambda step: step.stage):
        if step.reach:
            outgoing.append(step)
        else:
            by_field[step.modifier.field].append(step)
    return Steps(dict(by_field), outgoing)


def flatten(
    modifiers: Iterable[Modifier],
    conditions: tuple[Condition, ...] = (),
    repeats: tuple[tuple[Repeat, ...], ...] = (),
) -> Iterator[Step]:
    for modifier in modifiers:
        gates = conditions + modifier.conditions
        counts = (*repeats, modifier.repeats) if modifier.repeats else repeats
        if modifier.type == "group":
            yield from flatten(modifier.modifiers, gates, counts)
        else:
            stage = STAGES.get(modifier.type, 5)
            number = number_in(modifier.value)
            unknown = next((c.type for c in nested(gates) if c.type not in _CONDITIONS), "")
            yield Step(modifier, stage, number, gates, counts, _reach(modifier), unknown)


def changes_field(modifiers: Iterable[Modifier], field: str) -> bool:
    return any(each.field == field or changes_field(each.modifiers, field) for each in modifiers)


def nested(conditions: Iterable[Condition]) -> Iterator[Condition]:
    for condition in conditions:
        yield condition
        yield from nested(condition.conditions)


def number_in(text: str) -> Decimal | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    if not number.is_finite() or number.copy_abs() > LARGEST:
        return None
    exponent = int(number.as_tuple().exponent)
    return number if -_PLACES <= exponent <= _PLACES else round(number, _PLACES).normalize()


def _reach(modifier: Modifier) -> Reach | None:
    if modifier.scope in ("", "self") and modifier.affects in ("", "self"):
        return None
    path, has_profiles, profile_type = f".{modifier.affects}".partition(".profiles.")
    words = [word for word in path.split(".") if word]
    entries, forces = "entries" in words, "forces" in words
    ids = [word for word in words if word not in ("self", "entries", "forces", "recursive")]
    return Reach(
        scope=modifier.scope or "self",
        itself="self" in words or not (entries or forces),
        entries=entries,
        forces=forces,
        recursive="recursive" in words,
        match=".".join(ids) or "any",
        profile_type=profile_type if has_profiles else None,
    )
