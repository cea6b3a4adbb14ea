"""Expand a pack's short forms of conditions, limits and changes.

A mapping that has a `type` is already in the engine's long form, and is left as it is.
"""

from decimal import Decimal

from rules.engine.model import STAGES, Condition, Constraint, Modifier, Repeat, Requirement, Value
from rules.translation import gettext as _
from units.formats.packs.document import Map, as_list
from units.formats.packs.structs import Syntax, convert_scalar, require_mapping

COMPARISONS = {
    "at_least": "atLeast",
    "at_most": "atMost",
    "exactly": "equalTo",
    "not_exactly": "notEqualTo",
    "more_than": "greaterThan",
    "fewer_than": "lessThan",
}
_SUBJECTS = ("has", "lacks", "is", "is_not", "all", "any")
ALL_STATS = "self.entries.recursive.profiles.any"


def _rename(mapping: Map, **names: str) -> None:
    for short, long in names.items():
        if short in mapping:
            mapping[long] = mapping.pop(short)
            mapping.lines = mapping.lines | {long: mapping.lines.get(short, mapping.line)}


def _pop_number(mapping: Map, name: str) -> Decimal:
    """Remove and return a number, so that an error names the field as the author wrote it."""
    number: Decimal = convert_scalar(Decimal, mapping.pop(name), mapping, name)
    return number


def _set_search_defaults(mapping: Map, default_scope: str) -> None:
    """Make a short-form query search every level inside its scope."""
    _rename(mapping, **{"in": "scope", "of": "field"})
    mapping.setdefault("scope", default_scope)
    mapping.setdefault("deep", True)
    mapping.setdefault("child_forces", mapping["scope"] == "roster")


def _expand_condition(mapping: Map) -> Map:
    if "type" in mapping:
        return mapping
    subjects = [word for word in _SUBJECTS if word in mapping]
    if len(subjects) != 1:
        message = _("A condition needs exactly one of: %(words)s.")
        raise mapping.format_refusal("", message, words=", ".join(_SUBJECTS))
    if "conditions" in mapping:
        raise mapping.refusal_at(
            "conditions", _("“conditions” goes with “type”. Use “all” or “any” here.")
        )
    word = subjects[0]
    subject = mapping.pop(word)
    if word in ("all", "any"):
        return mapping.with_items(
            **mapping, type="and" if word == "all" else "or", conditions=subject
        )
    if isinstance(subject, list):
        subject = [convert_scalar(str, item, mapping, word) for item in subject]
        conditions = [mapping.with_items(**mapping, **{word: item}) for item in subject]
        return mapping.with_items(
            type="or" if word in ("has", "is") else "and", conditions=conditions
        )
    _set_search_defaults(mapping, "unit")
    mapping["child"] = subject
    if word in ("is", "is_not"):
        mapping["type"] = "instanceOf" if word == "is" else "notInstanceOf"
        return mapping
    given = [name for name in COMPARISONS if name in mapping and word == "has"]
    conditions = [
        mapping.with_items(type=COMPARISONS[name], value=_pop_number(mapping, name))
        for name in given
    ]
    conditions = conditions or [
        mapping.with_items(type="atLeast" if word == "has" else "lessThan", value=1)
    ]
    conditions = [mapping.with_items(**(mapping | comparison)) for comparison in conditions]
    return (
        conditions[0]
        if len(conditions) == 1
        else mapping.with_items(type="and", conditions=conditions)
    )


def _expand_repeat(mapping: Map) -> Map:
    if "each" in mapping:
        _rename(mapping, each="child", every="value")
        mapping.setdefault("value", 1)
        _set_search_defaults(mapping, "unit")
    return mapping


def pop_constraints(holder: Map, *, of_force: bool) -> list[Map]:
    """Remove an entry's `min`, `max` and `limits`, and return a constraint for each bound."""
    own = {word: holder.pop(word) for word in ("min", "max") if word in holder}
    written = [holder.with_items(key=word, **{word: value}) for word, value in own.items()]
    written += [
        require_mapping(holder, "limits", item) for item in as_list(holder.pop("limits", None))
    ]
    constraints = []
    for limit in (item.with_items(**item) for item in written):
        bounds = {word: _pop_number(limit, word) for word in ("min", "max") if word in limit}
        if not bounds:
            raise limit.refusal_at("", _("A limit needs a “min” or a “max”."))
        if limit.get("every") and convert_scalar(int, limit["every"], limit, "every") < 1:
            raise limit.format_refusal("every", _("“%(field)s” must be 1 or more."))
        if "counts" in limit or limit.get("in", "parent") != "parent":
            _set_search_defaults(limit, "self")
        _rename(limit, **{"in": "scope", "of": "field"})
        if of_force and "counts" not in limit:
            limit.setdefault("field", "forces")
        constraints += [
            limit.with_items(**{**limit, "type": t, "value": v}) for t, v in bounds.items()
        ]
    return constraints


def _expand_modifier(mapping: Map) -> Map:
    _rename(mapping, when="conditions", per="repeats")
    if "type" in mapping:
        return mapping
    shared = {name: mapping.pop(name) for name in ("message", "rule", "join") if name in mapping}
    if "stats_of" in mapping:
        shared |= {"scope": mapping.pop("stats_of"), "affects": ALL_STATS}
    shared |= {name: mapping.pop(name) for name in ("scope", "affects") if name in mapping}
    changes = [
        mapping.with_items(type=operation, field=field, value=value, **shared)
        for operation in STAGES
        if operation in mapping
        for field, values in require_mapping(mapping, operation, mapping.pop(operation)).items()
        for value in as_list(values)
    ]
    if not changes:
        raise mapping.format_refusal(
            "", _("A change needs one of: %(words)s."), words=", ".join(STAGES)
        )
    if len(changes) == 1:
        return mapping.with_items(**(mapping | changes[0]))
    return mapping.with_items(**{**mapping, "type": "group", "modifiers": changes})


def expand_check(check: Map) -> Map:
    """Turn an item of `checks` into a modifier that adds an error or a warning."""
    check = check.with_items(**check)
    if "message" not in check:
        raise check.refusal_at("", _("A check needs a “message”."))
    field, message = check.pop("level", "error"), check.pop("message")
    if field not in ("error", "warning"):
        raise check.refusal_at("level", _("“level” is error or warning."))
    return check.with_items(**{**check, "type": "add", "field": field, "value": message})


def _expand_requirement(mapping: Map) -> Map:
    if "conditions" in mapping:
        return mapping
    explanation = {name: mapping.pop(name) for name in ("message", "rule") if name in mapping}
    return mapping.with_items(conditions=[mapping], **explanation)


SYNTAXES: dict[type[Value], Syntax] = {
    Condition: Syntax(_expand_condition, (*_SUBJECTS, *COMPARISONS, "in", "of")),
    Repeat: Syntax(_expand_repeat, ("each", "every", "in", "of")),
    Constraint: Syntax(lambda mapping: mapping, ("min", "max", "in", "of")),
    Modifier: Syntax(_expand_modifier, (*STAGES, "when", "per", "stats_of")),
    Requirement: Syntax(_expand_requirement),
}
