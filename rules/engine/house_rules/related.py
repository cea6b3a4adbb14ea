"""Find what a ban or cap leaves out, though its author may have meant that as well."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from rules.engine.house_rules.lines import BANNING, Line, find_exceptions, find_subjects
from rules.engine.house_rules.subjects import ENTRY, WORDS, Subjects, build_word_matcher
from rules.engine.model import CATEGORY, Profile, Rule


def find_related(subjects: Subjects, lines: Sequence[Line]) -> list[list[str]]:
    """Return, for each line, the similar units and upgrades that neither it nor a ban covers.

    They have one of its names in their own, or in a stat line or rule. A name is listed only under
    its first ban.
    """
    wanted = [line.action in (*BANNING, "cap") for line in lines]
    covered = [
        _find_covered(subjects, line) if w else set() for line, w in zip(lines, wanted, strict=True)
    ]
    banned = set[str]().union(
        *(names for line, names in zip(lines, covered, strict=True) if line.action in BANNING)
    )
    found = []
    for line, names in zip(lines, covered, strict=True):
        kinds = (ENTRY, WORDS, "") + ((CATEGORY,) if line.action in BANNING else ())
        terms = [term.what for term in line.terms if term.kind in kinds and names]
        related = {name for words in terms for name in _find_similar(subjects, words)}
        related = {name for name in related if name.casefold() not in names | banned}
        if line.action in BANNING:
            banned |= {name.casefold() for name in related}
        found.append(_rank(sort_unique(related), terms))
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
