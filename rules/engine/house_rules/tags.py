"""Put what a line is about into hidden categories, and build the conditions that narrow it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.house_rules.editor import CatalogueEditor
from rules.engine.house_rules.stats import Conditions
from rules.engine.house_rules.subjects import (
    ENTRY,
    FACTION,
    STAT,
    WORDS,
    Item,
    Subject,
    Subjects,
)
from rules.engine.model import CATEGORY, FORCE, GROUP, Condition, Entry, Modifier, flatten_modifiers
from rules.translation import gettext as _

ONE = Decimal(1)
_EVERYTHING_INSIDE = "self.entries.forces.recursive"


def tag_subjects(
    editor: CatalogueEditor,
    key: str,
    counted: Sequence[Subject],
    conditions: Conditions = (),
    *,
    with_contents: bool = False,
) -> None:
    """Put the subjects in a new hidden category wherever the conditions hold.

    One inside another is left out, so that a Flamethrower Team and its flamethrower count once,
    and so do a unit and a model that repeats its category. `with_contents` also tags all that is
    in a force, to add up its cost.
    """
    editor.declare_tag(key, _(" or ").join(map(_label_of, counted)))
    subjects = editor.subjects
    may_nest = len(counted) > 1 or any(subject.kind in (WORDS, CATEGORY) for subject in counted)
    outermost = (Condition(type="notInstanceOf", scope="ancestor", child=key),) if may_nest else ()
    for subject in counted:
        if subject.kind == STAT:
            _tag_by_stat(editor, key, subject, conditions)
        elif subject.kind == FORCE and with_contents:
            tag = Modifier("add", "category", key, conditions, affects=_EVERYTHING_INSIDE)
            editor.extend(subject.items, modifiers=(tag,))
        else:
            for item in counted_items_of(subjects, subject):
                is_inner = may_nest and item.kind == ENTRY and not subjects.is_always_root(item)
                _tag_item(editor, item, key, conditions + (outermost if is_inner else ()))
        for item in find_recategorisers(subjects, subject):
            moves = _retarget_moves(item.entry, subject, key, conditions)
            editor.extend([item], modifiers=tuple(moves))


def counted_items_of(subjects: Subjects, subject: Subject) -> list[Item]:
    """Return the items that each count as one of the subject."""
    if subject.kind in (ENTRY, WORDS):
        return subject.outermost_items()
    return subjects.holders_of(subject)


def _label_of(subject: Subject) -> str:
    """Return what a violation calls one of the subject."""
    if subject.kind == STAT:
        return _("unit with %s") % subject.name
    return f"“{subject.name}”" if subject.kind == WORDS else subject.name


def _tag_item(editor: CatalogueEditor, item: Item, key: str, conditions: Conditions) -> None:
    if conditions:
        editor.extend([item], modifiers=(Modifier("add", "category", key, conditions),))
    else:
        editor.extend([item], categories=(key,))


def _tag_by_stat(editor: CatalogueEditor, key: str, stat: Subject, conditions: Conditions) -> None:
    """Tag each unit that passes the stat's test, by its own stats or by what is chosen in it."""
    subjects, holders = editor.subjects, set(stat.items)
    assert stat.test
    for item in (item for item in subjects.items if item.kind in (ENTRY, GROUP)):
        for effect in subjects.stats.find_effects(item.entry, stat.test):
            if not effect.passes:
                change = Modifier("remove", "category", key, effect.conditions, scope="root-entry")
                editor.extend([item], modifiers=(change,))
            elif item in holders:
                when = conditions + effect.conditions
                if item.kind == ENTRY and subjects.is_always_root(item):
                    _tag_item(editor, item, key, when)
                else:
                    change = Modifier("add", "category", key, when, scope="root-entry")
                    editor.extend([item], modifiers=(change,))


def find_recategorisers(subjects: Subjects, category: Subject) -> list[Item]:
    """Return the items whose modifiers put something into a category or take it out."""
    moving = subjects.recategorisers_of(category) if category.kind == CATEGORY else ()
    return [item for item in moving if any(_retarget_moves(item.entry, category, "", ()))]


def _retarget_moves(
    entry: Entry, category: Subject, tag: str, conditions: Conditions
) -> Iterator[Modifier]:
    """Yield the entry's modifiers that add or remove `category`, changed to act on `tag`."""
    for step in flatten_modifiers(entry.modifiers):
        change = step.modifier
        moves = change.field == "category" and change.type != "unset-primary"
        if moves and change.value in category.keys:
            if change.type == "remove":
                yield replace(change, value=tag, conditions=step.conditions)
            else:
                yield replace(
                    change, type="add", value=tag, conditions=step.conditions + conditions
                )


def match_faction(faction: Subject) -> Condition:
    """Return a condition that holds in a force of this faction."""
    keys = sorted(faction.keys)
    each = (Condition(type="instanceOf", scope="primary-catalogue", child=key) for key in keys)
    return Condition(type="or", conditions=tuple(each))


def match_place(editor: CatalogueEditor, key: str, place: Subject | None) -> Conditions:
    """Return a condition that holds in this faction or force, or in a unit that is or has `place`.

    With no place, return none.
    """
    if place is None:
        return ()
    if place.kind == FACTION:
        return (match_faction(place),)
    if place.kind == CATEGORY:
        tag_subjects(editor, key, [place])
    else:
        editor.declare_tag(key, place.name)
        editor.extend(place.items, categories=(key,))
    if place.kind == FORCE:
        return (Condition(type="instanceOf", scope="ancestor", child=key),)
    is_place = Condition(type="instanceOf", scope="root-entry", child=key)
    has_place = Condition(type="atLeast", value=ONE, scope="root-entry", child=key, deep=True)
    return (Condition(type="or", conditions=(is_place, has_place)),)


def avoid_factions(exceptions: Sequence[Subject]) -> Conditions:
    """Return conditions that hold outside the factions among the exceptions."""
    factions = (match_faction(each) for each in exceptions if each.kind == FACTION)
    return tuple(negate(faction) for faction in factions)


def avoid_exceptions(
    editor: CatalogueEditor, key: str, exceptions: Sequence[Subject]
) -> Conditions:
    """Return conditions that hold for what is none of the exceptions, is in none and has none."""
    conditions = avoid_factions(exceptions)
    if others := [each for each in exceptions if each.kind != FACTION]:
        tag_subjects(editor, key, others)
        conditions += (
            Condition(type="notInstanceOf", scope="self", child=key),
            Condition(type="notInstanceOf", scope="ancestor", child=key),
            Condition(type="lessThan", value=ONE, scope="self", child=key, deep=True),
        )
    return conditions


def negate(*conditions: Condition) -> Condition:
    """Return a condition that holds unless all of these do."""
    return Condition(type="not", conditions=conditions)
