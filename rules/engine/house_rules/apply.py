"""Apply house rules to a game's catalogues. The result is ordinary game data."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.engine.evaluation import LIMIT_PREFIX
from rules.engine.house_rules.lines import (
    ADDING,
    LIFTING,
    PRICING,
    SUBJECT_KINDS,
    Line,
    find_cost_type,
    find_place,
    find_subject,
)
from rules.engine.house_rules.subjects import COST, ENTRY, FACTION, Item, Subject, Subjects
from rules.engine.model import (
    CATEGORY,
    FORCE,
    ZERO,
    Catalogue,
    Condition,
    Constraint,
    Cost,
    Entry,
    Modifier,
    Reference,
    Repeat,
    Rule,
    flatten_modifiers,
    fold,
    format_decimal,
)
from rules.translation import gettext, gettext_noop

ONE = Decimal(1)
RULE_PREFIX = "house-rule."
# This category holds the limits on the whole army. The engine checks a category in every force only
# if its minimum might be above 0, so it has a modifier that sets its minimum (to 0).
_ARMY = Entry(
    f"{RULE_PREFIX}army",
    gettext_noop("House rules"),
    CATEGORY,
    constraints=(Constraint(key=f"{RULE_PREFIX}always", type="min"),),
    modifiers=(Modifier("set", f"{RULE_PREFIX}always", "0"),),
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A line, with the rule reference and the message that players read."""

    line: Line
    rule: Rule
    message: str  # The text of its violations.


@dataclass(frozen=True, slots=True)
class AppliedRules:
    """The catalogues with house rules applied, and what each clause applied to."""

    catalogues: list[Catalogue]  # A catalogue that no line changes is the same object as before.
    reach: list[list[str]]  # For each clause, the names that it applies to, if any.


def apply_clauses(catalogues: Sequence[Catalogue], clauses: Sequence[Clause]) -> AppliedRules:
    """Apply the clauses to uncompiled catalogues.

    Additions go first, so that other lines can name them.
    """
    reach: dict[int, list[str]] = {}
    result = list(catalogues)
    for adding in (True, False):
        batch = {index: c for index, c in enumerate(clauses) if (c.line.action in ADDING) == adding}
        if batch:
            editor = _CatalogueEditor(result)
            reach |= {index: editor.apply(clause) for index, clause in batch.items()}
            result = editor.build_catalogues()
    return AppliedRules(result, [reach[index] for index in range(len(clauses))])


def try_lines(catalogues: Sequence[Catalogue], lines: Iterable[Line]) -> AppliedRules:
    """Apply lines that have no wording yet, to see what they would do."""
    return apply_clauses(catalogues, [Clause(line, Rule("", ""), "") for line in lines])


