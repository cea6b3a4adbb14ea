"""Versioned house rules, and the unlisted releases that apply them to a game."""
