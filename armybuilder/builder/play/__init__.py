"""The play view: a list at the table."""
