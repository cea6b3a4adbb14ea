"""A game's draft rows and its releases."""

from units.models.drafts import (
    Category,
    Cost,
    CostType,
    DeletedFaction,
    Entry,
    Faction,
    Force,
    Limit,
    Profile,
    Reference,
    Unit,
    Upgrade,
)
from units.models.releases import Blob, CurrentRelease, Publication, Release, find_deletion_blockers

__all__ = [
    "Blob",
    "Category",
    "Cost",
    "CostType",
    "CurrentRelease",
    "DeletedFaction",
    "Entry",
    "Faction",
    "Force",
    "Limit",
    "Profile",
    "Publication",
    "Reference",
    "Release",
    "Unit",
    "Upgrade",
    "find_deletion_blockers",
]
