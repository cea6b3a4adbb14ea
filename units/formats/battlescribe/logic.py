"""Read attributes, constraints, conditions and modifiers from a document's items.

A part that we do not understand is kept under a type that the engine does not know, so that it
is named in the import report and makes a list `unverified` exactly where it would apply.
"""

from decimal import Decimal
from typing import Any

from rules.engine.model import ZERO, Association, Condition, Constraint, Modifier, Repeat
from units.formats.battlescribe.document import Item
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable

_ALLOWED_ANYWHERE = {"id", "name", "comment", "childName", "$text", "message", "rule", "sortIndex"}
_QUERY = _ALLOWED_ANYWHERE | {
    *("type", "field", "scope", "childId", "value", "percentValue", "shared"),
    *("includeChildSelections", "includeChildForces", "traverseAssociationGroup"),
}
_CONDITION_LISTS = {"conditions", "conditionGroups", "localConditionGroups"}
# The fields that we understand in each kind of item.
_CONSTRAINT = _QUERY | {"automatic", "negative", "counts", "warning", "keyless", "writtenAt"}
_CONDITION = (
    _QUERY
    | _CONDITION_LISTS
    | {"min", "max", "repeats", "queryFromSelf", "roundUp", "plus", "less"}
)
_REPEAT = _QUERY | {"repeats", "roundUp", "plus", "less"}
_MODIFIER = (
    _ALLOWED_ANYWHERE | _CONDITION_LISTS | {"type", "field", "value", "repeats", "scope", "affects"}
)
_MODIFIER |= {
    "join",
    "arg",
    "position",
    "modifiers",
    "modifierGroups",
    "automatic",
    "skipIfPresent",
}


def items_of(item: Item, *tags: str) -> list[Item]:
    """Return the child items inside these wrappers."""
    found = []
    for tag in tags:
        if isinstance(inner := item.get(tag), list):
            found += [each for each in inner if isinstance(each, dict)]
    return found


def text_of(item: Item, name: str, default: str = "") -> str:
    value = item.get(name)
    if type(value) is str:
        return value if value.isprintable() else make_storable(value)
    if isinstance(value, bool):
        return str(value).lower()
    return default if value is None or isinstance(value, list | dict) else str(value)


def flag_of(item: Item, name: str, default: bool = False) -> bool:
    return text_of(item, name).strip().lower() in ("true", "1") if name in item else default


def integer_of(item: Item, name: str) -> int | None:
    """Return an attribute as an integer clamped to 32 bits, or None if it is no number."""
    number = parse_number(item[name]) if name in item else None
    return None if number is None else max(-(2**31), min(int(number), 2**31 - 1))


def words_of(item: Item, name: str) -> tuple[str, ...]:
    """Return the parts of an attribute that lists several values."""
    return tuple(filter(None, text_of(item, name).split("|"))) if name in item else ()


def position_of(item: Item) -> int:
    """Return an item's place among its siblings, which our exports note in `writtenAt`."""
    return integer_of(item, "writtenAt") or 0


def _find_unknown_field(item: Item, known: set[str]) -> str:
    if known.issuperset(item):
        return ""
    return next((key for key in item if key not in known and item[key] not in ("false", False)), "")


def _read_type(item: Item, known: set[str]) -> str:
    """Return the item's type, with any unknown field or unreadable value added to it."""
    kind = text_of(item, "type")
    if unknown_field := _find_unknown_field(item, known):
        return f"{kind} with {make_storable(unknown_field)}"
    numeric = known is not _MODIFIER and item.get("value", "") != ""
    if numeric and parse_number(item["value"]) is None:
        return f"{kind} with the value “{text_of(item, 'value')}”"
    return kind


def _read_query(item: Item) -> dict[str, Any]:
    # BattleScribe always writes `includeChildForces`. Where New Recruit's authors leave it out of
    # a count of the roster's forces, they count on nested forces being included.
    all_forces = item.get("field") == "forces" and item.get("scope") == "roster"
    return {
        "field": text_of(item, "field") or "selections",
        "scope": text_of(item, "scope") or "parent",
        "child": text_of(item, "childId") or "any",
        "value": parse_number(item.get("value")) or ZERO,
        "percent": flag_of(item, "percentValue"),
        "deep": flag_of(item, "includeChildSelections"),
        "child_forces": flag_of(item, "includeChildForces", all_forces),
        "joined": flag_of(item, "traverseAssociationGroup"),
    }


