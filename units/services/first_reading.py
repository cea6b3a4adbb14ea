"""Take out of game data what the first version of the BattleScribe reader did not keep.

A game that was imported then gains these on its next import, though its files are the same. The
merge must not mistake that for a change in the source.
"""

from typing import Any

from rules.engine.model import (
    Association,
    Catalogue,
    Condition,
    Constraint,
    CostType,
    Entry,
    Modifier,
    Repeat,
    Rule,
    Value,
)

_LATER_FIELDS: dict[type, tuple[str, ...]] = {
    Association: ("key", "name", "label", "conditions", "deep", "child_forces", "action"),
    Catalogue: ("stat_types", "unsupported"),
    Condition: ("joined", "repeats", "from_self"),
    Constraint: ("joined", "automatic", "child"),
    CostType: ("unsupported",),
    Entry: ("subtype", "step", "note", "unsupported", "primary_at"),
    Modifier: ("skip_if_present",),
    Repeat: ("joined",),
    Rule: ("aliases",),
}


def reduce_to_first_reading(value: Any) -> Any:
    """Return a struct, or a tuple of them, as plain values that are only fit to be compared."""
    if isinstance(value, tuple):
        return [reduce_to_first_reading(item) for item in value if not _is_from_local_group(item)]
    if not isinstance(value, Value):
        return value
    later = _LATER_FIELDS.get(type(value), ())
    fields = {
        name: reduce_to_first_reading(getattr(value, name))
        for name in value.__struct_fields__
        if name not in later
    }
    if isinstance(value, Condition | Constraint | Modifier):
        fields["type"] = value.type.partition(" with ")[0]  # An attribute that was unknown then.
    return fields


def _is_from_local_group(item: Any) -> bool:
    """Return whether it is what a local group is read as now, or what an `always` one was then."""
    if isinstance(item, Condition):
        return item.type == "always" and bool(item.conditions)
    return isinstance(item, Repeat) and bool(item.conditions)
