"""The friendly spellings of conditions, limits and changes.

A mapping that has a `type` is already in the engine's own terms, and is left as it is.
"""

from decimal import Decimal

from rules.engine.model import STAGES, Condition, Constraint, Modifier, Repeat, Requirement, Value
from rules.translation import gettext as _
from units.formats.packs.document import Map, listed
from units.formats.packs.structs import Spelling, mapping_in, scalar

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
    for friendly, own in names.items():
        if friendly in mapping:
            mapping[own] = mapping.pop(friendly)
            mapping.lines = mapping.lines | {own: mapping.lines.get(friendly, mapping.line)}


def _number(mapping: Map, name: str) -> Decimal:
    """Take a figure out while its field still has the name that the author wrote."""
    number: Decimal = scalar(Decimal, mapping.pop(name), mapping, name)
    return number


def _reach(mapping: Map, default_scope: str) -> None:
    """A friendly query looks everywhere inside its scope."""
    _rename(mapping, **{"in": "scope", "of": "field"})
    mapping.setdefault("scope", default_scope)
    mapping.setdefault("deep", True)
    mapping.setdefault("child_forces", mapping["scope"] == "roster")


def _condition(mapping: Map) -> Map:
    if "type" in mapping:
        return mapping
    subjects = [word for word in _SUBJECTS if word in mapping]
    if len(subjects) != 1:
        message = _("A condition needs exactly one of: %(words)s.")
        raise mapping.wrong("", message, words=", ".join(_SUBJECTS))
    if "conditions" in mapping:
        raise mapping.refuse(
            "conditions", _("“conditions” goes with “type”. Use “all” or “any” here.")
        )
    word = subjects[0]
    subject = mapping.pop(word)
    if word in ("all", "any"):
        return mapping.like(**mapping, type="and" if word == "all" else "or", conditions=subject)
    if isinstance(subject, list):
        subject = [scalar(str, item, mapping, word) for item in subject]
        each = [mapping.like(**mapping, **{word: item}) for item in subject]
        return mapping.like(type="or" if word in ("has", "is") else "and", conditions=each)
    _reach(mapping, "unit")
    mapping["child"] = subject
    if word in ("is", "is_not"):
        mapping["type"] = "instanceOf" if word == "is" else "notInstanceOf"
        return mapping
    given = [name for name in COMPARISONS if name in mapping and word == "has"]
    each = [mapping.like(type=COMPARISONS[name], value=_number(mapping, name)) for name in given]
    each = each or [mapping.like(type="atLeast" if word == "has" else "lessThan", value=1)]
    each = [mapping.like(**(mapping | comparison)) for comparison in each]
    return each[0] if len(each) == 1 else mapping.like(type="and", conditions=each)


def _repeat(mapping: Map) -> Map:
    if "each" in mapping:
        _rename(mapping, each="child", every="value")
        mapping.setdefault("value", 1)
        _reach(mapping, "unit")
    return mapping


def limits_in(holder: Map, *, of_force: bool) -> list[Map]:
    """An entry's `min` and `max`, then its `limits`, each of which may have both."""
    own = {word: holder.pop(word) for word in ("min", "max") if word in holder}
    written = [holder.like(key=word, **{word: value}) for word, value in own.items()]
    written += [mapping_in(holder, "limits", item) for item in listed(holder.pop("limits", None))]
    constraints = []
    for limit in (item.like(**item) for item in written):
        bounds = {word: _number(limit, word) for word in ("min", "max") if word in limit}
        if not bounds:
            raise limit.refuse("", _("A limit needs a “min” or a “max”."))
        if limit.get("every") and scalar(int, limit["every"], limit, "every") < 1:
            raise limit.wrong("every", _("“%(field)s” must be 1 or more."))
        if "counts" in limit or limit.get("in", "parent") != "parent":
            _reach(limit, "self")
        _rename(limit, **{"in": "scope", "of": "field"})
        if of_force and "counts" not in limit:
            limit.setdefault("field", "forces")
        constraints += [limit.like(**{**limit, "type": t, "value": v}) for t, v in bounds.items()]
    return constraints


def _modifier(mapping: Map) -> Map:
    _rename(mapping, when="conditions", per="repeats")
    if "type" in mapping:
        return mapping
    shared = {name: mapping.pop(name) for name in ("message", "rule", "join") if name in mapping}
    if "stats_of" in mapping:
        shared |= {"scope": mapping.pop("stats_of"), "affects": ALL_STATS}
    shared |= {name: mapping.pop(name) for name in ("scope", "affects") if name in mapping}
    changes = [
        mapping.like(type=operation, field=field, value=value, **shared)
        for operation in STAGES
        if operation in mapping
        for field, values in mapping_in(mapping, operation, mapping.pop(operation)).items()
        for value in listed(values)
    ]
    if not changes:
        raise mapping.wrong("", _("A change needs one of: %(words)s."), words=", ".join(STAGES))
    if len(changes) == 1:
        return mapping.like(**(mapping | changes[0]))
    return mapping.like(**{**mapping, "type": "group", "modifiers": changes})


def check_as_modifier(check: Map) -> Map:
    check = check.like(**check)
    if "message" not in check:
        raise check.refuse("", _("A check needs a “message”."))
    field, message = check.pop("level", "error"), check.pop("message")
    if field not in ("error", "warning"):
        raise check.refuse("level", _("“level” is error or warning."))
    return check.like(**{**check, "type": "add", "field": field, "value": message})


def _requirement(mapping: Map) -> Map:
    if "conditions" in mapping:
        return mapping
    told = {name: mapping.pop(name) for name in ("message", "rule") if name in mapping}
    return mapping.like(conditions=[mapping], **told)


SPELLINGS: dict[type[Value], Spelling] = {
    Condition: Spelling(_condition, (*_SUBJECTS, *COMPARISONS, "in", "of")),
    Repeat: Spelling(_repeat, ("each", "every", "in", "of")),
    Constraint: Spelling(lambda mapping: mapping, ("min", "max", "in", "of")),
    Modifier: Spelling(_modifier, (*STAGES, "when", "per", "stats_of")),
    Requirement: Spelling(_requirement),
}
