"""Price a roster and check it against its game data.

Other packages import only the names listed here.
"""

from rules.engine.evaluation.army_limits import find_army_cap, limits_in_force
from rules.engine.evaluation.assignments import (
    can_carry,
    hosts_for,
    seats_in,
    seats_needed,
    seats_used,
)
from rules.engine.evaluation.attaching import find_only_hosts
from rules.engine.evaluation.availability import (
    has_slot,
    hidden_slot_of,
    is_hidden,
    is_hidden_itself,
    is_offered,
    make_hypothetical,
    slot_of,
)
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
    name_and_count_of,
    name_of,
    shown_cost_types,
    title_of,
)
from rules.engine.evaluation.fixpoint import build_tree, resolve_categories_and_prices
from rules.engine.evaluation.hosts import (
    associations_allowing,
    could_join,
    host_options_for,
    joins_another_unit,
    required_associations_of,
)
from rules.engine.evaluation.joins import associations_of, is_passenger_of, joins_in
from rules.engine.evaluation.lint import Fault, find_unknown_keys, lint_catalogue
from rules.engine.evaluation.memo import Count, Memo, shape_of
from rules.engine.evaluation.mistakes import find_mistakes
from rules.engine.evaluation.modifiers import (
    active_steps_of,
    count_applications,
    modify_text,
    possible_steps_of,
    register_scoped_steps,
)
from rules.engine.evaluation.named_hosts import is_named
from rules.engine.evaluation.queries import count_in_scope, find_candidates, is_met, times_for
from rules.engine.evaluation.rechecks import MaximumChecker, Rechecker, find_limited_tags, recheck
from rules.engine.evaluation.report import Finding, Report, Unchecked, Unmatched
from rules.engine.evaluation.scopes import (
    group_subset,
    groups_around,
    resolve_scope,
    root_selection_of,
    slot_subset,
)
from rules.engine.evaluation.stat_formats import format_profile, stat_types_of
from rules.engine.evaluation.tasks import TaskPlan, plan_tasks, task_rules_of
from rules.engine.evaluation.tree import Kind, Node, Tree, force_options
from rules.engine.model import LIMIT_PREFIX

__all__ = [
    "LIMIT_PREFIX",
    "Bound",
    "Checker",
    "Count",
    "Fault",
    "Finding",
    "Kind",
    "MaximumChecker",
    "Memo",
    "Node",
    "Rechecker",
    "Report",
    "TaskPlan",
    "Tree",
    "Unchecked",
    "Unmatched",
    "active_steps_of",
    "associations_allowing",
    "associations_of",
    "bound_of",
    "build_tree",
    "can_carry",
    "could_join",
    "count_applications",
    "count_in_scope",
    "evaluate",
    "find_army_cap",
    "find_candidates",
    "find_limited_tags",
    "find_mistakes",
    "find_only_hosts",
    "find_unknown_keys",
    "force_options",
    "format_profile",
    "group_subset",
    "groups_around",
    "has_slot",
    "hidden_slot_of",
    "host_options_for",
    "hosts_for",
    "info_of",
    "info_within",
    "is_hidden",
    "is_hidden_itself",
    "is_met",
    "is_named",
    "is_offered",
    "is_passenger_of",
    "is_setup",
    "joins_another_unit",
    "joins_in",
    "label_of",
    "limits_in_force",
    "lint_catalogue",
    "make_hypothetical",
    "make_hypothetical_force",
    "modify_text",
    "name_and_count_of",
    "name_of",
    "plan_tasks",
    "possible_steps_of",
    "recheck",
    "register_scoped_steps",
    "required_associations_of",
    "required_forces_of",
    "resolve_categories_and_prices",
    "resolve_scope",
    "root_selection_of",
    "seats_in",
    "seats_needed",
    "seats_used",
    "shape_of",
    "shown_cost_types",
    "slot_of",
    "slot_subset",
    "stat_types_of",
    "task_rules_of",
    "times_for",
    "title_of",
]
