"""Find the game, release, faction or unit that a request names, or refuse the request."""

from django.utils.translation import gettext as _

from armybuilder.games.index import GameIndex, index_of
from armybuilder.games.lookup import find_game, find_release
from armybuilder.games.rule_index import RuleIndex, rule_index_of
from rules.engine.model import GameData
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable


def _find_release_id(slug: str, release_id: str = "") -> str:
    """Return the id of a game's release, by default the current one, or refuse with 404."""
    try:
        return find_release(find_game(slug), release_id)
    except Refusal as refusal:
        raise Refusal("not_found", refusal.message) from None


def find_index(slug: str, release_id: str = "") -> GameIndex:
    return index_of(_find_release_id(slug, release_id))


def find_rule_index(slug: str, release_id: str) -> RuleIndex:
    return rule_index_of(_find_release_id(slug, release_id))


def find_published_game(slug: str) -> Game:
    """Return a game that has a current release, or refuse with 404."""
    _find_release_id(slug)
    return find_game(slug)


def find_faction_keys(data: GameData, wanted: str) -> list[str]:
    """Return the keys of the factions with this key or name, or all keys if `wanted` is empty."""
    if not wanted:
        return [heading.key for heading in data.playable]
    # One faction's key may be another's name, and a filter then keeps both.
    headings = [*data.find_factions(wanted), *data.factions_by_name.find(wanted)]
    if not headings:
        message = _("The game has no such faction. It has: %(names)s.")
        names = ", ".join(heading.name for heading in data.playable)
        raise Refusal("unknown_faction", message % {"names": names}, "faction")
    return list(dict.fromkeys(heading.key for heading in headings))


def find_unit_key(index: GameIndex, wanted: str, faction_keys: list[str]) -> str:
    """Return the key of these factions' unit with this key or name, or refuse with the nearest."""
    roots = (index.faction(key).root for key in faction_keys)
    if any(unit.key == wanted for root in roots for unit in root.choices()):
        return wanted
    for unit in index.unit_names.find(wanted):
        if unit.faction.key in faction_keys:
            return unit.key
    wanted = make_storable(wanted[:100])
    near = [unit for unit in index.units if unit.key == wanted] or index.unit_names.search(wanted)
    near.sort(key=lambda unit: unit.faction.key not in faction_keys)
    message = _("There is no unit “%s” here.") % wanted
    if near:
        keys = ", ".join(f"{unit.key} ({unit.faction.name})" for unit in near[:5])
        message += " " + _("The nearest keys are: %s.") % keys
    raise Refusal("not_found", message)
