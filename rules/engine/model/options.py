"""An entry as it is offered at one place: merged with its link, and expanded only on demand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from rules.engine.model.data import (
    CATEGORY,
    FORCE,
    GROUP,
    INFO,
    SLOT,
    STRUCTURAL,
    Association,
    Capacity,
    Constraint,
    Entry,
)
from rules.engine.model.group_limits import OVERSIZED_GROUPS, find_oversized_groups
from rules.engine.model.keywords import MESSAGE_FIELDS
from rules.engine.model.names import NameIndex, fold
from rules.engine.model.shown_logic import find_shown_logic
from rules.engine.model.steps import Steps, steps_of
from rules.engine.model.unsupported import find_unsupported, needs_broken_link
from rules.translation import gettext_noop

if TYPE_CHECKING:
    from rules.engine.model.game import FactionData

JOIN = "::"
T = TypeVar("T")
_FROM_MISSING_LIBRARY = gettext_noop("a compulsory choice from a library that is missing")


class Option:
    """A choice, group, force or slot.

    `key` is unique among all that one parent offers: the links crossed since that parent, then
    the entry's own key. Where the data repeats a key, later ones end in `~2`, `~3` and so on.
    """

    def __init__(
        self,
        faction: FactionData,
        entry: Entry,
        link: Entry | None,
        *,
        key: str,
        groups: tuple[Option, ...] = (),
        crossed: str = "",
        on_link: bool = False,
    ) -> None:
        self.faction = faction
        self.entry = entry
        self.link = link
        self.key = key
        self.groups = groups  # The groups around it, outermost first.
        self.crossed = crossed  # The links to those groups, as the start of a composite id.
        self.on_link = on_link  # Written on its parent's link, so it does not gain that link's id.
        self.type = entry.type
        self.query_type = entry.subtype or entry.type  # What queries and scopes know it as.
        self.own_link = link.key + JOIN if link and link.key else ""
        self.sources = (entry, link) if link else (entry,)
        self.hidden = entry.hidden or bool(link and link.hidden)
        self._expanded: list[Option] | None = None
        self._found: dict[str, Option] = {}
        self.derived: dict[object, Any] = {}  # What `cache_per_option` keeps, by its function.

    def __repr__(self) -> str:
        return f"<Option {self.entry.name} {self.key}>"

    @staticmethod
    def is_choice(entry: Entry) -> bool:
        """Whether an entry can be selected, unlike a group, force, category or link."""
        return entry.type not in STRUCTURAL

    def text_of(self, field: str) -> str:
        """Return a text field of the link, or else of its target."""
        value: str = getattr(self.link, field, "") or getattr(self.entry, field)
        return value

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        written = (constraint for source in self.sources for constraint in source.constraints)
        return tuple(plain for constraint in written for plain in _normalise_constraint(constraint))

    @cached_property
    def associations(self) -> list[Association]:
        return [association for source in self.sources for association in source.associations]

    @cached_property
    def minimums(self) -> tuple[Constraint, ...]:
        """The constraints that can be broken by taking nothing."""
        return tuple(
            constraint
            for constraint in self.constraints
            if constraint.type.partition(" ")[0] != "max"
            and (not constraint.counts or (self.type == GROUP and constraint.child != "any"))
            and (
                constraint.value > 0
                or constraint.key in self.steps.by_field
                or constraint.key in self.faction.aimed_fields
            )
        )

    @cached_property
    def steps(self) -> Steps:
        own = self.entry.modifiers + (self.link.modifiers if self.link else ())
        shown = (m for source in self.sources for m in find_shown_logic(source, self.faction))
        return steps_of(own + tuple(shown))

    @cached_property
    def empty_groups_with_steps(self) -> list[Option]:
        """Its groups that have no members, and only hold scoped steps."""
        groups = (member for member in self.members if member.type == GROUP)
        empty = (group for group in groups if not any(s.entries for s in group.sources))
        return [group for group in empty if group.steps.outgoing]

    @cached_property
    def costs(self) -> dict[str, Decimal]:
        known = self.faction.game.cost_types
        costs = (cost for source in self.sources for cost in source.costs)
        return {cost.type: cost.value for cost in costs if cost.type in known and not cost.rating}

    @cached_property
    def modified_costs(self) -> list[str]:
        """The keys of the cost types that its modifiers change."""
        return [field for field in self.steps.by_field if field in self.faction.game.cost_types]

    @cached_property
    def categories(self) -> tuple[str, ...]:
        if self.type == GROUP:
            return ()
        keys = (key for source in self.sources for key in source.all_categories)
        return tuple(key for key in dict.fromkeys(keys) if key)

    @cached_property
    def primary(self) -> str:
        return "" if self.type == GROUP else self.text_of("primary")

    @cached_property
    def ids(self) -> frozenset[str]:
        """The keys of its entry and of its link."""
        return frozenset(source.key for source in self.sources if source.key)

    @cached_property
    def fixed_tags(self) -> frozenset[str]:
        """The tags that a query can match it by, apart from categories."""
        kinds = ("any", self.query_type, "entry" if self.is_choice(self.entry) else self.type)
        return self.ids.union(kinds, *(group.ids for group in self.groups))

    @cached_property
    def tags(self) -> frozenset[str]:
        return self.fixed_tags.union(self.categories)

    @cached_property
    def unsupported(self) -> list[str]:
        """The constructs in it that the engine cannot check."""
        found = [what for source in self.sources for what in find_unsupported(source)]
        return [*found, *self.menu_doubts]

    @cached_property
    def menu_doubts(self) -> list[str]:
        """The reasons why what it offers may be incomplete."""
        entries = [entry for source in self.sources for entry in source.entries]
        is_broken = self.faction.has_missing_library and needs_broken_link(self.faction, entries)
        return [OVERSIZED_GROUPS] * bool(self.closed_groups) + [_FROM_MISSING_LIBRARY] * is_broken

    @cached_property
    def closed_groups(self) -> frozenset[int]:
        """The `id()` of each group in it that is too large to expand."""
        if self.type == GROUP:
            return frozenset()  # It was measured whole, by the entry that holds it.
        return find_oversized_groups(
            self.faction, (e for source in self.sources for e in source.entries)
        )

    @cached_property
    def is_stackable(self) -> bool:
        """Whether all inside it is collective, so that copies can share one selection."""
        entries = [entry for source in self.sources for entry in source.entries]
        return self.faction.is_all_collective(entries)

    @cached_property
    def sort_index(self) -> int | None:
        indexes = [source.sort_index for source in self.sources if source.sort_index is not None]
        return indexes[-1] if indexes else None

    @cached_property
    def has_messages(self) -> bool:
        return any(field in self.steps.by_field for field in MESSAGE_FIELDS)

    @cached_property
    def strict(self) -> bool:
        return any(source.strict for source in self.sources)

    @cached_property
    def carries(self) -> Capacity | None:
        return (self.link and self.link.carries) or self.entry.carries

    @cached_property
    def is_sample(self) -> bool:
        """Whether any of its prices or stats has no source."""
        priced = {(c.type, c.rating): c.sample for source in self.sources for c in source.costs}
        own = [profile for source in self.sources for profile in source.profiles]
        references = (r for source in self.sources for r in source.references)
        shared = (self.faction.profile(r.target) for r in references if r.type == "profile")
        return any(priced.values()) or any(p and p.sample for p in (*own, *shared))

    @cached_property
    def can_hide(self) -> bool:
        return self.hidden or "hidden" in self.steps.by_field

    @property
    def _children(self) -> list[Option]:
        if self._expanded is None:
            # Keys below a link start with that link's, so they cannot clash with any outside it.
            linked = self.type == GROUP and self.own_link
            self._expand(self.key.rpartition(JOIN)[0] + JOIN if linked else "", Counter())
        return self._expanded or []

    def _expand(self, start: str, seen: Counter[str]) -> None:
        """Build its children. `start` prefixes their keys, and `seen` counts repeated ones."""
        children = []
        for source in self.sources:
            for entry in source.entries:
                child = self._build_child(entry, start, seen, from_link=source is self.link)
                if child:
                    children.append(child)
                    if child.type == GROUP and not child.own_link:
                        child._expand(start, seen)
        self._expanded = children

    def _build_child(
        self, entry: Entry, start: str, seen: Counter[str], *, from_link: bool
    ) -> Option | None:
        target = self.faction.target(entry.type, entry.target) if entry.target else entry
        if target is None and entry.type == SLOT:
            target = Entry(entry.target, entry.name, CATEGORY)
        if target is None or target.type == INFO or id(entry) in self.closed_groups:
            return None
        link = entry if entry.target else None
        if target.type == CATEGORY:
            return Option(self.faction, target, link, key=target.key) if link else None
        groups: tuple[Option, ...] = ()
        crossed, on_link = "", from_link
        if self.type == GROUP:
            groups, on_link = (*self.groups, self), self.on_link
            if any(group.entry is target for group in groups):
                return None  # A group that links back to itself.
            crossed = self.crossed + ("" if from_link else self.own_link)
        name = entry.key or target.key
        seen[name] += 1
        if seen[name] > 1:
            name = f"{name}~{seen[name]}"
        key = start + (name + JOIN + target.key if link and link.key else name)
        return Option(
            self.faction, target, link, key=key, groups=groups, crossed=crossed, on_link=on_link
        )

    @cached_property
    def members(self) -> list[Option]:
        """The choices and groups written directly inside it."""
        return [child for child in self._children if child.type not in (FORCE, CATEGORY)]

    @cached_property
    def forces(self) -> list[Option]:
        return [child for child in self._children if child.type == FORCE]

    @cached_property
    def slots(self) -> list[Option]:
        return [child for child in self._children if child.type == CATEGORY]

    @cached_property
    def slot_keys(self) -> frozenset[str]:
        return frozenset(slot.key for slot in self.slots)

    @cached_property
    def hideable_slots(self) -> dict[str, list[Option]]:
        """Its slots by category, for each category that may be hidden."""
        fixed = {slot.key for slot in self.slots if not slot.can_hide}
        return {
            key: [slot for slot in self.slots if slot.key == key] for key in self.slot_keys - fixed
        }

    def choices(self) -> Iterator[Option]:
        """Yield all that can be chosen directly under it, through its groups."""
        for member in self.members:
            if member.type == GROUP:
                yield from member.choices()
            else:
                yield member

    def find(self, key: str) -> Option | None:
        """Return the choice with this key, opening only the linked groups that the key names."""
        if key not in self._found:
            for member in self.members:
                found = member if member.key == key and member.type != GROUP else None
                start = member.key.rpartition(JOIN)[0] if member.own_link else ""
                if member.type == GROUP and key.startswith(start):
                    found = member.find(key)
                if found:
                    self._found[key] = found
                    break
        return self._found.get(key)

    @cached_property
    def choice_index(self) -> NameIndex[Option]:
        """Its choices by name, by id and by alias."""
        return NameIndex(
            self.choices(), lambda c: c.names, keys=lambda c: c.ids, aliases=lambda c: c.aliases
        )

    @property
    def aliases(self) -> list[str]:
        """The other names of its entry and of its link."""
        return [alias for source in self.sources for alias in source.aliases]

    @property
    def names(self) -> list[str]:
        """The names of its entry and of its link."""
        return [source.name for source in self.sources if source.name]

    @cached_property
    def folded_names(self) -> frozenset[str]:
        return frozenset(map(fold, self.names))

    @cached_property
    def members_to_check(self) -> list[Option]:
        """The members that may ask for something while nothing is taken from them.

        A group that can be hidden is not opened to find out, since most such groups stay hidden.
        An entry's minimum in `self` counts what is inside it, so it applies only once it is taken.
        """
        return [
            member
            for member in self.members
            if any(
                member.type == GROUP or (limit.type, limit.scope) != ("min", "self")
                for limit in member.minimums
            )
            or member.text_of("default_amount")
            or "defaultAmount" in member.steps.by_field
            or (
                member.type == GROUP
                and (member.has_messages or member.can_hide or member.members_to_check)
            )
        ]


def _normalise_constraint(constraint: Constraint) -> Iterator[Constraint]:
    """Yield a constraint as a `min`, a `max` or both, with its `childId` in `counts`."""
    if (
        constraint.scope == "self"
        and constraint.child != "any"
        and constraint.field != "associations"
    ):
        constraint = replace(constraint, counts=constraint.counts or (constraint.child,))
    if constraint.type == "exactly":
        yield from (replace(constraint, type="min"), replace(constraint, type="max"))
    else:
        yield constraint


def cache_per_option(compute: Callable[[Option], T]) -> Callable[[Option], T]:
    """Cache a function's result for as long as the option that it takes stays loaded."""

    @wraps(compute, updated=())
    def cached(option: Option) -> T:
        if compute not in option.derived:
            option.derived[compute] = compute(option)
        found: T = option.derived[compute]
        return found

    return cached


def build_root_menu(faction: FactionData, entries: Sequence[Entry]) -> Option:
    """Return an option that stands for the roster, and offers these entries."""
    return Option(faction, Entry("", type="roster", entries=tuple(entries)), None, key="")
