"""Change a roster: edits, defaults, menus, matching by name, and moving between releases.

Other packages import only the names listed here.
"""

from rules.engine.editing.amounts import stack_of, step_of, whole_steps_of
from rules.engine.editing.automatic import (
    LimitFitter,
    Limits,
    has_automatic_limits,
    read_automatic_limits,
)
from rules.engine.editing.defaults import DefaultFiller
from rules.engine.editing.dispatch import (
    ACTIONS,
    Edit,
    apply_edit,
    apply_edits,
    apply_edits_unfitted,
)
from rules.engine.editing.matching import (
    Hints,
    group_id_of,
    match_cost_type,
    match_limits,
    match_roster,
)
from rules.engine.editing.menus import (
    Budget,
    Choice,
    Section,
    Slot,
    budgets_of,
    display_sort_key,
    forces_on_offer,
    menu_of,
    natural_sort_key,
    slots_of,
    units_on_offer,
)
from rules.engine.editing.migrate import move_to_release
from rules.engine.editing.named_edits import apply_named_edits
from rules.engine.editing.operations import (
    add_defaults,
    add_force,
    add_selection,
    default_limits,
    destinations_of,
    fit_automatic_limits,
    pick_option,
)
from rules.engine.editing.resizing import copy_with_count, swap_nodes
from rules.engine.editing.setup import start_roster

__all__ = [
    "ACTIONS",
    "Budget",
    "Choice",
    "DefaultFiller",
    "Edit",
    "Hints",
    "LimitFitter",
    "Limits",
    "Section",
    "Slot",
    "add_defaults",
    "add_force",
    "add_selection",
    "apply_edit",
    "apply_edits",
    "apply_edits_unfitted",
    "apply_named_edits",
    "budgets_of",
    "copy_with_count",
    "default_limits",
    "destinations_of",
    "display_sort_key",
    "fit_automatic_limits",
    "forces_on_offer",
    "group_id_of",
    "has_automatic_limits",
    "match_cost_type",
    "match_limits",
    "match_roster",
    "menu_of",
    "move_to_release",
    "natural_sort_key",
    "pick_option",
    "read_automatic_limits",
    "slots_of",
    "stack_of",
    "start_roster",
    "step_of",
    "swap_nodes",
    "units_on_offer",
    "whole_steps_of",
]
