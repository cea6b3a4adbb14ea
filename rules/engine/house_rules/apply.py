"""Lay house rules over a game's catalogues. What comes out is ordinary game data."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.engine.evaluation import LIMIT
from rules.engine.house_rules.lines import (
    ABOUT,
    ADDING,
    LIFTING,
    PRICING,
    Line,
    cost_type_of,
    place_of,
    subject_of,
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
    flatten,
    fold,
    plain,
)
from rules.translation import gettext, gettext_noop

ONE = Decimal(1)
RULE_PREFIX = "house-rule."
# The engine looks at a category in every force only if its minimum might be above 0. So this one,
# whose minimum is "changed" to 0, can hold the limits on the whole army.
_ARMY = Entry(
    f"{RULE_PREFIX}army",
    gettext_noop("House rules"),
    CATEGORY,
    constraints=(Constraint(key=f"{RULE_PREFIX}always", type="min"),),
    modifiers=(Modifier("set", f"{RULE_PREFIX}always", "0"),),
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A line, with the words in which players read it."""

    line: Line
    rule: Rule
    message: str  # Said by its violations.


@dataclass(frozen=True, slots=True)
class Laid:
    catalogues: list[Catalogue]  # Each that no line touches is the very one that came in.
    reach: list[list[str]]  # For each clause, the names that it applies to. Empty if to none.


def lay_over(catalogues: Sequence[Catalogue], clauses: Sequence[Clause]) -> Laid:
    """`catalogues` are as they were written. Additions go first, so other lines can name them."""
    reach: dict[int, list[str]] = {}
    result = list(catalogues)
    for adding in (True, False):
        now = {at: c for at, c in enumerate(clauses) if (c.line.action in ADDING) == adding}
        if now:
            layer = _Layer(result)
            reach |= {at: layer.apply(clause) for at, clause in now.items()}
            result = layer.finished()
    return Laid(result, [reach[at] for at in range(len(clauses))])


def try_over(catalogues: Sequence[Catalogue], lines: Iterable[Line]) -> Laid:
    """To see what the lines would do, before they have any wording."""
    return lay_over(catalogues, [Clause(line, Rule("", ""), "") for line in lines])


