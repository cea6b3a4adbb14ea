"""What one unit does to another: the pages for a pair, and for two whole lists."""
