"""Small games for a source to hold, and what players then have."""

from armybuilder.publishing.sources.adding import add_game
from armybuilder.publishing.sources.addresses import parse_source
from rules.models import Game
from tests.drafts import prices
from tests.units.formats.samples import CATALOGUE, SYSTEM
from units.services import releases

REPOSITORY = "moor/war"
DEARER_SCOUTS = ("cost: 30", "cost: 35")
NO_FORCE = ("name: Host", "name: Horde")
BROKEN = ("units:", "units: [")


def add(text, **options):
    return add_game(parse_source(text), **options)


def published_prices(slug="moor-war"):
    game = Game.objects.get(slug=slug)
    return prices(releases.load_written_catalogues(game.current.release_id))


def battlescribe(key="system", name="Skirmish"):
    """A BattleScribe game's files."""
    system = SYSTEM.replace('id="system" name="Skirmish"', f'id="{key}" name="{name}"')
    catalogue = CATALOGUE.replace('gameSystemId="system"', f'gameSystemId="{key}"')
    return {f"{key}.gst": system.encode(), f"{key}-reds.cat": catalogue.encode()}
