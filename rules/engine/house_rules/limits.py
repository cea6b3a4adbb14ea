"""Turn caps, minimums, shares and bans into constraints and modifiers.

Each function queues one clause's changes, and returns the names that the clause applies to.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as replace_fields
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from rules.engine.evaluation import LIMIT_PREFIX
from rules.engine.house_rules import tags
from rules.engine.house_rules.editor import CatalogueEditor, Clause
from rules.engine.house_rules.lines import (
    find_cost_type,
    find_exceptions,
    find_place,
    find_subjects,
)
from rules.engine.house_rules.stats import Conditions, Effect
from rules.engine.house_rules.subjects import (
    COST,
    ENTRY,
    FACTION,
    STAT,
    Item,
    Subject,
    Subjects,
    drop_duplicate_links,
    names_of,
)
from rules.engine.model import (
    FORCE,
    GROUP,
    WRITE_IN,
    ZERO,
    Condition,
    Constraint,
    Modifier,
    format_decimal,
    walk_entries,
)
from rules.translation import gettext as _

_NO_LIMIT = Decimal(-1)


@dataclass(frozen=True, slots=True)
class _LineConditions:
    """A line's `where` and exceptions, as conditions."""

    of_entries: Conditions  # They hold for an entry that the line applies to.
    of_army: Conditions  # They hold in a force whose faction the line applies to.


def _build_conditions(editor: CatalogueEditor, clause: Clause) -> _LineConditions:
    key, subjects = clause.rule.key, editor.subjects
    place, exceptions = find_place(subjects, clause.line), find_exceptions(subjects, clause.line)
    inside = tags.match_place(editor, f"{key}.where", place)
    outside = tags.avoid_exceptions(editor, f"{key}.except", exceptions)
    in_faction = inside if place and place.kind == FACTION else ()
    return _LineConditions(inside + outside, in_faction + tags.avoid_factions(exceptions))


def _build_limit(clause: Clause, **fields: Any) -> Constraint:
    """Return the clause's limit on the whole army. `fields` say what it counts."""
    bound = "min" if clause.line.action in ("require", "require_share", "fix") else "max"
    limit = Constraint(
        type=bound,
        value=clause.line.amount or ZERO,
        scope="roster",
        deep=True,
        child_forces=True,
        message=clause.message,
        rule=clause.rule.key,
    )
    return replace(limit, **fields)


def _make_conditional(
    limit: Constraint, conditions: Conditions, key: str
) -> dict[str, tuple[Any, ...]]:
    """Return the constraint and modifier that set a limit only while the conditions hold."""
    if not conditions:
        return {"constraints": (limit,)}
    return {
        "constraints": (replace(limit, key=key, value=_NO_LIMIT),),
        "modifiers": (Modifier("set", key, format_decimal(limit.value), conditions),),
    }


def _affected_names_of(found: Sequence[Subject]) -> list[str]:
    """Return the names of the subjects' entries. A stat that nothing has gives none."""
    present = (each for each in found if each.items or each.kind != STAT)
    return sorted({name for each in present for name in names_of(each.items) or [each.name]})


