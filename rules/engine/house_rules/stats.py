"""Read a test of a stat, such as "Damage value 10+", and find the entries that pass it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rules.engine.model import (
    COMPARISONS,
    INFO,
    Catalogue,
    Condition,
    Entry,
    Modifier,
    Profile,
    Step,
    flatten_modifiers,
    fold,
    format_decimal,
)

Conditions = tuple[Condition, ...]
# How a test is stored, whatever the site's language. "Save 2+" would read as "2 or better".
_STORED = {
    "atLeast": "{} or more",
    "atMost": "{} or less",
    "greaterThan": "over {}",
    "lessThan": "under {}",
    "equalTo": "{}",
}
_WORDS = {
    "atLeast": ("+", "or more", "or higher", "or above", ">=", "≥", "at least"),
    "atMost": ("or less", "or fewer", "or lower", "or below", "<=", "≤", "at most"),
    "greaterThan": (">", "over", "above", "more than"),
    "lessThan": ("<", "under", "below", "less than"),
    "equalTo": ("", "=", "exactly"),
}
_COMPARISON_OF = {word: comparison for comparison, words in _WORDS.items() for word in words}
_ANY_WORD = "|".join(map(re.escape, filter(None, _COMPARISON_OF)))
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,4})?"
_TEST = re.compile(
    rf'(.+?) ?(?:of )?((?!\+)(?:{_ANY_WORD}))? ?\+?({_NUMBER})"?(?:\+(?= or))? ?({_ANY_WORD})?'
)
_LEADING_NUMBER = re.compile(rf"\s*\+?({_NUMBER})(?![0-9dD])")
_WHOLE_UNIT = ("unit", "unit-self", "root-entry", "root-entry-self")


@dataclass(frozen=True, slots=True)
class StatTest:
    name: str
    keys: frozenset[str]  # Of every stat with that name.
    comparison: str
    number: Decimal

    def __str__(self) -> str:
        return f"{self.name} {_STORED[self.comparison].format(format_decimal(self.number))}"

    def accepts(self, value: str) -> bool:
        """Return whether a stat starts with a number that passes. "9+" is 9, and "D6" is none."""
        found = _LEADING_NUMBER.match(value)
        return bool(found and COMPARISONS[self.comparison](Decimal(found[1]), self.number))


@dataclass(frozen=True, slots=True)
class Effect:
    """While its conditions hold, an entry makes its unit pass a test, or stops it from passing."""

    passes: bool
    conditions: Conditions = ()


class StatIndex:
    """The stats in a game's written catalogues."""

    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        entries = [entry for catalogue in catalogues for entry in catalogue.all_entries()]
        profiles = [profile for entry in entries for profile in entry.profiles]
        profiles += [profile for catalogue in catalogues for profile in catalogue.profiles]
        self._profiles = {profile.key: profile for profile in profiles}
        self._infos = {entry.key: entry for entry in entries if entry.type == INFO}
        self._keys: defaultdict[str, set[str]] = defaultdict(set)
        self.names: dict[str, str] = {}  # Of those that are numbers somewhere, by folded name.
        self._uses = Counter[str]()
        for stat, uses in Counter(stat for each in profiles for stat in each.stats).items():
            name = fold(stat.name)
            self._keys[name].add(stat.key)
            if _LEADING_NUMBER.match(stat.value):
                self.names.setdefault(name, stat.name.strip())
                self._uses[name] += uses

    def commonest_names(self, limit: int) -> list[str]:
        return [self.names[name] for name, _ in self._uses.most_common(limit)]

    def parse(self, text: str) -> StatTest | None:
        """Return the test that a text spells out, or None."""
        match = _TEST.fullmatch(fold(text))
        if not match or match[1] not in self.names or (match[2] and match[4] not in (None, "+")):
            return None
        name, comparison = match[1], _COMPARISON_OF[match[2] or match[4] or ""]
        return StatTest(
            self.names[name], frozenset(self._keys[name]), comparison, Decimal(match[3])
        )

    def find_effects(self, entry: Entry, test: StatTest) -> Iterator[Effect]:
        """Yield what the entry's printed stats, and the stats that it sets outright, do to a test.

        A modifier that only adds to a stat is not followed.
        """
        for profile, modifiers, is_hidden in self._walk_profiles(entry, set()):
            values = [stat.value for stat in profile.stats if stat.key in test.keys]
            if not values:
                continue
            steps = [step for step in flatten_modifiers(modifiers) if step.modifier.type == "set"]
            shown = _conditions_to_show(steps, is_hidden)
            sets = [step for step in steps if step.modifier.field in test.keys]
            raising = [step for step in sets if test.accepts(step.modifier.value)]
            if shown is not None:
                yield from (Effect(True, (*shown, *step.conditions)) for step in raising)
                if any(map(test.accepts, values)):
                    lowering = (step for step in sets if step not in raising)
                    yield Effect(True, (*shown, *_none_of(lowering)))
        for step in flatten_modifiers(entry.modifiers):
            change = step.modifier
            if change.type == "set" and change.field in test.keys and step.reach:
                passes = test.accepts(change.value)
                if passes or (step.reach.scope in _WHOLE_UNIT and step.reach.match == "any"):
                    yield Effect(passes, step.conditions)

    def _walk_profiles(
        self, entry: Entry, seen: set[int]
    ) -> Iterator[tuple[Profile, tuple[Modifier, ...], bool]]:
        """Yield each profile that an entry shows, with its modifiers and whether it is hidden."""
        yield from ((profile, profile.modifiers, profile.hidden) for profile in entry.profiles)
        infos = [inner for inner in entry.entries if inner.type == INFO]
        for link in entry.references:
            if link.type == "profile" and (profile := self._profiles.get(link.target)):
                yield profile, profile.modifiers + link.modifiers, profile.hidden or link.hidden
            elif link.type == INFO and link.target in self._infos and not link.hidden:
                infos.append(self._infos[link.target])
        for info in infos:
            if id(info) not in seen and not info.hidden:
                seen.add(id(info))
                yield from self._walk_profiles(info, seen)


def _any_of(steps: Iterable[Step]) -> Conditions:
    """Return a condition that any of the steps applies, or none if there are no steps."""
    each = tuple(Condition(type="and", conditions=step.conditions) for step in steps)
    return (Condition(type="or", conditions=each),) if each else ()


def _none_of(steps: Iterable[Step]) -> Conditions:
    return tuple(Condition(type="not", conditions=(each,)) for each in _any_of(steps))


def _conditions_to_show(sets: list[Step], is_hidden: bool) -> Conditions | None:
    """Return the conditions under which a profile is shown, or None if it never is."""
    flags = [step for step in sets if step.modifier.field == "hidden"]
    hiding = [step for step in flags if step.modifier.value.lower() == "true"]
    showing = _any_of(step for step in flags if step not in hiding) if is_hidden else ()
    return None if is_hidden and not showing else (*showing, *_none_of(hiding))
