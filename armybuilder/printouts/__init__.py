"""Lay a checked list out as text, a print page or a PDF, and export it as a file."""
