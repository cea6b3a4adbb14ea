"""Game data and a roster in, a report out. Nothing here knows of Django or of any one game."""
