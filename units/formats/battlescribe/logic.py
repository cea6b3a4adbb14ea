"""Constraints, conditions and modifiers, from a document's items.

A part that we do not understand is kept under a type that the engine does not know, so that it
is named in the import report and makes a list `unverified` exactly where it would apply.
"""

from typing import Any

from rules.engine.model import ZERO, Association, Condition, Constraint, Modifier, Repeat
from units.formats.battlescribe.document import Item
from units.formats.files.text import parse_number, storable

_HARMLESS = {"id", "name", "comment", "childName", "$text", "message", "rule"}
_QUERY = _HARMLESS | {
    *("type", "field", "scope", "childId", "value", "percentValue", "shared"),
    *("includeChildSelections", "includeChildForces"),
}
_GATES = {"conditions", "conditionGroups", "localConditionGroups"}
_CONSTRAINT = _QUERY | {"automatic", "negative", "counts", "warning", "keyless", "writtenAt"}
_CONDITION = _QUERY | _GATES | {"min", "max", "repeats"}
_REPEAT = _QUERY | {"repeats", "roundUp", "plus", "less"}
_MODIFIER = _HARMLESS | _GATES | {"type", "field", "value", "repeats", "scope", "affects"}
_MODIFIER |= {"join", "arg", "position", "modifiers", "modifierGroups"}


def items(item: Item, *tags: str) -> list[Item]:
    found = []
    for tag in tags:
        if isinstance(inner := item.get(tag), list):
            found += [each for each in inner if isinstance(each, dict)]
    return found


def text(item: Item, name: str, default: str = "") -> str:
    value = item.get(name)
    if type(value) is str:
        return value if value.isprintable() else storable(value)
    if isinstance(value, bool):
        return str(value).lower()
    return default if value is None or isinstance(value, list | dict) else str(value)


def flag(item: Item, name: str, default: bool = False) -> bool:
    return text(item, name).strip().lower() in ("true", "1") if name in item else default


def integer(item: Item, name: str) -> int | None:
    number = parse_number(item[name]) if name in item else None
    return None if number is None else max(-(2**31), min(int(number), 2**31 - 1))


def words(item: Item, name: str) -> tuple[str, ...]:
    return tuple(filter(None, text(item, name).split("|"))) if name in item else ()


def written_at(item: Item) -> int:
    """Its place among its siblings, in a file of ours that had to file them by type."""
    return integer(item, "writtenAt") or 0


def _strange(item: Item, known: set[str]) -> str:
    if known.issuperset(item):
        return ""
    return next((key for key in item if key not in known and item[key] not in ("false", False)), "")


def _type(item: Item, known: set[str]) -> str:
    kind = text(item, "type")
    if strange := _strange(item, known):
        return f"{kind} with {storable(strange)}"
    numeric = known is not _MODIFIER and item.get("value", "") != ""
    if numeric and parse_number(item["value"]) is None:
        return f"{kind} with the value “{text(item, 'value')}”"
    return kind


def _query(item: Item) -> dict[str, Any]:
    # BattleScribe always writes `includeChildForces`. Where New Recruit's authors leave it out of
    # a count of the roster's forces, they count on nested forces being included.
    all_forces = item.get("field") == "forces" and item.get("scope") == "roster"
    return {
        "field": text(item, "field") or "selections",
        "scope": text(item, "scope") or "parent",
        "child": text(item, "childId") or "any",
        "value": parse_number(item.get("value")) or ZERO,
        "percent": flag(item, "percentValue"),
        "deep": flag(item, "includeChildSelections"),
        "child_forces": flag(item, "includeChildForces", all_forces),
    }


def constraints_of(item: Item) -> tuple[Constraint, ...]:
    return tuple(
        Constraint(
            key="" if flag(each, "keyless") else text(each, "id"),
            type=_type(each, _CONSTRAINT),
            shared=flag(each, "shared"),
            negative=flag(each, "negative"),
            message=text(each, "message"),
            rule=text(each, "rule"),
            counts=words(each, "counts"),
            warning=flag(each, "warning"),
            **_query(each),
        )
        for each in sorted(items(item, "constraints", "extraConstraints"), key=written_at)
    )


def associations_of(item: Item) -> tuple[Association, ...]:
    return tuple(
        Association(
            scope=text(each, "scope") or "parent",
            child=text(each, "childId") or "any",
            min=integer(each, "min") or 0,
            max=integer(each, "max") or 0,
        )
        for each in items(item, "associations")
    )


def _conditions(item: Item) -> tuple[Condition, ...]:
    queries = (
        Condition(type=_type(each, _CONDITION), conditions=_conditions(each), **_query(each))
        for each in items(item, "conditions", "localConditionGroups")
    )
    groups = (
        Condition(
            type=_type(each, _CONDITION) or "and",
            conditions=_conditions(each),
            min=integer(each, "min"),
            max=integer(each, "max"),
        )
        for each in items(item, "conditionGroups")
    )
    return (*queries, *groups)


def _gates(item: Item) -> dict[str, Any]:
    repeats = items(item, "repeats")
    strange = (_strange(repeat, _REPEAT) for repeat in repeats)
    unknown = tuple(Condition(type=f"repeat with {storable(name)}") for name in strange if name)
    return {
        "conditions": _conditions(item) + unknown,
        "repeats": tuple(
            Repeat(
                times=(integer(each, "repeats") or 0) if "repeats" in each else 1,
                round_up=flag(each, "roundUp"),
                plus=words(each, "plus"),
                less=words(each, "less"),
                **_query(each),
            )
            for each in repeats
        ),
    }


def modifiers_of(item: Item) -> tuple[Modifier, ...]:
    if "modifiers" not in item and "modifierGroups" not in item:
        return ()
    single = (
        Modifier(
            type=_type(each, _MODIFIER),
            field=text(each, "field"),
            value=text(each, "value"),
            scope=text(each, "scope"),
            affects=text(each, "affects"),
            join=text(each, "join", " "),
            arg=text(each, "arg"),
            position=integer(each, "position") or 0,
            message=text(each, "message"),
            rule=text(each, "rule"),
            **_gates(each),
        )
        for each in items(item, "modifiers")
    )
    groups = (_group(each) for each in items(item, "modifierGroups"))
    return (*single, *groups)


def _group(item: Item) -> Modifier:
    gates, kind = _gates(item), _type(item, _MODIFIER)
    if kind not in ("", "and"):
        gates["conditions"] += (Condition(type=f"modifier group {kind}"),)
    return Modifier(type="group", modifiers=modifiers_of(item), **gates)
