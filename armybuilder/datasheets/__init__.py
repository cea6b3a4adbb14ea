"""Datasheets: read, browse and compare units without adding them to a list."""
