"""Modifiers prepared for evaluation: flattened out of their groups, sorted and indexed by field."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from rules.engine.model.data import Condition, Modifier, Repeat

# Every modifier type that we evaluate. A field's modifiers apply in order of their stage.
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
CONDITION_GROUPS = ("and", "or", "count")
_CONDITION_TYPES = {*COMPARISONS, *CONDITION_GROUPS, "instanceOf", "notInstanceOf", "before"}
_MAX_DECIMAL_PLACES = 12
MAX_MAGNITUDE = Decimal(10) ** 15  # Arithmetic stops here, so that no data can overflow it.


@dataclass(frozen=True, slots=True)
class Reach:
    """The nodes that a modifier with `scope` or `affects` changes, relative to that scope."""

    scope: str
    itself: bool  # The scope's own node.
    entries: bool  # The selections in the scope.
    forces: bool  # The forces in the scope.
    recursive: bool  # At any depth, not only directly inside.
    match: str  # Only nodes with this tag.
    profile_type: str | None  # Change the nodes' profiles of this type, not the nodes.


@dataclass(frozen=True, slots=True)
class Step:
    """One modifier, together with the conditions and repeats of the groups around it."""

    modifier: Modifier
    stage: int
    number: Decimal | None  # The modifier's value, if that is a number.
    conditions: tuple[Condition, ...]  # Its own and those of its groups.
    repeats: tuple[tuple[Repeat, ...], ...]  # Repeats add within a level; levels multiply.
    reach: Reach | None
    unknown_condition: str  # The first type among its conditions that we cannot evaluate.


@dataclass(frozen=True, slots=True)
class Steps:
    """All the steps of one option, profile or rule, in the order in which they apply."""

    by_field: dict[str, list[Step]]  # The steps that change their own node.
    outgoing: list[Step]  # The scoped steps, which have a `reach` and so can change other nodes.


NO_STEPS = Steps({}, [])


def steps_of(modifiers: tuple[Modifier, ...]) -> Steps:
    if not modifiers:
        return NO_STEPS
    by_field: defaultdict[str, list[Step]] = defaultdict(list)
    outgoing = []
    for step in sorted(flatten_modifiers(modifiers), key=lambda step: step.stage):
        if step.reach:
            outgoing.append(step)
        else:
            by_field[step.modifier.field].append(step)
    return Steps(dict(by_field), outgoing)


def flatten_modifiers(
    modifiers: Iterable[Modifier],
    conditions: tuple[Condition, ...] = (),
    repeats: tuple[tuple[Repeat, ...], ...] = (),
) -> Iterator[Step]:
    """Yield a step for each modifier, looking inside modifier groups."""
    for modifier in modifiers:
        all_conditions = conditions + modifier.conditions
        all_repeats = (*repeats, modifier.repeats) if modifier.repeats else repeats
        if modifier.type == "group":
            yield from flatten_modifiers(modifier.modifiers, all_conditions, all_repeats)
        else:
            stage = STAGES.get(modifier.type, 5)
            number = parse_data_number(modifier.value)
            unknown = next(
                (c.type for c in walk_conditions(all_conditions) if c.type not in _CONDITION_TYPES),
                "",
            )
            yield Step(
                modifier,
                stage,
                number,
                all_conditions,
                all_repeats,
                _parse_reach(modifier),
                unknown,
            )


def has_modifier_for(modifiers: Iterable[Modifier], field: str) -> bool:
    """Return whether any of the modifiers, in a group or not, changes `field`."""
    return any(each.field == field or has_modifier_for(each.modifiers, field) for each in modifiers)


def walk_conditions(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Yield the conditions and every condition inside them."""
    for condition in conditions:
        yield condition
        yield from walk_conditions(condition.conditions)


def parse_data_number(text: str) -> Decimal | None:
    """Parse a number in game data. Return None if it is not a number or is too large."""
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    if not number.is_finite() or number.copy_abs() > MAX_MAGNITUDE:
        return None
    exponent = int(number.as_tuple().exponent)
    return (
        number
        if -_MAX_DECIMAL_PLACES <= exponent <= _MAX_DECIMAL_PLACES
        else round(number, _MAX_DECIMAL_PLACES).normalize()
    )


def _parse_reach(modifier: Modifier) -> Reach | None:
    """Parse `scope` and `affects`. Return None if the modifier changes only its own entry."""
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