class _CatalogueEditor:
    """Collects the changes that clauses make, then builds the changed catalogues."""

    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        self.subjects = Subjects(catalogues)
        self.system = self.subjects.game.system.key
        self.changes: defaultdict[int, list[Callable[[Entry], Entry]]] = defaultdict(list)
        self.touched: set[str] = set()
        self.new_roots: defaultdict[str, list[Entry]] = defaultdict(list)
        self.rules: list[Rule] = []
        self.army = _ARMY

    def apply(self, clause: Clause) -> list[str]:
        """Queue a clause's changes, and return the names that it applies to."""
        action = clause.line.action
        if action in ADDING:
            names = self._add_entry(clause)
        elif action in LIFTING:
            names = self._lift_limits(clause.line)
        elif subject := find_subject(self.subjects, clause.line):
            limit = self._add_cap if action == "cap" else self._add_ban
            change = self._change_price if action in PRICING else limit
            names = (_names_of(subject.items) or [subject.name]) if change(clause, subject) else []
        else:
            names = []
        self.rules += [clause.rule] if names else []
        return names

    def _queue_change(self, item: Item, change: Callable[[Entry], Entry]) -> None:
        self.changes[id(item.entry)].append(change)
        self.touched.add(item.catalogue)

    def _extend(self, items: Iterable[Item], **more: tuple[Any, ...]) -> None:
        for item in items:
            self._queue_change(item, partial(_extend_entry, **more))

    def _add_tag(self, key: str, name: str, items: Iterable[Item]) -> str:
        """Put the items in a new hidden category, to be counted together, and return its key."""
        self.new_roots[self.system].append(Entry(key, name, CATEGORY, hidden=True))
        self._extend(items, categories=(key,))
        return key

    def _find_movers(self, category: Subject) -> list[Item]:
        """Return the items whose modifiers put something into the category or take it out."""
        return [
            item for item in self.subjects.items if any(_retarget_moves(item.entry, category, ""))
        ]

    def _add_cap(self, clause: Clause, subject: Subject) -> bool:
        field, tag, holders = "selections", clause.rule.key, list[Item]()
        if subject.kind == COST:
            (field,), tag = subject.keys, "any"
        elif subject.kind == CATEGORY:
            holders = self.subjects.members_of(subject)
            for item in self._find_movers(subject):
                self._extend([item], modifiers=tuple(_retarget_moves(item.entry, subject, tag)))
        elif subject.kind == FORCE:
            field, holders = "forces", list(subject.items)
        else:
            holders = subject.outermost_items()
        if subject.kind != COST:
            self._add_tag(tag, subject.name, holders)
        limit = Constraint(
            type="max",
            field=field,
            value=clause.line.amount or ZERO,
            scope="roster",
            deep=True,
            child_forces=True,
            counts=(tag,),
            message=clause.message,
            rule=clause.rule.key,
        )
        self._extend(holders, constraints=(limit,))
        if subject.kind != ENTRY:
            self.army = _extend_entry(self.army, constraints=(limit,))
        return True

    def _add_ban(self, clause: Clause, subject: Subject) -> bool:
        """Hide, cap or forbid the subject, and return whether there was anything to ban."""
        if subject.kind == FACTION:
            is_faction = _match_faction(subject)
            error = Modifier("add", "error", clause.message, (is_faction,), rule=clause.rule.key)
            self.army = _extend_entry(self.army, modifiers=(error,))
            return True
        if subject.kind == CATEGORY and self._find_movers(subject):
            return self._add_cap(clause, subject)
        if subject.kind == FORCE:  # Taking a hidden force is no violation.
            self._add_cap(clause, subject)
        hide = Modifier("set", "hidden", "true", message=clause.message, rule=clause.rule.key)
        banned = self.subjects.members_of(subject) if subject.kind == CATEGORY else subject.items
        self._extend(banned, modifiers=(hide,))
        return bool(banned)

    def _change_price(self, clause: Clause, subject: Subject) -> bool:
        """Set or adjust the price. Return False if the line's cost type or place is missing."""
        line = clause.line
        cost_type, place = find_cost_type(self.subjects, line), None
        if line.where:
            place = find_place(self.subjects, line)
        if cost_type is None or (line.where and place is None):
            return False
        conditions = (self._match_place(place, clause.rule.key),) if place else ()
        priced = {id(i.target) for i in subject.items if _has_price(i.entry, cost_type)}
        items = [i for i in subject.items if id(i.target) in priced] or subject.outermost_items()
        # The last `set` wins, so every link gets one. Increments add up, so each entry gets one.
        for item in items if line.action == "price" else _drop_duplicate_links(items):
            per = item.entry.per or item.target.per
            changes = _build_price_modifiers(line, cost_type, per, conditions)
            self._extend([item], modifiers=changes)
        self._extend(_drop_duplicate_links(items), references=(Reference(clause.rule.key),))
        return True

    def _match_place(self, place: Subject, key: str) -> Condition:
        """Return a condition that holds in this faction, or in a unit that is or has `place`."""
        if place.kind == FACTION:
            return _match_faction(place)
        tag = self._add_tag(key, place.name, place.items)
        is_place = Condition(type="instanceOf", scope="root-entry", child=tag)
        has_place = Condition(type="atLeast", value=ONE, scope="root-entry", child=tag, deep=True)
        return Condition(type="or", conditions=(is_place, has_place))

    def _lift_limits(self, line: Line) -> list[str]:
        """Remove the subject's maximums or minimums, and return the names that had any.

        A unit's limit is often on a category of the same name, so every meaning is lifted.
        """
        bound, names = LIFTING[line.action], set()
        for kind in (line.kind,) if line.kind else SUBJECT_KINDS[line.action]:
            subject = find_subject(self.subjects, replace(line, kind=kind))
            own = set(subject.items if subject else ())
            for item in self.subjects.items if subject else ():
                assert subject
                limits = [c for c in item.entry.constraints if c.type == bound]
                lifted = [c for c in limits if _is_about(c, subject, is_on_subject=item in own)]
                unique = item.entry.unique and bound == "max" and item in own
                if lifted or unique:
                    self._queue_change(item, partial(_remove_limits, lifted=lifted, unique=unique))
                    names.add(subject.name)
        return sorted(names)

    def _add_entry(self, clause: Clause) -> list[str]:
        """Add the line's unit or upgrade, and return the names of where it went."""
        line = clause.line
        cost_type, place = find_cost_type(self.subjects, line), find_place(self.subjects, line)
        if cost_type is None or place is None:
            return []
        # The key depends only on the name, so lists keep the entry from version to version.
        key = "house-" + hashlib.sha256(fold(line.what).encode()).hexdigest()[:10]
        costs = (Cost(cost_type, line.amount or ZERO),)
        new = Entry(key, line.what, costs=costs, references=(Reference(clause.rule.key),))
        if line.action == "add_unit":
            return [place.name] if self._add_unit(replace(new, type="unit"), place) else []
        once = Constraint(type="max", value=ONE, message=clause.message, rule=clause.rule.key)
        holders = (
            self.subjects.members_of(place) if place.kind == CATEGORY else place.outermost_items()
        )
        self._extend(_drop_duplicate_links(holders), entries=(replace(new, constraints=(once,)),))
        return _names_of(holders)

    def _add_unit(self, unit: Entry, place: Subject) -> bool:
        """Add the unit to a category or beside another unit, and return whether it was added."""
        if place.kind == CATEGORY:
            for key in sorted(place.keys):
                self.new_roots[self.system].append(
                    replace(unit, key=f"{unit.key}-{key}", primary=key)
                )
            return True
        root_ids = {
            id(entry) for catalogue in self.subjects.catalogues for entry in catalogue.entries
        }
        siblings = {item.catalogue: item for item in place.items if id(item.entry) in root_ids}
        for key, item in siblings.items():
            primary = item.entry.primary or item.target.primary
            self.new_roots[key].append(replace(unit, primary=primary, categories=item.categories))
        return bool(siblings)

    def build_catalogues(self) -> list[Catalogue]:
        if self.army is not _ARMY:
            self.new_roots[self.system].append(replace(self.army, name=gettext(self.army.name)))
        return [self._build_catalogue(catalogue) for catalogue in self.subjects.catalogues]

    def _build_catalogue(self, catalogue: Catalogue) -> Catalogue:
        if catalogue.key in self.touched:
            shared, entries = map(self._build_entries, (catalogue.shared, catalogue.entries))
            catalogue = replace(catalogue, shared=shared, entries=entries)
        if added := self.new_roots.get(catalogue.key):
            catalogue = replace(catalogue, entries=(*catalogue.entries, *added))
        if catalogue.key == self.system:
            catalogue = replace(catalogue, rules=(*catalogue.rules, *self.rules))
        return catalogue

    def _build_entries(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        result = []
        for entry in entries:
            new = (
                replace(entry, entries=self._build_entries(entry.entries))
                if entry.entries
                else entry
            )
            for change in self.changes.get(id(entry), ()):
                new = change(new)
            result.append(new)
        return tuple(result)


def _extend_entry(entry: Entry, /, **more: tuple[Any, ...]) -> Entry:
    return replace(entry, **{name: getattr(entry, name) + added for name, added in more.items()})


def _remove_limits(entry: Entry, lifted: list[Constraint], unique: bool) -> Entry:
    kept = tuple(constraint for constraint in entry.constraints if constraint not in lifted)
    return replace(entry, constraints=kept, unique=entry.unique and not unique)


def _names_of(items: Iterable[Item]) -> list[str]:
    return sorted({item.name for item in items if item.name})


def _drop_duplicate_links(items: Sequence[Item]) -> list[Item]:
    """Drop links whose target is also in `items`."""
    entry_ids = {id(item.entry) for item in items}
    return [item for item in items if item.target is item.entry or id(item.target) not in entry_ids]


def _match_faction(faction: Subject) -> Condition:
    """Return a condition that holds in a force of this faction."""
    keys = sorted(faction.keys)
    each = (Condition(type="instanceOf", scope="primary-catalogue", child=key) for key in keys)
    return Condition(type="or", conditions=tuple(each))


def _retarget_moves(entry: Entry, category: Subject, tag: str) -> Iterator[Modifier]:
    """Yield the entry's modifiers that add or remove `category`, changed to act on `tag`."""
    for step in flatten_modifiers(entry.modifiers):
        change = step.modifier
        moves = change.field == "category" and change.type != "unset-primary"
        if moves and change.value in category.keys:
            operation = "remove" if change.type == "remove" else "add"
            yield replace(change, type=operation, value=tag, conditions=step.conditions)


def _has_price(entry: Entry, cost_type: str) -> bool:
    changed = (step.modifier.field == cost_type for step in flatten_modifiers(entry.modifiers))
    return any(cost.type == cost_type and cost.value for cost in entry.costs) or any(changed)


def _build_price_modifiers(
    line: Line, cost_type: str, per: str, conditions: tuple[Condition, ...]
) -> tuple[Modifier, ...]:
    """Return the modifiers that set or adjust a price. A price per model stays per model."""
    amount = format_decimal(line.amount or ZERO)
    repeats = (Repeat(value=ONE, scope="unit", child=per, deep=True),) if per else ()
    increment = Modifier("increment", cost_type, amount, conditions, repeats)
    if line.action == "adjust_price":
        return (increment,)
    if per:
        return Modifier("multiply", cost_type, "0", conditions), increment
    return (Modifier("set", cost_type, amount, conditions),)


def _is_about(limit: Constraint, subject: Subject, *, is_on_subject: bool) -> bool:
    """Return whether the constraint limits the subject."""
    if subject.kind == COST:
        return limit.field.removeprefix(LIMIT_PREFIX) in subject.keys
    return subject.keys.issuperset(limit.counts) if limit.counts else is_on_subject
