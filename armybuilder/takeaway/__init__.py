"""The migrations of `armybuilder.sharing`, whose app label is "takeaway"."""
