"""A list's pages: starting it, editing it and playing it."""
