"""The models that a player owns. They never affect a list's verdict."""
