"""Apply house rules to a game's catalogues.

Other packages import only the names listed here.
"""

from rules.engine.house_rules.apply import RULE_PREFIX, Clause, apply_clauses, try_lines
from rules.engine.house_rules.bans import Coverage, find_coverage
from rules.engine.house_rules.lines import (
    ADDING,
    BANNING,
    LIFTING,
    SUBJECT_KINDS,
    Line,
    resolve_line,
)
from rules.engine.house_rules.subjects import ENTRY, KINDS, Subjects

__all__ = [
    "ADDING",
    "BANNING",
    "ENTRY",
    "KINDS",
    "LIFTING",
    "RULE_PREFIX",
    "SUBJECT_KINDS",
    "Clause",
    "Coverage",
    "Line",
    "Subjects",
    "apply_clauses",
    "find_coverage",
    "resolve_line",
    "try_lines",
]
