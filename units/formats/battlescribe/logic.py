"""Read constraints, associations, conditions and modifiers from a document's items.

A part that we do not understand is kept under a type that the engine does not know, so that it
is named in the import report and makes a list `unverified` exactly where it would apply.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from rules.engine.model import (
    COMPARISONS,
    CONDITION_GROUPS,
    ZERO,
    Association,
    Condition,
    Constraint,
    Modifier,
    Repeat,
)
from units.formats.battlescribe import vocabulary
from units.formats.battlescribe.document import Item
from units.formats.battlescribe.items import (
    flag_of,
    integer_of,
    items_of,
    position_of,
    text_of,
    words_of,
)
from units.formats.battlescribe.vocabulary import Terms
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable

_TESTS = {*COMPARISONS, "instanceOf", "notInstanceOf", "before", "always", "never"}
_QUERY_WRAPPERS = {
    "conditions": vocabulary.CONDITION,
    "localConditionGroups": vocabulary.LOCAL_GROUP,
}


def _describe_unknown(item: Item, terms: Terms) -> str:
    """Return " with" and the first thing in the item that we cannot read, or else nothing."""
    unknown = terms.find_unknown_names(item) or terms.find_unknown_values(item)
    return f" with {make_storable(unknown[0])}" if unknown else ""


def _read_type(item: Item, terms: Terms) -> str:
    return text_of(item, "type") + _describe_unknown(item, terms)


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
            type=_read_type(each, vocabulary.CONSTRAINT),
            shared=flag_of(each, "shared"),
            negative=flag_of(each, "negative"),
            message=text_of(each, "message"),
            rule=text_of(each, "rule"),
            counts=words_of(each, "counts"),
            warning=flag_of(each, "warning"),
            automatic=flag_of(each, "automatic"),
            **_read_constraint_query(each),
        )
        for each in sorted(items_of(item, "constraints", "extraConstraints"), key=position_of)
    )


def _read_constraint_query(item: Item) -> dict[str, Any]:
    """Read a constraint's query. In `self`, a `childId` makes it count what is inside."""
    query = _read_query(item)
    if query["scope"] == "self" and item.get("childId") == "any":
        query["child"] = "entry"  # To the engine, `any` is a constraint with no `childId`.
    return query


def read_association(item: Item) -> Association:
    most = integer_of(item, "max")
    return Association(
        scope=text_of(item, "scope") or "parent",
        child=text_of(item, "childId") or "any",
        min=integer_of(item, "min") or 0,
        max=1 if most is None else most,
        key="" if flag_of(item, "keyless") else text_of(item, "id"),
        name=text_of(item, "name"),
        label=text_of(item, "label"),
        conditions=_read_conditions(item),
        deep=flag_of(item, "includeChildSelections"),
        child_forces=flag_of(item, "includeChildForces"),
        action=text_of(item, "action"),
    )


def _read_conditions(item: Item) -> tuple[Condition, ...]:
    queries = (
        Condition(
            type=_read_type(each, terms),
            conditions=_read_conditions(each),
            from_self=flag_of(each, "queryFromSelf"),
            **_read_query(each),
        )
        for wrapper, terms in _QUERY_WRAPPERS.items()
        if wrapper in item
        for each in items_of(item, wrapper)
    )
    groups = map(_read_condition_group, items_of(item, "conditionGroups"))
    return (*queries, *groups, *_find_unknown_repeats(item))


def _find_unknown_repeats(item: Item) -> Iterator[Condition]:
    """Yield a condition that the engine cannot evaluate for each repeat that we cannot read."""
    for repeat in items_of(item, "repeats"):
        if unknown := _describe_unknown(repeat, vocabulary.REPEAT):
            yield Condition(type=f"repeat{unknown}")


def _read_condition_group(item: Item) -> Condition:
    kind = (text_of(item, "type") or "and") + _describe_unknown(item, vocabulary.CONDITION_GROUP)
    conditions, number = _read_conditions(item), integer_of(item, "value")
    if kind in CONDITION_GROUPS:
        least, most = integer_of(item, "min"), integer_of(item, "max")
        group = Condition(type=kind, conditions=conditions, min=least, max=most)
    elif kind in COMPARISONS and number is not None and number == parse_number(item["value"]):
        group = _compare_count(kind, number, conditions)
    else:  # Under a condition's own type, the engine would take it for a local group.
        return Condition(type=f"group {kind}" if kind in _TESTS else kind, conditions=conditions)
    return replace(group, repeats=tuple(map(_read_repeat, items_of(item, "repeats"))))


def _compare_count(comparison: str, number: int, conditions: tuple[Condition, ...]) -> Condition:
    """Return a group that compares how many of `conditions` hold with `number`."""
    least = {"atMost": None, "lessThan": None, "greaterThan": number + 1}.get(comparison, number)
    most = {"atLeast": None, "greaterThan": None, "lessThan": number - 1}.get(comparison, number)
    if most is not None and most < 0:  # To the engine, a negative maximum is no limit.
        least, most = len(conditions) + 1, None
    group = Condition(type="count", conditions=conditions, min=least, max=most)
    return Condition(type="not", conditions=(group,)) if comparison == "notEqualTo" else group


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
    repeats += [
        each
        for each in items_of(item, "localConditionGroups")
        if can_repeat(text_of(each, "type"), parse_number(each.get("value")) or ZERO)
    ]
    gates = (c for c in _read_conditions(item) if not (c.type == "always" and c.conditions))
    return {"conditions": tuple(gates), "repeats": tuple(map(_read_repeat, repeats))}


def read_modifiers(item: Item) -> tuple[Modifier, ...]:
    if "modifiers" not in item and "modifierGroups" not in item:
        return ()
    single = (
        Modifier(
            type=_read_type(each, vocabulary.MODIFIER),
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
    fields, kind = _read_conditions_and_repeats(item), _read_type(item, vocabulary.MODIFIER_GROUP)
    if kind not in ("", "and"):
        fields["conditions"] += (Condition(type=f"modifier group {kind}"),)
    return Modifier(type="group", modifiers=read_modifiers(item), **fields)
