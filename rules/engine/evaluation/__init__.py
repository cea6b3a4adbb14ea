"""Price a roster and check it against its game data.

Other packages import only the names listed here.
"""

from rules.engine.evaluation.assignments import accepts, seats_in, seats_used
from rules.engine.evaluation.bounds import Bound, bound_of
from rules.engine.evaluation.checks import (
    Checker,
    evaluate,
    make_hypothetical_force,
    required_forces_of,
)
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
from rules.engine.evaluation.fixpoint import resolve_categories_and_prices, settled
from rules.engine.evaluation.lint import Fault, audit, unknown_keys
from rules.engine.evaluation.modifiers import (
    applied,
    count_applications,
    has_slot,
    imagine,
    is_hidden,
    is_hidden_itself,
    is_offered,
    modify_text,
    register_scoped_steps,
    slot_of,
)
from rules.engine.evaluation.queries import LIMIT, count_in_scope
from rules.engine.evaluation.report import Finding, Report, Unchecked, Unmatched
from rules.engine.evaluation.scopes import group_view, root_selection, slot_view
from rules.engine.evaluation.tasks import Plan, plans, task_rules
from rules.engine.evaluation.tree import Kind, Node, RecordedCount, Tree, force_options

__all__ = [
    "LIMIT",
    "Bound",
    "Checker",
    "Fault",
    "Finding",
    "Kind",
    "Node",
    "Plan",
    "RecordedCount",
    "Report",
    "Tree",
    "Unchecked",
    "Unmatched",
    "accepts",
    "applied",
    "audit",
    "bound_of",
    "count_applications",
    "count_in_scope",
    "evaluate",
    "force_options",
    "group_view",
    "has_slot",
    "imagine",
    "info_of",
    "info_within",
    "is_hidden",
    "is_hidden_itself",
    "is_offered",
    "is_setup",
    "label_of",
    "make_hypothetical_force",
    "modify_text",
    "name_and_count",
    "name_of",
    "plans",
    "register_scoped_steps",
    "required_forces_of",
    "resolve_categories_and_prices",
    "root_selection",
    "seats_in",
    "seats_used",
    "settled",
    "shown_cost_types",
    "slot_of",
    "slot_view",
    "task_rules",
    "title_of",
    "unknown_keys",
]
