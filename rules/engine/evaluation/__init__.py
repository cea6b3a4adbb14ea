"""Price a roster and check it against its game data.

Other packages import only the names listed here.
"""

from rules.engine.evaluation.assignments import accepts, seats_in, seats_used
from rules.engine.evaluation.bounds import Bound, bound_of
from rules.engine.evaluation.checks import Judge, evaluate, imagine_force, wanted_forces
from rules.engine.evaluation.display import (
    info_of,
    info_within,
    is_setup,
    label_of,
    name_and_count,
    name_of,
    shown_cost_types,
    title_of,
)
from rules.engine.evaluation.fixpoint import settle, settled
from rules.engine.evaluation.lint import Fault, audit, unknown_keys
from rules.engine.evaluation.modifiers import (
    applied,
    broadcast,
    has_slot,
    hides_itself,
    imagine,
    is_hidden,
    is_offered,
    slot_of,
    text,
    times,
)
from rules.engine.evaluation.queries import LIMIT, count
from rules.engine.evaluation.report import Finding, Report, Unchecked, Unmatched
from rules.engine.evaluation.scopes import group_view, root_selection, slot_view
from rules.engine.evaluation.tasks import Plan, plans, task_rules
from rules.engine.evaluation.tree import Kind, Node, Read, Tree, force_options

__all__ = [
    "LIMIT",
    "Bound",
    "Fault",
    "Finding",
    "Judge",
    "Kind",
    "Node",
    "Plan",
    "Read",
    "Report",
    "Tree",
    "Unchecked",
    "Unmatched",
    "accepts",
    "applied",
    "audit",
    "bound_of",
    "broadcast",
    "count",
    "evaluate",
    "force_options",
    "group_view",
    "has_slot",
    "hides_itself",
    "imagine",
    "imagine_force",
    "info_of",
    "info_within",
    "is_hidden",
    "is_offered",
    "is_setup",
    "label_of",
    "name_and_count",
    "name_of",
    "plans",
    "root_selection",
    "seats_in",
    "seats_used",
    "settle",
    "settled",
    "shown_cost_types",
    "slot_of",
    "slot_view",
    "task_rules",
    "text",
    "times",
    "title_of",
    "unknown_keys",
    "wanted_forces",
]
