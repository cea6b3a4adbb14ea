"""Write the fields that BattleScribe lacks as extra attributes, and read them back."""

from typing import Any

from rules.engine.model import (
    CATEGORY,
    FORCE,
    RULE_KINDS,
    RULE_STATUSES,
    UPGRADE_KINDS,
    Capacity,
    CostType,
    Entry,
    Rule,
    format_decimal,
)
from units.formats.battlescribe.items import flag_of, integer_of, text_of, words_of
from units.formats.files.numbers import parse_number

Fields = dict[str, Any]
NOTE_TAGS = {CATEGORY: "description", FORCE: "readme"}  # The notes that the format has a place for.


def _choice_of(item: Fields, name: str, allowed: tuple[str, ...], default: str) -> str:
    return text_of(item, name) if text_of(item, name) in allowed else default


def write_entry_fields(entry: Entry) -> Fields:
    attributes: Fields = {
        "upgradeKind": entry.kind,
        "strict": entry.strict or None,
        "playerNote": "" if entry.type in NOTE_TAGS else entry.note,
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


def read_entry_fields(item: Fields) -> Fields:
    fields: Fields = {
        "kind": _choice_of(item, "upgradeKind", UPGRADE_KINDS, ""),
        "strict": flag_of(item, "strict"),
        "cite": text_of(item, "cite"),
    }
    if (seats := integer_of(item, "seats")) is not None:
        counts = text_of(item, "seatsCount", "unit")
        fields["carries"] = Capacity(
            seats, words_of(item, "seatsAccept"), counts, text_of(item, "seatsRule")
        )
    return fields


def write_rule_fields(rule: Rule) -> Fields:
    return {
        "ruleKind": "" if rule.kind == "reference" else rule.kind,
        "ruleStatus": "" if rule.status == "active" else rule.status,
        "replacedBy": rule.replaced_by,
    }


def read_rule_fields(item: Fields) -> Fields:
    return {
        "kind": _choice_of(item, "ruleKind", RULE_KINDS, "reference"),
        "status": _choice_of(item, "ruleStatus", RULE_STATUSES, "active"),
        "replaced_by": text_of(item, "replacedBy"),
    }


def write_cost_type_fields(cost_type: CostType) -> Fields:
    usual = "|".join(map(format_decimal, cost_type.usual_limits))
    return {
        "usualLimits": usual,
        "perForce": cost_type.per_force or None,
        "unsupported": "|".join(cost_type.unsupported),
    }


def read_cost_type_fields(item: Fields) -> Fields:
    usual = tuple(n for n in map(parse_number, words_of(item, "usualLimits")) if n is not None)
    return {"usual_limits": usual, "per_force": flag_of(item, "perForce")}