def read_constraints(item: Item) -> tuple[Constraint, ...]:
    return tuple(
        Constraint(
            key="" if flag_of(each, "keyless") else text_of(each, "id"),
            type=_read_type(each, _CONSTRAINT),
            shared=flag_of(each, "shared"),
            negative=flag_of(each, "negative"),
            message=text_of(each, "message"),
            rule=text_of(each, "rule"),
            counts=words_of(each, "counts"),
            warning=flag_of(each, "warning"),
            automatic=flag_of(each, "automatic"),
            **_read_query(each),
        )
        for each in sorted(items_of(item, "constraints", "extraConstraints"), key=position_of)
    )


def read_associations(item: Item) -> tuple[Association, ...]:
    return tuple(
        Association(
            scope=text_of(each, "scope") or "parent",
            child=text_of(each, "childId") or "any",
            min=integer_of(each, "min") or 0,
            max=1 if (most := integer_of(each, "max")) is None else most,
            key="" if flag_of(each, "keyless") else text_of(each, "id"),
            name=text_of(each, "name"),
            label=text_of(each, "label"),
            conditions=_read_conditions(each),
            deep=flag_of(each, "includeChildSelections"),
            child_forces=flag_of(each, "includeChildForces"),
            action=text_of(each, "action"),
        )
        for each in items_of(item, "associations")
    )


def _read_conditions(item: Item) -> tuple[Condition, ...]:
    queries = (
        Condition(
            type=_read_type(each, _CONDITION),
            conditions=_read_conditions(each),
            from_self=flag_of(each, "queryFromSelf"),
            **_read_query(each),
        )
        for each in items_of(item, "conditions", "localConditionGroups")
    )
    groups = (
        Condition(
            type=_read_type(each, _CONDITION) or "and",
            conditions=_read_conditions(each),
            min=integer_of(each, "min"),
            max=integer_of(each, "max"),
            repeats=tuple(map(_read_repeat, items_of(each, "repeats"))),
        )
        for each in items_of(item, "conditionGroups")
    )
    return (*queries, *groups)


def _read_repeat(item: Item) -> Repeat:
    return Repeat(
        times=(integer_of(item, "repeats") or 0) if "repeats" in item else 1,
        round_up=flag_of(item, "roundUp"),
        plus=words_of(item, "plus"),
        less=words_of(item, "less"),
        conditions=_read_conditions(item),
        **_read_query(item),
    )


def can_repeat(kind: str, value: Decimal) -> bool:
    """Return whether a local group of this type and value can repeat its modifier.

    Any other, such as "fewer than 1", could hold and yet apply it no times, so is only a gate.
    """
    return kind in ("atLeast", "greaterThan", "always") and value > 0


def _read_conditions_and_repeats(item: Item) -> dict[str, Any]:
    """Read a modifier's logic. A local group on it is both a condition and a repeat."""
    repeats = items_of(item, "repeats")
    names = (_find_unknown_field(repeat, _REPEAT) for repeat in repeats)
    unknown = tuple(Condition(type=f"repeat with {make_storable(name)}") for name in names if name)
    repeats += [
        each
        for each in items_of(item, "localConditionGroups")
        if can_repeat(text_of(each, "type"), parse_number(each.get("value")) or ZERO)
    ]
    gates = (c for c in _read_conditions(item) if not (c.type == "always" and c.conditions))
    return {"conditions": (*gates, *unknown), "repeats": tuple(map(_read_repeat, repeats))}


def read_modifiers(item: Item) -> tuple[Modifier, ...]:
    if "modifiers" not in item and "modifierGroups" not in item:
        return ()
    single = (
        Modifier(
            type=_read_type(each, _MODIFIER),
            field=text_of(each, "field"),
            value=text_of(each, "value"),
            scope=text_of(each, "scope"),
            affects=text_of(each, "affects"),
            join=text_of(each, "join", " "),
            arg=text_of(each, "arg"),
            position=integer_of(each, "position") or 0,
            skip_if_present=_read_text_to_skip(each),
            message=text_of(each, "message"),
            rule=text_of(each, "rule"),
            **_read_conditions_and_repeats(each),
        )
        for each in items_of(item, "modifiers")
    )
    groups = (_read_modifier_group(each) for each in items_of(item, "modifierGroups"))
    return (*single, *groups)


def _read_text_to_skip(item: Item) -> str:
    """Return the text that `skipIfPresent` names. As a flag, it names the modifier's value."""
    text = text_of(item, "skipIfPresent")
    return {"true": text_of(item, "value"), "false": ""}.get(text, text)


def _read_modifier_group(item: Item) -> Modifier:
    fields, kind = _read_conditions_and_repeats(item), _read_type(item, _MODIFIER)
    if kind not in ("", "and"):
        fields["conditions"] += (Condition(type=f"modifier group {kind}"),)
    return Modifier(type="group", modifiers=read_modifiers(item), **fields)
