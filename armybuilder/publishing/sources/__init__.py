"""Add community games from the directory or an address, and keep them up to date."""
