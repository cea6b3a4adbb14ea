"""Show what each line matches in each faction, while it is still being written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache

from msgspec import structs

from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.subjects import load_subjects
from armybuilder.house_rules.validation import MAX_LINES, clean_line
from rules.engine.house_rules import (
    ADDING,
    WITH_AMOUNT,
    Coverage,
    Line,
    Matcher,
    find_coverage,
    list_left_out,
    resolve_line,
)
from rules.engine.model import RECENTLY_USED, fold
from rules.errors import Refusal

_MAX_SHOWN = 30  # With more names than this, the matches start folded away.


@dataclass(frozen=True, slots=True)
class Preview:
    """What one line would do. A line that cannot be resolved has only a `problem`."""

    sentence: str = ""  # Empty until the line has its amount.
    problem: str = ""
    matches: dict[str, list[str]] = field(default_factory=dict)  # By the faction's name.
    related: list[str] = field(default_factory=list)  # Similar names that it leaves out.
    is_ban: bool = False

    @property
    def groups(self) -> list[tuple[list[str], tuple[str, ...]]]:
        """Each group of factions that have the same matches, with those matches."""
        alike = defaultdict(list)
        for faction, names in self.matches.items():
            if names:
                alike[tuple(names)].append(faction)
        return [(factions, names) for names, factions in alike.items()]

    @property
    def missed(self) -> list[str]:
        return [faction for faction, names in self.matches.items() if not names]

    @property
    def reached(self) -> int:
        return len(self.matches) - len(self.missed)

    @property
    def is_short(self) -> bool:
        return sum(len(names) for _, names in self.groups) <= _MAX_SHOWN


@lru_cache(maxsize=1)  # An organiser asks at each pause in typing.
def load_matcher(release_id: str) -> Matcher:
    return Matcher(load_subjects(release_id))


RECENTLY_USED.empty_when_full(load_matcher.cache_clear)


def preview_lines(release_id: str, lines: Sequence[Line]) -> list[Preview]:
    """Return a preview of each line. The lines may be half written."""
    lines = [clean_line(line) for line in lines]
    added = {fold(line.what) for line in lines if line.action in ADDING}
    found = [_preview_alone(release_id, line) for line in lines]
    left_out = list_left_out([coverage for _, coverage in found])
    previews = []
    for line, (preview, _), related in zip(lines, found, left_out, strict=True):
        names = (line.where, *(term.what for term in (*line.terms, *line.excluding)))
        names_addition = line.action not in ADDING and not added.isdisjoint(map(fold, names))
        # A line is previewed alone, so it cannot find what another line adds.
        is_too_early = preview.problem and (names_addition or not line.terms)
        previews.append(Preview() if is_too_early else replace(preview, related=related))
    return previews


@lru_cache(maxsize=MAX_LINES * 2)  # All the lines are sent each time that one changes.
def _preview_alone(release_id: str, line: Line) -> tuple[Preview, Coverage]:
    matcher, has_amount = load_matcher(release_id), line.amount is not None
    try:
        line = resolve_line(
            matcher.subjects, line if has_amount else structs.replace(line, amount=Decimal(1))
        )
    except Refusal as refusal:
        return Preview(problem=refusal.message), Coverage()
    headings, coverage = matcher.subjects.game.headings, find_coverage(matcher.subjects, line)
    preview = Preview(
        sentence=describe_line(line) if has_amount or line.action not in WITH_AMOUNT else "",
        matches={headings[key].name: names for key, names in matcher.find_matches(line).items()},
        is_ban=coverage.is_ban,
    )
    return preview, coverage


def list_related(release_id: str, lines: Sequence[Line]) -> list[list[str]]:
    """Return the similar names that each of these saved lines leaves out."""
    return list_left_out([find_coverage(load_subjects(release_id), line) for line in lines])
