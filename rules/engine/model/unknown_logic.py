"""Name the conditions, modifiers and constraints that the engine cannot evaluate."""

from collections.abc import Iterable, Iterator

from rules.engine.model.data import Condition, Constraint, Entry, Modifier, Query
from rules.engine.model.game import FactionData
from rules.engine.model.keywords import CONSTRAINT_TYPES, STAGES
from rules.engine.model.shown_logic import find_shown_logic
from rules.engine.model.steps import Step, Word, flatten_modifiers, words_in


def name_unknown_word(words: Iterable[Word], faction: FactionData) -> str:
    """Return the first word that is no key of the game, such as `scope brigade`, or else ""."""
    return next((f"{role} {word}" for role, word in words if not faction.is_key(word)), "")


def name_unknown_test(step: Step, faction: FactionData) -> str:
    """Return what keeps us from knowing whether a step applies, or else ""."""
    if step.unknown_condition:
        return f"condition {step.unknown_condition}"
    return name_unknown_word(step.words, faction)


def name_unknown_target(step: Step, faction: FactionData) -> str:
    """Return what keeps us from knowing which node or field a step changes, or else ""."""
    return name_unknown_word(step.target_words, faction)


def name_unknown_query(query: Query, faction: FactionData) -> str:
    """Return the scope, field or `childId` of a query that we do not know, or else ""."""
    return name_unknown_word(words_in(query), faction)


def name_unknown_constraint(constraint: Constraint, faction: FactionData) -> str:
    """Return what keeps us from evaluating a constraint, or else ""."""
    if constraint.type not in CONSTRAINT_TYPES:
        return f"constraint {constraint.type}"
    is_filtered = constraint.child != "any" and constraint.field != "associations"
    if is_filtered and constraint.scope != "self":
        return f"constraint {constraint.type} with childId"
    return name_unknown_query(constraint, faction)


def find_unknown_logic(entry: Entry, faction: FactionData) -> Iterator[str]:
    """Yield each thing in an entry's constraints and modifiers that we cannot evaluate."""
    found = [name_unknown_constraint(constraint, faction) for constraint in entry.constraints]
    shown = [modifier for profile in entry.profiles for modifier in profile.modifiers]
    shown += [modifier for reference in entry.references for modifier in reference.modifiers]
    own = list(flatten_modifiers((*entry.modifiers, *find_shown_logic(entry, faction))))
    found += [name_unknown_target(step, faction) for step in own]
    for step in (*own, *flatten_modifiers(shown)):
        found.append(name_unknown_test(step, faction))
        if step.modifier.type not in STAGES:
            found.append(f"modifier {step.modifier.type}")
    for association in entry.associations:
        where = Condition(
            type="and",
            scope=association.scope,
            child=association.child,
            conditions=association.conditions,
        )
        steps = flatten_modifiers([Modifier("set", conditions=(where,))])
        found += [name_unknown_test(step, faction) for step in steps]
    return filter(None, found)
