"""Change a roster: edits, defaults, menus, matching by name, and moving between releases.

Other packages import only the names listed here.
"""

from rules.engine.editing.actions import ACTIONS, Edit, apply_edits
from rules.engine.editing.defaults import DefaultFiller, stack_of
from rules.engine.editing.edits import (
    add_compulsory_forces,
    add_defaults,
    add_force,
    add_only_force,
    default_limits,
    destinations,
    pick,
    select,
)
from rules.engine.editing.matching import (
    Hints,
    group_id,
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
    display_order,
    forces_on_offer,
    menu_of,
    natural,
    slots_of,
    units_on_offer,
)
from rules.engine.editing.migrate import moved
from rules.engine.editing.names import secondary_words_of, suggest_names
from rules.engine.model import NameIndex

__all__ = [
    "ACTIONS",
    "Budget",
    "Choice",
    "DefaultFiller",
    "Edit",
    "Hints",
    "NameIndex",
    "Section",
    "Slot",
    "add_compulsory_forces",
    "add_defaults",
    "add_force",
    "add_only_force",
    "apply_edits",
    "budgets_of",
    "default_limits",
    "destinations",
    "display_order",
    "forces_on_offer",
    "group_id",
    "match_cost_type",
    "match_limits",
    "match_roster",
    "menu_of",
    "moved",
    "natural",
    "pick",
    "secondary_words_of",
    "select",
    "slots_of",
    "stack_of",
    "suggest_names",
    "units_on_offer",
]
