"""From a roster to its report, for pages, the API and commands alike."""
