"""Who may edit and publish which game."""

from typing import Any

from django.utils.translation import gettext as _

from rules.errors import Refusal
from rules.models import Game, maintained_games


def find_maintained_game(user: Any, slug: str) -> Game:
    """Return the game with this slug. Raise Refusal unless the user maintains it."""
    game = maintained_games(user).filter(slug=slug).first()
    if game is None:
        raise Refusal("forbidden", _("You do not maintain a game at this address."))
    return game
