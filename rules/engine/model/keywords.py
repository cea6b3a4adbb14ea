"""The words of BattleScribe's logic that the engine evaluates."""

import operator
import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from rules.engine.model.data import CATEGORY, FORCE, GROUP, SEATS, SELECTABLE

# Every modifier type that we evaluate. A field's modifiers apply in order of their stage.
STAGES = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide", "modulo", "power"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    "replace": 5,
}
MESSAGE_FIELDS = ("error", "warning", "info")
MODIFIER_FIELDS = frozenset(
    {"name", "annotation", "page", "description", "hidden", "category", SEATS, *MESSAGE_FIELDS}
    | {"defaultAmount", "defaultSelectionEntryId", "readme"}
)
COMPARISONS: dict[str, Callable[[Decimal | int, Decimal], bool]] = {
    "atLeast": operator.ge,
    "atMost": operator.le,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
}
CONDITION_GROUPS = ("and", "or", "not", "count")
CONDITION_TYPES = frozenset(
    {*COMPARISONS, *CONDITION_GROUPS, "instanceOf", "notInstanceOf", "before", "always", "never"}
)
CONSTRAINT_TYPES = ("min", "max", "exactly")
LIMIT_PREFIX = "limit::"
QUERY_FIELDS = frozenset({"selections", "forces", "associations", SEATS})
SUBTYPES = frozenset({"mount", "crew", "unit-group"})
# What a query can count, apart from the keys in the data.
CHILD_WORDS = frozenset(
    {"any", "entry", "header", "roster", FORCE, GROUP, CATEGORY, *SELECTABLE, *SUBTYPES}
)
# The scopes that mean the nearest selection of one of some types.
TYPE_SCOPES = {
    **{name: frozenset({name}) for name in SELECTABLE | SUBTYPES},
    "model-or-unit": frozenset({"model", "unit"}),
    "non-upgrade-entry": (SELECTABLE | SUBTYPES) - {"upgrade"},
}
SELF_SUFFIX = "-self"  # Lets a scope match the selection that asks.
_NEAREST_SCOPES = (*TYPE_SCOPES, "root-entry", "group", "link")
NAMED_SCOPES = frozenset(
    {"self", "parent", "force", "roster", "ancestor", "primary-category", "primary-catalogue"}
    | {"carrier", *_NEAREST_SCOPES, *(name + SELF_SUFFIX for name in _NEAREST_SCOPES)}
)
_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
# Ids with no digit: by chance, or as BattleScribe's converter names limits and points.
_ID = re.compile(
    r"[a-f]{1,4}(?:-[a-f]{1,4})+|points|(?:min|max)(?:Selections|InForce|InRoster|Points|Percentage)"
)


@lru_cache(maxsize=4096)
def is_word(key: str) -> bool:
    """Return whether a key looks like a keyword, and not like an id.

    An unknown keyword is logic that we lack. An unknown id only names something that was deleted.
    """
    return bool(_WORD.fullmatch(key)) and not _ID.fullmatch(key)
