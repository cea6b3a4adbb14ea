"""Find what bans cover, and what their author may have meant as well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rules.engine.house_rules.lines import Line, find_subject
from rules.engine.house_rules.subjects import ENTRY, Subjects, build_word_matcher
from rules.engine.model import CATEGORY, Profile, Rule


@dataclass(frozen=True, slots=True)
class Coverage:
    line: Line
    covered: list[str]
    related: list[str]  # Similar units and upgrades, which none of the bans covers.


def find_coverage(subjects: Subjects, bans: Sequence[Line]) -> list[Coverage]:
    """Return each ban's coverage. A related name is listed only under its first ban."""
    covered = [_find_covered(subjects, line) for line in bans]
    listed = set[str]().union(*covered)
    found = []
    for line, names in zip(bans, covered, strict=True):
        is_by_name = line.action == "ban_matching" or line.kind in (ENTRY, CATEGORY)
        related = set(_find_related(subjects, line.what)) - listed if is_by_name else set()
        listed |= related
        found.append(Coverage(line, _sort_unique(names), _sort_unique(related)))
    return found


def _sort_unique(names: set[str]) -> list[str]:
    """Return the names in order, one spelling of each, since a ban ignores letter case."""
    spellings = {name.casefold(): name for name in sorted(names, reverse=True) if name}
    return [spellings[key] for key in sorted(spellings)]


def _find_covered(subjects: Subjects, line: Line) -> set[str]:
    subject = find_subject(subjects, line)
    if subject is None:
        return set()
    items = subjects.members_of(subject) if subject.kind == CATEGORY else subject.items
    return {item.name for item in items} or {subject.name}


def _find_related(subjects: Subjects, words: str) -> Iterator[str]:
    """Yield the entries with the words in their name, or in that of a stat line or rule."""
    matches = build_word_matcher(words)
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
