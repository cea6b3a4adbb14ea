"""Apply house rules to a game's catalogues.

Other packages import only the names listed here.
"""

from rules.engine.house_rules.apply import RULE_PREFIX, Clause, lay_over, try_over
from rules.engine.house_rules.bans import Coverage, coverage_of
from rules.engine.house_rules.lines import ABOUT, ADDING, BANNING, LIFTING, Line, settle
from rules.engine.house_rules.subjects import ENTRY, KINDS, Subjects

__all__ = [
    "ABOUT",
    "ADDING",
    "BANNING",
    "ENTRY",
    "KINDS",
    "LIFTING",
    "RULE_PREFIX",
    "Clause",
    "Coverage",
    "Line",
    "Subjects",
    "coverage_of",
    "lay_over",
    "settle",
    "try_over",
]
