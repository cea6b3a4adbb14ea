"""Load the games that come with the product."""

import hashlib

from rules.models import Game
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.services.compiler import compiler_version
from units.services.importing import PACKS, built_in_slugs, import_game


def load_built_in_games() -> None:
    """Import each pack that is new, or whose files or compiler have changed since its last load."""
    loaded = dict(Game.objects.filter(built_in=True).values_list("slug", "pack_digest"))
    for slug in built_in_slugs():
        files = find_game_files(PACKS / slug)
        contents = [compiler_version().encode(), *(file.read(None) for file in files)]
        digest = hashlib.sha256(b"\0".join(contents)).hexdigest()
        if loaded.get(slug) != digest:
            import_game(read_game(files), slug, built_in=True, pack_digest=digest)
