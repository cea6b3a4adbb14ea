"""Find what a line matches in each faction, so that its author sees a miss at once."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from rules.engine.house_rules.limits import items_limited_each
from rules.engine.house_rules.lines import ADDING, Line, find_exceptions, find_place, find_subjects
from rules.engine.house_rules.related import sort_unique
from rules.engine.house_rules.subjects import COST, FACTION, STAT, Item, Subject, Subjects
from rules.engine.house_rules.tags import find_recategorisers
from rules.engine.model import CATEGORY, FORCE, SLOT, Entry


class Matcher:
    """Knows which factions offer each of a game's entries, directly or inside another."""

    def __init__(self, subjects: Subjects) -> None:
        self.subjects = subjects

    @cached_property
    def _items(self) -> dict[int, Item]:
        return {id(item.entry): item for item in self.subjects.items}

    @cached_property
    def _parents(self) -> dict[int, list[int]]:
        """The entries that hold or link to each entry. All are known by their `id()`."""
        items, parents = self.subjects.items, defaultdict(list)
        ratings = [item.entry for item in items if item.entry.kind == "rating"]
        for item in items:
            entry = item.entry
            offered = [rating for rating in ratings if rating.key in entry.ratings]
            for inner in (*entry.entries, *offered, *[item.target] * (item.target is not entry)):
                parents[id(inner)].append(id(entry))
        return dict(parents)

    @cached_property
    def _factions(self) -> dict[int, set[str]]:
        """The keys of the factions that offer each root entry."""
        game, found = self.subjects.game, defaultdict(set)
        for heading in game.playable:
            faction = game.faction(heading.key)
            for entry in faction.root.entry.entries if faction else ():
                found[id(entry)].add(heading.key)
        return dict(found)

    def _walk_up(self, entry: Entry, barred: Container[int] = ()) -> set[int]:
        """Return the entry and all that it is offered in, without passing a barred entry."""
        pending, seen = [id(entry)], set()
        for each in pending:
            if each not in seen and each not in barred:
                seen.add(each)
                pending += self._parents.get(each, ())
        return seen

    def _roots_with(self, subject: Subject) -> set[int]:
        """Return the root entries that are, or may have, the subject."""
        items = self._items_of(subject)
        return {
            each for item in items for each in self._walk_up(item.entry) & self._factions.keys()
        }

    def _items_of(self, subject: Subject) -> list[Item]:
        """Return a subject's entries, with those that can join a category by a choice."""
        return self.subjects.holders_of(subject) or find_recategorisers(self.subjects, subject)

    def find_matches(self, line: Line) -> dict[str, list[str]]:
        """Return the names that a resolved line matches in each faction that it is for, by its key.

        The result is empty if the line is about a cost, a faction or write-ins.
        """
        subjects = self.subjects
        place, exceptions = find_place(subjects, line), find_exceptions(subjects, line)
        found = [] if line.action in ADDING else find_subjects(subjects, line)
        keys = place.keys if place and place.kind == FACTION else subjects.game.headings.keys()
        exempt = {key for each in exceptions if each.kind == FACTION for key in each.keys}
        names: dict[str, set[str]] = {
            h.key: set() for h in subjects.game.playable if h.key in keys and h.key not in exempt
        }
        if line.action in ADDING or any(subject.kind == COST for subject in found):
            if place is None or place.kind == FACTION:
                return {}
            found, place = [place], None
        elif line.action == "ban_write_ins" or {each.kind for each in found} == {FACTION}:
            return {}
        barred = {id(item.entry) for each in exceptions for item in subjects.holders_of(each)}
        barred |= {id(item.entry) for item in subjects.items if id(item.target) in barred}
        inside = self._roots_with(place) if place and place.kind not in (FACTION, FORCE) else None
        for item, names_unit in self._walk_matched(line, found):
            for root in self._walk_up(item.entry, barred) & self._factions.keys():
                if inside is None or root in inside:
                    name = self._name_of(item, self._items[root]) if names_unit else item.name
                    for key in self._factions[root] & names.keys():
                        names[key].add(name)
        return {key: sort_unique(each) for key, each in names.items()}

    def _walk_matched(self, line: Line, found: Sequence[Subject]) -> Iterator[tuple[Item, bool]]:
        """Yield each item that a line matches, and whether it stands for the unit around it."""
        subjects = self.subjects
        if line.action == "cap_each":
            yield from ((item, False) for item in items_limited_each(subjects, found))
        elif line.action == "add_unit" and found[0].kind == CATEGORY:
            yield from ((force, False) for force in subjects.slots_for(found[0]))
        else:
            for subject in found:
                items = (i for i in self._items_of(subject) if i.entry.type != SLOT)
                yield from ((item, subject.kind == STAT) for item in items)

    @staticmethod
    def _name_of(holder: Item, unit: Item) -> str:
        """Name a unit that passes a stat's test, with the upgrade that makes it pass, if any."""
        is_upgrade = holder.target.type == "upgrade" and holder.target is not unit.target
        return f"{unit.name} ({holder.name})" if is_upgrade else unit.name
