from units.models.drafts import (
    Cost,
    CostType,
    Entry,
    Faction,
    Limit,
    Profile,
    Reference,
    Unit,
    Upgrade,
)
from units.models.releases import Blob, CurrentRelease, Release

__all__ = [
    "Blob",
    "Cost",
    "CostType",
    "CurrentRelease",
    "Entry",
    "Faction",
    "Limit",
    "Profile",
    "Reference",
    "Release",
    "Unit",
    "Upgrade",
]
