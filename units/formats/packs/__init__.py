"""Our own YAML format for games. docs/packs.md describes it."""
