"""Modifiers prepared for evaluation: flattened out of their groups, sorted and indexed by field."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from rules.engine.model.data import Condition, Modifier, Query, Repeat
from rules.engine.model.keywords import (
    CHILD_WORDS,
    CONDITION_TYPES,
    MODIFIER_FIELDS,
    NAMED_SCOPES,
    QUERY_FIELDS,
    STAGES,
    is_word,
)

# What a word is used as, and the word: no keyword that we know, so it must be a key in the data.
Word = tuple[str, str]
RULES = "::rules"  # The `profile_type` of a modifier that changes the nodes' rules.
_MAX_DECIMAL_PLACES = 12
MAX_MAGNITUDE = Decimal(10) ** 15  # Arithmetic stops here, so that no data can overflow it.


@dataclass(frozen=True, slots=True)
class Reach:
    """The nodes that a modifier with `scope` or `affects` changes, relative to that scope."""

    scope: str
    itself: bool  # The scope's own node.
    entries: bool  # The selections in the scope.
    forces: bool  # The forces in the scope.
    joined: bool  # The selections joined to the scope, such as a leader's unit.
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
    repeating_groups: tuple[Condition, ...]  # While they hold, their repeats join the last level.
    words: tuple[Word, ...]  # In its conditions and repeats.
    target_words: tuple[Word, ...]  # In its own scope and field.

    @property
    def all_repeats(self) -> list[Repeat]:
        """Its repeats of every level."""
        return [repeat for level in self.repeats for repeat in level]


@dataclass(frozen=True, slots=True)
class Steps:
    """All the steps of one option, profile or rule, in the order in which they apply."""

    by_field: dict[str, list[Step]]  # The steps that change their own node.
    outgoing: list[Step]  # The scoped steps, which have a `reach` and so can change other nodes.
    with_target_words: list[Step]  # The steps whose scope or field may be unknown to us.


NO_STEPS = Steps({}, [], [])


def steps_of(modifiers: tuple[Modifier, ...]) -> Steps:
    if not modifiers:
        return NO_STEPS
    by_field: defaultdict[str, list[Step]] = defaultdict(list)
    outgoing, with_target_words = [], []
    for step in sorted(flatten_modifiers(modifiers), key=lambda step: step.stage):
        if step.target_words:
            with_target_words.append(step)
        if step.reach:
            outgoing.append(step)
        else:
            by_field[step.modifier.field].append(step)
    return Steps(dict(by_field), outgoing, with_target_words)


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
            yield _build_step(modifier, all_conditions, all_repeats)


def _build_step(
    modifier: Modifier, conditions: tuple[Condition, ...], repeats: tuple[tuple[Repeat, ...], ...]
) -> Step:
    reach = _parse_reach(modifier)
    queries = list(walk_queries((*conditions, *(repeat for level in repeats for repeat in level))))
    tests = [query for query in queries if isinstance(query, Condition)]
    return Step(
        modifier,
        STAGES.get(modifier.type, 5),
        parse_data_number(modifier.value),
        conditions,
        repeats,
        reach,
        unknown_condition=next((c.type for c in tests if c.type not in CONDITION_TYPES), ""),
        repeating_groups=tuple(condition for condition in tests if condition.repeats),
        words=tuple(word for query in queries for word in words_in(query)),
        target_words=tuple(_target_words_of(modifier, reach)),
    )


def words_in(query: Query) -> Iterator[Word]:
    """Yield those of a query's scope, `childId` and field that are words but not keywords."""
    kind = query.type if isinstance(query, Condition) else ""
    if kind in ("always", "never", "before"):
        return
    if query.scope not in NAMED_SCOPES and is_word(query.scope):
        yield "scope", query.scope
    if query.child not in CHILD_WORDS and is_word(query.child):
        yield "childId", query.child
    is_count = kind not in ("instanceOf", "notInstanceOf")
    if is_count and query.field not in QUERY_FIELDS and is_word(query.field):
        yield "field", query.field


def _target_words_of(modifier: Modifier, reach: Reach | None) -> Iterator[Word]:
    if reach and reach.profile_type is not None:
        return  # It changes only what is shown.
    if reach and reach.scope not in NAMED_SCOPES and is_word(reach.scope):
        yield "scope", reach.scope
    if reach and reach.match not in CHILD_WORDS and is_word(reach.match):
        yield "affects", reach.match
    if modifier.field not in MODIFIER_FIELDS and is_word(modifier.field):
        yield "modifier field", modifier.field


def has_modifier_for(modifiers: Iterable[Modifier], field: str) -> bool:
    """Return whether any of the modifiers, in a group or not, changes `field`."""
    return any(each.field == field or has_modifier_for(each.modifiers, field) for each in modifiers)


def categories_changed_by(modifiers: Iterable[Modifier]) -> Iterator[str]:
    """Yield the key of each category that the modifiers, in a group or not, give or take away."""
    for modifier in modifiers:
        if modifier.type == "group":
            yield from categories_changed_by(modifier.modifiers)
        elif modifier.field == "category":
            yield modifier.value


def walk_conditions(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Yield the conditions and every condition inside them."""
    for condition in conditions:
        yield condition
        yield from walk_conditions(condition.conditions)


def walk_queries(queries: Iterable[Condition | Repeat]) -> Iterator[Condition | Repeat]:
    """Yield the conditions and repeats, and all those inside them."""
    for query in queries:
        yield query
        if query.conditions:
            yield from walk_queries(query.conditions)
        if isinstance(query, Condition) and query.repeats:
            yield from walk_queries(query.repeats)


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
    affects = modifier.affects
    if affects.rpartition(".")[2] == "rules" and ".profiles." not in f".{affects}":
        affects = f"{affects.removesuffix('rules')}profiles.{RULES}"
    path, has_profiles, profile_type = f".{affects}".partition(".profiles.")
    words = [word for word in path.split(".") if word]
    entries, forces = "entries" in words, "forces" in words
    # `group` is what is joined to the scope. Only after `recursive` can it be a type to match.
    is_type = words[-2:] == ["recursive", "group"] and words.count("group") == 1
    joined = "group" in words and (bool(has_profiles) or not is_type)
    path_words = ("self", "entries", "forces", "recursive", "group" if joined else "")
    ids = [word for word in words if word not in path_words]
    return Reach(
        scope=modifier.scope or "self",
        itself="self" in words or not (entries or forces or joined),
        entries=entries,
        forces=forces,
        joined=joined,
        recursive="recursive" in words,
        match=".".join(ids) or "any",
        profile_type=profile_type if has_profiles else None,
    )
