"""Game data as immutable values. Packs, BattleScribe files and draft rows all become these.

Releases store these structs as JSON, so a field may be added with a default but never renamed.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

import msgspec

ZERO = Decimal(0)
SEATS = "seats"  # A field that modifiers change and queries add up, as they do a cost.
SELECTABLE = frozenset({"unit", "model", "upgrade"})
GROUP, LINK, FORCE, FORCE_LINK = "group", "link", "force", "force-link"
CATEGORY, SLOT, INFO = "category", "slot", "info"
STRUCTURAL = frozenset({GROUP, LINK, FORCE, FORCE_LINK, CATEGORY, SLOT, INFO})
UPGRADE_KINDS = ("equipment", "rating", "engineer", "warrior")
RULE_KINDS = ("reference", "list", "stat", "dice")
RULE_STATUSES = ("active", "retired", "missing")


class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The base of every stored struct: immutable, and written without its default values."""


class Query(Value, frozen=True):
    """A count: how much `field` the selections that match `child` add up to within `scope`."""

    field: str = "selections"
    scope: str = "parent"
    child: str = "any"
    value: Decimal = ZERO
    percent: bool = False
    deep: bool = False  # Also count selections inside selections.
    child_forces: bool = False
    joined: bool = False  # Also count in the selections that associations join to the scope.


class Condition(Query, frozen=True, kw_only=True):
    """A comparison, or a group (`and`, `or`, `not`, `count`) of `conditions`.

    A comparison with `conditions` counts only the selections for which those hold.
    """

    type: str
    conditions: tuple["Condition", ...] = ()
    min: int | None = None
    max: int | None = None
    repeats: tuple["Repeat", ...] = ()  # Of a group: they repeat the modifier that it is on.
    from_self: bool = False  # In an association: test the selection that joins, not its host.


class Repeat(Query, frozen=True):
    """Applies a modifier `times` times for each `value` that the query counts."""

    times: int = 1
    round_up: bool = False
    # Other things to add to the count, and to take from it, before it is divided and rounded.
    plus: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()  # Count only the selections for which these hold.


class Constraint(Query, frozen=True, kw_only=True):
    """A minimum or maximum (`type`) on what the query counts."""

    key: str = ""
    type: str
    shared: bool = True
    negative: bool = False  # -1 is a real bound, not "no limit".
    message: str = ""
    rule: str = ""
    counts: tuple[str, ...] = ()  # Count these instead of the entry that it is written on.
    warning: bool = False  # Breaking it gives a warning, and the list stays legal.
    automatic: bool = False  # When a modifier moves it, the builder changes the amount to fit.
    # Shorthand: `value` is allowed for each `every` of `per`, not counting those in `less`.
    per: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    every: int = 1


class Modifier(Value, frozen=True):
    """A conditional change to one field.

    A modifier of type `group` adds its conditions and repeats to each of its `modifiers`.
    """

    type: str
    field: str = ""
    value: str = ""
    conditions: tuple[Condition, ...] = ()
    repeats: tuple[Repeat, ...] = ()
    modifiers: tuple["Modifier", ...] = ()
    scope: str = ""
    affects: str = ""
    join: str = " "
    arg: str = ""
    position: int = 0
    message: str = ""  # The reason shown when the modifier hides an entry.
    rule: str = ""
    skip_if_present: str = ""  # Leave a text that already contains this as it is.


class Association(Value, frozen=True):
    """Joins a selection to between `min` and `max` hosts, as a leader joins a unit.

    A host is within `scope`, matches `child` and meets `conditions`.
    """

    scope: str = "parent"
    child: str = "any"
    min: int = 0
    max: int = 1  # -1 for no limit.
    key: str = ""
    name: str = ""  # What the selection does, such as "Leading".
    label: str = ""  # What the host calls it, such as "Leader".
    conditions: tuple[Condition, ...] = ()
    deep: bool = True
    child_forces: bool = True
    action: str = ""  # `group`: the selection and its host count as one joined unit.
    host_names: tuple[str, ...] = ()  # If any, a host has one of them, or such categories.


class Capacity(Value, frozen=True):
    """The seats of a carrier, such as a transport.

    Selections that match `accepts` may be assigned to the carrier, and everything in them that
    matches `counts` takes a seat. Where `counts` is a cost type, a passenger takes as many seats as
    it costs.
    """

    seats: int
    accepts: tuple[str, ...] = ("any",)
    counts: str = "unit"
    rule: str = ""


class Requirement(Value, frozen=True):
    """Shorthand: the entry is offered only while these conditions hold."""

    conditions: tuple[Condition, ...]
    message: str = ""
    rule: str = ""


class Cost(Value, frozen=True):
    type: str
    value: Decimal
    rating: str = ""  # Shorthand: the price at this rating only.
    sample: bool = False  # No source gives this figure.


class Stat(Value, frozen=True):
    key: str
    name: str
    value: str = ""


class FormatRule(Value, frozen=True):
    """Shows a stat with what the regular expression `match` finds replaced. `$1` is a group."""

    match: str
    replace: str = ""


class StatType(Value, frozen=True):
    """How the stats with this key are shown."""

    key: str
    name: str = ""
    kind: str = ""  # As the file has it, such as `longText` or `annotation`.
    format_rules: tuple[FormatRule, ...] = ()


class Profile(Value, frozen=True):
    """A named line of stats, such as a model's or a weapon's."""

    key: str
    name: str
    type_key: str = ""
    type_name: str = ""
    stats: tuple[Stat, ...] = ()
    hidden: bool = False
    book: str = ""
    page: str = ""
    sample: bool = False
    modifiers: tuple[Modifier, ...] = ()


