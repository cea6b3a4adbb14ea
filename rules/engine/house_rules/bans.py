"""What bans cover, and what their author may have meant as well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rules.engine.house_rules.lines import Line, subject_of
from rules.engine.house_rules.subjects import ENTRY, Subjects, has_words
from rules.engine.model import CATEGORY, Profile, Rule


@dataclass(frozen=True, slots=True)
class Coverage:
    line: Line
    covered: list[str]
    related: list[str]  # Units and upgrades like those, which none of the bans covers.


def coverage_of(subjects: Subjects, bans: Sequence[Line]) -> list[Coverage]:
    covered = [_covered(subjects, line) for line in bans]
    told = set[str]().union(*covered)
    found = []
    for line, names in zip(bans, covered, strict=True):
        is_by_name = line.action == "ban_matching" or line.kind in (ENTRY, CATEGORY)
        related = set(_related(subjects, line.what)) - told if is_by_name else set()
        told |= related
        found.append(Coverage(line, _listed(names), _listed(related)))
    return found


def _listed(names: set[str]) -> list[str]:
    """A name covers every letter case, so one spelling of each will do."""
    spellings = {name.casefold(): name for name in sorted(names, reverse=True) if name}
    return [spellings[key] for key in sorted(spellings)]


def _covered(subjects: Subjects, line: Line) -> set[str]:
    subject = subject_of(subjects, line)
    if subject is None:
        return set()
    items = subjects.members(subject) if subject.kind == CATEGORY else subject.items
    return {item.name for item in items} or {subject.name}


def _related(subjects: Subjects, words: str) -> Iterator[str]:
    """What has the words in its name, or in that of a stat line or rule that it shows."""
    matches = has_words(words)
    shared = {
        each.key
        for catalogue in subjects.catalogues
        for each in chain[Profile | Rule](catalogue.profiles, catalogue.rules)
        if matches(each.name)
    }
    for item in subjects.items:
        if item.kind == ENTRY and (
            matches(item.name)
            or any(matches(profile.name) for profile in item.entry.profiles)
            or any(reference.target in shared for reference in item.entry.references)
        ):
            yield item.name
