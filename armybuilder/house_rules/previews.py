"""Show what each line matches in each faction, while it is still being written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from msgspec.structs import replace

from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.validation import clean_line
from rules.engine.house_rules import (
    ADDING,
    BANNING,
    WITH_AMOUNT,
    Line,
    Matcher,
    Subjects,
    find_related,
    resolve_line,
)
from rules.engine.model import fold
from rules.errors import Refusal
from units.services.releases import load_written_catalogues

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
        """The factions that have matches, with those matches. Factions alike are one group."""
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


@lru_cache(
    maxsize=1
)  # An organiser asks at each pause in typing, and a large game is slow to load.
def load_matcher(release_id: str) -> Matcher:
    return Matcher(Subjects(load_written_catalogues(release_id)))


def preview_lines(release_id: str, lines: Sequence[Line]) -> list[Preview]:
    """Return a preview of each line. The lines may be half written."""
    if not lines:
        return []
    matcher, lines = load_matcher(release_id), [clean_line(line) for line in lines]
    subjects, headings = matcher.subjects, matcher.subjects.game.headings
    added = {fold(line.what) for line in lines if line.action in ADDING}
    resolved: dict[int, Line] = {}
    previews = [Preview() for _ in lines]
    for at, line in enumerate(lines):
        stand_in = Decimal(1) if line.amount is None else line.amount
        try:
            resolved[at] = resolve_line(subjects, replace(line, amount=stand_in))
        except Refusal as refusal:
            names = {fold(term.what) for term in (*line.terms, *line.excluding)}
            names_addition = not added.isdisjoint(names) and line.action not in ADDING
            if line.terms and not names_addition and fold(line.where) not in added:
                previews[at] = Preview(problem=refusal.message)
    related = find_related(subjects, list(resolved.values()))
    for (at, line), similar in zip(resolved.items(), related, strict=True):
        lacks_amount = line.action in WITH_AMOUNT and lines[at].amount is None
        previews[at] = Preview(
            sentence="" if lacks_amount else describe_line(line),
            matches={headings[key].name: each for key, each in matcher.find_matches(line).items()},
            related=similar,
            is_ban=line.action in BANNING,
        )
    return previews
