"""House rules: a small layer of prices, bans, limits and additions over a game."""
