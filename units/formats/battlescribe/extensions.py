"""What we know that BattleScribe has no word for, kept in extra attributes and read back."""

from typing import Any

from rules.engine.model import (
    RULE_KINDS,
    RULE_STATUSES,
    UPGRADE_KINDS,
    Capacity,
    CostType,
    Entry,
    Rule,
    plain,
)
from units.formats.battlescribe.logic import flag, integer, text, words
from units.formats.files.text import parse_number

Fields = dict[str, Any]


def _one_of(item: Fields, name: str, allowed: tuple[str, ...], default: str) -> str:
    return text(item, name) if text(item, name) in allowed else default


def entry_attributes(entry: Entry) -> Fields:
    attributes: Fields = {
        "upgradeKind": entry.kind,
        "strict": entry.strict or None,
        "playerNote": entry.note,
        "cite": entry.cite,
        "unsupported": "|".join(entry.unsupported),
    }
    if capacity := entry.carries:
        attributes |= {
            "seats": capacity.seats,
            "seatsAccept": "|".join(capacity.accepts),
            "seatsCount": capacity.counts,
            "seatsRule": capacity.rule,
        }
    return attributes


def entry_fields(item: Fields) -> Fields:
    fields: Fields = {
        "kind": _one_of(item, "upgradeKind", UPGRADE_KINDS, ""),
        "strict": flag(item, "strict"),
        "note": text(item, "playerNote"),
        "cite": text(item, "cite"),
    }
    if (seats := integer(item, "seats")) is not None:
        counts = text(item, "seatsCount", "unit")
        fields["carries"] = Capacity(
            seats, words(item, "seatsAccept"), counts, text(item, "seatsRule")
        )
    return fields


def rule_attributes(rule: Rule) -> Fields:
    return {
        "ruleKind": "" if rule.kind == "reference" else rule.kind,
        "ruleStatus": "" if rule.status == "active" else rule.status,
        "replacedBy": rule.replaced_by,
    }


def rule_fields(item: Fields) -> Fields:
    return {
        "kind": _one_of(item, "ruleKind", RULE_KINDS, "reference"),
        "status": _one_of(item, "ruleStatus", RULE_STATUSES, "active"),
        "replaced_by": text(item, "replacedBy"),
    }


def cost_type_attributes(cost_type: CostType) -> Fields:
    usual = "|".join(map(plain, cost_type.usual_limits))
    return {"usualLimits": usual, "perForce": cost_type.per_force or None}


def cost_type_fields(item: Fields) -> Fields:
    usual = tuple(n for n in map(parse_number, words(item, "usualLimits")) if n is not None)
    return {"usual_limits": usual, "per_force": flag(item, "perForce")}
