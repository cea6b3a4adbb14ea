"""Back up a whole site to one zip, and restore it."""
