"""The admin's pages for editing a game's draft."""

from units.admin import entries, games, rulebook

__all__ = ["entries", "games", "rulebook"]
