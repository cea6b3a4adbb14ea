"""Check a roster and word its report, for pages, the API and commands alike."""
