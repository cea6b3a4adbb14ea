"""Look up a published game, and show its rules and odds."""
