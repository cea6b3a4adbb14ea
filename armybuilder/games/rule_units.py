"""Find the units that have a rule.

This reads every faction and unfolds its options, which for a large game is too much to keep. So
factions are read one at a time, and only the names and keys that were found are remembered.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from threading import Lock

from armybuilder.common.turns import wait_aside
from armybuilder.games.index import units_of
from armybuilder.games.reach import place_units, usual_force_for, walk_open
from rules.engine.evaluation import info_within
from rules.engine.model import Catalogue, FactionData, GameData, walk_reachable


@dataclass(frozen=True, slots=True, eq=False)
class RuleUnit:
    """A unit of one faction."""

    key: str
    name: str
    faction: Catalogue  # Its heading.
    entry_key: str  # The same in each faction that shares the unit.


class RuleUnits:
    """The units of each of a release's rules.

    `listed_keys` gives, for the key of each rule or ability, the key that it is listed under.
    """

    def __init__(self, data: GameData, listed_keys: Mapping[str, str]) -> None:
        self._data, self._listed_keys = data, listed_keys
        self._reading = Lock()  # Two readers would do the same work, in twice the memory.
        self._candidates: dict[str, list[RuleUnit]] | None = None
        self._rules: dict[str, tuple[str, ...] | None] = {}  # By the key of a unit's entry.
        self._unplaced: dict[str, set[str]] = {}  # The units that no force takes, by faction.

    def find(self, rule_key: str) -> list[RuleUnit]:
        """Return the units that have a rule, or can take it in their usual kind of force.

        A unit that no force has a place for counts if anything in it leads to the rule.
        """
        if self._candidates is None or self._list_unread(self._candidates.get(rule_key, ())):
            with wait_aside(self._reading):
                self._candidates = self._candidates or self._find_candidates()
                unread = self._list_unread(self._candidates.get(rule_key, ()))
                for faction in self._data.visit_factions(unread):
                    self._read_faction(faction, unread[faction.key])
        return [
            unit
            for unit in self._candidates.get(rule_key, ())
            if (keys := self._rules[unit.entry_key]) is None or rule_key in keys
        ]

    def has_datasheet(self, unit: RuleUnit) -> bool:
        """Return whether some force has a place for a unit that `find` gave."""
        return unit.key not in self._unplaced[unit.faction.key]

    def _to_listed(self, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple({self._listed_keys[key] for key in keys if key in self._listed_keys})

    def _find_candidates(self) -> dict[str, list[RuleUnit]]:
        """Return the units that lead to each rule in any kind of force, unfolding none."""
        found, keys_by_entry = defaultdict(list), dict[str, tuple[str, ...]]()
        for faction in self._data.visit_factions(h.key for h in self._data.playable):
            for option in units_of(faction):
                entry, heading = option.entry, self._data.headings[faction.key]
                if entry.key not in keys_by_entry:
                    inside = list(walk_reachable(option))
                    keys = [r.target for each in inside for r in each.references]
                    keys += [profile.key for each in inside for profile in each.profiles]
                    keys_by_entry[entry.key] = self._to_listed(keys)
                unit = RuleUnit(option.key, entry.name, heading, entry.key)
                for key in keys_by_entry[entry.key]:
                    found[key].append(unit)
        return found

    def _list_unread(self, units: Iterable[RuleUnit]) -> dict[str, set[str]]:
        """Return the factions to read, each with its units to unfold. A shared unit is in one."""
        unread: dict[str, set[str]] = {}
        unknown: dict[str, RuleUnit] = {}
        for unit in units:
            if unit.entry_key not in self._rules:
                unknown[unit.entry_key] = unit
            if unit.faction.key not in self._unplaced:
                unread[unit.faction.key] = set()
        for unit in unknown.values():
            unread.setdefault(unit.faction.key, set()).add(unit.key)
        return unread

    def _read_faction(self, faction: FactionData, unit_keys: set[str]) -> None:
        offered = units_of(faction)
        wanted = [unit for unit in offered if unit.key in unit_keys]
        found: dict[str, tuple[str, ...] | None] = {unit.entry.key: None for unit in wanted}
        for unit, node in place_units(wanted):
            info = info_within(walk_open(node))
            keys = [rule.key for rule in info.rules] + [profile.key for profile in info.profiles]
            found[unit.entry.key] = self._to_listed(keys)
        self._rules.update(found)
        if faction.key not in self._unplaced:
            self._unplaced[faction.key] = {u.key for u in offered if not usual_force_for(u)}
