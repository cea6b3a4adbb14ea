"""Prices as spreadsheets: written out, read back, and matched to a game."""
