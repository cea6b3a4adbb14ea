"""Readers and writers of game and roster files. Nothing here knows of Django."""