class _Layer:
    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        self.subjects = Subjects(catalogues)
        self.system = self.subjects.game.system.key
        self.changes: defaultdict[int, list[Callable[[Entry], Entry]]] = defaultdict(list)
        self.touched: set[str] = set()
        self.roots: defaultdict[str, list[Entry]] = defaultdict(list)
        self.rules: list[Rule] = []
        self.army = _ARMY

    def apply(self, clause: Clause) -> list[str]:
        action = clause.line.action
        if action in ADDING:
            names = self._add(clause)
        elif action in LIFTING:
            names = self._lift(clause.line)
        elif subject := subject_of(self.subjects, clause.line):
            do = self._price if action in PRICING else self._cap if action == "cap" else self._ban
            names = (_names(subject.items) or [subject.name]) if do(clause, subject) else []
        else:
            names = []
        self.rules += [clause.rule] if names else []
        return names

    def _change(self, item: Item, change: Callable[[Entry], Entry]) -> None:
        self.changes[id(item.entry)].append(change)
        self.touched.add(item.catalogue)

    def _extend(self, items: Iterable[Item], **more: tuple[Any, ...]) -> None:
        for item in items:
            self._change(item, partial(_extended, **more))

    def _tag(self, key: str, name: str, items: Iterable[Item]) -> str:
        """One category for all that share a name, so that they are counted together."""
        self.roots[self.system].append(Entry(key, name, CATEGORY, hidden=True))
        self._extend(items, categories=(key,))
        return key

    def _movers(self, category: Subject) -> list[Item]:
        """What puts something into the category, or takes it out, under some condition."""
        return [item for item in self.subjects.items if any(_moves(item.entry, category, ""))]

    def _cap(self, clause: Clause, subject: Subject) -> bool:
        field, tag, holders = "selections", clause.rule.key, list[Item]()
        if subject.kind == COST:
            (field,), tag = subject.keys, "any"
        elif subject.kind == CATEGORY:
            holders = self.subjects.members(subject)
            for item in self._movers(subject):
                self._extend([item], modifiers=tuple(_moves(item.entry, subject, tag)))
        elif subject.kind == FORCE:
            field, holders = "forces", list(subject.items)
        else:
            holders = subject.outermost()
        if subject.kind != COST:
            self._tag(tag, subject.name, holders)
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
            self.army = _extended(self.army, constraints=(limit,))
        return True

    def _ban(self, clause: Clause, subject: Subject) -> bool:
        if subject.kind == FACTION:
            error = Modifier("add", "error", clause.message, (_in(subject),), rule=clause.rule.key)
            self.army = _extended(self.army, modifiers=(error,))
            return True
        if subject.kind == CATEGORY and self._movers(subject):
            return self._cap(clause, subject)
        if subject.kind == FORCE:  # Taking a hidden force is no violation.
            self._cap(clause, subject)
        hide = Modifier("set", "hidden", "true", message=clause.message, rule=clause.rule.key)
        banned = self.subjects.members(subject) if subject.kind == CATEGORY else subject.items
        self._extend(banned, modifiers=(hide,))
        return bool(banned)

    def _price(self, clause: Clause, subject: Subject) -> bool:
        line = clause.line
        cost_type, place = cost_type_of(self.subjects, line), None
        if line.where:
            place = place_of(self.subjects, line)
        if cost_type is None or (line.where and place is None):
            return False
        only = (self._only_in(place, clause.rule.key),) if place else ()
        priced = {id(i.target) for i in subject.items if _has_price(i.entry, cost_type)}
        items = [i for i in subject.items if id(i.target) in priced] or subject.outermost()
        # The last `set` wins, so each link repeats it. An increment must be made only once.
        for item in items if line.action == "price" else _once_each(items):
            per = item.entry.per or item.target.per
            changes = _price_changes(line, cost_type, per, only)
            self._extend([item], modifiers=changes)
        self._extend(_once_each(items), references=(Reference(clause.rule.key),))
        return True

    def _only_in(self, place: Subject, key: str) -> Condition:
        if place.kind == FACTION:
            return _in(place)
        tag = self._tag(key, place.name, place.items)
        is_it = Condition(type="instanceOf", scope="root-entry", child=tag)
        has_it = Condition(type="atLeast", value=ONE, scope="root-entry", child=tag, deep=True)
        return Condition(type="or", conditions=(is_it, has_it))

    def _lift(self, line: Line) -> list[str]:
        """A unit's limit is often on a category of the same name, so every meaning is lifted."""
        bound, names = LIFTING[line.action], set()
        for kind in (line.kind,) if line.kind else ABOUT[line.action]:
            subject = subject_of(self.subjects, replace(line, kind=kind))
            own = set(subject.items if subject else ())
            for item in self.subjects.items if subject else ():
                assert subject
                limits = [c for c in item.entry.constraints if c.type == bound]
                lifted = [c for c in limits if _is_about(c, subject, written_on_it=item in own)]
                unique = item.entry.unique and bound == "max" and item in own
                if lifted or unique:
                    self._change(item, partial(_without, lifted=lifted, unique=unique))
                    names.add(subject.name)
        return sorted(names)

    def _add(self, clause: Clause) -> list[str]:
        line = clause.line
        cost_type, place = cost_type_of(self.subjects, line), place_of(self.subjects, line)
        if cost_type is None or place is None:
            return []
        # The key outlives a change of price or order, so lists keep the entry between versions.
        key = "house-" + hashlib.sha256(fold(line.what).encode()).hexdigest()[:10]
        costs = (Cost(cost_type, line.amount or ZERO),)
        new = Entry(key, line.what, costs=costs, references=(Reference(clause.rule.key),))
        if line.action == "add_unit":
            return [place.name] if self._add_unit(replace(new, type="unit"), place) else []
        once = Constraint(type="max", value=ONE, message=clause.message, rule=clause.rule.key)
        holders = self.subjects.members(place) if place.kind == CATEGORY else place.outermost()
        self._extend(_once_each(holders), entries=(replace(new, constraints=(once,)),))
        return _names(holders)

    def _add_unit(self, unit: Entry, place: Subject) -> bool:
        if place.kind == CATEGORY:
            for key in sorted(place.keys):
                self.roots[self.system].append(replace(unit, key=f"{unit.key}-{key}", primary=key))
            return True
        roots = {id(entry) for catalogue in self.subjects.catalogues for entry in catalogue.entries}
        beside = {item.catalogue: item for item in place.items if id(item.entry) in roots}
        for key, item in beside.items():
            primary = item.entry.primary or item.target.primary
            self.roots[key].append(replace(unit, primary=primary, categories=item.categories))
        return bool(beside)

    def finished(self) -> list[Catalogue]:
        if self.army is not _ARMY:
            self.roots[self.system].append(replace(self.army, name=gettext(self.army.name)))
        return [self._catalogue(catalogue) for catalogue in self.subjects.catalogues]

    def _catalogue(self, catalogue: Catalogue) -> Catalogue:
        if catalogue.key in self.touched:
            shared, entries = map(self._entries, (catalogue.shared, catalogue.entries))
            catalogue = replace(catalogue, shared=shared, entries=entries)
        if added := self.roots.get(catalogue.key):
            catalogue = replace(catalogue, entries=(*catalogue.entries, *added))
        if catalogue.key == self.system:
            catalogue = replace(catalogue, rules=(*catalogue.rules, *self.rules))
        return catalogue

    def _entries(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        result = []
        for entry in entries:
            new = replace(entry, entries=self._entries(entry.entries)) if entry.entries else entry
            for change in self.changes.get(id(entry), ()):
                new = change(new)
            result.append(new)
        return tuple(result)


def _extended(entry: Entry, /, **more: tuple[Any, ...]) -> Entry:
    return replace(entry, **{name: getattr(entry, name) + added for name, added in more.items()})


def _without(entry: Entry, lifted: list[Constraint], unique: bool) -> Entry:
    kept = tuple(constraint for constraint in entry.constraints if constraint not in lifted)
    return replace(entry, constraints=kept, unique=entry.unique and not unique)


def _names(items: Iterable[Item]) -> list[str]:
    return sorted({item.name for item in items if item.name})


def _once_each(items: Sequence[Item]) -> list[Item]:
    """Less the links to what is here itself."""
    here = {id(item.entry) for item in items}
    return [item for item in items if item.target is item.entry or id(item.target) not in here]


def _in(faction: Subject) -> Condition:
    keys = sorted(faction.keys)
    each = (Condition(type="instanceOf", scope="primary-catalogue", child=key) for key in keys)
    return Condition(type="or", conditions=tuple(each))


def _moves(entry: Entry, category: Subject, tag: str) -> Iterator[Modifier]:
    """The entry's changes to a category, made to `tag` instead."""
    for step in flatten(entry.modifiers):
        change = step.modifier
        moves = change.field == "category" and change.type != "unset-primary"
        if moves and change.value in category.keys:
            operation = "remove" if change.type == "remove" else "add"
            yield replace(change, type=operation, value=tag, conditions=step.conditions)


def _has_price(entry: Entry, cost_type: str) -> bool:
    changed = (step.modifier.field == cost_type for step in flatten(entry.modifiers))
    return any(cost.type == cost_type and cost.value for cost in entry.costs) or any(changed)


def _price_changes(
    line: Line, cost_type: str, per: str, only: tuple[Condition, ...]
) -> tuple[Modifier, ...]:
    """What is priced for each model of its unit stays so."""
    amount = plain(line.amount or ZERO)
    each = (Repeat(value=ONE, scope="unit", child=per, deep=True),) if per else ()
    increment = Modifier("increment", cost_type, amount, only, each)
    if line.action == "adjust_price":
        return (increment,)
    if per:
        return Modifier("multiply", cost_type, "0", only), increment
    return (Modifier("set", cost_type, amount, only),)


def _is_about(limit: Constraint, subject: Subject, *, written_on_it: bool) -> bool:
    if subject.kind == COST:
        return limit.field.removeprefix(LIMIT) in subject.keys
    return subject.keys.issuperset(limit.counts) if limit.counts else written_on_it
