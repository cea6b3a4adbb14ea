"""What each pane of the builder shows."""