class OddsChoice(Value, frozen=True):
    """One of the calculators in `rules.odds`, and how a rule sets it up."""

    calculator: str
    fixed: dict[str, Any] = {}
    defaults: dict[str, Any] = {}
    stats: dict[str, str] = {}  # The unit's stat that fills each input.
    counts: dict[str, tuple[str, ...]] = {}  # Or the entries and categories in it to count.


class Task(Value, frozen=True):
    """Something done in play, paid for from a force's total of one cost type."""

    name: str
    cost_type: str
    cost: Decimal


class Rule(Value, frozen=True):
    key: str
    name: str
    text: str = ""
    hidden: bool = False
    book: str = ""
    page: str = ""
    modifiers: tuple[Modifier, ...] = ()
    kind: str = "reference"  # reference, list, stat or dice
    status: str = "active"  # active, retired or missing (from the source)
    replaced_by: str = ""  # Of a retired rule: what holds instead, in words.
    tags: dict[str, tuple[str, ...]] = {}  # What the rule index can be filtered by.
    odds: OddsChoice | None = None
    task: Task | None = None
    aliases: tuple[str, ...] = ()  # Other names that stand for the rule in a text.


class Reference(Value, frozen=True):
    """Shows a shared `rule`, `profile` or `info` group wherever it is written."""

    target: str
    type: str = "rule"
    hidden: bool = False
    modifiers: tuple[Modifier, ...] = ()


class Entry(Value, frozen=True):
    """One node of a catalogue's tree.

    A `unit`, `model` or `upgrade` can be chosen, a `group` gathers choices and a `force` holds
    them. A `link`, a `force-link` and a `slot` (a force's use of a `category`) stand for their
    `target`. An `info` group only holds profiles and references.
    """

    key: str
    name: str = ""
    type: str = "upgrade"
    target: str = ""
    kind: str = ""  # Of an upgrade: equipment (the default), rating, engineer or warrior.
    hidden: bool = False
    collective: bool = False
    imported: bool = True  # Offered by catalogues that import this one's root entries.
    strict: bool = False  # Of a force: a unit that fits none of its slots is a violation.
    default: str = ""  # Of a group: the member that meets its minimum.
    default_amount: str = ""
    measure: str = ""  # A unit such as `mm`, where the count is a measurement.
    sort_index: int | None = None
    book: str = ""
    page: str = ""
    note: str = ""
    primary: str = ""
    categories: tuple[str, ...] = ()
    costs: tuple[Cost, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    associations: tuple[Association, ...] = ()
    carries: Capacity | None = None
    profiles: tuple[Profile, ...] = ()
    references: tuple[Reference, ...] = ()
    entries: tuple["Entry", ...] = ()
    cite: str = ""  # The rule cited by those of its constraints that name none.
    unsupported: tuple[str, ...] = ()  # What its file said that we cannot evaluate.
    subtype: str = ""  # mount, crew or unit-group: what queries know it as.
    step: int = 0  # The builder changes the amount in blocks of this many.
    aliases: tuple[str, ...] = ()  # Other names that find it, such as former ones.
    primary_at: int = 0  # How many of `categories` its file lists before the primary one.
    led_as: tuple[str, ...] = ()  # Other names that it answers to in `host_names`.
    # Shorthand, which publishing compiles to the fields above.
    ratings: tuple[str, ...] = ()
    unique: bool = False
    per: str = ""
    replaces: str = ""
    takes: int = 1
    requires: tuple[Requirement, ...] = ()
    given_to: str = ""  # Of a category: every entry of this type has it.

    @property
    def all_categories(self) -> tuple[str, ...]:
        """Its categories with the primary one, in the order of the data."""
        others, at = self.categories, self.primary_at
        return (*others[:at], self.primary, *others[at:]) if self.primary else others

    @property
    def starts_hidden(self) -> bool:
        """Whether it is marked hidden, or has a modifier that hides it unconditionally."""
        hiding = (m for m in self.modifiers if m.field == "hidden" and m.value == "true")
        return self.hidden or any(not modifier.conditions for modifier in hiding)


class CostType(Value, frozen=True):
    key: str
    name: str
    default_limit: Decimal | None = None
    hidden: bool = False
    modifiers: tuple[Modifier, ...] = ()
    usual_limits: tuple[Decimal, ...] = ()  # Suggested for a new list, the commonest first.
    per_force: bool = False  # Each force has its own, so the army's total means little.
    per_unit: Decimal = ZERO  # Shorthand: what a unit costs unless it says otherwise.
    unsupported: tuple[str, ...] = ()  # What its file said that we cannot evaluate.

    @property
    def is_never_shown(self) -> bool:
        """Whether the cost is hidden, with no modifier that could show it.

        Some data hides even its points, and shows them again for each kind of force.
        """
        return self.hidden and not self.modifiers


class Counter(Value, frozen=True):
    """Something that the play view keeps count of."""

    name: str
    per: str = "unit"  # unit, force or army
    of: str = ""  # Only units that match this have it.
    start: str = ""  # A number, or the total of `models`, a category or a cost type.
    stat: str = ""  # In place of `start`: the name of a stat, added up over a unit's models.


class Book(Value, frozen=True):
    key: str
    name: str


def walk_entries(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield the entries and every entry written inside them, shallowest first."""
    queue = list(entries)
    for entry in queue:
        yield entry
        queue.extend(entry.entries)


def format_decimal(number: Decimal | int) -> str:
    """Write a number with no exponent and no trailing zeros."""
    text = format(Decimal(number), "f")
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text
