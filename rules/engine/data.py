"""Game data as immutable values. Packs, BattleScribe files and draft rows all become these.

Releases store these structs as JSON, so a field may be added with a default but never renamed.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal

import msgspec

ZERO = Decimal(0)
SELECTABLE = frozenset({"unit", "model", "upgrade"})
GROUP, LINK, FORCE, FORCE_LINK = "group", "link", "force", "force-link"
CATEGORY, SLOT, INFO = "category", "slot", "info"
STRUCTURAL = frozenset({GROUP, LINK, FORCE, FORCE_LINK, CATEGORY, SLOT, INFO})


class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class Query(Value, frozen=True):
    """How much `field`, of what matches `child`, is within `scope`?"""

    field: str = "selections"
    scope: str = "parent"
    child: str = "any"
    value: Decimal = ZERO
    percent: bool = False
    deep: bool = False  # Also count selections inside selections.
    child_forces: bool = False


class Condition(Query, frozen=True, kw_only=True):
    """A comparison, or a group (`and`, `or`, `count`) of `conditions`.

    A comparison with `conditions` counts only the selections for which those hold.
    """

    type: str
    conditions: tuple["Condition", ...] = ()
    min: int | None = None
    max: int | None = None


class Repeat(Query, frozen=True):
    times: int = 1
    round_up: bool = False


class Constraint(Query, frozen=True, kw_only=True):
    key: str = ""
    type: str
    shared: bool = True
    negative: bool = False  # -1 is a real bound, not "no limit".
    message: str = ""
    rule: str = ""
    # Shorthand: `value` is allowed for each `every` of these.
    per: tuple[str, ...] = ()
    every: int = 1


class Modifier(Value, frozen=True):
    """A conditional change to one field, or (type `group`) a gate around `modifiers`."""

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
    message: str = ""  # Why, when it hides an entry.
    rule: str = ""


class Association(Value, frozen=True):
    """The selection belongs with at least `min` others that match `child` within `scope`."""

    scope: str = "parent"
    child: str = "any"
    min: int = 0
    max: int = 1


class Requirement(Value, frozen=True):
    """Shorthand: the entry is offered only while `scope` has, or is, one of some things."""

    has: tuple[str, ...] = ()
    is_a: tuple[str, ...] = ()
    scope: str = "parent"
    min: int = 1
    max: int | None = None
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


class Profile(Value, frozen=True):
    key: str
    name: str
    type_key: str = ""
    type_name: str = ""
    stats: tuple[Stat, ...] = ()
    hidden: bool = False
    book: str = ""
    page: str = ""
    note: str = ""
    modifiers: tuple[Modifier, ...] = ()


class Rule(Value, frozen=True):
    key: str
    name: str
    text: str = ""
    hidden: bool = False
    book: str = ""
    page: str = ""
    modifiers: tuple[Modifier, ...] = ()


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
    profiles: tuple[Profile, ...] = ()
    references: tuple[Reference, ...] = ()
    entries: tuple["Entry", ...] = ()
    cite: str = ""  # The rule behind its limits, where they name none of their own.
    unsupported: tuple[str, ...] = ()  # What its file said that we cannot evaluate.
    # Shorthand, which publishing compiles to the fields above.
    ratings: tuple[str, ...] = ()
    unique: bool = False
    per: str = ""
    replaces: str = ""
    takes: int = 1
    requires: tuple[Requirement, ...] = ()


class CostType(Value, frozen=True):
    key: str
    name: str
    default_limit: Decimal | None = None
    hidden: bool = False
    modifiers: tuple[Modifier, ...] = ()


class Book(Value, frozen=True):
    key: str
    name: str


class CatalogueLink(Value, frozen=True):
    target: str
    name: str = ""
    import_root: bool = False


class Catalogue(Value, frozen=True):
    """One faction, one library, or the game system that all of them share."""

    key: str
    name: str
    type: str = "faction"  # system, faction or library
    revision: str = ""
    links: tuple[CatalogueLink, ...] = ()
    cost_types: tuple[CostType, ...] = ()
    books: tuple[Book, ...] = ()
    entries: tuple[Entry, ...] = ()
    references: tuple[Reference, ...] = ()
    # These three are reached only through links and references.
    shared: tuple[Entry, ...] = ()
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()

    def heading(self) -> "Catalogue":
        """What is needed to list this catalogue and to know what else to load with it."""
        return Catalogue(self.key, self.name, self.type, self.revision, self.links, self.cost_types)

    def all_entries(self) -> Iterator[Entry]:
        return walk((*self.shared, *self.entries))


def walk(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The entries and all that is written inside them, shallowest first."""
    queue = list(entries)
    for entry in queue:
        yield entry
        queue.extend(entry.entries)


def plain(number: Decimal | int) -> str:
    """A number with no exponent and no trailing zeros."""
    text = format(Decimal(number), "f")
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text
