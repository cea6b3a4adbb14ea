"""Find what a ban or cap leaves out, though its author may have meant that as well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from rules.engine.house_rules.lines import BANNING, Line, find_exceptions, find_subjects
from rules.engine.house_rules.subjects import ENTRY, WORDS, Subjects, build_word_matcher
from rules.engine.model import CATEGORY, Profile, Rule


@dataclass(frozen=True, slots=True)
class Coverage:
    """The names that one ban or cap covers, and similar ones that it may have missed."""

    is_ban: bool = False
    covered: frozenset[str] = frozenset()  # Case-folded. Its exceptions are among them.
    similar: tuple[str, ...] = ()  # They have its words in their name, stats or rules.


def find_coverage(subjects: Subjects, line: Line) -> Coverage:
    """Return a resolved line's coverage, which is empty unless it is a ban or a cap."""
    is_ban = line.action in BANNING
    if not is_ban and line.action != "cap":
        return Coverage()
    kinds = (ENTRY, WORDS, "", *[CATEGORY] * is_ban)
    terms = [term.what for term in line.terms if term.kind in kinds]
    similar = sort_unique({name for words in terms for name in _find_similar(subjects, words)})
    return Coverage(is_ban, frozenset(_find_covered(subjects, line)), tuple(_rank(similar, terms)))


def list_left_out(coverages: Sequence[Coverage]) -> list[list[str]]:
    """Return, for each line, the similar names that neither it nor any ban covers.

    A name is listed only under its first ban.
    """
    banned = set[str]().union(*(each.covered for each in coverages if each.is_ban))
    found = []
    for each in coverages:
        known = banned | each.covered
        found.append([name for name in each.similar if name.casefold() not in known])
        banned.update(map(str.casefold, found[-1] if each.is_ban else ()))
    return found


def _rank(names: list[str], words: list[str]) -> list[str]:
    """Put first the names that start with some of the words, then those that contain them."""
    tests = [build_word_matcher(each) for each in words]
    length = max(map(len, words), default=0) + 1

    def is_absent(text: str) -> bool:
        return not any(test(text) for test in tests)

    return sorted(names, key=lambda name: (is_absent(name[:length]), is_absent(name)))


def sort_unique(names: set[str]) -> list[str]:
    """Return the names in order, one spelling of each, since a line ignores letter case."""
    spellings = {name.casefold(): name for name in sorted(names, reverse=True) if name}
    return [spellings[key] for key in sorted(spellings)]


def _find_covered(subjects: Subjects, line: Line) -> set[str]:
    """Return the case-folded names that a line covers, or makes exceptions of."""
    named = (*find_subjects(subjects, line), *find_exceptions(subjects, line))
    return {item.name.casefold() for subject in named for item in subjects.holders_of(subject)}


def _find_similar(subjects: Subjects, words: str) -> Iterator[str]:
    """Yield the entries with the words in their name, or in that of a stat line or rule."""
    matches = cache(build_word_matcher(words))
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
