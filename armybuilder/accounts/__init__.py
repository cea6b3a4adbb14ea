"""Users, guests, API tokens and signing in."""
