"""Apply house rules to a game's catalogues.

Other packages import only the names listed here.
"""

from rules.engine.house_rules.apply import apply_clauses, try_lines
from rules.engine.house_rules.editor import RULE_PREFIX, Clause
from rules.engine.house_rules.lines import (
    ADDING,
    LIFTING,
    LIMITING,
    PLACE_KINDS,
    SUBJECT_KINDS,
    WITH_AMOUNT,
    WITHOUT_SUBJECT,
    Line,
    Term,
)
from rules.engine.house_rules.matches import Matcher
from rules.engine.house_rules.related import Coverage, find_coverage, list_left_out
from rules.engine.house_rules.resolving import MAX_TERMS, resolve_line
from rules.engine.house_rules.subjects import ENTRY, KINDS, STAT, WORDS, Subjects

__all__ = [
    "ADDING",
    "ENTRY",
    "KINDS",
    "LIFTING",
    "LIMITING",
    "MAX_TERMS",
    "PLACE_KINDS",
    "RULE_PREFIX",
    "STAT",
    "SUBJECT_KINDS",
    "WITHOUT_SUBJECT",
    "WITH_AMOUNT",
    "WORDS",
    "Clause",
    "Coverage",
    "Line",
    "Matcher",
    "Subjects",
    "Term",
    "apply_clauses",
    "find_coverage",
    "list_left_out",
    "resolve_line",
    "try_lines",
]