def limit_count(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Cap or require a cost, or a number of the line's subjects together."""
    found = find_subjects(editor.subjects, clause.line)
    if not (reach := _affected_names_of(found)):
        return []
    if found[0].kind == COST:
        _limit_cost(editor, clause, found[0])
    else:
        _limit_number(editor, clause, found, _build_conditions(editor, clause), clause.rule.key)
    return reach


def _limit_cost(editor: CatalogueEditor, clause: Clause, cost: Subject) -> None:
    """Limit what the army spends, or what it spends on the line's place."""
    key, tag, place = clause.rule.key, "any", find_place(editor.subjects, clause.line)
    if place and place.kind != FACTION:
        tag = key
        tags.tag_subjects(editor, key, [place], with_contents=True)
    (field,) = cost.keys
    limit = _build_limit(clause, field=field, counts=(tag,))
    editor.extend_army(
        **_make_conditional(limit, _build_conditions(editor, clause).of_army, f"{key}.limit")
    )


def _limit_number(
    editor: CatalogueEditor,
    clause: Clause,
    found: list[Subject],
    applies: _LineConditions,
    tag: str,
) -> None:
    tags.tag_subjects(editor, tag, found, applies.of_entries)
    field = "forces" if found[0].kind == FORCE else "selections"
    limit = _build_limit(clause, field=field, counts=(tag,))
    is_plain_cap = limit.type == "max" and not applies.of_entries
    for subject in found if is_plain_cap else ():  # So that the builder shows the room left.
        if subject.kind != STAT:
            editor.extend(tags.counted_items_of(editor.subjects, subject), constraints=(limit,))
    if not is_plain_cap or [subject.kind for subject in found] != [ENTRY]:
        editor.extend_army(**_make_conditional(limit, applies.of_army, f"{tag}.limit"))


def limit_share(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Limit what the subjects cost, as a share of the list's limit, or else of its total."""
    found, key = find_subjects(editor.subjects, clause.line), clause.rule.key
    cost_type = find_cost_type(editor.subjects, clause.line)
    if cost_type is None or not (reach := _affected_names_of(found)):
        return []
    applies, of_limit = _build_conditions(editor, clause), LIMIT_PREFIX + cost_type
    tags.tag_subjects(editor, key, found, applies.of_entries, with_contents=True)
    has_no_limit = Condition(type="lessThan", field=of_limit, scope="roster")
    for field, when in ((of_limit, ()), (cost_type, (has_no_limit,))):
        limit = _build_limit(clause, field=field, percent=True, counts=(key,))
        editor.extend_army(**_make_conditional(limit, applies.of_army + when, f"{key}.{field}"))
    return reach


def items_limited_each(subjects: Subjects, found: Sequence[Subject]) -> list[Item]:
    """Return what a limit on copies is written on: the subjects, or with none, every unit."""
    items = [item for subject in found for item in tags.counted_items_of(subjects, subject)]
    return drop_duplicate_links(list(dict.fromkeys(items))) if found else subjects.units()


def limit_each(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Cap the copies of each unit, or of each of the line's subjects."""
    subjects = editor.subjects
    found = find_subjects(subjects, clause.line)
    if clause.line.terms and not found:
        return []
    items, conditions = (
        items_limited_each(subjects, found),
        _build_conditions(editor, clause).of_entries,
    )
    for item in items:
        limit = _build_limit(clause, deep=not subjects.is_always_root(item))
        editor.extend([item], **_make_conditional(limit, conditions, f"{clause.rule.key}.limit"))
    return _affected_names_of(found) if found else [_("Every unit")] * bool(items)


def ban(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Hide each subject. What cannot be hidden in advance is capped at 0."""
    subjects, key = editor.subjects, clause.rule.key
    found = find_subjects(subjects, clause.line)
    found = [
        each
        for each in found
        if each.kind == FACTION
        or subjects.holders_of(each)
        or tags.find_recategorisers(subjects, each)
    ]
    applies = _build_conditions(editor, clause) if found else _LineConditions((), ())
    hide = Modifier("set", "hidden", "true", applies.of_entries, message=clause.message, rule=key)
    for number, subject in enumerate(found):
        hidden, capped = _split_ban(subjects, subject)
        editor.extend(hidden, modifiers=(hide,))
        if capped:
            _limit_number(editor, clause, [capped], applies, f"{key}.{number}")
        if subject.kind == FACTION:
            error = Modifier(
                "add", "error", clause.message, (tags.match_faction(subject),), rule=key
            )
            editor.extend_army(modifiers=(error,))
    return _affected_names_of(found)


def _split_ban(subjects: Subjects, subject: Subject) -> tuple[list[Item], Subject | None]:
    """Return the items that a ban hides, and what it caps at 0."""
    if subject.kind == FORCE:  # Taking a hidden force is no violation.
        return list(subject.items), subject
    if subject.kind == STAT:
        hidden = [item for item in subject.items if _always_passes(subjects, subject, item)]
        targets = {id(item.entry) for item in hidden}
        rest = tuple(i for i in subject.items if targets.isdisjoint((id(i.entry), id(i.target))))
        return hidden, replace_fields(subject, items=rest) if rest else None
    if tags.find_recategorisers(subjects, subject):
        return [], subject
    return subjects.holders_of(subject), None


def _always_passes(subjects: Subjects, stat: Subject, item: Item) -> bool:
    """Return whether the item is a unit whose own stat passes, whatever it takes."""
    assert stat.test
    own, *inner = (
        list(subjects.stats.find_effects(entry, stat.test)) for entry in walk_entries([item.entry])
    )
    is_lowered = any(not effect.passes for effects in inner for effect in effects)
    return subjects.is_always_root(item) and Effect(True) in own and not is_lowered


def ban_write_ins(editor: CatalogueEditor, clause: Clause) -> list[str]:
    editor.declare_tag(WRITE_IN, _("write-in"))
    editor.extend_army(constraints=(_build_limit(clause, counts=(WRITE_IN,)),))
    return [_("Write-ins")]


def fix_choice(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Demand a set-up choice, or one of several, and hide the other choices that it competes with.

    A single choice has the minimum itself, so that a new list starts with it.
    """
    subjects, key = editor.subjects, clause.rule.key
    found = find_subjects(subjects, clause.line)
    chosen = [item for subject in found for item in subject.items]
    hide = Modifier("set", "hidden", "true", message=clause.message, rule=key)
    editor.extend(find_rivals(subjects, chosen), modifiers=(hide,))
    if len(found) == 1:
        limit = _build_limit(clause, value=tags.ONE)
        editor.extend(drop_duplicate_links(chosen), constraints=(limit,))
    elif found:
        tags.tag_subjects(editor, key, found)
        editor.extend_army(constraints=(_build_limit(clause, value=tags.ONE, counts=(key,)),))
    return _affected_names_of(found)


def find_rivals(subjects: Subjects, chosen: Sequence[Item]) -> list[Item]:
    """Return the other members of each group or category that allows just one of `chosen`."""
    chosen_ids = {id(item.entry) for item in chosen}
    primaries = {i.entry.primary or i.target.primary for i in chosen if subjects.is_always_root(i)}
    rival_ids: set[int] = set()
    categories = set()
    for item in subjects.items:
        if any(
            c.type in ("max", "exactly") and _is_limit_of_one(c) for c in item.entry.constraints
        ):
            if item.kind == GROUP:
                members = {id(entry) for entry in item.target.entries}
                rival_ids |= members if members & chosen_ids else set()
            elif item.target.key in primaries and item.kind != ENTRY:
                categories.add(item.target.key)
    return [
        item
        for item in subjects.items
        if item.kind == ENTRY and id(item.entry) not in chosen_ids
        if id(item.entry) in rival_ids or item.entry.primary in categories
    ]


def _is_limit_of_one(limit: Constraint) -> bool:
    return limit.field == "selections" and limit.value == 1 and not (limit.counts or limit.per)
