"""Apply house rules to a game's catalogues.

Other packages import only the names listed here.
"""

from rules.engine.house_rules.apply import apply_clauses, try_lines
from rules.engine.house_rules.editor import RULE_PREFIX, Clause
from rules.engine.house_rules.lines import (
    ADDING,
    BANNING,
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
from rules.engine.house_rules.related import find_related
from rules.engine.house_rules.resolving import MAX_TERMS, resolve_line
from rules.engine.house_rules.subjects import COST, ENTRY, KINDS, STAT, WORDS, Subjects

__all__ = [
    "ADDING",
    "BANNING",
    "COST",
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
    "Line",
    "Matcher",
    "Subjects",
    "Term",
    "apply_clauses",
    "find_related",
    "resolve_line",
    "try_lines",
]
