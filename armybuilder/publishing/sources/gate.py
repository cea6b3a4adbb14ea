"""Decide whether an update is safe to publish with nobody watching."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.games.index import GameIndex
from rules.engine.evaluation import find_mistakes, lint_catalogue
from rules.engine.model import GameData, fold

MAX_LOST_SHARE = 0.1  # Of a game's factions, or of its units.
MAX_FACTION_LOST_SHARE = 0.5  # Of one faction's units.
MAX_NEW_FAULT_SHARE = 0.1
ALWAYS_ALLOWED_LOST_UNITS = 4
ALWAYS_ALLOWED_NEW_FAULTS = 9
MAX_NAMED = 5
# The faults that take something from players. Real games have thousands of the other kinds.
_HARMFUL_FAULTS = {"dangling_link", "link_cycle", "unsupported", "crossed_limits", "empty_slot"}


class _Named(NamedTuple):
    """A faction, force or unit."""

    key: str
    name: str


class _Census:
    """What a release offers players, and what is wrong in it."""

    def __init__(self, data: GameData) -> None:
        index = GameIndex(data)
        self.units: dict[_Named, list[_Named]] = {
            _Named(heading.key, heading.name): [] for heading in data.playable
        }
        for unit in index.units:
            faction = _Named(unit.faction.key, unit.faction.name)
            self.units[faction].append(_Named(unit.key, unit.entry.name))
        self.forces = {
            _Named(force.key, force.entry.name)
            for heading in data.playable
            for force in index.faction(heading.key).root.forces
        }
        faults = [
            fault
            for key in data.headings
            for fault in (*lint_catalogue(data, key), *find_mistakes(data, key))
        ]
        self.faults = Counter(fault.code for fault in faults)
        self.missing_libraries = {f.name for f in faults if f.code == "missing_library"}

    @property
    def harmful_faults(self) -> int:
        return sum(self.faults[code] for code in _HARMFUL_FAULTS)

    def units_of(self, faction: _Named) -> list[_Named] | None:
        """Return the units of the faction with that id, or else that name."""
        alike = [own for own in self.units if own.key == faction.key]
        alike = alike or [own for own in self.units if fold(own.name) == fold(faction.name)]
        return self.units[alike[0]] if alike else None


def find_reasons_to_hold(current: GameData, update: GameData) -> list[str]:
    """Return why an update needs a maintainer's review. With no reasons, it passes."""
    before, after = _Census(current), _Census(update)
    reasons = []
    if current.system.key != update.system.key:
        reasons.append(_("The game system has a new id."))
    if lost := _find_lost(before.forces, after.forces):
        message = ngettext(
            "It loses %(count)d force: %(names)s.",
            "It loses %(count)d forces: %(names)s.",
            len(lost),
        )
        reasons.append(message % _describe(lost))
    lost = _find_lost(before.units, after.units)
    if len(lost) > MAX_LOST_SHARE * len(before.units):
        message = ngettext(
            "It loses %(count)d faction of %(total)d: %(names)s.",
            "It loses %(count)d factions of %(total)d: %(names)s.",
            len(lost),
        )
        reasons.append(message % _describe(lost, total=len(before.units)))
    return [*reasons, *_judge_units(before, after), *_judge_faults(before, after)]


def _judge_units(before: _Census, after: _Census) -> Iterator[str]:
    all_lost, total = [], sum(map(len, before.units.values()))
    for faction, units in before.units.items():
        kept = after.units_of(faction)
        all_lost += (lost := _find_lost(units, kept or ()))
        if kept is not None and _are_many(lost, len(units), MAX_FACTION_LOST_SHARE):
            message = _("%(faction)s loses %(count)d of its %(total)d units: %(names)s.")
            yield message % _describe(lost, total=len(units), faction=faction.name)
    if _are_many(all_lost, total, MAX_LOST_SHARE):
        message = _("It loses %(count)d of its %(total)d units: %(names)s.")
        yield message % _describe(all_lost, total=total)


def _judge_faults(before: _Census, after: _Census) -> Iterator[str]:
    for name in sorted(after.missing_libraries - before.missing_libraries):
        yield _("The library “%(name)s” has gone missing.") % {"name": name}
    old, new = before.harmful_faults, after.harmful_faults
    if new - old > max(ALWAYS_ALLOWED_NEW_FAULTS, MAX_NEW_FAULT_SHARE * old):
        message = _("Its faults, such as links to nothing, rise from %(old)d to %(new)d.")
        yield message % {"old": old, "new": new}


def _are_many(lost: list[_Named], total: int, share: float) -> bool:
    return 0 < len(lost) == total or len(lost) > max(ALWAYS_ALLOWED_LOST_UNITS, share * total)


def _find_lost(old: Iterable[_Named], new: Iterable[_Named]) -> list[_Named]:
    """Return what has neither its id nor its name in `new`. Either lets a saved list find it."""
    known = {word for thing in new for word in (thing.key, fold(thing.name))}
    return [thing for thing in old if known.isdisjoint((thing.key, fold(thing.name)))]


def _describe(lost: list[_Named], **more: object) -> dict[str, object]:
    names = sorted({thing.name for thing in lost})
    shown = names if len(names) <= MAX_NAMED else [*names[:MAX_NAMED], _("and others")]
    return {"count": len(lost), "names": ", ".join(shown), **more}
