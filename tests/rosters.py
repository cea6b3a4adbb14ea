"""Short ways to write a JSON roster in a test."""


def _picks(selections):
    return [pick(item) if isinstance(item, str) else item for item in selections]


def pick(entry, *selections, **fields):
    return {"entry": entry, "selections": _picks(selections), **fields}


def force(entry, faction, *selections, **fields):
    return {"entry": entry, "faction": faction, "selections": _picks(selections), **fields}


def army(game, *forces, **fields):
    return {"format": 1, "game": game, "forces": list(forces), **fields}
