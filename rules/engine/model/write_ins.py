"""A write-in: a unit or upgrade that a player typed, because the game data lacks it.

It is stored on its selection. The tree makes an option of it, which is then like any other.
"""

import re
from collections import Counter
from decimal import Decimal

from rules.engine.model.data import Cost, Entry, Profile, Stat, Value
from rules.engine.model.options import Option, cache_per_option
from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop

WRITE_IN = "write-in"  # The key of every write-in's option.
WRITTEN_IN = gettext_noop("a write-in")  # What the report lists as unchecked.
MAX_WRITE_INS = 200  # In one roster.
MAX_WRITE_IN_NAME = 200
MAX_WRITE_IN_COST = Decimal(1_000_000)
MAX_WRITE_IN_FIELDS = 40  # Of its costs, and of its stats.
MAX_STAT_NAME = 60
MAX_STAT_VALUE = 500
_SPACES = re.compile("[\\s\x00-\x1f\ud800-\udfff\ufffe\uffff]+")  # And what cannot be stored.


class WriteIn(Value, frozen=True):
    """What the player typed. It is a unit directly under a force, and an upgrade elsewhere."""

    name: str
    costs: dict[str, Decimal] = {}  # For a count of 1, by the cost type's key.
    slot: str = ""  # Of a unit: the key of one of its force's categories.
    stats: dict[str, str] = {}


def clean_write_in(typed: WriteIn, code: str, where: str = "") -> WriteIn:
    """Return a write-in with each text on one line, and no blank stats.

    Raise a Refusal with `code` if it is past a limit. `where` is its path in the request.
    """

    def refuse(message: str, field: str) -> Refusal:
        return Refusal(code, message, where and f"{where}/{field}")

    def clean(text: str, longest: int, what: str, field: str) -> str:
        if len(line := _SPACES.sub(" ", text).strip()) > longest:
            message = _("%(what)s may be at most %(longest)d characters long.")
            raise refuse(message % {"what": what, "longest": longest}, field)
        return line

    if not (name := clean(typed.name, MAX_WRITE_IN_NAME, _("A name"), "name")):
        raise refuse(_("A write-in needs a name."), "name")
    if len(typed.costs) > MAX_WRITE_IN_FIELDS:
        raise refuse(_("A write-in may have at most %d costs.") % MAX_WRITE_IN_FIELDS, "costs")
    if len(typed.stats) > MAX_WRITE_IN_FIELDS:
        raise refuse(_("A write-in may have at most %d stats.") % MAX_WRITE_IN_FIELDS, "stats")
    costs, stats = {}, {}
    for key, cost in typed.costs.items():
        if not cost.is_finite() or cost.copy_abs() > MAX_WRITE_IN_COST or cost != round(cost, 2):
            message = _("A price may be at most %s, with at most two decimal places.")
            raise refuse(message % f"{MAX_WRITE_IN_COST:,}", "costs")
        costs[clean(key, MAX_WRITE_IN_NAME, _("A cost type"), "costs")] = round(cost, 2)
    for key, value in typed.stats.items():
        if not (heading := clean(key, MAX_STAT_NAME, _("A stat’s name"), "stats")):
            raise refuse(_("A stat needs a name."), "stats")
        if text := clean(value, MAX_STAT_VALUE, _("A stat"), "stats"):
            stats[heading] = text
    return WriteIn(name, costs, clean(typed.slot, MAX_WRITE_IN_NAME, _("A slot"), "slot"), stats)


def validate_write_in_count(write_ins: int) -> None:
    if write_ins > MAX_WRITE_INS:
        raise Refusal("too_large", _("A roster may have at most %d write-ins.") % MAX_WRITE_INS)


def build_write_in_option(write_in: WriteIn, menu: Option, force: Option | None) -> Option:
    """Return the option for a write-in under `menu`: a unit of `force`, or else an upgrade."""
    slot = write_in.slot if force and write_in.slot in force.slot_keys else ""
    stats = tuple(Stat(f"{WRITE_IN}-{at}", *stat) for at, stat in enumerate(write_in.stats.items()))
    entry = Entry(
        WRITE_IN,
        write_in.name,
        "unit" if force else "upgrade",
        primary=slot,
        categories=_find_shared_categories(menu).get(slot, ()) if slot else (),
        costs=tuple(Cost(key, cost) for key, cost in write_in.costs.items()),
        profiles=(Profile(WRITE_IN, write_in.name, WRITE_IN, _("Write-in"), stats),) * bool(stats),
        unsupported=(WRITTEN_IN,),
    )
    return Option(menu.faction, entry, None, key=WRITE_IN)


@cache_per_option
def _find_shared_categories(menu: Option) -> dict[str, tuple[str, ...]]:
    """Return, for each category, those that all of its units have.

    A category that only one unit has describes that unit, and is left out.
    """
    units = [unit.categories for unit in menu.choices()]
    counts = Counter(key for categories in units for key in categories)
    shared: dict[str, tuple[str, ...]] = {}
    for categories in units:
        for key in categories:
            so_far = shared.get(key, categories)
            shared[key] = tuple(each for each in so_far if each in categories and counts[each] > 1)
    return shared
