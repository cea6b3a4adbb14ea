from units.admin import entries, games, rulebook

__all__ = ["entries", "games", "rulebook"]
