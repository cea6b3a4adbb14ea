"""Refuse a game that is past a limit before any of it is read into game data.

The largest game allowed is 500 MB, and a refusal is due in 2 s. No parser is that fast, so the
marks that give a file its structure are counted with NumPy.
"""
